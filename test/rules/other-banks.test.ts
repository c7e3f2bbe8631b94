import { expect, test } from 'vitest';
import { lintText } from '../../src/index.js';

/** How often the rule fires on questions given as [stem, answer, ...distractors]. */
function count(rule, ...rows) {
  const questions = rows.map(([question, ...options]) => ({
    stage: 'pre',
    question,
    options,
    correct: 0,
    explanation: 'It is so.',
  }));
  const { diagnostics } = lintText(JSON.stringify({ questions }), { rules: { [rule]: 'error' } });
  return diagnostics.filter((found) => found.rule === rule).length;
}

test('"None of these queries" is as short when it is wrong', () => {
  const queries = ['id', 'name', 'city'].map(
    (column) => `SELECT ${column} FROM customers WHERE country = 'NL' ORDER BY ${column} DESC`,
  );
  const withAnswer = (answer) => count('option-length-balance', ['Which one fails?', answer, ...queries]);
  expect(
    ['None of these queries', 'All of those statements.', 'SELECT FROM customers'].map(withAnswer),
  ).toEqual([0, 0, 1]);
});

test('letter case is the point in a declaration, and where code is asked for', () => {
  const on = (...row) => count('no-similar-options', row);
  expect(on('Which follows the guide?', 'class Cart extends Model', 'class cart extends Model')).toBe(0);
  expect(on('Which code is correct?', 'import Cart', 'import cart')).toBe(0);
  expect(on('What matters most?', 'class size', 'Class size')).toBe(1);
});

test('"All of the above (A, B, C)" may mean the items of the question', () => {
  const on = (stem) =>
    count('valid-option-references', [stem, 'Backups', 'All of the above (A, B, C)', 'Logs']);
  expect(on('A) Backups\nB) Logs\nC) Alerts\nWhich do you need?')).toBe(0);
  expect(on('Which do you need?')).toBe(1);
});

test('paths in code spans are no stubs', () => {
  const paths = [
    '/srv/www/example/pages/index.html',
    '/srv/www/example/assets/index.html',
    'index.html',
    'pages/',
  ];
  expect(count('no-stub-distractors', ['Where is it?', ...paths.map((path) => `\`${path}\``)])).toBe(0);
  expect(
    count('no-stub-distractors', ['Where is it?', ...paths.map((path) => path.replaceAll('/', ' x '))]),
  ).toBe(1);
});

test('two questions that ask the same about different code may share wording', () => {
  const tail = 'raises an error about a closed file';
  const on = (first, second) =>
    count(
      'no-padded-options',
      [`f = g()\n${first}`, 'Nothing is written', `The write ${tail}`, `The flush ${tail}`],
      [`h = k()\n${second}`, 'It never ends', `The seek ${tail}`, `The read ${tail}`],
    );
  expect(on('What goes wrong?', 'What goes wrong?')).toBe(0);
  expect(on('What goes wrong?', 'Why is it slow?')).toBe(1);
});
