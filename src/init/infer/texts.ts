// Tells which of a question's other fields are its text, its explanation, its id and its stage.
import { STAGES } from '../../model/format.js';
import { find, type MappedQuestion, type Mapping } from '../../readers/mapping-parts.js';
import { mean } from '../../util/arithmetic.js';
import { groupBy } from '../../util/group-by.js';
import { listOf, quote } from '../../util/phrase.js';
import { answersOf, otherFields } from './answers.js';
import { asks, best, type Field, isCode, isNamed, isPhrase, isSentence, share } from './fields.js';

/** A part of a mapping, and what the files leave open about it. */
export interface Guess {
  readonly mapping: Mapping;
  readonly doubts: readonly string[];
}

const piecesOf = (text: string): string[] =>
  text
    .slice(0, 300)
    .toLowerCase()
    .match(/[^]{1,3}/g) ?? [];

/** How much more of the answer than of the other options a field repeats, from -1 to 1. */
export function echoOfAnswer(questions: readonly MappedQuestion[], { values }: Field): number {
  return mean(questions, (question, index) => {
    const text = values[index]?.toLowerCase() ?? '';
    const echoes = question.options.map((option) =>
      share(piecesOf(option.text ?? ''), (part) => text.includes(part)),
    );
    const answers = answersOf(question);
    const ofAnswers = echoes.filter((_, at) => answers.includes(at));
    const ofOthers = echoes.filter((_, at) => !answers.includes(at));
    return mean(ofAnswers, Number) - mean(ofOthers, Number);
  });
}

function isId(questions: readonly MappedQuestion[], { path, values, texts, coverage }: Field): boolean {
  if (coverage < 0.8 || !texts.every((text) => /^[\p{L}\p{N}_.:-]{1,80}$/u.test(text))) return false;
  const quizzes = [...groupBy([...questions.keys()], (index) => questions[index]?.match.parent).values()];
  const variety = mean(quizzes, (quiz) => new Set(quiz.map((index) => values[index])).size / quiz.length);
  if (isNamed(path, 'id')) return variety > 0.5;
  if (variety < 0.9 || texts.length < 2 || new Set(texts).size < 2) return false;
  return texts.every((text) => /^\d+$/.test(text))
    ? share(texts.slice(1), (text, at) => Number(text) > Number(texts[at])) > 0.7
    : texts.every((text) => /[\d_-]/.test(text) && !/\.[a-z]{3,4}$/.test(text));
}

const meanLength = ({ texts }: Field): number => mean(texts, ({ length }) => length);
const names = (fields: readonly Field[]): string =>
  listOf(
    fields.map(({ path }) => quote(path)),
    'and',
  );
/** `text.en` and `text.fr` are one text. */
const withoutLanguage = ({ path }: Field): string => path.replace(/[._][a-z]{2}$/, '');

/** Undefined where nothing reads like the text of a question. */
export function inferTexts(questions: readonly MappedQuestion[], answer: string): Guess | undefined {
  const fields = otherFields(questions).filter(({ path }) => path !== answer);
  const isBefore = ({ path }: Field): boolean =>
    mean(
      questions.flatMap(({ match, options }) =>
        find(match, path).map(({ node }) => node.start < (options.at(-1)?.match.node.start ?? 0)),
      ),
      Number,
    ) > 0.5;
  const phrases = fields.filter(({ texts }) => share(texts, (text) => isPhrase(text) || isCode(text)) >= 0.5);
  const main = best(
    phrases.filter(({ coverage }) => coverage >= 0.5),
    (field) =>
      2 * share(field.texts, asks) +
      field.coverage +
      field.variety +
      Math.min(0.3, meanLength(field) / 100) +
      (isBefore(field) ? 0.5 : 0) -
      (field.isList ? 0.5 : 0) -
      echoOfAnswer(questions, field) +
      (isNamed(field.path, 'question') ? 0.4 : 0),
  );
  if (!main) return undefined;

  const rest = phrases.filter(
    (field) => withoutLanguage(field) !== withoutLanguage(main) && field.variety > 0.5 && !field.isList,
  );
  const isProse = (field: Field): boolean => share(field.texts, isSentence) >= 0.5;
  const isListing = (field: Field): boolean => !isProse(field) && share(field.texts, isCode) >= 0.5;
  const explains = rest.filter(
    (field) =>
      isNamed(field.path, 'explanation') ||
      (!isListing(field) &&
        !isNamed(field.path, 'hint') &&
        share(field.texts, asks) < 0.5 &&
        (isBefore(field) ? echoOfAnswer(questions, field) > 0.3 : isProse(field) || meanLength(field) > 25)),
  );
  const likeliest = best(
    explains,
    (field) =>
      field.coverage +
      echoOfAnswer(questions, field) +
      0.3 * Math.log(meanLength(field)) +
      (isNamed(field.path, 'explanation') ? 0.4 : 0),
  );
  // Where most have none it is optional, and mapping it would report each of those.
  const explanation = likeliest && likeliest.coverage >= 0.5 ? likeliest : undefined;
  const context = rest.filter(
    (field) =>
      !explains.includes(field) &&
      !isNamed(field.path, 'hint') &&
      (isListing(field) || (isBefore(field) && (isProse(field) || share(field.texts, asks) >= 0.5))),
  );
  const question = context.length > 0 ? [...context, main].map(({ path }) => path) : main.path;
  const stage = fields.find(
    ({ texts, coverage }) =>
      coverage > 0.8 && share(texts, (text) => STAGES.some((one) => one === text)) > 0.8,
  );
  const id = best(
    fields.filter((field) => field !== main && isId(questions, field)),
    ({ path }) => Number(isNamed(path, 'id')),
  );

  const others = explains.filter((field) => field !== explanation);
  const doubts = [
    context.length > 0 &&
      `Whether learners see ${names(context)} with the question. If not, shorten the list in "question".`,
    explanation
      ? (others.length > 0 || !isNamed(explanation.path, 'explanation')) &&
        `Which field is the explanation. It took ${names([explanation])}${others.length > 0 ? `, and not ${names(others)}` : ''}. If that is wrong, change or remove "explanation".`
      : `Which field is the explanation, if any${others.length > 0 ? `: few questions have ${names(others)}` : ''}. To have it checked, set "explanation".`,
  ];
  return {
    mapping: { question, explanation: explanation?.path, id: id?.path, stage: stage?.path },
    doubts: doubts.filter((doubt) => doubt !== false),
  };
}
