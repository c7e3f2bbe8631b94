import { resolve } from 'node:path';
import { ifReadable } from '../engine/linter.js';
import type { LintResult } from '../model/diagnostic.js';
import type { FormatInput, Style } from '../output/format.js';
import { ruleInfo } from '../project/config/rule-info.js';
import { latestNote } from '../project/config/rule-settings.js';
import { relativePath, repositoryTop, statOf } from '../project/files/paths.js';
import type { Workspace } from '../project/workspace.js';
import { VERSION } from '../version.js';

/** Everything that an output format needs to know about a run. */
export function formatInput(workspace: Workspace, result: LintResult, style: Style): FormatInput {
  const { cwd, config, files } = workspace;
  let top: string | undefined;
  return {
    ...style,
    result,
    rules: ruleInfo(config.rules),
    version: VERSION,
    latestNote: latestNote(config),
    hasBaseline: statOf(workspace.baselinePath) !== undefined,
    textOf(shown) {
      const file = files.find(resolve(cwd, shown));
      // A file that was deleted after it was linted gets no code frames.
      return file && ifReadable(() => workspace.linter.read(file).text);
    },
    repositoryPath(shown) {
      top ??= repositoryTop(cwd) ?? cwd;
      return relativePath(top, resolve(cwd, shown));
    },
  };
}
