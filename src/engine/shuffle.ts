import { foldText } from '../language/fold.js';
import type { Failure } from '../model/diagnostic.js';
import { partsOf } from '../model/parts.js';
import { answersOf, isAnswerable, isKeyed, type KeyedQuestion } from '../model/question.js';
import type { Quiz } from '../model/quiz.js';
import type { Position } from '../model/range.js';
import { isRefusal, type Refusal } from '../model/refusal.js';
import type { AnswerSlot } from '../model/rule.js';
import { maximum } from '../util/arithmetic.js';
import { cached } from '../util/cache.js';
import { groupBy } from '../util/group-by.js';
import { hashText } from '../util/hash.js';
import { type ChangeGroup, changesFromEdits } from './changes.js';
import { hasOnlyOtherQuestions } from './check-file.js';
import { lessonsBehindFindings } from './course-rules.js';
import { ifReadable, Linter } from './linter.js';
import { swapOrder } from './moves/options.js';
import { type FileEdits, reorderInFiles, TranslationSync } from './moves/translations.js';
import type { RuleSetting } from './run-rules.js';
import type { ProjectFile } from './snapshot.js';
import { unwritableReasons } from './writable.js';

/** A question or a file that keeps its order. */
export interface Unshuffled extends Refusal {
  readonly file: string;
  readonly position?: Position;
}

export interface ShufflePlan {
  /** Which files were shuffled: all, because they are biased together or it was forced, or those biased singly. */
  readonly scope: 'all' | 'biased files';
  readonly biasedFiles: number;
  /** How many files were passed over, as their site shuffles the options itself. */
  readonly shuffledBySite: number;
  /** Whether a bias is left that only moving the kept questions could remove. */
  readonly staysBiased: boolean;
  readonly groups: readonly ChangeGroup[];
  readonly kept: readonly Unshuffled[];
  /** How many answers each slot holds, before and after. */
  readonly slots: { readonly before: readonly number[]; readonly after: readonly number[] };
  readonly failures: readonly Failure[];
}

interface Shuffled {
  readonly answers: readonly AnswerSlot[];
  readonly group?: ChangeGroup;
  readonly kept: readonly Unshuffled[];
}

/** Enough to clear any bias that the movable questions can clear. */
const MAX_DRAWS = 64;

/**
 * Each slot comes from the question's content, whatever its order, so a second run draws the same. The slots are
 * not spread evenly: in such a file, the slot used least so far is a good guess.
 */
function drawSlots(
  quiz: Quiz,
  isMovable: (index: number) => boolean,
  seed: string,
  isBiased: BiasTest,
): AnswerSlot[] {
  const contents = quiz.answerable.map(({ question, options }) =>
    hashText(
      JSON.stringify([
        foldText(question?.value ?? ''),
        options.value.map(({ value }) => foldText(value)).sort(),
      ]),
    ),
  );
  const draw = (attempt: number): AnswerSlot[] =>
    answersOf(quiz).map((answer, index) =>
      isMovable(index)
        ? { ...answer, slot: hashText(`${seed} ${attempt} ${contents[index]}`) % answer.optionCount }
        : answer,
    );
  for (let attempt = 0; attempt < MAX_DRAWS; attempt++) {
    const answers = draw(attempt);
    if (!isBiased(answers)) return answers;
  }
  return draw(0);
}

type BiasTest = (answers: readonly AnswerSlot[]) => boolean;

/** Asks every rule that judges positions. With no path, it is the test for several files together. */
function biasTest({ config }: Linter, path?: string): BiasTest {
  const settings = config
    .settingsFor(path)
    .filter(({ rule }) => path !== undefined || !rule.traits?.readsOrder);
  return (answers) => settings.some(({ rule, options }) => rule.traits?.isPredictable?.(answers, options));
}

/** Whether the answers of a file are biased in any one of its quizzes. */
function isFileBiased(linter: Linter, file: ProjectFile, answers: readonly AnswerSlot[]): boolean {
  const isBiased = biasTest(linter, file.path);
  const parts = linter.config.formats?.readerFor(file.path) && linter.parse(file).quiz?.parts;
  let end = 0;
  return (
    parts?.some(({ answerable }) => isBiased(answers.slice(end, (end += answerable.length)))) ??
    isBiased(answers)
  );
}

/** Several answers have no one slot to draw, so all the options are sorted by a hash of their content. */
function drawOrder({ question, options }: KeyedQuestion, seed: string): number[] {
  const ranks = options.value.map(({ value }) =>
    hashText(`${seed} ${foldText(question?.value ?? '')} ${foldText(value)}`),
  );
  return [...ranks.keys()].sort((a, b) => (ranks[a] as number) - (ranks[b] as number));
}

interface Move {
  readonly question: KeyedQuestion;
  readonly edits: readonly FileEdits[];
}

/** The questions whose move a mapped file can't take, each with the reason. */
function unwritableMoves(linter: Linter, moves: readonly Move[]): Map<KeyedQuestion, Refusal> {
  const refusals = new Map<KeyedQuestion, Refusal>();
  const all = moves.flatMap(({ question, edits }) => edits.map((inFile) => ({ question, ...inFile })));
  for (const [file, list] of groupBy(all, (one) => one.file)) {
    const reasons = unwritableReasons(
      linter.parse(file).document,
      list.map(({ edits }) => edits),
    );
    list.forEach(
      ({ question }, index) => reasons[index] && refusals.set(question, { reason: reasons[index] }),
    );
  }
  return refusals;
}

function shuffleFile(linter: Linter, file: ProjectFile, seed: string): Shuffled {
  const { document, quiz } = linter.parse(file);
  if (!quiz) return { answers: [], kept: [] };
  const sync = new TranslationSync(linter, file);
  const refusal = sync.fileRefusal();
  if (refusal) return { answers: answersOf(quiz), kept: [{ file: file.shown, ...refusal }] };
  const questions = quiz.questions.filter(isKeyed).filter(({ options }) => options.value.length > 1);
  const movable = new Map(questions.map((question) => [question.index, sync.movable(question)]));
  const slots = new Map<number, number>();
  for (const part of partsOf(quiz)) {
    const indexes = part.answerable.map(({ index }) => index + (part.part?.offset ?? 0));
    const drawn = drawSlots(
      part,
      (at) => !isRefusal(movable.get(indexes[at] as number)),
      seed,
      biasTest(linter, file.path),
    );
    drawn.forEach(({ slot }, at) => slots.set(indexes[at] as number, slot));
  }
  const moves = questions.flatMap((question): Move[] => {
    const all = movable.get(question.index) ?? [];
    if (isRefusal(all)) return [];
    // A swap changes the fewest lines.
    const order = isAnswerable(question)
      ? swapOrder(question, question.answer.index, slots.get(question.index) ?? question.answer.index)
      : drawOrder(question, seed);
    return order.every((from, to) => from === to) ? [] : [{ question, edits: reorderInFiles(all, order) }];
  });
  const unwritable = unwritableMoves(linter, moves);
  const made = moves.filter(({ question }) => !unwritable.has(question));
  const changes = changesFromEdits(
    linter,
    made.flatMap(({ edits }) => edits),
  );
  return {
    answers: quiz.answerable.map((question) => ({
      slot: (unwritable.has(question) ? undefined : slots.get(question.index)) ?? question.answer.index,
      optionCount: question.options.value.length,
    })),
    kept: questions.flatMap((question) => {
      const why = unwritable.get(question) ?? movable.get(question.index);
      return isRefusal(why)
        ? { file: file.shown, position: document.rangeOf(question.options).start, ...why }
        : [];
    }),
    group: changes.length > 0 ? { changes, count: made.length } : undefined,
  };
}

function slotCounts(answers: readonly AnswerSlot[]): number[] {
  const counts = new Array<number>(maximum([0, ...answers.map(({ optionCount }) => optionCount)])).fill(0);
  for (const { slot } of answers) counts[slot] = (counts[slot] ?? 0) + 1;
  return counts;
}

const courseRulesIn = cached((settings: readonly RuleSetting[]) =>
  settings.flatMap((setting) =>
    setting.rule.traits?.course ? { ...setting, level: setting.rule.level } : [],
  ),
);

/** The lessons that add to a pattern of slots which shows only over many of them. */
function biasedOverCourse(linter: Linter, files: readonly ProjectFile[]): Set<string> {
  const withCourseRules = new Linter(
    { files: linter.files, read: (file) => linter.read(file) },
    { ...linter.config, settingsFor: (path) => courseRulesIn(linter.config.settingsFor(path)) },
  );
  const behind = [...lessonsBehindFindings(withCourseRules, files).values()].flat();
  // Many authors spread their answers evenly on purpose, so that is undone only where the rule is on.
  const toMend = behind.filter(
    ({ rule, isAboutOrder, isEvenSpread }) =>
      isAboutOrder && (!isEvenSpread || linter.projectRules.has(rule)),
  );
  return new Set(toMend.map(({ path }) => path));
}

/** Course sites store learners' answers by index, so no file is touched unless it has a bias or `force` is set. */
export function planShuffle(
  linter: Linter,
  files: readonly ProjectFile[],
  { seed, force }: { seed: string; force: boolean },
): ShufflePlan {
  const failures: Failure[] = [];
  const selected = new Set<ProjectFile | undefined>(files);
  const kept: Unshuffled[] = [];
  let shuffledBySite = 0;
  const original = new Map<ProjectFile, AnswerSlot[]>();
  for (const file of files) {
    if (file.translation) {
      if (!selected.has(linter.files.get(file.translation.source)))
        kept.push({ file: file.shown, reason: 'a translation moves only with its source: name that too' });
      continue;
    }
    const parsed = ifReadable(() => linter.parse(file), failures);
    if (parsed?.quiz?.isShuffled) shuffledBySite++;
    else if (parsed?.quiz) original.set(file, answersOf(parsed.quiz));
    else if (parsed && !hasOnlyOtherQuestions(parsed.document))
      kept.push({ file: file.shown, reason: 'it can\'t be read as a quiz; "quiz-lint" says why' });
  }

  const shuffled = new Map<ProjectFile, Shuffled>();
  const shuffle = (some: readonly ProjectFile[]): void => {
    for (const file of some) if (!shuffled.has(file)) shuffled.set(file, shuffleFile(linter, file, seed));
  };
  const allAnswers = (): AnswerSlot[] =>
    [...original].flatMap(([file, answers]) => shuffled.get(file)?.answers ?? answers);
  const isBiasedTogether = (): boolean => original.size > 1 && biasTest(linter)(allAnswers());
  const before = slotCounts(allAnswers());
  const overCourse = force ? undefined : biasedOverCourse(linter, [...original.keys()]);
  const biased = [...original]
    .filter(([file, answers]) => overCourse?.has(file.path) || isFileBiased(linter, file, answers))
    .map(([file]) => file);
  let isAll = force || isBiasedTogether();
  shuffle(biased);
  // Shuffling single files can make the whole set biased. Fix that now, so that a second run changes nothing.
  isAll ||= isBiasedTogether();
  if (isAll) shuffle([...original.keys()]);

  const results = [...original.keys()].flatMap((file) => shuffled.get(file) ?? []);
  return {
    scope: isAll ? 'all' : 'biased files',
    biasedFiles: biased.length,
    shuffledBySite,
    staysBiased:
      isBiasedTogether() || [...shuffled].some(([file, { answers }]) => isFileBiased(linter, file, answers)),
    groups: results.flatMap(({ group }) => group ?? []),
    kept: kept.concat(results.flatMap((result) => result.kept)),
    slots: { before, after: slotCounts(allAnswers()) },
    failures,
  };
}
