// Blind strategies over many lessons together, from a few sums for each lesson.
import type { AnswerableQuestion, Quiz } from '../model/quiz.js';
import { maximum, sum } from '../util/arithmetic.js';
import { getOrAdd, lazy } from '../util/cache.js';
import { hashText } from '../util/hash.js';
import { CUES } from './cues.js';
import { interval, roundShare } from './statistics.js';
import { type QuestionView, viewsOf } from './view.js';
import { type CueStrategy, strategiesFor } from './winning-cues.js';

export interface LessonScores {
  readonly questions: number;
  /** The answers that luck gets right. */
  readonly byLuck: number;
  /** For each of `courseStrategies`, how many more it gets right. */
  readonly excess: readonly number[];
  /** Copies of a lesson have the same hash, and count once. */
  readonly hash: number;
}

export interface ScoredLesson {
  readonly path: string;
  readonly facts: LessonScores;
}

const MAX_OPTIONS = 7;

export const courseStrategies = lazy((): CueStrategy[] => [
  ...strategiesFor(MAX_OPTIONS),
  ...CUES.flatMap((cue) => (cue.kind === 'position' ? { id: cue.id, cue, marks: 'answer' as const } : [])),
]);

const strategyIds = lazy(() => courseStrategies().map(({ id }) => id));

/** Reads one strategy's excess from a lesson. */
export function excessOf(id: string): (lesson: ScoredLesson) => number {
  const index = strategyIds().indexOf(id);
  return ({ facts }) => facts.excess[index] ?? 0;
}

/** How much likelier the strategy is to get the question right than a guess. */
function excessAt({ cue, marks }: CueStrategy, view: QuestionView, answer: number): number {
  const found = view.has(cue);
  const wanted = marks === 'answer';
  let picks = 0;
  for (let slot = 0; slot < found.length; slot++) if (found[slot] === wanted) picks++;
  return picks === 0 ? 0 : (found[answer] === wanted ? 1 / picks : 0) - 1 / found.length;
}

export function scoreLesson(quiz: Quiz): LessonScores {
  const { answerable } = quiz;
  const views = viewsOf(quiz.answerable);
  // A translation has the positions of its source, and moves with it.
  const hasOwnOrder = !quiz.isShuffled && !quiz.translation;
  const mostOptions = maximum(answerable.map(({ options }) => options.value.length));
  const forOptions = new Set(strategiesFor(mostOptions).map(({ id }) => id));
  const excess = courseStrategies().map((strategy) => {
    if (!(strategy.cue.kind === 'position' ? hasOwnOrder : forOptions.has(strategy.id))) return 0;
    let total = 0;
    views.forEach((view, index) => (total += excessAt(strategy, view, answerable[index]?.answer.index ?? 0)));
    // JSON, and so the cache, has no -0.
    return roundShare(total) || 0;
  });
  const keys = answerable.map(
    ({ question, answer }) => `${question?.value}\n${answer.value}@${answer.index}`,
  );
  return {
    questions: answerable.length,
    byLuck: roundShare(sum(answerable, ({ options }) => 1 / options.value.length)),
    excess,
    hash: hashText(keys.join()),
  };
}

/** The questions in which the strategy picks the answer. */
export function questionsWon(quiz: Quiz, strategy: CueStrategy): AnswerableQuestion[] {
  const views = viewsOf(quiz.answerable);
  return quiz.answerable.filter(
    ({ answer }, index) => excessAt(strategy, views[index] as QuestionView, answer.index) > 0,
  );
}

export interface Total {
  readonly questions: number;
  readonly byLuck: number;
  readonly excess: number;
}

const withoutCopies = (lessons: readonly ScoredLesson[]): ScoredLesson[] => [
  ...new Map(lessons.map((lesson) => [lesson.facts.hash, lesson])).values(),
];

export function scoreTogether(lessons: readonly ScoredLesson[], id: string): Total {
  const excessIn = excessOf(id);
  const total = { questions: 0, byLuck: 0, excess: 0 };
  for (const lesson of lessons) {
    total.questions += lesson.facts.questions;
    total.byLuck += lesson.facts.byLuck;
    total.excess += excessIn(lesson);
  }
  return total;
}

/** The share of the way from chance to a full score that a strategy must go. With four options that is 36%. */
const CLEAR_GAIN = 0.15;
const LEANING_GAIN = 0.1;
/** About ten times the number of strategies, so that fewer than 1 fair course in 100 is reported. */
const CLEAR_CANDIDATES = 150;
const LEANING_CANDIDATES = 10;

const gains = ({ questions, byLuck, excess }: Total, gain: number): boolean =>
  excess >= gain * (questions - byLuck);

const beatsChance = (total: Total, gain: number, candidates: number): boolean =>
  gains(total, gain) &&
  interval(total.byLuck + total.excess, total.questions, candidates)[0] > total.byLuck / total.questions;

/** A milder test than `isClear`. */
function isLeaning(lessons: readonly ScoredLesson[], id: string): boolean {
  if (lessons.length < 2 || !gains(scoreTogether(lessons, id), LEANING_GAIN)) return false;
  const distinct = withoutCopies(lessons);
  return distinct.length > 1 && beatsChance(scoreTogether(distinct, id), LEANING_GAIN, LEANING_CANDIDATES);
}

/**
 * Whether the strategy clearly beats chance, and still does without any one of the lessons. So no single lesson
 * causes a finding. `groups` is the number of groups that are tested.
 */
export function isClear(lessons: readonly ScoredLesson[], id: string, groups: number): boolean {
  if (!isLeaning(lessons, id)) return false;
  const distinct = withoutCopies(lessons);
  const all = scoreTogether(distinct, id);
  const passes = (total: Total): boolean => beatsChance(total, CLEAR_GAIN, CLEAR_CANDIDATES * groups);
  const excessIn = excessOf(id);
  return (
    passes(all) &&
    distinct.every((lesson) =>
      passes({
        questions: all.questions - lesson.facts.questions,
        byLuck: all.byLuck - lesson.facts.byLuck,
        excess: all.excess - excessIn(lesson),
      }),
    )
  );
}

/**
 * The worst of the lessons, as many as must come down to chance for the finding to be well gone. A fair lesson that
 * is a little above chance by luck is then not blamed for the rest. Lessons that score the same are blamed alike.
 */
export function lessonsToBlame<Lesson extends ScoredLesson>(
  lessons: readonly Lesson[],
  id: string,
): Lesson[] {
  const excessIn = excessOf(id);
  const gainOf = (lesson: Lesson): number =>
    excessIn(lesson) / (lesson.facts.questions - lesson.facts.byLuck);
  const all = scoreTogether(lessons, id);
  let [excess, lowest] = [all.excess, Infinity];
  for (const lesson of lessons.toSorted((a, b) => gainOf(b) - gainOf(a))) {
    lowest = gainOf(lesson);
    excess -= excessIn(lesson);
    if (!gains({ ...all, excess }, LEANING_GAIN)) break;
  }
  return lessons.filter((lesson) => gainOf(lesson) >= lowest);
}

interface Folder {
  readonly lessons: ScoredLesson[];
  readonly folders: Map<string, Folder>;
}

/** A folder's own lessons and subfolders. A folder with just one lesson can't lean, so that lesson stands for it. */
type Tree = ScoredLesson | { readonly own: ScoredLesson[]; readonly below: Tree[] };

function treeOf({ lessons, folders }: Folder): Tree {
  const below = [...folders.values()].map(treeOf);
  const [only, ...others] = [...lessons, ...below];
  return only && others.length === 0 && 'facts' in only ? only : { own: lessons, below };
}

/**
 * For each strategy, the lessons of every folder where it is clear or nearly so. What is left of any folder is far
 * from a finding, so no small change brings one, not even a change in which folders count as parts.
 */
export function leaningLessons(lessons: readonly ScoredLesson[]): Map<string, ScoredLesson[]> {
  const empty = (): Folder => ({ lessons: [], folders: new Map() });
  const root = empty();
  for (const lesson of lessons) {
    const names = lesson.path.split('/').slice(0, -1);
    names.reduce((folder, name) => getOrAdd(folder.folders, name, empty), root).lessons.push(lesson);
  }
  const tree = treeOf(root);
  return new Map(
    courseStrategies().map(({ id }) => {
      const leaning: ScoredLesson[][] = [];
      const unlessLeaning = (group: ScoredLesson[]): ScoredLesson[] => {
        if (!isLeaning(group, id)) return group;
        leaning.push(group);
        return [];
      };
      const leftOf = (folder: Tree): ScoredLesson | ScoredLesson[] =>
        'facts' in folder
          ? folder
          : unlessLeaning(unlessLeaning(folder.own).concat(folder.below.flatMap(leftOf)));
      leftOf(tree);
      return [id, leaning.flat()];
    }),
  );
}
