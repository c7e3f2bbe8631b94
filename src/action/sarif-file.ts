import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FormatInput } from '../output/format.js';
import { sarif } from '../output/sarif.js';
import { writeOutputFile } from '../process/write-output.js';
import { isLink } from '../project/files/paths.js';
import type { Workspace } from '../project/workspace.js';

export function writeSarifFile(name: string, workspace: Workspace, input: FormatInput): void {
  const path = resolve(workspace.cwd, name);
  // A pull request can put a link here, to have some other file overwritten.
  if (isLink(path) && !workspace.isInput(path)) rmSync(path);
  writeOutputFile('sarif-file', name, workspace, sarif(input));
}
