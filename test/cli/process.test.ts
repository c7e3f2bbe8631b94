import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { readCourse, writeCopies } from '../../scripts/bench/courses.js';
import { corpus, hasCorpus } from '../support/corpus.js';
import { checkout, executable, tempProject } from '../support/project.js';

const start = (node, cwd, ...args) =>
  spawnSync(node, [executable, ...args], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });

const otherNodes = process.env.QUIZ_LINT_OTHER_NODES?.split(delimiter) ?? [];

test('the code cache is named for the Node that wrote it', () => {
  expect(readdirSync(dirname(executable)).filter((name) => name.endsWith('.cache'))).toEqual([
    `cli-${process.version}-${process.platform}-${process.arch}.cache`,
  ]);
});

test.skipIf(otherNodes.length === 0)('other versions of Node run the same build', () => {
  const { stdout } = start(process.execPath, checkout, 'examples');
  for (const node of otherNodes)
    expect(start(node, checkout, 'examples'), node).toMatchObject({ status: 1, signal: null, stdout });
});

test.skipIf(!hasCorpus)('ten copies of the course are linted after init, run after run', async () => {
  const project = tempProject();
  writeCopies(readCourse(`${corpus}/curriculum`), 10, project.root);
  expect(start(process.execPath, project.root, 'init')).toMatchObject({ status: 0, signal: null });
  for (let run = 0; run < 3; run++) {
    const { status, signal, stdout } = start(process.execPath, project.root);
    expect({ status, signal }).toEqual({ status: 1, signal: null });
    expect(stdout.slice(-1000)).toContain('in 3,380 files (20,260 questions)');
  }
});
