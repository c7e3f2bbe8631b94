import type { ReportedQuiz, Scores } from '../guess/report-types.js';
import type { Failure } from '../model/diagnostic.js';
import type { Question } from '../model/quiz.js';
import type { Range } from '../model/range.js';
import type { ChangeKind } from './kinds.js';

/** A quiz at the base commit, or as it is now. */
export interface Revision extends Pick<ReportedQuiz, 'file' | 'quiz' | 'rangeOf'> {
  /** A pointer into `data` as one into the file as it is written. */
  pointerInFile(pointer: string): string;
  /** The data that the quiz was built from. */
  readonly data: unknown;
  /** Whether its changes are reported. The other files are there to find moved questions. */
  readonly isSelected: boolean;
}

export interface QuestionInFile {
  readonly revision: Revision;
  readonly question: Question;
}

/** What happened to a question. */
export interface Difference {
  readonly kind: ChangeKind;
  readonly pointer: string;
  /** The start of the message. */
  readonly summary: string;
  /** The texts that were replaced, and those that replaced them. */
  readonly before?: readonly string[];
  readonly after?: readonly string[];
  /** Only the spelling, punctuation or order changed, so a translation needn't follow. */
  readonly keepsMeaning?: boolean;
}

/** A difference with its place. That of a removed question is its place at the base commit. */
export interface QuestionChange extends Difference {
  readonly file: string;
  readonly range: Range;
  /** The question's text. */
  readonly stem?: string;
}

/** How guessing does on the changed questions of one language. A side with no question is absent. */
export interface BlindScore {
  /** Absent for the sources. */
  readonly language?: string;
  readonly before?: SideScore;
  readonly after?: SideScore;
}

export type SideScore = Required<Pick<Scores, 'questions' | 'chance' | 'best'>>;

export interface Comparison {
  /** The commit that the files are compared with. */
  readonly base: string;
  /** Sorted by kind, file and position. */
  readonly changes: readonly QuestionChange[];
  readonly blindScores: readonly BlindScore[];
  /** How many questions are now in another file. */
  readonly moved: number;
  /** How many files were edited in a way that no kind covers, such as an explanation. */
  readonly otherwiseEdited: number;
  readonly notes: readonly string[];
  readonly failures: readonly Failure[];
}
