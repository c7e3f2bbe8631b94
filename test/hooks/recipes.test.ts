import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { run } from '../package/source.js';
import { hasProgram, runCli } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { broken, expectGuarded, expectRefusal, recipe, repository, withQuizLint } from './repository.js';

const lefthookRecipe = recipe('hooks.md', 'lefthook', 'yaml');

test("the docs' plain git hook guards commits", () => {
  const repo = repository({}, withQuizLint());
  repo.write({ '.git/hooks/pre-commit': recipe('hooks.md', 'A plain git hook', 'sh') });
  chmodSync(repo.path('.git/hooks/pre-commit'), 0o755);
  expectGuarded(repo);
});

test.skipIf(!hasProgram('lefthook'))("the docs' lefthook recipe guards commits, as they are staged", () => {
  const env = withQuizLint();
  const repo = repository({ 'lefthook.yml': lefthookRecipe }, env);
  repo.succeed('lefthook', 'install');
  expectGuarded(repo);
  repo.write({ 'quiz.json': broken('top') }).git('add', '--all');
  repo.write({ 'quiz.json': quiz('top') });
  expectRefusal(run(repo.root, ['git', 'commit', '--message', 'Part'], env), 'quiz.json');
});

test("init writes the docs' lefthook recipe", async () => {
  const repo = repository({ 'lefthook.yml': '' });
  await runCli(['init', '--hook'], { cwd: repo.root, env: withQuizLint() });
  expect(parse(repo.read('lefthook.yml'))).toEqual(parse(lefthookRecipe));
});
