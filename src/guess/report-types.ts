import type { Quiz } from '../model/quiz.js';
import type { Range } from '../model/range.js';
import type { Finding } from '../model/rule.js';
import type { Margin } from './margins.js';

/** @internal A finding of the category `guessable`. */
export interface WorkFinding extends Pick<Finding, 'pointer' | 'causes' | 'message' | 'help' | 'giveAway'> {
  readonly rule: string;
}

/** @internal */
export interface ReportedQuiz {
  /** The path to show: relative to the working folder, with `/`. */
  readonly file: string;
  readonly quiz: Quiz;
  /** What the preset `latest` finds in it under the project's settings. The worklist is made of these. */
  readonly findings: readonly WorkFinding[];
  /** The margins of length that those settings have. */
  readonly margins: readonly Margin[];
  rangeOf(pointer: string): Range;
  /** For a mapped file: the pointer into the file as it is written. */
  pointerInFile?(pointer: string): string;
}

export type StrategyId =
  | 'longest'
  | 'shortest'
  | 'second-longest'
  | 'position'
  | 'next-slot'
  | 'least-used-slot'
  | 'odd-punctuation'
  | 'question-words'
  | 'most-in-common'
  | 'avoid-absolutes'
  | 'learned';

/** From low to high, both included. */
export type Interval = readonly [low: number, high: number];

export interface StrategyScore {
  readonly id: StrategyId;
  /** The share of questions answered right, ties split evenly. */
  readonly score: number;
  /** The 95% interval. For `position` it allows for the pick of the best slot. */
  readonly interval: Interval;
  /** Whether the score is above chance even allowing for how many strategies were tried. */
  readonly beatsChance: boolean;
  /** For `position`: the best slot, from 0. */
  readonly slot?: number;
}

/** How the strategies do on some questions. */
export interface Scores {
  readonly files: number;
  /** Only questions with one answer and at least one distractor count. */
  readonly questions: number;
  readonly chance: number;
  /** The top strategy. Its interval is wider, because it is the best of several. Absent with no questions. */
  readonly best?: StrategyScore;
  readonly strategies: readonly StrategyScore[];
}

export interface FolderScores extends Scores {
  readonly folder: string;
}

/** What a cue or phrase says about the options that have it. */
export interface GiveAway {
  readonly marks: 'answer' | 'distractor';
  /** The questions where some options have it and some don't. A question's copies count once. */
  readonly questions: number;
  /** The share of those questions where the answer has it, and the share that chance would give. */
  readonly share: number;
  readonly chance: number;
}

export interface GiveAwayCue extends GiveAway {
  readonly id: string;
  /** The rest of a sentence that starts "the answer…". */
  readonly description: string;
}

export interface GiveAwayPhrase extends GiveAway {
  /** A word or several, in lower case. */
  readonly text: string;
}

export interface Learned {
  /** Why there is no `learned` strategy. Absent where there is one. */
  readonly skipped?: string;
  /** Both lists have the strongest evidence first. */
  readonly cues: readonly GiveAwayCue[];
  readonly phrases: readonly GiveAwayPhrase[];
}

export interface SlotUse {
  /** The share of answers in this slot, and the share that chance would give. */
  readonly share: number;
  readonly chance: number;
}

export interface LessonScore {
  readonly file: string;
  readonly title?: string;
  readonly folder: string;
  readonly questions: number;
  /** What the project's best strategy scores here. */
  readonly score: number;
  /** How many of its questions are on the worklist. */
  readonly toRewrite: number;
}

export interface WorkCue {
  /** A cue's id, `phrase`, or the name of another fault. */
  readonly id: string;
  readonly phrase?: string;
  /** The options that have it. */
  readonly options: readonly number[];
  readonly message: string;
}

export interface WorkTarget {
  /** What to do, in words. */
  readonly text: string;
  /** Where length is a cue: the length that every option should have. */
  readonly length?: Interval;
  /** With `length`: the answer's place when the options are sorted longest first, from 1. */
  readonly answerRank?: number;
}

export interface WorkItem {
  readonly file: string;
  /** The question's place in the file, from 0. */
  readonly index: number;
  readonly pointer: string;
  readonly range: Range;
  readonly question: string;
  readonly options: readonly string[];
  readonly correct: number;
  /** In characters; a wide one counts 2. */
  readonly lengths: readonly number[];
  readonly cues: readonly WorkCue[];
  /** The ids of the rules whose findings it is behind. */
  readonly rules: readonly string[];
  readonly target: WorkTarget;
}

/** Everything about the quizzes of one language. */
export interface Analysis extends Scores {
  /** How many questions are left out because they have several answers, if any are. */
  readonly severalAnswers?: number;
  readonly learned: Learned;
  readonly positions: readonly SlotUse[];
  readonly folders: readonly FolderScores[];
  /** Sorted by how much they need a rewrite, the worst first. */
  readonly lessons: readonly LessonScore[];
  /** In the order of `lessons`, then of the file. */
  readonly worklist: readonly WorkItem[];
}

export interface TranslationAnalysis extends Analysis {
  readonly language: string;
}

/** The JSON output. Its top level is about the source files alone. */
export interface Report extends Analysis {
  readonly version: 1;
  readonly translations: readonly TranslationAnalysis[];
}

export interface ExceededScore {
  readonly strategy: StrategyId;
  readonly score: number;
  readonly low: number;
  readonly language?: string;
}
