import { expect, test } from 'vitest';
import { runCli, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

const lessons = { 'R&D/unit/a/quiz.json': quiz('a'), 'R&D/unit/b/quiz.json': quiz('b'), 'other/a.txt': '' };
const config = { 'R&D/quiz-lint.config.json': {} };

test.each([
  [config, 'R&D', [], 'R&amp;D'],
  [config, 'R&D/unit', ['a'], 'R&amp;D/unit/a'],
  [{}, 'R&D', [], 'R&amp;D'],
  [{}, 'R&D', ['unit'], 'R&amp;D/unit'],
  [{}, 'other', ['../R&D/unit'], 'unit'],
])('the page names its course, and no absolute path (%j in %s, paths %j)', async (more, cwd, paths, name) => {
  const project = tempProject({ ...lessons, ...more });
  const { stdout } = await runCli(['report', '--format', 'html', ...paths], { cwd: project.path(cwd) });
  expect(stdout).toContain(`<title>${name} · `);
  expect(stdout).toContain(`<h1><bdi>${name}</bdi>`);
  expect(stdout).not.toContain(project.root);
});
