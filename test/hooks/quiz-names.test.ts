import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { editorPatterns, QUIZ_PATH_REGEX, QUIZ_PATHSPECS } from '../../src/project/files/quiz-names.js';
import { ALL_EXTENSIONS } from '../../src/readers/index.js';
import { checkout, tempProject } from '../support/project.js';
import { recipe } from './repository.js';

const words = (text) => text.split(/\s+/).sort();
const QUIZZES = words(`quiz.json a/quiz.zh.json a/quiz_fr.json a/b.quiz.json quizzes/a.json a/quizzes/b/c.json
  quizzes.json a/quiz-linter.json quiz-lint.d/quiz.json quizzes/packages.json quizzes/a/tsconfig-basics.json`);
const OTHERS = words(`quiz-lint.other.json a/quiz-lint.other.json quiz.schema.json quiz-lint-report.json
  quizzes/package.json quizzes/a/package-lock.json quizzes/tsconfig.json quizzes/jsconfig.json quizzes/a.md
  quizzes/quiz-lint.other.json quizzes/a.schema.json quiz-app/package.json myquiz.json myquizzes/a.json
  quiz.json5 quiz.md`);
const SKIPPED = words(`.github/quizzes/labels.json .hidden/quiz.json a/.b.quiz.json quizzes/.a.json
  node_modules/a/quiz.json .quiz-lint/quiz.schema.json`);
const ALL = [...QUIZZES, ...OTHERS, ...SKIPPED];

const read = (name) => readFileSync(join(checkout, name), 'utf8');

test('a search of a folder and the pathspecs for git choose the same files', async () => {
  const project = tempProject(Object.fromEntries(ALL.map((name) => [name, []])));
  const found = async () => (await project.lint()).diagnostics.map(({ file }) => file).sort();
  expect(await found()).toEqual(QUIZZES);
  project.git('init');
  project.git('add', '--all');
  expect(await found()).toEqual(QUIZZES);
  const listed = execSync(`git ls-files -- ${QUIZ_PATHSPECS}`, { cwd: project.root, encoding: 'utf8' });
  expect(words(listed.trim())).toEqual(QUIZZES);
});

test("pre-commit's hooks get those files", () => {
  expect(ALL.filter((name) => new RegExp(QUIZ_PATH_REGEX).test(name))).toEqual(QUIZZES);
  expect(parse(read('.pre-commit-hooks.yaml')).map(({ files }) => files)).toEqual([
    QUIZ_PATH_REGEX,
    QUIZ_PATH_REGEX,
    `\\.(${ALL_EXTENSIONS.map((extension) => extension.slice(1)).join('|')})$`,
  ]);
});

test("the docs' recipes for lefthook and a plain hook have the pathspecs", () => {
  expect(recipe('hooks.md', 'lefthook', 'yaml')).toContain(`-- ${QUIZ_PATHSPECS}\n`);
  expect(recipe('hooks.md', 'A plain git hook', 'sh').replace(/\\\n +/g, '')).toContain(
    `-- ${QUIZ_PATHSPECS}\n`,
  );
});

test("the docs' recipe for lint-staged gets the quizzes and no other visible file", () => {
  const [glob] = Object.keys(JSON.parse(recipe('hooks.md', 'husky with lint-staged', 'json')));
  // As lint-staged calls it.
  const matches = picomatch(glob, { dot: true, strictBrackets: true });
  expect([...QUIZZES, ...OTHERS].filter((name) => matches(name))).toEqual(QUIZZES);
});

test("the extension and the docs have the editor's patterns", () => {
  const { contributes } = JSON.parse(read('src/vscode/package.json'));
  expect(contributes.jsonValidation[0].fileMatch).toEqual(editorPatterns(true));
  const lists = [...read('docs/editor-schema.md').matchAll(/fileMatch\W+[[{](.*)[\]}]/g)];
  expect(lists.map(([, list]) => list.match(/[^\s"',]+/g))).toEqual(Array(2).fill(editorPatterns(false)));
});
