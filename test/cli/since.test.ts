import { describe, expect, test } from 'vitest';
import { hasProgram, runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

const unexplained = (name, title = 'Flags') => ({ ...quiz(name, { 0: { explanation: '' } }), title });

function repository() {
  const names = ['same', 'edited', 'renamed', 'deleted', 'elsewhere'];
  const project = tempProject({
    ...Object.fromEntries(names.map((name) => [`course/${name}/quiz.json`, unexplained(name)])),
    'course/edited/quiz.zh.json': unexplained('edited'),
  });
  project.git('init', '-b', 'main');
  project.git('add', '.');
  project.git('commit', '-m', 'start');
  return project;
}

describe.skipIf(!hasProgram('git'))('--since', () => {
  test('selects what the branch changed, committed or not, with the translations of a changed source', async () => {
    const project = repository();
    project.git('branch', 'work');
    project
      .write({ 'course/elsewhere/quiz.json': unexplained('elsewhere', 'Changed on main') })
      .git('commit', '-am', 'on main');
    project.git('checkout', 'work');
    project.git('mv', 'course/renamed', 'course/新 name');
    project.git('rm', '-r', 'course/deleted');
    project.git('commit', '-m', 'move');
    project.write({
      'course/edited/quiz.json': unexplained('edited', 'New title'),
      'course/untracked/quiz.json': unexplained('untracked'),
    });
    const { stdout } = await runCli(['--since', 'main', '--format', 'json'], { cwd: project.path('course') });
    expect(JSON.parse(stdout).diagnostics.map(({ file }) => file)).toEqual([
      'edited/quiz.json',
      'edited/quiz.zh.json',
      'untracked/quiz.json',
      '新 name/quiz.json',
    ]);
    expect((await project.lint('--since', 'main', 'course/untracked')).summary.files).toBe(1);
  });

  test('that selects nothing is a success', async () => {
    expect(await repository().run('--since', 'HEAD', '--max-warnings', '0')).toEqual({
      code: 0,
      stdout: 'No quiz to lint.\n',
      stderr: '',
    });
  });

  test.each(['nowhere', '--output=x'])('with the unknown ref %s is a clear error', async (ref) => {
    expect(await repository().run(`--since=${ref}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('git knows no commit'),
    });
  });

  test('outside a repository is a clear error', async () => {
    expect(await tempProject({ 'quiz.json': quiz('a') }).run('--since', 'HEAD')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs a git repository'),
    });
  });
});
