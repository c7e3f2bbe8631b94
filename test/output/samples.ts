import { FORMATS } from '../../src/output/formats.js';
import { longAnswer, quiz } from '../support/quizzes.js';

/** In the order of their names: a warning, a guessable error and a broken one. */
export const threeFindings = {
  'course/a/quiz.json': quiz('a', { 1: { explanation: '' } }),
  'course/b/quiz.json': quiz('b', { 1: longAnswer }),
  'course/c d/quiz.json': quiz('c', { 2: { correct: 4 } }),
};

export const range = (line, column, endLine = line, endColumn = column + 1) => ({
  start: { line, column },
  end: { line: endLine, column: endColumn },
});

export function diagnostic(changes = {}) {
  return {
    file: 'quiz.json',
    rule: 'some-rule',
    severity: 'error',
    message: 'something is wrong',
    pointer: '',
    range: range(1, 1),
    related: [],
    fingerprint: 'abc',
    ...changes,
  };
}

/** A format's input, for findings that are awkward to get from real files. */
export function inputWith(diagnostics, { failures = [], rules = {} } = {}) {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const summary = {
    files: 1,
    questions: 1,
    errors,
    warnings: diagnostics.length - errors,
    baselined: 0,
    excepted: 0,
    fixable: 0,
  };
  return {
    result: { version: 1, summary, diagnostics, failures },
    rules: new Map(Object.entries(rules)),
    textOf: () => undefined,
    repositoryPath: (file) => file,
    version: '1.2.3',
    color: false,
    columns: 120,
    hasBaseline: false,
  };
}

export const render = (format, diagnostics, more = {}) =>
  [...FORMATS[format](inputWith(diagnostics, more))].join('');
