import { renameSync } from 'node:fs';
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

  test.each(['quiz-lint.config.json', 'quiz-lint.baseline.json', 'course/.gitignore'])(
    'says that %s changed, and still selects only changed quizzes',
    async (name) => {
      const project = repository();
      if (name.includes('baseline')) await project.run('baseline');
      else project.write({ [name]: {} });
      const { code, stderr, summary } = await project.lint('--since', 'HEAD');
      expect([code, summary.files]).toEqual([0, 0]);
      expect(stderr).toContain(
        `This change edits ${name}, which decides what is reported.\nRun without --since`,
      );
    },
  );

  test.each(['Quiz.json', 'quiz.JSON', 'quiz.json.bak', '.old/quiz.json', 'drafts/quiz.json'])(
    'says that a quiz renamed to %s is no longer linted',
    async (name) => {
      const project = repository().write({
        'quiz-lint.config.json': { ignore: ['drafts'] },
        'drafts/x': '',
        '.old/x': '',
      });
      project.git('mv', 'course/renamed/quiz.json', name);
      project.git('mv', 'course/same', 'course/moved');
      expect((await project.run('--since', 'HEAD')).stderr).toContain(
        `No longer linted after this change: course/renamed/quiz.json (now ${name}).`,
      );
      expect((await project.run('--since', 'HEAD', 'course/edited')).stderr).not.toContain('No longer');
    },
  );

  test('says that a quiz moved to where git ignores it is no longer linted', async () => {
    const project = repository().write({ '.git/info/exclude': 'build' });
    renameSync(project.path('course/renamed'), project.path('build'));
    expect((await project.run('--since', 'HEAD')).stderr).toBe(
      'No longer linted after this change: course/renamed/quiz.json (deleted or renamed).\n',
    );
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
