import { closeSync, lstatSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { descriptorOutput } from '../cli/io.js';
import { writePieces } from '../cli/terminal.js';
import type { FormatInput } from '../output/format.js';
import { sarif } from '../output/sarif.js';
import { QuizLintError, reasonOf } from '../project/errors.js';
import type { Workspace } from '../project/workspace.js';

export function writeSarifFile(name: string, workspace: Workspace, input: FormatInput): void {
  const path = resolve(workspace.cwd, name);
  if (workspace.isInput(path))
    throw new QuizLintError(`sarif-file would overwrite ${name}, which is one of the files being read`);
  let descriptor: number;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A pull request can put a link here, to have some other file overwritten.
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
    descriptor = openSync(path, 'w');
  } catch (error) {
    throw new QuizLintError(`can't write ${name}: ${reasonOf(error)}`);
  }
  try {
    writePieces(descriptorOutput(descriptor, name), sarif(input));
  } finally {
    closeSync(descriptor);
  }
}
