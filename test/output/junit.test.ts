import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasProgram, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { diagnostic, render, threeFindings } from './samples.js';

/** Throws unless the XML is well formed. */
const xpath = (xml, path) =>
  execFileSync('xmllint', ['--xpath', path, '-'], { input: xml, encoding: 'utf8' }).replace(/\n$/, '');

/** Tests, failures and errors: as the report states them, as its suites do, and as they are. */
function counts(xml) {
  const three = (...paths) => xpath(xml, `concat(${paths.join(', " ", ')})`);
  const names = ['tests', 'failures', 'errors'];
  return new Set([
    three(...names.map((name) => `/testsuites/@${name}`)),
    three(...names.map((name) => `sum(//testsuite/@${name})`)),
    three('count(//testcase)', 'count(//failure)', 'count(//error)'),
  ]);
}

describe.skipIf(!hasProgram('xmllint'))('read by xmllint', () => {
  test('each finding is a failed test, and each failure of the run an error', async () => {
    const { stdout } = await tempProject(threeFindings).run('--format', 'junit', 'course', 'gone.json');
    expect(counts(stdout)).toEqual(new Set(['4 3 1']));
    expect(xpath(stdout, 'string(//error/@message)')).toContain('gone.json');
    expect(xpath(stdout, 'string(//testcase[@file="course/a/quiz.json"]/failure/@type)')).toBe('warning');
    expect(xpath(stdout, 'string(//testsuite[@name="course/c d/quiz.json"]//failure)')).toMatch(
      /is 4.*\nhelp: /,
    );
  });

  test('a clean run is one test that passes', async () => {
    const { stdout } = await tempProject({ 'quiz.json': quiz('a') }).run('--format', 'junit');
    expect(counts(stdout)).toEqual(new Set(['1 0 0']));
  });

  test('is well formed whatever the text', () => {
    const anyUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
    const unit = fc.oneof(
      anyUnit,
      fc.constantFrom(']]>', '<', '&', '"', '\0', '\x1b', '\n', '\uD800', '\uFFFF'),
    );
    const texts = fc.sample(fc.string({ unit, minLength: 1 }), { numRuns: 500, seed: 1 });
    const xml = render(
      'junit',
      texts.map((text) => diagnostic({ file: text, message: text, help: text })),
      { failures: texts.map((text) => ({ file: text, message: text })) },
    );
    expect(counts(xml)).toEqual(new Set(['1000 500 500']));
  });
});

test('no two tests have one name', () => {
  const failures = [{ message: 'one' }, { message: 'two' }];
  const xml = render('junit', [diagnostic(), diagnostic(), diagnostic({ file: 'other.json' })], { failures });
  expect(new Set(xml.match(/(?<=<testcase .*? name=")[^"]*/g)).size).toBe(5);
});
