import { expect, test } from 'vitest';
import { runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { threeFindings } from './samples.js';

test('gives each finding a place in the repository, a severity and a fingerprint of its own', async () => {
  const project = tempProject(threeFindings);
  project.git('init');
  const issues = JSON.parse((await runCli(['--format', 'gitlab'], { cwd: project.path('course') })).stdout);
  const { diagnostics } = await project.lint();
  expect(issues.map(({ location, severity, check_name }) => [location.path, severity, check_name])).toEqual([
    ['course/a/quiz.json', 'minor', 'no-empty-explanation'],
    ['course/b/quiz.json', 'major', 'option-length-balance'],
    ['course/c d/quiz.json', 'critical', 'correct-index-in-range'],
  ]);
  expect(issues.map(({ location }) => location.lines.begin)).toEqual(
    diagnostics.map(({ range }) => range.start.line),
  );
  expect(issues[2].description).toContain(diagnostics[2].help);
  expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(3);
});

test('a clean run is an empty list, and a failed run is not', async () => {
  const report = async (files) => JSON.parse((await tempProject(files).run('--format', 'gitlab')).stdout);
  expect(await report({ 'quiz.json': quiz('a') })).toEqual([]);
  expect(await report({})).toMatchObject([
    { severity: 'blocker', description: expect.stringContaining('no quiz found'), location: { path: '.' } },
  ]);
});
