import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { type CheckedText, checkTexts } from './engine/check-texts.js';
import { guardRule } from './engine/guard-rule.js';
import { exampleFiles } from './model/example.js';
import { FILE_FAULTS, type RuleFinding } from './model/faults.js';
import { valueAt } from './model/pointer.js';
import type { Example, Rule, RuleOptions } from './model/rule.js';
import { compileOptions } from './project/config/compile-schema.js';
import { defaultOptions, ruleConfigFaults } from './project/config/rule-settings.js';
import { Translations } from './project/files/translations.js';
import { contentFromText } from './readers/content.js';
import { applyEdits } from './readers/json/edit.js';
import { reasonOf } from './util/errors.js';

export interface ValidCase {
  /** The JSON of a quiz, or `{ files }` with several by path. */
  readonly quiz: Example;
  readonly options?: RuleOptions;
  /** True where the quiz has faults of the file on purpose. */
  readonly broken?: boolean;
}

export interface InvalidCase extends ValidCase {
  /** Every finding, in the order of the paths and then as the rule yields them. A text must be part of the message. */
  readonly findings: readonly {
    readonly pointer: string;
    readonly message: string | RegExp;
    readonly path?: string;
  }[];
  /** The quiz once all fixes are made. Needed where the rule offers one. */
  readonly fixed?: Example;
}

type Files = [path: string, data: unknown][];

const MOST_FIXES = 200;

function check(rule: Rule, files: Files, options: RuleOptions = {}): CheckedText[] {
  const translations = new Translations('', []);
  const texts = files.map(([path, data]) => {
    const claim = translations.claimOf(path);
    const translation = files.some(([other]) => other === claim?.source) ? claim : undefined;
    return {
      file: { path, folder: posix.basename(posix.dirname(path)), translation },
      source: contentFromText(JSON.stringify(data, null, 2)),
    };
  });
  return checkTexts(
    texts,
    [{ id: rule.id, rule, level: 'error', options: { ...defaultOptions(rule), ...options } }],
    (_, error) => {
      throw error;
    },
  );
}

const isFault = ({ rule }: RuleFinding): boolean => FILE_FAULTS.has(rule);
const faultsOf = (checked: readonly CheckedText[]): string[] =>
  checked.flatMap(({ problems }) => problems.filter(isFault).map(({ message }) => message));

/** The rule's findings for a case that has been found sound. */
function run(rule: Rule, { quiz, options, broken }: ValidCase): (RuleFinding & { path: string })[] {
  const known = new Map([[rule.id, { rule, validateOptions: compileOptions(rule) }]]);
  const [badOption] = ruleConfigFaults(
    { [rule.id]: ['error', { ...defaultOptions(rule), ...options }] },
    known,
  );
  assert.ok(!badOption, badOption?.message);
  const checked = check(rule, exampleFiles(quiz), options);
  const [fault] = faultsOf(checked);
  assert.ok(broken || !fault, `the quiz has a fault of the file (${fault}); mend it, or set broken: true`);
  return checked.flatMap(({ path, document, problems }) =>
    problems
      .filter((problem) => !isFault(problem))
      .map((problem) => {
        assert.ok(
          valueAt(document.data, problem.pointer) !== undefined,
          `the pointer "${problem.pointer}" names nothing in ${path}`,
        );
        return { ...problem, path };
      }),
  );
}

function fixAll(rule: Rule, files: Files, options?: RuleOptions): Files {
  const faultsBefore = faultsOf(check(rule, files, options)).length;
  for (let count = 0; count < MOST_FIXES; count++) {
    const checked = check(rule, files, options);
    assert.ok(faultsOf(checked).length <= faultsBefore, `a fix breaks the file: ${faultsOf(checked).at(-1)}`);
    const fixIn = ({ problems }: CheckedText): RuleFinding['fix'] =>
      problems.find((problem) => problem.fix && !isFault(problem))?.fix;
    const next = checked.find(fixIn);
    if (!next) return files;
    const fixed: unknown = JSON.parse(applyEdits(next.document.source.text, [fixIn(next)?.edits ?? []]));
    files = files.map(([path, data]) => [path, path === next.path ? fixed : data]);
  }
  assert.fail('the fixes never come to an end');
}

function testValid(rule: Rule, testCase: ValidCase): void {
  const [finding] = run(rule, testCase);
  assert.ok(!finding, `expected no finding, but got one at "${finding?.pointer}": ${finding?.message}`);
}

function testInvalid(rule: Rule, testCase: InvalidCase): void {
  const { quiz, options, findings, fixed } = testCase;
  assert.ok(findings?.length > 0, 'it must list its findings');
  const found = run(rule, testCase);
  assert.deepEqual(
    found.map(({ pointer }) => pointer),
    findings.map(({ pointer }) => pointer),
  );
  found.forEach((actual, index) => {
    const { message, path = actual.path } = findings[index] ?? {};
    assert.ok(message, 'each finding must give its message, or a part of it');
    assert.ok(
      typeof message === 'string' ? actual.message.includes(message) : message.test(actual.message),
      `the message "${actual.message}" does not match ${message}`,
    );
    assert.equal(actual.path, path);
  });
  const hasFix = found.some(({ fix }) => fix);
  assert.ok(
    hasFix === (fixed !== undefined),
    hasFix
      ? 'the rule offers a fix, so the case must give `fixed`'
      : '`fixed` is given, but the rule offers no fix',
  );
  if (fixed) assert.deepEqual(fixAll(rule, exampleFiles(quiz), options), exampleFiles(fixed));
}

function testDocs(rule: Rule): void {
  const { why, bad, good } = rule.docs;
  assert.ok(why && bad && good, 'they need `why`, and a `bad` and a `good` example');
  assert.ok(run(rule, { quiz: bad }).length > 0, 'the bad example has no finding');
  fixAll(rule, exampleFiles(bad));
  testValid(rule, { quiz: good });
}

/**
 * Throws unless the rule does what the cases and its own docs say. It works under any test runner, and refuses
 * tests that prove little: no valid or no invalid case, a repeated case, an unchecked message or fix.
 */
export function testRule(
  given: Rule,
  { valid, invalid }: { readonly valid: readonly ValidCase[]; readonly invalid: readonly InvalidCase[] },
): void {
  const rule = guardRule(given);
  assert.ok(valid?.length > 0 && invalid?.length > 0, `${rule.id}: a test needs a valid and an invalid case`);
  const inputs = [...valid, ...invalid].map(({ quiz, options }) => JSON.stringify([quiz, options]));
  assert.ok(new Set(inputs).size === inputs.length, `${rule.id}: two cases have the same quiz and options`);
  const named = (name: string, test: () => void): void => {
    try {
      test();
    } catch (error) {
      throw new Error(`${rule.id}, ${name}: ${reasonOf(error)}`, { cause: error });
    }
  };
  valid.forEach((testCase, index) => named(`valid[${index}]`, () => testValid(rule, testCase)));
  invalid.forEach((testCase, index) => named(`invalid[${index}]`, () => testInvalid(rule, testCase)));
  named('docs', () => testDocs(rule));
}
