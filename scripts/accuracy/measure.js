// What each group of rules needs to measure itself. The corpus tests call the same code.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { globbySync } from 'globby';
import { openProject } from '../../dist/library/index.js';
import { loadSource } from '../build/load-source.js';

const checkout = resolve(import.meta.dirname, '../..');
const { builtInRules } = await loadSource(join(checkout, 'rules/index.ts'));

export const corpus = resolve(process.env.QUIZ_LINT_SHARED ?? join(checkout, '../shared'), 'corpus');

/** The quizzes of one folder of the corpus: a map from path to data. */
export function readCorpus(name) {
  const cwd = join(corpus, name);
  const paths = globbySync('**/*.json', { cwd }).sort();
  return new Map(paths.map((path) => [path, JSON.parse(readFileSync(join(cwd, path), 'utf8'))]));
}

export const questionsOf = (quiz) => quiz.questions ?? quiz;

/** The index of the question that a diagnostic is about. */
export const questionIndex = ({ pointer }) => Number(/\d+/.exec(pointer)?.[0]);

/** The diagnostics of the rules with these ids, on a project that holds these quizzes. */
export async function findings(quizzes, ids) {
  const cwd = mkdtempSync(join(tmpdir(), 'quiz-lint-accuracy-'));
  try {
    for (const [path, quiz] of quizzes) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), JSON.stringify(quiz, null, 2));
    }
    const off = builtInRules.map(({ id }) => [id, 'off']);
    const rules = Object.fromEntries([...off, ...ids.map((id) => [id, 'warning'])]);
    const project = await openProject({ cwd, config: false, rules });
    const { diagnostics, failures } = await project.lint();
    if (failures.length > 0) throw new Error(failures[0].message);
    return diagnostics.filter(({ rule }) => ids.includes(rule));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
