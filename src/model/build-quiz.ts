import { isObject, type JsonObject } from '../util/json.js';
import {
  entriesOf,
  isOtherData,
  type KeySet,
  misnamedKeysFor,
  QUESTION_KEYS,
  questionListPointer,
  QUIZ_KEYS,
  STAGES,
  unknownKeys,
} from './format.js';
import { childPointer } from './pointer.js';
import type {
  AnswerableQuestion,
  ExtraField,
  Field,
  Option,
  Question,
  Quiz,
  QuizFile,
  QuizFormat,
  Stage,
} from './quiz.js';

/** The `pattern` of the schema's text fields; a test checks that they are equal. */
// eslint-disable-next-line no-control-regex
export const NOT_BLANK = /[^\s\u0000-\u001F\u007F-\u009F\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2069]/;
const NONE: readonly never[] = Object.freeze([]);

const isString = (value: unknown): value is string => typeof value === 'string';
const isText = (value: unknown): value is string => isString(value) && NOT_BLANK.test(value);
const isInteger = (value: unknown): value is number => Number.isInteger(value);
const isId = (value: unknown): value is string | number => isString(value) || isInteger(value);
const isStage = (value: unknown): value is Stage => STAGES.includes(value as Stage);

function field<Value>(
  value: unknown,
  isValid: (value: unknown) => value is Value,
  pointer: string,
): Field<Value> | undefined {
  return isValid(value) ? { value, pointer } : undefined;
}

function extraFields(object: JsonObject, pointer: string, keys: KeySet): readonly ExtraField[] {
  const unknown = unknownKeys(object, keys);
  if (unknown.length === 0) return NONE;
  const missing = keys.required.filter((key) => !Object.hasOwn(object, key));
  const misnamed = missing.map((key) => misnamedKeysFor(key, object, keys)[0]);
  return unknown
    .filter((key) => !misnamed.includes(key))
    .map((key) => ({ key, value: object[key], pointer: childPointer(pointer, key) }));
}

function optionsField(value: unknown, pointer: string): Field<Option[]> | undefined {
  if (!Array.isArray(value) || !value.every(isText)) return undefined;
  return {
    pointer,
    value: value.map((text, index) => ({ value: text, pointer: `${pointer}/${index}`, index })),
  };
}

function buildQuestion(data: unknown, index: number, pointer: string): Question & { distractors?: Option[] } {
  if (!isObject(data)) return { index, pointer, answers: NONE, extra: NONE };
  const options = optionsField(data.options, `${pointer}/options`);
  const correct = field(data.correct, isInteger, `${pointer}/correct`);
  const answer = correct && options?.value[correct.value];
  return {
    index,
    pointer,
    id: field(data.id, isId, `${pointer}/id`),
    stage: field(data.stage, isStage, `${pointer}/stage`),
    question: field(data.question, isText, `${pointer}/question`),
    options,
    correct,
    explanation: field(data.explanation, isString, `${pointer}/explanation`),
    answer,
    answers: answer ? [answer] : NONE,
    distractors: answer && options?.value.filter((option) => option !== answer),
    extra: extraFields(data, pointer, QUESTION_KEYS),
  };
}

const answerableIn = (questions: readonly Question[]): AnswerableQuestion[] =>
  (questions as AnswerableQuestion[]).filter(({ distractors }) => distractors?.length > 0);

/** The typed view that rules get, or undefined where the data holds no list of questions. */
export function buildQuiz(data: unknown, file: QuizFile): Quiz | undefined {
  const top = isObject(data) ? data : { questions: data };
  if (!Array.isArray(top.questions) || top.questions.length === 0 || isOtherData(data)) return undefined;
  const pointer = questionListPointer(data);
  const questions = top.questions.map((entry, index) => buildQuestion(entry, index, `${pointer}/${index}`));
  return {
    path: file.path,
    folder: file.folder,
    translation: file.translation,
    pointer,
    lesson: field(top.lesson, isString, '/lesson'),
    title: field(top.title, isString, '/title'),
    mistyped: ['lesson', 'title'].filter((key) => top[key] !== undefined && !isString(top[key])),
    questions,
    answerable: answerableIn(questions),
    extra: extraFields(top, '', QUIZ_KEYS),
  };
}

/** In a mapped file's data, `correct` may be a list, and `other` holds the keys that the mapping leaves out. */
function buildMappedQuestion(data: JsonObject, index: number): Question {
  const question = buildQuestion({ ...data, other: undefined }, index, childPointer('/questions', index));
  const { pointer, options } = question;
  const several = Array.isArray(data.correct) && data.correct.flatMap((at) => options?.value[at] ?? []);
  const extra = Object.entries(data.other ?? {}).map(([key, value]) => ({
    key,
    value,
    pointer: childPointer(pointer, 'other', key),
    isUnmapped: true,
  }));
  return { ...question, answers: several || question.answers, extra };
}

/**
 * Ids that pair each part with the part in the same place of a translation. Questions without ids of their own
 * pair by position, and only where the two parts are equally long.
 */
function pairingIdsOf(parts: readonly Quiz[]): string[] {
  return parts.flatMap(({ questions }, part) => {
    const ids = new Set(questions.flatMap(({ id }) => id?.value ?? []));
    const inPart = ({ id, index }: Question): string =>
      ids.size === questions.length ? `=${id?.value}` : `${index}/${questions.length}`;
    return questions.map((question) => `${part}/${parts.length} ${inPart(question)}`);
  });
}

/** `quizSizes` says how many of the questions each quiz of the file has. */
export function buildMappedQuiz(
  data: unknown,
  { path, folder, translation }: QuizFile,
  { format, quizSizes }: { readonly format: QuizFormat; readonly quizSizes: readonly number[] },
): Quiz | undefined {
  const entries = entriesOf(data) as readonly JsonObject[];
  if (entries.length === 0) return undefined;
  const quizOf = (questions: readonly Question[]): Quiz => ({
    path,
    folder,
    translation,
    pointer: '/questions',
    mistyped: NONE,
    questions,
    answerable: answerableIn(questions),
    extra: NONE,
    format,
    isShuffled: format.lacks.includes('option-order'),
  });
  const questions = entries.map(buildMappedQuestion);
  if (quizSizes.length < 2) return quizOf(questions);
  let end = 0;
  const parts = quizSizes.map((size, index): Quiz => {
    const offset = (end += size) - size;
    return { ...quizOf(entries.slice(offset, end).map(buildMappedQuestion)), part: { index, offset } };
  });
  const ids = pairingIdsOf(parts);
  return { ...quizOf(questions.map((question, index) => ({ ...question, pairingId: ids[index] }))), parts };
}
