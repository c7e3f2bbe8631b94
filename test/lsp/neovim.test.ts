import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { checkout, executable, tempProject } from '../support/project.js';

const [, major, minor] =
  /NVIM v(\d+)\.(\d+)/.exec(spawnSync('nvim', ['--version'], { encoding: 'utf8' }).stdout ?? '') ?? [];
const hasNeovim = Number(major) > 0 || Number(minor) >= 11;

const quizText = (stage) =>
  `\uFEFF[{ "question": "😀 哪个颜色？", "stage": "${stage}", "options": ["红色", "蓝色"],\r\n "correct": 1, "explanation": "见图。" }]\r\n`;

test('Neovim, set up as the docs say, applies a quick fix after an emoji and Chinese text', async ({
  skip,
}) => {
  skip(!hasNeovim, 'needs nvim 0.11 or later on the PATH');
  const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync(join(checkout, 'docs/language-server.md'), 'utf8'));
  const project = tempProject({ 'quiz-lint.config.json': {}, 'a/quiz.json': quizText('Pre') });
  const home = tempProject({
    'init.lua': setUp,
    'run.lua': readFileSync(join(import.meta.dirname, 'neovim.lua')),
  });
  mkdirSync(home.path('bin'));
  symlinkSync(executable, home.path('bin/quiz-lint'));
  const folders = ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((name) => [`XDG_${name}_HOME`, home.path(name)]);

  const { stdout } = await promisify(execFile)(
    'nvim',
    ['--headless', '-n', '-u', 'init.lua', project.path('a/quiz.json'), '-c', 'luafile run.lua'],
    {
      cwd: home.root,
      env: {
        ...process.env,
        ...Object.fromEntries(folders),
        PATH: home.path('bin') + delimiter + process.env.PATH,
      },
      timeout: 100_000,
    },
  );
  expect(JSON.parse(stdout)).toEqual({ rule: 'schema', underlined: '"Pre"', hint: '→ "蓝色"' });
  expect(project.read('a/quiz.json')).toBe(quizText('pre'));
});
