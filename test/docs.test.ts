import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout, runCli, tempProject } from './support/project.js';
import { quiz } from './support/quizzes.js';

const pages = [
  'README.md',
  ...readdirSync(join(checkout, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(checkout, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map((match) => match[1]);

/** Runs a script in a project that has this checkout installed. */
function runScript(project, script) {
  mkdirSync(project.path('node_modules'));
  symlinkSync(checkout, project.path('node_modules/quiz-lint'));
  project.write({ 'script.mjs': script });
  return spawnSync(process.execPath, ['script.mjs'], { cwd: project.root, encoding: 'utf8' });
}

test('the generated files are up to date', () => {
  expect(
    spawnSync(process.execPath, ['scripts/generate.js', '--check'], { cwd: checkout, encoding: 'utf8' }),
  ).toMatchObject({ status: 0, stderr: '' });
});

test("the README's output is what the command prints", async () => {
  expect(blocks('README.md', 'text')).toContain((await runCli(['examples'])).stdout);
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = read(page)
    .replace(/^```[^]*?^```$/gm, '')
    .replace(/`[^`\n]*`/g, '');
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const dead = [...prose.matchAll(/]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, target, anchor]) => {
    const path = target ? join(dirname(page), target) : page;
    return !existsSync(join(checkout, path)) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(blocks('docs/configuration.md', 'json'))('config example %# is valid', async (config) => {
  const project = tempProject({
    'quiz-lint.config.json': config,
    'phases/01/quiz.json': blocks('docs/usage.md', 'json')[0],
  });
  expect(await project.lint()).toMatchObject({ code: 0, summary: { files: 1 } });
});

test('the plugin of "Writing a rule" reports, and passes its own test', async () => {
  const [plugin, pluginTest] = blocks('docs/writing-a-rule.md', 'js');
  const [config] = blocks('docs/writing-a-rule.md', 'json');
  const project = tempProject({
    'tools/house.mjs': plugin,
    'quiz-lint.config.json': config,
    'quiz.json': quiz('a', { 1: { question: 'Name it' } }),
  });
  expect((await project.lint()).diagnostics).toMatchObject([
    { rule: 'house/question-mark', severity: 'error' },
  ]);
  expect(runScript(project, pluginTest)).toMatchObject({ status: 0, stderr: '' });
});

test('the library example runs', () => {
  const project = tempProject({ 'lessons/quiz.json': quiz('a', { 1: { correct: 'B' } }) });
  expect(runScript(project, blocks('docs/library.md', 'js')[0]).stdout).toMatch(
    /^the quiz has no questions\n1 1 [\d.]+\n$/,
  );
});
