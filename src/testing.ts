import assert from 'node:assert/strict';
import { planFixes } from './engine/fix.js';
import { guardRule } from './engine/guard-rule.js';
import { lintFiles } from './engine/lint.js';
import { Linter } from './engine/linter.js';
import type { FileDiagnostic } from './engine/locate.js';
import { memorySnapshot } from './engine/snapshot.js';
import { FILE_FAULTS } from './model/faults.js';
import { valueAt } from './model/pointer.js';
import type { Example, Rule, RuleOptions } from './model/rule.js';
import { compileOptions } from './project/config/compile-schema.js';
import { defaultOptions, ruleConfigFaults } from './project/config/rule-settings.js';
import { exampleFiles } from './project/example.js';
import { Translations } from './project/files/translations.js';
import { contentFromText } from './readers/content.js';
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

/** The real engine, on the case's files and with only this rule on. */
function linterFor(rule: Rule, { quiz, options: given }: ValidCase): Linter {
  const options = { ...defaultOptions(rule), ...given };
  const known = new Map([[rule.id, { rule, validateOptions: compileOptions(rule) }]]);
  const [badOption] = ruleConfigFaults({ [rule.id]: ['error', options] }, known);
  assert.ok(!badOption, badOption?.message);
  const contents = exampleFiles(quiz).map(
    ([path, data]) => [path, contentFromText(JSON.stringify(data, null, 2))] as const,
  );
  const translations = new Translations('', []);
  const settings = [{ id: rule.id, rule, level: 'error', options } as const];
  return new Linter(
    memorySnapshot(new Map(contents), (path) => translations.parsePath(path)),
    { settingsFor: () => settings },
  );
}

/** The rule's findings for a case. Throws where the case itself is not valid. */
function run(rule: Rule, testCase: ValidCase): (FileDiagnostic & { path: string })[] {
  const linter = linterFor(rule, testCase);
  const { files, course, failures } = lintFiles(linter);
  assert.ok(!failures[0], failures[0]?.message);
  const ofCourse = course.findings.map((found) => ({ file: found.file, diagnostics: [found] }));
  return [...files, ...ofCourse].flatMap(({ file, diagnostics }) =>
    diagnostics.flatMap(({ diagnostic }) => {
      const { message, pointer } = diagnostic;
      if (FILE_FAULTS.has(diagnostic.rule)) {
        assert.ok(
          testCase.broken,
          `the quiz has a fault of the file (${message}); fix it, or set broken: true`,
        );
        return [];
      }
      const value = valueAt(linter.parse(file).document.data, pointer);
      assert.ok(value !== undefined, `the pointer "${pointer}" names nothing in ${file.path}`);
      return { ...diagnostic, path: file.path };
    }),
  );
}

/** The case's files once the rule's fixes are made. */
function fixAll(rule: Rule, testCase: ValidCase): [path: string, data: unknown][] {
  const linter = linterFor(rule, testCase);
  const { groups, failures } = planFixes(linter, linter.files.all, { unsafe: true, rule: rule.id });
  assert.ok(!failures[0], failures[0]?.message);
  const changes = groups.flatMap((group) => group.changes);
  return exampleFiles(testCase.quiz).map(([path, data]) => {
    const change = changes.find(({ file }) => file.path === path);
    return [path, change ? JSON.parse(change.after.text) : data];
  });
}

function testValid(rule: Rule, testCase: ValidCase): void {
  const [finding] = run(rule, testCase);
  assert.ok(!finding, `expected no finding, but got one at "${finding?.pointer}": ${finding?.message}`);
}

function testInvalid(rule: Rule, testCase: InvalidCase): void {
  const { findings, fixed } = testCase;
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
  if (fixed) assert.deepEqual(fixAll(rule, testCase), exampleFiles(fixed));
}

function testDocs(rule: Rule): void {
  const { why, bad, good } = rule.docs;
  assert.ok(why && bad && good, 'they need `why`, and a `bad` and a `good` example');
  assert.ok(run(rule, { quiz: bad }).length > 0, 'the bad example has no finding');
  fixAll(rule, { quiz: bad });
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
  // A built-in rule needs its traits to run.
  const rule = { ...guardRule(given), traits: given.traits };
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
