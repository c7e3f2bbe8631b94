import { CHANGE_KINDS } from '../compare/kinds.js';
import type { CompareFormat } from '../output/compare/index.js';
import { exitCode } from '../process/exit.js';
import { openWorkspace } from '../project/workspace.js';
import {
  COLOR_FLAGS,
  type Command,
  CONFIG_FLAGS,
  OUTPUT_FILE_FLAG,
  valueFlag,
  workspaceOptions,
} from './flags.js';
import { print, printFailures, writeResult } from './terminal.js';

const FORMATS: readonly CompareFormat[] = ['pretty', 'markdown', 'json'];

export const compare: Command = {
  name: 'compare',
  operands: '[paths..]',
  summary: 'Show what a change did to the questions and their answers',
  yieldsToPath: true,
  flags: {
    since: valueFlag('Compare with the commit where the branch left this git ref', {
      defaultDescription: 'HEAD',
    }),
    'fail-on': valueFlag('Exit with 1 on a change of this kind (repeats)', { choices: CHANGE_KINDS }),
    format: valueFlag('Output format', { choices: FORMATS, defaultDescription: 'pretty' }),
    ...OUTPUT_FILE_FLAG,
    ...CONFIG_FLAGS,
    ...COLOR_FLAGS,
  },
  examples: [
    ['quiz-lint compare --since origin/main', 'Review a branch'],
    ['quiz-lint compare --fail-on answer-changed', 'Check a rewrite before you commit it'],
  ],
  async run(paths, flags, io) {
    const { compareSince } = await import('../project/compare.js');
    const { COMPARE_FORMATS } = await import('../output/compare/index.js');
    const { forbiddenChanges } = await import('../output/compare/wording.js');
    const workspace = await openWorkspace({ ...workspaceOptions(paths, flags, io), baseline: false });
    const comparison = compareSince(workspace, paths, flags.text('since') ?? 'HEAD');

    const format = COMPARE_FORMATS[(flags.text('format') ?? 'pretty') as CompareFormat];
    writeResult(flags, io, workspace, (style) => format(comparison, style));
    printFailures(io, comparison.failures);
    const forbidden = forbiddenChanges(comparison, '--fail-on', flags.list('fail-on'));
    for (const message of [...workspace.notes, ...comparison.notes, ...forbidden]) print(io.stderr, message);
    return exitCode(comparison.failures, forbidden.length);
  },
};
