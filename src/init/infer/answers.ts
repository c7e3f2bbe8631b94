// Ranks the ways in which objects with options could name their answers.
import type { AnswerType } from '../../model/quiz.js';
import {
  answerLookup,
  childrenOf,
  find,
  MappedQuestion,
  type Mapping,
  type Match,
  namesIn,
  type NamingType,
  type Path,
  readFlag,
  spread,
} from '../../readers/mapping-parts.js';
import { mean } from '../../util/arithmetic.js';
import { asks, endsAsQuestion, type Field, fieldsOf, isNamed, share, textsAt } from './fields.js';
import { type OptionPaths, seriesIn } from './options.js';

/** The paths to the options and the answer, and how well the values support them. */
export interface Candidate {
  readonly mapping: Mapping & { readonly answer: Path };
  readonly score: number;
  /** The share of the objects in which it finds an answer. */
  readonly coverage: number;
}

/** A match with an option's text is hardly chance, but many a small number is no index. */
const STRENGTH: Record<AnswerType, number> = {
  text: 2.2,
  flag: 2,
  key: 1.55,
  letter: 1.5,
  'index-from-0': 1,
  'index-from-1': 1,
};
const NAME_BONUS = 0.3;
const MIN_FIT = 0.4;

export const readQuestion = (object: Match, mapping: Mapping): MappedQuestion =>
  new MappedQuestion(object, '', {
    mapping: { ...mapping, multiple: true },
    isMarkdown: false,
    faults: [],
    foundPaths: new Set(),
  });

/** The indexes of the right options. It is empty unless each answer is an option. */
export function answersOf({ data, options }: MappedQuestion): number[] {
  const indexes = [data.correct ?? []].flat() as number[];
  return indexes.every((index) => options[index]) ? indexes : [];
}

/** An answer that lacks its distractors is no list of options. */
export const hasOptions = ({ data, options }: MappedQuestion): boolean =>
  data.options !== undefined && options.length > 0;

function indexesNamed({ match, options }: MappedQuestion, path: Path, type: NamingType): number[] {
  const indexOf = answerLookup(type, options);
  const indexes = spread(find(match, path))
    .flatMap(({ node }) => (node.kind === 'scalar' ? namesIn(node, type) : []))
    .map(({ text }) => indexOf(text) ?? -1);
  return indexes.every((index) => options[index]) ? indexes : [];
}

/** Whether the field is the key just before or after the options. */
function isBesideOptions({ match, options }: MappedQuestion, path: Path): boolean {
  const members = childrenOf(match);
  const placeOf = (inner?: Match): number =>
    inner?.parent && inner.parent !== match
      ? placeOf(inner.parent)
      : members.findIndex(({ key }) => key === inner?.key);
  const at = placeOf(find(match, path)[0]);
  return [options[0], options.at(-1)].some((option) => Math.abs(placeOf(option?.match) - at) <= 1);
}

function byName(
  questions: readonly MappedQuestion[],
  field: Field,
  mapping: Mapping,
  type: NamingType,
): Candidate[] {
  const answers = questions.map((question) => indexesNamed(question, field.path, type));
  const found = answers.filter(({ length }) => length > 0);
  const fit = found.length / field.texts.length;
  // The options in another language may be the same texts.
  const namesAll =
    share(answers, ({ length }, at) => length === questions[at]?.options.length) > 0.5 * fit * field.coverage;
  if (fit < MIN_FIT || namesAll) return [];
  const isNumber = field.texts.every((text) => /^[\d\s,;-]+$/.test(text));
  const isBeside = share(questions, (question) => isBesideOptions(question, field.path)) > 0.5;
  const hasName = isNamed(field.path, 'answer');
  // Points are the same for every question, and ids count up.
  const isConstant = field.texts.length > 2 && new Set(field.texts).size === 1;
  const countsUp =
    field.texts.length > 1 &&
    share(field.texts.slice(1), (text, at) => Number(text) === Number(field.texts[at]) + 1) > 0.7;
  const startsAtZero = field.texts.some((text) => /\b0\b/.test(text));
  if (isNumber && !hasName && !isBeside && !startsAtZero && (isConstant || countsUp)) return [];
  const slots = Math.min(
    found.length,
    mean(questions, ({ options }) => options.length),
  );
  const score =
    (isNumber ? Math.min(STRENGTH[type], type === 'text' ? 1.4 : 1.1) : STRENGTH[type]) +
    0.5 * Math.min(1, new Set(found.flat()).size / slots) -
    2 * (1 - fit) -
    (countsUp ? 0.35 : 0) +
    (isNumber && startsAtZero ? 0.3 : 0) +
    (isBeside ? 0.15 : 0) +
    (hasName ? NAME_BONUS : 0) -
    // A list of the wrong options matches too.
    0.3 * share(found, ({ length }) => length > 1);
  const coverage = found.length / questions.length;
  return [{ mapping: { ...mapping, answer: field.path, answerType: type }, score, coverage }];
}

function byFlag(objects: readonly Match[], path: Path, options: Mapping): Candidate[] {
  const flags = objects.flatMap((object) => spread(find(object, path)));
  if (share(flags, (flag) => readFlag(flag) !== undefined) < 0.8) return [];
  const mapping = { ...options, answer: path, answerType: 'flag' } as const;
  const questions = objects.map((object) => readQuestion(object, mapping));
  const coverage = share(
    questions,
    (one) => answersOf(one).length > 0 && answersOf(one).length < one.options.length,
  );
  const single = share(questions, (one) => answersOf(one).length === 1);
  // With no question in sight, this is a checklist, or a quiz of true-or-false statements.
  const isAsked = fieldsOf(objects).some(({ texts }) => texts.some(asks));
  if (coverage === 0 || (single < 0.3 && !isAsked)) return [];
  const score =
    STRENGTH.flag + 0.5 * single + (isNamed(path.split('*').at(-1) ?? '', 'answer') ? NAME_BONUS : 0);
  return [{ mapping, score, coverage }];
}

const kindOf = (character = ''): number =>
  [/\p{Lu}/u, /\p{Ll}/u, /\p{L}/u, /\p{N}/u].findIndex((kind) => kind.test(character));

/** Whether a text could stand among these options without being noticed. */
function blendsIn(text: string, options: readonly string[]): boolean {
  const lengths = options.map(({ length }) => length);
  return (
    !options.includes(text) &&
    !endsAsQuestion(text) &&
    text.length >= Math.min(...lengths) / 2.5 - 2 &&
    text.length <= Math.max(...lengths) * 2.5 + 4 &&
    options.some((option) => kindOf(option[0]) === kindOf(text[0])) &&
    options.some((option) => /[.。]$/.test(option) === /[.。]$/.test(text))
  );
}

function besideDistractors(
  questions: readonly MappedQuestion[],
  field: Field,
  distractors: Mapping['options'],
): Candidate[] {
  const pairs = questions
    .map((question) => ({
      question,
      right: textsAt(question.match, field.path),
      wrong: question.options.map(({ text = '' }) => text),
    }))
    .filter(({ right }) => right.length > 0);
  const likeness = share(pairs, ({ right, wrong }) => right.every((text) => blendsIn(text, wrong)));
  const allWrong = new Set(pairs.flatMap(({ wrong }) => wrong));
  // A category repeats, and so does "True", but only that is also a distractor.
  const isType = isNamed(field.path, 'type') && !isNamed(field.path, 'answer');
  const isCategory =
    (isType || field.variety < 0.6) && share(field.texts, (text) => allWrong.has(text)) < 0.5;
  const isOption = share(pairs, ({ right, wrong }) => right.some((text) => wrong.includes(text))) >= MIN_FIT;
  const beside = share(pairs, ({ question }) => isBesideOptions(question, field.path));
  const names = Number(isNamed(field.path, 'answer')) + Number(isNamed(String(distractors), 'distractors'));
  // A title may look like an option too, but it stands elsewhere.
  if (likeness < 0.5 || isCategory || isOption || (beside < 0.5 && names === 0)) return [];
  const score =
    0.5 +
    likeness +
    0.15 * beside +
    names * NAME_BONUS -
    // There are more wrong options than right ones.
    0.5 * share(pairs, ({ right, wrong }) => right.length > wrong.length);
  return [{ mapping: { distractors, answer: field.path }, score, coverage: field.coverage }];
}

/** The fields of these questions that are not their options. */
export function otherFields(questions: readonly MappedQuestion[]): Field[] {
  const isOption = (path: Path): boolean =>
    questions.some(({ match, options }) =>
      spread(find(match, path)).some(({ node }) =>
        options.some(
          ({ match: text, item }) =>
            text.node === node ||
            (item.node.kind === 'map' && [...item.node.entries.values()].some(({ value }) => value === node)),
        ),
      ),
    );
  return fieldsOf(questions.map(({ match }) => match)).filter(({ path }) => !isOption(path));
}

export function answerCandidates(objects: readonly Match[], { options, siblings }: OptionPaths): Candidate[] {
  const read = (mapping: Mapping): MappedQuestion[] => objects.map((object) => readQuestion(object, mapping));
  const questions = read({ options });
  const texts = questions.flatMap((question) => question.options.map(({ text = '' }) => text));
  const hasQuestionAmong = share(questions, (one) =>
    one.options.some(({ text = '' }) => endsAsQuestion(text)),
  );
  const areFlags =
    share(texts, (text) => /^(?:true|false)$/.test(text)) > 0.9 && texts.length > 2 * objects.length;
  if (hasQuestionAmong > 0.6 || areFlags) return [];
  const fields = otherFields(questions);
  const apart = fields.flatMap((field) => besideDistractors(questions, field, options));
  if (texts.length < 1.5 * objects.length) return isNamed(String(options), 'distractors') ? apart : [];

  const hasKeys = questions.some((one) => one.options[0]?.item.parent?.node.kind === 'map');
  const types: NamingType[] = [
    'text',
    'letter',
    'index-from-0',
    'index-from-1',
    ...(hasKeys ? ['key' as const] : []),
  ];
  const flagPaths = new Set([...siblings, ...objects.flatMap(seriesIn).map(({ path }) => path)]);
  flagPaths.delete(String(options));
  // A list such as [1] holds an index, not a flag for each option.
  const hasFlagEach = (path: Path): boolean =>
    siblings.includes(path) ||
    share(questions, (one) => spread(find(one.match, path)).length >= Math.max(2, one.options.length)) > 0.5;
  return [
    ...[...flagPaths]
      .slice(0, 60)
      .filter(hasFlagEach)
      .flatMap((path) => byFlag(objects, path, { options })),
    ...siblings.flatMap((optionKey) => {
      const keyed = read({ options, optionKey });
      const isKey =
        share(keyed, (one) => new Set(one.options.map(({ keys }) => keys[0])).size === one.options.length) >
        0.8;
      return isKey ? fields.flatMap((field) => byName(keyed, field, { options, optionKey }, 'key')) : [];
    }),
    ...fields.flatMap((field) => types.flatMap((type) => byName(questions, field, { options }, type))),
    ...apart,
  ];
}
