import { validateQuestion, validateQuiz } from '#validators';
import type { ErrorObject } from 'ajv';
import { COUNT_FROM_ZERO, type Counting, countingOf, numberIn } from '../../model/counting.js';
import { MAX_FINDINGS, type RuleFinding } from '../../model/faults.js';
import {
  entriesOf,
  isOldName,
  isOtherData,
  lookalikeOf,
  misnamedKeysFor,
  QUESTION_KEYS,
  questionListPointer,
  QUIZ_KEYS,
  STAGES,
} from '../../model/format.js';
import { childPointer, joinPointers, lastKey, parentPointer, valueAt } from '../../model/pointer.js';
import { withhold } from '../../model/refusal.js';
import type { Finding, Fix } from '../../model/rule.js';
import { lazy } from '../../util/cache.js';
import { isObject, type JsonObject } from '../../util/json.js';
import { closestWord, listOf, quote } from '../../util/phrase.js';
import { readCorrect } from './read-correct.js';
import { describeValue, describeViolation, type Validator, violations } from './violations.js';

const WHAT_TO_WRITE: Record<string, string> = {
  questions: 'a quiz is { "questions": [ … ] }, or just the list of questions',
  stage: 'write "stage": "pre", "check" or "post", for before, during or after the lesson',
  question: 'write the text of the question',
  options: 'write the choices as a list of texts: "options": ["…", "…"]',
  correct: COUNT_FROM_ZERO,
  explanation: 'write why the answer is right; learners see it once they have answered',
};

const setTo = (pointer: string, value: unknown, safe: boolean): Fix => ({
  description: `write ${describeValue(value)}`,
  safe,
  edits: [{ op: 'set', pointer, value }],
});

type Fault = Finding & Pick<RuleFinding, 'assumesFormat'>;

/** What the question has under the key, or under another name for it. */
function valueFor(key: string, question: JsonObject): unknown {
  return question[
    Object.hasOwn(question, key) ? key : (misnamedKeysFor(key, question, QUESTION_KEYS)[0] ?? key)
  ];
}

/** Where a file's answers start to count, and whether a fix that writes 0 would make a later run assume 0 wrongly. */
function numberingOf(data: unknown): { counting: Counting; zeroMisleads: boolean } {
  const answers = entriesOf(data)
    .filter(isObject)
    .map((question) => {
      const options = valueFor('options', question);
      return {
        value: valueFor('correct', question),
        options: Array.isArray(options) ? options : [],
        isValid: Number.isInteger(question.correct),
      };
    });
  const counting = countingOf(answers);
  const hasOpenNumber = answers.some(
    ({ value, options, isValid }) => !isValid && (numberIn(value) || Infinity) <= options.length,
  );
  return { counting, zeroMisleads: counting === 'from-one' || (counting === 'unproven' && hasOpenNumber) };
}

/** Explains the schema's errors in one file, with what the author is likely to have meant. */
class Explainer {
  private readonly numbering = lazy(() => numberingOf(this.data));

  constructor(private readonly data: unknown) {}

  explain(error: ErrorObject): Fault {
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
      const keys = QUESTION_KEYS.required.map((name) => quote(name));
      const help = `a question is an object with ${listOf(keys, 'and')}`;
      return { pointer, message: `this entry is ${describeValue(value)}, not a question`, help };
    }
    const help =
      WHAT_TO_WRITE[pointer === '' ? 'questions' : key] ?? 'write text in quotes, or leave the key out';
    return { ...describeViolation(error, this.data, 'the file'), help };
  }

  private missingKey(pointer: string, object: JsonObject, missing: string): Fault {
    const keys = pointer === '' ? QUIZ_KEYS : QUESTION_KEYS;
    const misnamed = misnamedKeysFor(missing, object, keys);
    const [key] = misnamed;
    const isLoneQuestion =
      pointer === '' && Object.hasOwn(object, 'question') && !Array.isArray(object.question);
    if (isLoneQuestion)
      return {
        pointer,
        message: 'the file is one question, not a list of questions',
        help: 'put [ ] around it',
      };
    if (key === undefined) {
      const lookalike = lookalikeOf(missing, object, keys);
      return withhold(
        { pointer, variant: missing, message: `"${missing}" is missing`, help: WHAT_TO_WRITE[missing] },
        lookalike && `${quote(lookalike)} may mean something else`,
      );
    }
    const keyPointer = childPointer(pointer, key);
    const doubt = missing === 'correct' ? this.doubtAboutIndex(object, object[key]) : undefined;
    const fault: Fault = {
      pointer: keyPointer,
      atKey: true,
      message: `"${missing}" is missing; ${quote(key)} looks meant for it`,
      help: `rename ${quote(key)} to "${missing}"${doubt ? ', and check that it is the position of the answer, counted from 0' : ''}`,
      fix: {
        description: `rename the key to "${missing}"`,
        safe: isOldName(key, missing),
        edits: [{ op: 'rename', pointer: keyPointer, key: missing }],
      },
      assumesFormat: true,
    };
    return withhold(fault, misnamed[1] === undefined ? doubt : `${quote(misnamed[1])} may be meant instead`);
  }

  /** `"answer": 2` may be an index from 1, or the text of an option: renaming the key would hide that doubt. */
  private doubtAboutIndex(question: JsonObject, value: unknown): string | undefined {
    if (typeof value !== 'number') return undefined;
    const { index, doubt } = readCorrect(value, valueFor('options', question), this.numbering().counting);
    return index === value ? undefined : (doubt ?? `${value} is not the position of an option`);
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

  private wrongCorrect(pointer: string, value: unknown): Fault {
    const question = valueAt(this.data, parentPointer(pointer)) as JsonObject;
    const { counting, zeroMisleads } = this.numbering();
    const { help, index, safe = false, doubt } = readCorrect(value, valueFor('options', question), counting);
    const fault: Fault = {
      pointer,
      message: `"correct" is ${describeValue(value)}, but must be the number of an option`,
      help,
      fix: index === undefined ? undefined : setTo(pointer, index, safe),
      assumesFormat: true,
    };
    const hidesDoubt = index === 0 && numberIn(value) !== 0 && zeroMisleads;
    return withhold(
      fault,
      hidesDoubt ? "a 0 would hide that the file's other answers may count from 1" : doubt,
    );
  }
}

const OTHER_DATA: Finding = {
  pointer: '',
  message: 'this is not a quiz: over a thousand of its entries are not questions or options',
  help: 'add the file to "ignore" in the config',
};

const asFault = (finding: Fault): RuleFinding => ({ ...finding, rule: 'schema', severity: 'error' });
const placeOf = (error: ErrorObject): string =>
  childPointer(error.instancePath, error.params.missingProperty ?? '');

/** Stops a little past the limit on findings. */
function quizViolations(data: unknown): ErrorObject[] {
  const errors = violations(validateQuiz, data);
  const list = questionListPointer(data);
  for (const [index, entry] of entriesOf(data).entries()) {
    for (const error of violations(validateQuestion, entry))
      errors.push({ ...error, instancePath: joinPointers(childPointer(list, index), error.instancePath) });
    if (errors.length > 2 * MAX_FINDINGS) break;
  }
  return errors;
}

/** One finding for each fault against the quiz schema, and then against the user's own. */
export function schemaFaults(data: unknown, ownSchema?: Validator): RuleFinding[] {
  if (isOtherData(data)) return [asFault(OTHER_DATA)];
  const errors = quizViolations(data);
  if (errors.length === 0 && !ownSchema) return [];
  const explainer = new Explainer(data);
  const faults = new Map(errors.map((error) => [placeOf(error), error]));
  const findings = [...faults.values()].map((error) => asFault(explainer.explain(error)));
  const misnamed = new Set(findings.filter(({ atKey }) => atKey).map(({ pointer }) => pointer));
  for (const error of ownSchema && findings.length <= MAX_FINDINGS ? violations(ownSchema, data) : []) {
    if (findings.length > MAX_FINDINGS) break;
    const finding = describeViolation(error, data, 'the file');
    if (faults.has(placeOf(error)) || misnamed.has(finding.pointer)) continue;
    const reason = "the project's own schema asks for this";
    findings.push(asFault({ ...finding, help: finding.help ? `${reason}; ${finding.help}` : reason }));
  }
  return findings;
}
