// Phrases that one lesson repeats in its distractors only, or in its answers only.
import { withoutQuotesOrCode } from '../language/characters/exact-text.js';
import { textLength } from '../language/width.js';
import { contentWords, isUnspaced, MAX_READ_LENGTH, tokenize, tokenSpan } from '../language/words/tokens.js';
import type { Field, Option, Question, Quiz } from '../model/quiz.js';
import { sum } from '../util/arithmetic.js';
import { lazy } from '../util/cache.js';
import { groupBy } from '../util/group-by.js';
import { compareText } from '../util/phrase.js';
import type { GiveAway } from './report-types.js';
import { optionTokens } from './view.js';

type Side = GiveAway['marks'];

/** Where a phrase starts. */
interface Place {
  readonly question: Question;
  readonly option: Option;
  readonly tokens: readonly string[];
  readonly side: Side;
  readonly start: number;
}

interface Phrase {
  readonly marks: Side;
  readonly tokens: readonly string[];
  /** In words. Two characters of a script without spaces count as one. */
  readonly size: number;
  /** One for each option that the phrase marks. */
  readonly places: readonly Place[];
}

export interface Padding {
  readonly marks: Side;
  /** The most used first. */
  readonly phrases: readonly string[];
  readonly options: readonly Option[];
  readonly questions: number;
}

const MAX_TOKENS = 24;
const FEW_PHRASES = 8;

/** Empty reasons that fit any question. Two questions with one of these are enough. */
const KNOWN = new Set([
  'required by',
  'mandated by',
  'for legal reasons',
  'for historical reasons',
  'no particular reason',
]);

const questionsAt = (places: readonly Place[]): number =>
  new Set(places.map(({ question }) => question)).size;
const spansQuestions = (places: readonly Place[]): boolean => places[0]?.question !== places.at(-1)?.question;
const sizeOf = (tokens: readonly string[]): number => sum(tokens, (token) => (isUnspaced(token) ? 0.5 : 1));

const isTail = (places: readonly Place[], length: number): boolean =>
  places.every(({ tokens, start }) => start > 0 && start + length === tokens.length);

/** The phrase at these places, if it is nearly always on one side. Parallel options have it on both. */
function oneSided(all: readonly Place[], length: number): Phrase | undefined {
  const [first] = all as [Place];
  const tokens = first.tokens.slice(first.start, first.start + length);
  const size = sizeOf(tokens);
  if (size < 2 && (size < 1 || all.length < 4 || !isTail(all, length))) return undefined;
  const inOptions = all.filter(({ option }, index) => option !== all[index - 1]?.option);
  const answers = inOptions.filter(({ side }) => side === 'answer');
  const distractors = inOptions.filter(({ side }) => side === 'distractor');
  const [places, others] =
    answers.length > distractors.length ? [answers, distractors] : [distractors, answers];
  if (others.length * 8 > places.length || !spansQuestions(places)) return undefined;
  return { marks: places === answers ? 'answer' : 'distractor', tokens, size, places };
}

/** The places where a repeated phrase may start: its first two tokens are in several questions. Most are not. */
function possibleStarts(questions: readonly Question[]): Place[] {
  const onlyIn = new Map<string, Question | undefined>();
  for (const question of questions) {
    for (const option of question.options?.value ?? []) {
      for (const token of optionTokens(option)) {
        if (!onlyIn.has(token)) onlyIn.set(token, question);
        else if (onlyIn.get(token) !== question) onlyIn.set(token, undefined);
      }
    }
  }
  const starts: Place[] = [];
  for (const question of questions) {
    for (const option of question.options?.value ?? []) {
      const tokens = optionTokens(option);
      const side = question.answers.includes(option) ? 'answer' : 'distractor';
      for (let start = 0; start < tokens.length; start++) {
        if (onlyIn.get(tokens[start] ?? '') || onlyIn.get(tokens[start + 1] ?? '')) continue;
        starts.push({ question, option, tokens, side, start });
      }
    }
  }
  return starts;
}

/** Grows each phrase a token at a time, for as long as two questions have it. */
function repeatedPhrases(questions: readonly Question[]): Phrase[] {
  const phrases: Phrase[] = [];
  const grow = (places: readonly Place[], length: number): void => {
    for (const [token, group] of groupBy(places, ({ tokens, start }) => tokens[start + length])) {
      if (token === undefined || !spansQuestions(group)) continue;
      const phrase = oneSided(group, length + 1);
      if (phrase) phrases.push(phrase);
      if (length + 1 < MAX_TOKENS) grow(group, length + 1);
    }
  };
  grow(possibleStarts(questions), 0);
  return phrases;
}

/** Padding is added to different texts. Options that are the same from question to question are a list of terms. */
function isAddedOn({ places }: Phrase): boolean {
  const byText = groupBy(places, ({ tokens }) => tokens.join(' '));
  return byText.size * 3 > places.length * 2;
}

/** Two questions that ask the same about different code or data have the same kinds of option. */
function isInTwinQuestions({ places }: Phrase): boolean {
  if (questionsAt(places) !== 2) return false;
  const [first, second] = [places[0], places.at(-1)].map(
    (place) => place?.question.question?.value.split('\n') ?? [],
  ) as [string[], string[]];
  const isSame = (line: number): boolean =>
    /[?？]$/.test(first.at(line) ?? '') && first.at(line) === second.at(line);
  return first.length > 1 && (isSame(0) || isSame(-1));
}

/** A short phrase must be in more options than a long one, and in more still where it is not a tail. */
function isStock({ places, tokens, size }: Phrase, questionCount: number): boolean {
  const questions = questionsAt(places);
  const isAtEnd = isTail(places, tokens.length);
  if (isAtEnd && questions >= Math.max(4, questionCount * 0.8)) return true;
  // Sentences often start alike, with short words such as "to" and "the".
  const shortWords = isAtEnd ? 0 : sum(tokens, (token) => Number(token.length <= 3 && !isUnspaced(token)));
  const evidence = (places.length - 1) * (isAtEnd ? size - 0.5 : size - 1 - shortWords / 2);
  if (questions * 2 < questionCount && (questions < 3 || evidence < 2 * Math.sqrt(questionCount)))
    return KNOWN.has(tokens.join(' ')) && questions * 4 >= questionCount;
  return evidence >= (questions >= 3 ? 4 : 7) || KNOWN.has(tokens.join(' '));
}

const isLongTail = ({ places, size, tokens }: Phrase): boolean =>
  size >= 3 && textLength(tokens.join(' ')) >= 14 && isTail(places, tokens.length);

function textOf({ places, tokens }: Phrase): string {
  const texts = places.map(({ option, start }) => tokenSpan(option.value, start, start + tokens.length));
  return texts.sort(compareText)[0] ?? '';
}

const isProse = ({ places, tokens }: Phrase): boolean =>
  places.filter(({ option, start }) =>
    withoutQuotesOrCode(option.value.slice(0, MAX_READ_LENGTH))
      .toLowerCase()
      .includes(tokenSpan(option.value, start, start + tokens.length)),
  ).length *
    2 >=
  places.length;

/** Tells the subject's own terms: most of their words are in the title, the questions or, for a distractor's, the answers. */
function ownWordingTest({ title, questions }: Quiz): (phrase: Phrase) => boolean {
  const wordsOf = (fields: readonly (Field<string> | undefined)[]): Set<string> =>
    new Set(fields.flatMap((field) => [...contentWords(tokenize(field?.value ?? ''))]));
  const asked = lazy(() => wordsOf([title, ...questions.map(({ question }) => question)]));
  const answered = lazy(() => wordsOf(questions.flatMap(({ answers }) => answers)));
  return ({ tokens, marks, places }) => {
    const words = [...contentWords(tokens)].filter((word) => !/\d/.test(word) && textLength(word) > 1);
    // A long answer has many words, so they excuse only a phrase that is not in most questions.
    const isRare = marks === 'distractor' && questionsAt(places) * 3 <= questions.length * 2;
    const foreign = words.filter((word) => !asked().has(word) && !(isRare && answered().has(word)));
    return foreign.length * 2 < Math.max(1, words.length);
  };
}

/** The stock phrases of a quiz, for each side that has any. */
export function findPadding(quiz: Quiz): Padding[] {
  const questions = quiz.questions.filter(({ options, answers }) => options && answers.length > 0);
  const candidates = repeatedPhrases(questions)
    .filter((phrase) => isStock(phrase, questions.length) || isLongTail(phrase))
    .sort(
      (a, b) =>
        b.places.length * b.size - a.places.length * a.size || compareText(a.tokens.join(), b.tokens.join()),
    );
  const isOwnWording = ownWordingTest(quiz);

  const taken = new Set<Option>();
  const found = candidates.filter((phrase) => {
    const fresh = phrase.places.filter(({ option }) => !taken.has(option));
    if (fresh.length * 2 <= phrase.places.length) return false;
    if (!isAddedOn(phrase) || isInTwinQuestions(phrase) || isOwnWording(phrase) || !isProse(phrase))
      return false;
    for (const { option } of fresh) taken.add(option);
    return true;
  });

  return [...groupBy(found, ({ marks }) => marks)].flatMap(([marks, all]) => {
    // A few tails that take turns are padding too, where together they mark most of the lesson.
    const together = questionsAt(all.flatMap(({ places }) => places));
    const words = sum(all, ({ places, size }) => places.length * size);
    const takeTurns =
      all.length <= FEW_PHRASES && together >= 4 && together * 2 > questions.length && words >= 16;
    const phrases = takeTurns ? all : all.filter((phrase) => isStock(phrase, questions.length));
    const places = phrases.flatMap((phrase) => phrase.places);
    if (places.length === 0) return [];
    const options = [...new Set(places.map(({ option }) => option))];
    return { marks, phrases: phrases.map(textOf), options, questions: questionsAt(places) };
  });
}
