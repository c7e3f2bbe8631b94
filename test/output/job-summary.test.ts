import { expect, test } from 'vitest';
import { jobSummary } from '../../src/output/job-summary.js';
import { diagnostic, inputWith, range, render } from './samples.js';

const outcomeOf = (input) => ({
  input,
  isChanged: () => false,
  isNarrowed: false,
  exceededLimits: [],
  exitCode: 1,
  notes: [],
});

test('links each place, whatever its name', () => {
  const input = inputWith([diagnostic({ file: 'a (1)/quiz.json', range: range(7, 1) })]);
  expect(jobSummary(outcomeOf(input), 'https://example.invalid/blob/abc')).toContain(
    '[a (1)/quiz.json:7](https://example.invalid/blob/abc/a%20%281%29/quiz.json#L7)',
  );
});

test('a baseline is not advised for a file that it cannot accept', () => {
  const many = Array(30).fill(diagnostic());
  const advises = (diagnostics) =>
    [render('pretty', diagnostics), jobSummary(outcomeOf(inputWith(diagnostics)))].map((text) =>
      text.includes('quiz-lint baseline'),
    );
  expect(advises([diagnostic({ rule: 'limit' }), ...many])).toEqual([false, false]);
  expect(advises([diagnostic({ rule: 'limit', file: 'other.json' }), ...many])).toEqual([true, true]);
});

test('stays under 1 MiB, and counts what it leaves out', () => {
  const long = '@题'.repeat(2000);
  const diagnostics = Array.from({ length: 900 }, (_, index) =>
    diagnostic({ rule: `plugin/rule-${index}`, file: long, message: long, help: long }),
  );
  const input = inputWith(diagnostics, { failures: Array(900).fill({ message: long }) });
  const summary = jobSummary({ ...outcomeOf(input), notes: Array(900).fill(long) });
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toContain(`the ${900 - summary.match(/^\| error /gm).length} findings with no room here`);
  expect(summary).toContain('</details>');
});
