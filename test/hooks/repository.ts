import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { run, succeed } from '../package/source.js';
import { checkout, executable, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

export const broken = (name) => quiz(name, { 1: { correct: 4 } });

/** The first code block in that language under a heading of a page of the docs. */
export function recipe(page, heading, language) {
  const text = readFileSync(join(checkout, 'docs', page), 'utf8');
  const section = text.slice(text.indexOf(`# ${heading}\n`));
  return new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(section)[1];
}

/** An environment with the built quiz-lint on the PATH. */
export function withQuizLint() {
  const bin = tempProject();
  symlinkSync(executable, bin.path('quiz-lint'));
  return { PATH: bin.root + delimiter + process.env.PATH };
}

/** A git repository whose commits run its hooks. */
export function repository(files = {}, env = {}) {
  const project = tempProject(files);
  succeed(project.root, ['git', 'init']);
  return {
    ...project,
    succeed: (...command) => succeed(project.root, command, env),
    /** Stages everything and commits. */
    commit(more = {}) {
      project.write(more);
      succeed(project.root, ['git', 'add', '--all']);
      return run(project.root, ['git', 'commit', '--message', 'Edit'], { NO_COLOR: '1', ...env });
    },
  };
}

export function expectPass({ code, output }) {
  expect(code, output).toBe(0);
  return output;
}

export function expectRefusal({ code, output }, ...files) {
  expect(code, output).toBe(1);
  for (const file of files) expect(output).toContain(`${file}:26:18`);
}

/** What every hook must do, whatever runs it. */
export function expectGuarded(repo) {
  const notQuizzes = ['quiz-app/package.json', 'quiz.schema.json', 'quizzes/a.schema.json', 'data.json'];
  expectPass(
    repo.commit(Object.fromEntries([...notQuizzes, 'quiz-lint.config.json'].map((name) => [name, {}]))),
  );

  const names = [
    'my lesson/quiz.json',
    '缓存/quiz.json',
    '-a/quiz.json',
    "[it's].quiz.json",
    'b/quizzes/c.json',
  ];
  const all = (make) => Object.fromEntries(names.map((name, index) => [name, make(`lesson ${index}`)]));
  expectRefusal(repo.commit(all(broken)), ...names);
  expectPass(repo.commit(all(quiz)));

  const warned = repo.commit({ 'quiz.json': quiz('top', { 1: { explanation: '' } }) });
  expect(expectPass(warned)).toContain('no-empty-explanation');

  // A broken quiz that is no part of a commit doesn't stop it, not even where the commit only deletes.
  repo.write({ 'old/quiz.json': broken('old') }).git('add', '--all');
  repo.git('commit', '--no-verify', '--message', 'Old');
  repo.git('mv', 'my lesson', 'your lesson');
  expectPass(repo.commit());
  repo.git('rm', '缓存/quiz.json');
  expectPass(repo.commit());
  expect(repo.git('rev-list', '--count', 'HEAD').trim()).toBe('6');
}
