import { isObject, type JsonObject } from '../util/json.js';
import {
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
    answerable: questions.filter((question) => question.distractors?.length) as AnswerableQuestion[],
    extra: extraFields(top, '', QUIZ_KEYS),
  };
}
