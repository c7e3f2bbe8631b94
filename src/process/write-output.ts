import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Workspace } from '../project/workspace.js';
import { QuizLintError, reasonOf } from '../util/errors.js';
import { descriptorOutput, type Output } from './io.js';

const CHUNK = 2 ** 16;

export function writePieces(output: Output, pieces: Iterable<string>): void {
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < CHUNK) continue;
    output.write(pending);
    pending = '';
  }
  if (pending) output.write(pending);
}

/** Writes to the file that the user named with `setting`, unless the run reads that file. */
export function writeOutputFile(
  setting: string,
  name: string,
  workspace: Workspace,
  pieces: Iterable<string>,
): void {
  const path = resolve(workspace.cwd, name);
  if (workspace.isInput(path))
    throw new QuizLintError(`${setting} would overwrite ${name}, which is one of the files being read`);
  let descriptor: number;
  try {
    mkdirSync(dirname(path), { recursive: true });
    descriptor = openSync(path, 'w');
  } catch (error) {
    throw new QuizLintError(`can't write ${name}: ${reasonOf(error)}`);
  }
  try {
    writePieces(descriptorOutput(descriptor, name), pieces);
  } finally {
    closeSync(descriptor);
  }
}
