import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { configFor } from '../support/mapped.js';
import { checkout, hasProgram, tempProject } from '../support/project.js';
import { broken, expectPass, recipe, repository, withQuizLint } from './repository.js';

const bank = (mark) => `## Which port does SSH use?\n\n- [${mark}] 22\n- [ ] 80\n- [ ] 25\n`;

function expectMappedGuarded(repo) {
  const config = configFor({}, 'banks/*.md');
  expectPass(repo.commit({ ...config, 'banks/a b.md': bank('x'), 'package.json': {} }));
  expectPass(repo.commit({ 'README.md': bank(' '), 'ci.yml': 'on: [' }));
  const { code, output } = repo.commit({
    'banks/a b.md': bank(' '),
    'a/quiz.json': broken('a'),
    'README.md': '',
  });
  expect(code).toBe(1);
  expect(output).toMatch(/a\/quiz\.json:26:18[^]*banks\/a b\.md:\d/);
  expect(output).not.toContain('README');
}

test("the docs' plain hook guards mapped files", () => {
  const repo = repository({}, withQuizLint());
  repo.write({ '.git/hooks/pre-commit': recipe('hooks.md', 'Mapped files', 'sh') });
  chmodSync(repo.path('.git/hooks/pre-commit'), 0o755);
  expectMappedGuarded(repo);
});

test.skipIf(!hasProgram('lefthook'))("the docs' lefthook recipe guards mapped files", () => {
  const repo = repository({ 'lefthook.yml': recipe('hooks.md', 'Mapped files', 'yaml') }, withQuizLint());
  repo.succeed('lefthook', 'install');
  expectMappedGuarded(repo);
});

test.skipIf(!hasProgram('pre-commit'))('quiz-lint-project guards mapped files', () => {
  const published = parse(readFileSync(join(checkout, '.pre-commit-hooks.yaml'), 'utf8'));
  const hook = { ...published.find(({ id }) => id === 'quiz-lint-project'), language: 'system' };
  const repo = repository(
    { '.pre-commit-config.yaml': { repos: [{ repo: 'local', hooks: [hook] }] } },
    { ...withQuizLint(), PRE_COMMIT_HOME: tempProject().root },
  );
  repo.succeed('pre-commit', 'install');
  expectMappedGuarded(repo);
});

test('with no config, --only-quizzes goes by name, and a missing file is still an error', async () => {
  const project = tempProject({ 'a/quiz.json': broken('a'), 'data.json': {}, 'README.md': '' });
  expect(await project.lint('--only-quizzes', 'data.json', 'README.md', 'a/quiz.json')).toMatchObject({
    code: 1,
    summary: { files: 1 },
  });
  expect((await project.run('--only-quizzes', 'data.json')).code).toBe(0);
  expect((await project.run('--only-quizzes', 'gone.json')).code).toBe(2);
});
