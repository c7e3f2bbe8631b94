import { positionBias } from '../guess/position-bias.js';
import { foldText } from '../language/fold.js';
import type { Failure } from '../model/diagnostic.js';
import type { Quiz } from '../model/quiz.js';
import type { Position } from '../model/range.js';
import { isRefusal, type Refusal } from '../model/refusal.js';
import type { ProjectFile } from '../project/files/file-set.js';
import { unreadable, type Workspace } from '../project/workspace.js';
import { hashText } from '../util/hash.js';
import { type ChangeGroup, editedSources } from './changes.js';
import { reorderInFiles, TranslationSync } from './moves/translations.js';

/** A question or a file that keeps its order. */
export interface Kept extends Refusal {
  readonly file: string;
  readonly position?: Position;
}

export interface ShufflePlan {
  /** Which files were shuffled: all, because they are biased together or it was forced, or those biased singly. */
  readonly scope: 'all' | 'biased files';
  readonly biasedFiles: number;
  /** Whether a bias is left that only the kept questions could cure. */
  readonly staysBiased: boolean;
  readonly groups: readonly ChangeGroup[];
  readonly kept: readonly Kept[];
  /** How many answers each slot holds, before and after. */
  readonly slots: { readonly before: readonly number[]; readonly after: readonly number[] };
  readonly failures: readonly Failure[];
}

interface Answer {
  readonly slot: number;
  readonly optionCount: number;
}

interface Shuffled {
  readonly answers: readonly Answer[];
  readonly group?: ChangeGroup;
  readonly kept: readonly Kept[];
}

/** Enough to clear any bias that the movable questions can clear. */
const MOST_DRAWS = 64;

const answersOf = (quiz: Quiz): Answer[] =>
  quiz.answerable.map(({ answer, options }) => ({ slot: answer.index, optionCount: options.value.length }));

/**
 * Each slot comes from the question's content, whatever its order, so a second run draws the same. The slots are
 * not levelled: in a levelled file, the slot used least so far is a good guess.
 */
function drawSlots(quiz: Quiz, isMovable: (index: number) => boolean, seed: string, alpha: number): Answer[] {
  const contents = quiz.answerable.map(({ question, options }) =>
    hashText(
      JSON.stringify([
        foldText(question?.value ?? ''),
        options.value.map(({ value }) => foldText(value)).sort(),
      ]),
    ),
  );
  const draw = (attempt: number): Answer[] =>
    answersOf(quiz).map((answer, index) =>
      isMovable(index)
        ? { ...answer, slot: hashText(`${seed} ${attempt} ${contents[index]}`) % answer.optionCount }
        : answer,
    );
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    const answers = draw(attempt);
    if (!positionBias(answers, alpha)) return answers;
  }
  return draw(0);
}

function alphaFor({ config }: Workspace, path?: string): number {
  return config.settingsFor(path).find(({ id }) => id === 'answer-position-balance')?.options.alpha as number;
}

function shuffleFile(workspace: Workspace, file: ProjectFile, seed: string): Shuffled {
  const { document, quiz } = workspace.parse(file, true);
  if (!quiz) return { answers: [], kept: [] };
  const sync = new TranslationSync(workspace, file, quiz);
  const refusal = sync.fileRefusal();
  if (refusal) return { answers: answersOf(quiz), kept: [{ file: file.shown, ...refusal }] };
  const movable = quiz.answerable.map((question) => sync.movable(question));
  const answers = drawSlots(
    quiz,
    (index) => !isRefusal(movable[index]),
    seed,
    alphaFor(workspace, file.path),
  );
  const kept: Kept[] = [];
  let count = 0;
  const edits = quiz.answerable.flatMap(({ answer, options }, index) => {
    const all = movable[index] ?? [];
    const slot = answers[index]?.slot ?? answer.index;
    if (isRefusal(all)) kept.push({ file: file.shown, position: document.rangeOf(options).start, ...all });
    if (isRefusal(all) || slot === answer.index) return [];
    count++;
    // A swap changes the fewest lines.
    const order = options.value.map((_, at) =>
      at === slot ? answer.index : at === answer.index ? slot : at,
    );
    return reorderInFiles(all, order);
  });
  const changes = editedSources(workspace, edits);
  return { answers, kept, group: changes.length > 0 ? { changes, count } : undefined };
}

function slotCounts(answers: readonly Answer[]): number[] {
  const counts = new Array<number>(
    answers.reduce((most, { optionCount }) => Math.max(most, optionCount), 0),
  ).fill(0);
  for (const { slot } of answers) counts[slot] = (counts[slot] ?? 0) + 1;
  return counts;
}

/** Course sites store learners' answers by index, so no file is touched without a bias to cure, or `force`. */
export function planShuffle(
  workspace: Workspace,
  { seed, force }: { seed: string; force: boolean },
): ShufflePlan {
  const failures = [...workspace.failures];
  const selected = new Set<ProjectFile | undefined>(workspace.selected);
  const kept: Kept[] = [];
  const original = new Map<ProjectFile, Answer[]>();
  for (const file of workspace.selected) {
    try {
      if (file.translation) {
        if (!selected.has(workspace.files.get(file.translation.source)))
          kept.push({ file: file.shown, reason: 'a translation moves only with its source: name that too' });
        continue;
      }
      const { quiz } = workspace.parse(file);
      if (quiz) original.set(file, answersOf(quiz));
      else kept.push({ file: file.shown, reason: 'it can\'t be read as a quiz; "quiz-lint" says why' });
    } catch (error) {
      failures.push(unreadable(file, error));
    }
  }

  const shuffled = new Map<ProjectFile, Shuffled>();
  const shuffle = (files: readonly ProjectFile[]): void => {
    for (const file of files) if (!shuffled.has(file)) shuffled.set(file, shuffleFile(workspace, file, seed));
  };
  const allAnswers = (): Answer[] =>
    [...original].flatMap(([file, answers]) => shuffled.get(file)?.answers ?? answers);
  const isBiasedTogether = (): boolean =>
    original.size > 1 && positionBias(allAnswers(), alphaFor(workspace)) !== undefined;
  const before = slotCounts(allAnswers());
  const biased = [...original]
    .filter(([file, answers]) => positionBias(answers, alphaFor(workspace, file.path)))
    .map(([file]) => file);
  let isAll = force || isBiasedTogether();
  shuffle(biased);
  // Curing single files can tip the whole; left like that, a second run would change more.
  isAll ||= isBiasedTogether();
  if (isAll) shuffle([...original.keys()]);

  const results = [...original.keys()].flatMap((file) => shuffled.get(file) ?? []);
  return {
    scope: isAll ? 'all' : 'biased files',
    biasedFiles: biased.length,
    staysBiased:
      isBiasedTogether() ||
      [...shuffled].some(([file, { answers }]) => positionBias(answers, alphaFor(workspace, file.path))),
    groups: results.flatMap(({ group }) => group ?? []),
    kept: kept.concat(results.flatMap((result) => result.kept)),
    slots: { before, after: slotCounts(allAnswers()) },
    failures,
  };
}
