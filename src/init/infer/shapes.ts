// Sorts files by their shape, and finds the mapping of each shape.
import {
  escapeKey,
  find,
  type MappedQuestion,
  type Mapping,
  type Match,
  type Path,
  spread,
  wayUp,
} from '../../readers/mapping-parts.js';
import { groupBy } from '../../util/group-by.js';
import { listOf, plural, quote } from '../../util/phrase.js';
import {
  answerCandidates,
  answersOf,
  type Candidate,
  hasOptions,
  otherFields,
  readQuestion,
} from './answers.js';
import type { BankFile, Holder } from './bank-file.js';
import { asks, best, isNamed, sample, share } from './fields.js';
import { optionPaths } from './options.js';
import { echoOfAnswer, type Guess, inferTexts } from './texts.js';
import { inferMultiple, inferWhere } from './types.js';

/** Files that one mapping reads. */
export interface Shape extends Guess {
  readonly files: BankFile[];
}

interface Ranked extends Candidate {
  readonly holders: readonly Holder[];
  readonly rank: number;
}

const MAX_SERIES = 200;
const MAX_TRIES = 20;
/** Candidates whose ranks are nearer than this are both plausible. */
const CLOSE = 0.35;
/** A text or a flag scores more than this, and a bare number less. */
const SURE_SCORE = 2;
const KEY_ORDER = [
  'questions',
  'where',
  'question',
  'options',
  'distractors',
  'optionKey',
  'answer',
  'answerType',
  'multiple',
  'explanation',
  'id',
  'stage',
] as const;

export const isSound = (question: MappedQuestion): boolean =>
  Boolean(question.data.question) && question.options.length > 1 && answersOf(question).length > 0;

function rankCandidates(files: readonly BankFile[]): Ranked[] {
  const groups = groupBy(
    files.flatMap(({ holders }) => holders),
    ({ depth, series }) => `${depth} ${series.path}`,
  );
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_SERIES)
    .flatMap((holders) => {
      const some = sample(holders);
      const objects = some.map(({ object }) => object);
      const paths = optionPaths(
        objects,
        some.map(({ series }) => series),
      );
      // Of an object and its wrapper, the question is the one in a list, or else the outer one.
      const place =
        0.2 * share(objects, ({ parent }) => parent?.node.kind === 'list') - 0.01 * (some[0]?.depth ?? 0);
      return (paths ? answerCandidates(objects, paths) : []).map((candidate) => ({
        ...candidate,
        holders,
        rank: candidate.score + place + Math.log(candidate.coverage * holders.length),
      }));
    })
    .sort((a, b) => b.rank - a.rank);
}

/** The path to objects of one depth, with `*` where their ways differ. */
function pathTo(objects: readonly Match[]): Path {
  const ways = objects.map((object) => wayUp(object).reverse());
  const steps = (ways[0] ?? []).map(({ key }, depth) => {
    const steps = ways.map((way) => way[depth] as Match);
    if (steps.some(({ parent }) => parent?.node.kind === 'list')) return '*';
    if (steps.every((step) => step.key === key)) return escapeKey(key);
    const stem = /^\D*/.exec(key)?.[0] ?? '';
    return `${steps.every((step) => /^\D*/.exec(step.key)?.[0] === stem) ? escapeKey(stem) : ''}*`;
  });
  return (objects.every(({ parent }) => parent?.node.kind === 'list') ? steps.slice(0, -1) : steps).join('.');
}

const entriesAt = ({ root }: BankFile, path: Path): Match[] => (root ? spread(find(root, path)) : []);

function questionsPath(holders: readonly Holder[]): Path {
  const byFile = groupBy(holders, ({ file }) => file);
  const general = pathTo(holders.map(({ object }) => object));
  const own = groupBy([...byFile.values()], (some) => pathTo(some.map(({ object }) => object)));
  // One path for all the files may also lead to their lists of tags or authors.
  const leadsAstray = [...byFile].some(
    ([file, some]) =>
      entriesAt(file, general).filter(({ parent }) => parent?.node.kind === 'list').length >
      entriesAt(file, pathTo(some.map(({ object }) => object))).length,
  );
  return leadsAstray ? (best([...own], ([, some]) => some.length)?.[0] ?? general) : general;
}

/** Where every number fits both ways of counting, the explanations may tell which is meant. */
function settleCounting(objects: readonly Match[], mapping: Mapping): Guess {
  if (!mapping.answerType?.startsWith('index')) return { mapping, doubts: [] };
  const [zero, one] = (['index-from-0', 'index-from-1'] as const).map((answerType) => {
    const questions = objects.map((object) => readQuestion(object, { ...mapping, answerType }));
    const some = sample(questions);
    const explanation = otherFields(some).find(({ path }) => path === mapping.explanation);
    const echo = explanation ? echoOfAnswer(some, explanation) : 0;
    return {
      answerType,
      echo,
      misfits: questions.filter((question) => answersOf(question).length === 0).length,
    };
  }) as [Counting, Counting];
  const lead = zero.misfits - one.misfits;
  const [taken, other] = (lead === 0 ? one.echo > zero.echo + 0.05 : lead > 0) ? [one, zero] : [zero, one];
  const isSure = lead !== 0 && (taken.misfits === 0 || other.misfits > 3 * taken.misfits);
  const doubt = `Whether ${quote(mapping.answer ?? '')} counts from 0 or from 1. It took ${taken.answerType.at(-1)}. If the answer above is wrong, set "answerType" to "${other.answerType}".`;
  return { mapping: { ...mapping, answerType: taken.answerType }, doubts: isSure ? [] : [doubt] };
}

interface Counting {
  readonly answerType: 'index-from-0' | 'index-from-1';
  readonly echo: number;
  readonly misfits: number;
}

function answerDoubts(chosen: Ranked, all: readonly Ranked[]): string[] {
  const { answer, distractors, answerType } = chosen.mapping;
  const lastKey = (path: Path): string => path.split('.').at(-1) ?? '';
  const rivals = all
    .filter(
      ({ rank, mapping }) =>
        rank <= chosen.rank && rank > chosen.rank - CLOSE && lastKey(mapping.answer) !== lastKey(answer),
    )
    .filter(({ holders }) => holders === chosen.holders)
    .map(({ mapping }) => quote(mapping.answer));
  if (rivals.length > 0)
    return [
      `Which field is the answer. It took ${quote(answer)}, but ${listOf([...new Set(rivals)], 'or')} would fit too.`,
    ];
  if (distractors !== undefined && !isNamed(String(distractors), 'distractors'))
    return [
      `Whether ${quote(String(distractors))} holds only wrong options, and ${quote(answer)} the right one. It took them so.`,
    ];
  const isWeak = answerType?.startsWith('index') && chosen.score < 1.5;
  return isWeak ? [`Whether ${quote(answer)} is the answer. No other field fits.`] : [];
}

/** Completes the candidate, and reads the files through it. Undefined where it reads none of them well. */
function tryCandidate(
  candidate: Ranked,
  all: readonly Ranked[],
  files: readonly BankFile[],
): Shape | undefined {
  const isAnswered = ({ object }: Holder): boolean =>
    answersOf(readQuestion(object, candidate.mapping)).length > 0;
  const answered = candidate.holders.filter(isAnswered);
  const some = sample(answered).map(({ object }) => readQuestion(object, candidate.mapping));
  const texts = inferTexts(some, candidate.mapping.answer);
  if (!texts) return undefined;
  const path = questionsPath(answered);
  const basic = { questions: path, ...texts.mapping, ...candidate.mapping, multiple: true };

  const read = files.map((file) => ({ file, questions: file.read(basic).questions }));
  const fitting = read.filter(({ questions }) => share(questions.filter(hasOptions), isSound) >= 0.5);
  if (fitting.length === 0) return undefined;
  // One or two faulty questions are no evidence of another shape.
  const taken = read.filter(
    (one) =>
      fitting.includes(one) ||
      (one.questions.length < 3 &&
        one.questions.some(
          (question) => question.data.question && hasOptions(question) && question.places.has('/correct'),
        )),
  );
  // A file may hold only questions of other types.
  const typed = read.flatMap((one) =>
    taken.includes(one)
      ? one.questions
      : one.questions.filter((question) => question.data.question && !hasOptions(question)),
  );
  const where = inferWhere(typed, basic);
  const questions = taken.flatMap(({ file }) => file.read({ ...basic, where }).questions);
  if (share(questions, isSound) < 0.4) return undefined;
  // Any settings file has a list beside a name or a number. That needs a question mark, or to be seen several times.
  const isWeak = candidate.score < SURE_SCORE || basic.distractors !== undefined;
  if (isWeak && questions.length < 3 && !questions.some(isAsked)) return undefined;

  const counting = settleCounting(
    questions.filter(hasOptions).map(({ match }) => match),
    basic,
  );
  const multiple = inferMultiple(
    questions.map(({ match }) => readQuestion(match, counting.mapping)),
    basic,
  );
  const whole: Mapping = { ...counting.mapping, multiple: multiple.mapping.multiple, where };
  const mapping = Object.fromEntries(
    KEY_ORDER.flatMap((key) => (whole[key] === undefined ? [] : [[key, whole[key]]])),
  );
  const paths = new Set(taken.map(({ file }) => file));
  const reached = new Set(taken.flatMap((one) => one.questions.map(({ match }) => match.node)));
  const elsewhere = [...paths]
    .flatMap(({ holders }) => holders)
    .filter(
      (holder) =>
        !reached.has(holder.object.node) &&
        holder.series.path === answered[0]?.series.path &&
        isAnswered(holder),
    );
  const doubts = [...answerDoubts(candidate, all), ...counting.doubts, ...multiple.doubts, ...texts.doubts];
  if (elsewhere[0])
    doubts.unshift(
      `How to reach ${plural(elsewhere.length, 'more question')}, as at ${quote(pathTo([elsewhere[0].object]), 80)} in ${elsewhere[0].file.path}. They are not checked.`,
    );
  return { files: [...paths], mapping, doubts };
}

function nextShape(files: readonly BankFile[]): Shape | undefined {
  const all = rankCandidates(files);
  for (const candidate of all.slice(0, MAX_TRIES)) {
    const shape = tryCandidate(candidate, all, files);
    if (shape) return shape;
  }
  return undefined;
}

export const isAsked = ({ data }: MappedQuestion): boolean => asks(String(data.question ?? ''));

/** A list of things to do has no questions, and any number of ticks. */
function isMarkdownQuiz(file: BankFile): boolean {
  const { questions } = file.read({});
  const sound = questions.filter((one) => isSound(one) && answersOf(one).length < one.options.length);
  const single = sound.filter((question) => answersOf(question).length === 1);
  const asked = share(questions, isAsked);
  return (sound.length > 0 && asked >= 0.3) || (single.length > 1 && single.length >= 0.7 * questions.length);
}

/** Whether a file that gave no mapping of its own is a faulty quiz of this shape, or has only other types of question. */
function belongsTo({ mapping, files }: Shape, file: BankFile): boolean {
  if (file.isMarkdown !== files[0]?.isMarkdown) return false;
  const { questions, foundPaths } = file.read({ ...mapping, where: undefined });
  if (file.isMarkdown) return share(questions, isAsked) >= 0.5;
  const isEmptyQuiz =
    questions.length === 0 &&
    /[^*.]$/.test(mapping.questions ?? '') &&
    foundPaths.has(mapping.questions ?? '');
  const hasType = Object.keys(mapping.where ?? {}).some((path) =>
    questions.some(({ match }) => find(match, path)[0]),
  );
  return isEmptyQuiz || hasType || questions.some(({ data, options }) => data.question || options.length > 0);
}

/** The shapes of the files, the largest first. A file that is no quiz, or can't be parsed, is in none. */
export function inferShapes(files: readonly BankFile[]): Shape[] {
  const markdown = files.filter((file) => file.isMarkdown && isMarkdownQuiz(file));
  const shapes: Shape[] = markdown.length > 0 ? [{ files: markdown, mapping: {}, doubts: [] }] : [];
  const unread = (): BankFile[] => {
    const read = new Set(shapes.flatMap((shape) => shape.files));
    return files.filter((file) => file.root && !read.has(file));
  };
  for (let shape; (shape = nextShape(unread().filter(({ isMarkdown }) => !isMarkdown)));) shapes.push(shape);
  shapes.sort((a, b) => b.files.length - a.files.length);
  for (const file of unread()) shapes.find((shape) => belongsTo(shape, file))?.files.push(file);
  return shapes;
}
