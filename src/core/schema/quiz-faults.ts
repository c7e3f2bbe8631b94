import { validateQuestion, validateQuiz } from '#validators';
import type { ErrorObject } from 'ajv';
import { closestWord, listOf, quote } from '../../text/phrase.js';
import {
  entriesOf,
  isOldName,
  isOtherData,
  QUESTION_KEYS,
  QUIZ_KEYS,
  STAGES,
  standInsFor,
} from '../format-keys.js';
import { childPointer, isObject, type JsonObject, lastKey, parentPointer, valueAt } from '../json.js';
import { MAX_FINDINGS, type Problem } from '../problem.js';
import type { Finding, Fix } from '../rule.js';
import { mayCountFromOne, readCorrect } from './read-correct.js';
import { describeValue, describeViolation, type Validator, violations } from './violations.js';

const WHAT_TO_WRITE: Record<string, string> = {
  questions: 'a quiz is { "questions": [ … ] }, or just the list of questions',
  stage: 'write "stage": "pre", "check" or "post", for before, during or after the lesson',
  question: 'write the text of the question',
  options: 'write the choices as a list of texts: "options": ["…", "…"]',
  correct: 'write the position of the right option as a number, counting from 0',
  explanation: 'write why the answer is right; learners see it once they have answered',
};

const setTo = (pointer: string, value: unknown, safe: boolean): Fix => ({
  description: `write ${describeValue(value)}`,
  safe,
  edits: [{ op: 'set', pointer, value }],
});

const optionsOf = (question: JsonObject): unknown => question.options ?? question.choices;

/** Explains the schema's errors in one file, with what the author is likely to have meant. */
class Explainer {
  private fromOne?: boolean;

  constructor(private readonly data: unknown) {}

  explain(error: ErrorObject): Finding {
    const pointer = error.instancePath;
    const value = valueAt(this.data, pointer);
    if (error.keyword === 'required')
      return this.missingKey(pointer, value as JsonObject, error.params.missingProperty);
    if (error.keyword === 'minItems')
      return { pointer, message: 'the quiz has no questions', help: 'add a question, or delete the file' };
    const key = lastKey(pointer);
    const isOption = lastKey(parentPointer(pointer)) === 'options';
    if (error.keyword === 'pattern')
      return {
        pointer,
        message: `${isOption ? `option ${key}` : '"question"'} is blank`,
        help: 'write its text',
      };
    if (key === 'stage') return this.wrongStage(pointer, value);
    if (key === 'correct') return this.wrongCorrect(pointer, value);
    if (isOption) {
      const help =
        typeof value === 'object'
          ? 'an option is just its text; "correct" says which one is right'
          : `put it in quotes: "${String(value)}"`;
      return { pointer, message: `option ${key} is ${describeValue(value)}, but must be text`, help };
    }
    if (/^\d+$/.test(key)) {
      return {
        pointer,
        message: `this entry is ${describeValue(value)}, not a question`,
        help: `a question is an object with ${listOf(
          QUESTION_KEYS.required.map((name) => quote(name)),
          'and',
        )}`,
      };
    }
    const help =
      WHAT_TO_WRITE[pointer === '' ? 'questions' : key] ?? 'write text in quotes, or leave the key out';
    return { ...describeViolation(error, this.data, 'the file'), help };
  }

  private countsFromOne(): boolean {
    return (this.fromOne ??= mayCountFromOne(
      entriesOf(this.data)
        .filter(isObject)
        .map((question) => {
          const options = optionsOf(question);
          return {
            value: question.correct ?? question.answer,
            optionCount: Array.isArray(options) ? options.length : -1,
          };
        }),
    ));
  }

  /** `"answer": 2` may be an index from 1, or the text of an option: renaming the key would settle that unseen. */
  private isDoubtfulIndex(question: JsonObject, value: unknown): boolean {
    return (
      typeof value === 'number' &&
      readCorrect(value, optionsOf(question), this.countsFromOne()).index !== value
    );
  }

  private missingKey(pointer: string, object: JsonObject, missing: string): Finding {
    const standIns = standInsFor(missing, object, pointer === '' ? QUIZ_KEYS : QUESTION_KEYS);
    const [key] = standIns;
    const isLoneQuestion =
      pointer === '' && Object.hasOwn(object, 'question') && !Array.isArray(object.question);
    if (isLoneQuestion)
      return {
        pointer,
        message: 'the file is one question, not a list of questions',
        help: 'put [ ] around it',
      };
    if (key === undefined)
      return { pointer, variant: missing, message: `"${missing}" is missing`, help: WHAT_TO_WRITE[missing] };
    const keyPointer = childPointer(pointer, key);
    const isDoubtful = missing === 'correct' && this.isDoubtfulIndex(object, object[key]);
    const canRename = standIns.length === 1 && !isDoubtful;
    return {
      pointer: keyPointer,
      atKey: true,
      message: `"${missing}" is missing; ${quote(key)} looks meant for it`,
      help: `rename ${quote(key)} to "${missing}"${isDoubtful ? ', and check that it is the position of the answer, counted from 0' : ''}`,
      fix: canRename
        ? {
            description: `rename the key to "${missing}"`,
            safe: isOldName(key, missing),
            edits: [{ op: 'rename', pointer: keyPointer, key: missing }],
          }
        : undefined,
    };
  }

  private wrongStage(pointer: string, value: unknown): Finding {
    const typed = typeof value === 'string' ? value.trim().toLowerCase() : '';
    const sameLetters = STAGES.find((stage) => stage === typed);
    const meant =
      sameLetters ?? closestWord(typed, STAGES) ?? STAGES.find((stage) => typed.split(/[-_ ]/)[0] === stage);
    return {
      pointer,
      message: `"stage" is ${describeValue(value)}, but must be "pre", "check" or "post"`,
      help: meant ? `did you mean "${meant}"?` : WHAT_TO_WRITE.stage,
      fix: sameLetters && setTo(pointer, sameLetters, true),
    };
  }

  private wrongCorrect(pointer: string, value: unknown): Finding {
    const question = valueAt(this.data, parentPointer(pointer)) as JsonObject;
    const { help, index, safe = false } = readCorrect(value, optionsOf(question), this.countsFromOne());
    return {
      pointer,
      message: `"correct" is ${describeValue(value)}, but must be the number of an option`,
      help,
      fix: index === undefined ? undefined : setTo(pointer, index, safe),
    };
  }
}

const OTHER_DATA: Finding = {
  pointer: '',
  message: 'this is no quiz: over a thousand of its entries are not questions or options',
  help: 'add the file to "ignore" in the config',
};

const asProblem = (finding: Finding): Problem => ({ ...finding, rule: 'schema', severity: 'error' });
const placeOf = (error: ErrorObject): string =>
  childPointer(error.instancePath, error.params.missingProperty ?? '');

/** Stops a little past the limit on findings. */
function quizViolations(data: unknown): ErrorObject[] {
  const errors = violations(validateQuiz, data);
  const list = isObject(data) ? '/questions' : '';
  for (const [index, entry] of entriesOf(data).entries()) {
    for (const error of violations(validateQuestion, entry))
      errors.push({ ...error, instancePath: childPointer(list, index) + error.instancePath });
    if (errors.length > 2 * MAX_FINDINGS) break;
  }
  return errors;
}

/** One problem for each fault against the quiz schema, and then against the user's own. */
export function schemaFaults(data: unknown, ownSchema?: Validator): Problem[] {
  if (isOtherData(data)) return [asProblem(OTHER_DATA)];
  const errors = quizViolations(data);
  if (errors.length === 0 && !ownSchema) return [];
  const explainer = new Explainer(data);
  const faults = new Map(errors.map((error) => [placeOf(error), error]));
  const problems = [...faults.values()].map((error) => asProblem(explainer.explain(error)));
  const misnamed = new Set(problems.filter(({ atKey }) => atKey).map(({ pointer }) => pointer));
  for (const error of ownSchema && problems.length <= MAX_FINDINGS ? violations(ownSchema, data) : []) {
    if (problems.length > MAX_FINDINGS) break;
    const finding = describeViolation(error, data, 'the file');
    if (faults.has(placeOf(error)) || misnamed.has(finding.pointer)) continue;
    const source = "the project's own schema asks for this";
    problems.push(asProblem({ ...finding, help: finding.help ? `${source}; ${finding.help}` : source }));
  }
  return problems;
}
