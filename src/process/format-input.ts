import { resolve } from 'node:path';
import type { LintResult } from '../model/diagnostic.js';
import type { FormatInput, Style } from '../output/format.js';
import { ruleInfo } from '../project/config/rule-info.js';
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
    hasBaseline: statOf(workspace.baselinePath) !== undefined,
    textOf(shown) {
      const file = files.find(resolve(cwd, shown));
      try {
        return file && workspace.sourceOf(file).text;
      } catch {
        // The file was deleted after it was linted, so its diagnostics get no code frames.
        return undefined;
      }
    },
    repositoryPath(shown) {
      top ??= repositoryTop(cwd) ?? cwd;
      return relativePath(top, resolve(cwd, shown));
    },
  };
}
