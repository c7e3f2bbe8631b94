import { countChanges } from '../engine/changes.js';
import { planFixes } from '../engine/fix.js';
import type { Failure, LintResult } from '../model/diagnostic.js';
import type { Io } from '../process/io.js';
import type { Workspace } from '../project/workspace.js';
import { fullText } from '../readers/content.js';
import { QuizLintError } from '../util/errors.js';
import { plural } from '../util/phrase.js';
import { showDiff } from './diff.js';
import type { Flags } from './flags.js';

export interface Fixing {
  readonly failures: readonly Failure[];
  /** The last line to print, given the result of linting the fixed files. */
  outcome(result: LintResult): string;
}

/** Fixes the selected files, or shows how. Fixed standard input goes to standard output. */
export function runFixes(workspace: Workspace, flags: Flags, io: Io, stdin?: Uint8Array): Fixing {
  const unsafe = flags.has('unsafe-fixes');
  const plan = planFixes(workspace.linter, workspace.selected, { unsafe, alone: stdin !== undefined });
  let { groups, failures } = plan;
  if (flags.has('diff')) showDiff(groups, workspace, flags, io);
  else if (stdin) {
    const fixed = groups[0]?.changes[0]?.after;
    for (const file of workspace.selected) {
      const source = fixed ?? workspace.linter.read(file);
      if (source.fault?.rule === 'limit')
        throw new QuizLintError(`standard input can't be fixed: ${source.fault.message}`);
      workspace.linter.setContent(file, source);
    }
    // An editor replaces its text with this, so it is printed even if nothing was fixed.
    io.stdout.write(fixed ? fullText(fixed) : stdin);
  } else {
    const done = workspace.write(groups);
    [groups, failures] = [done.written, [...failures, ...done.failures]];
  }

  const { count, files } = countChanges(groups);
  const fixes = `${plural(count, 'fix', 'fixes')} in ${plural(files, 'file')}`;
  return {
    failures,
    outcome({ summary, diagnostics }) {
      const hasUnsafe = flags.has('diff') && !unsafe && diagnostics.some(({ fix }) => fix?.safe === false);
      const hints = [
        hasUnsafe && ' Add --unsafe-fixes to see the likely repairs too.',
        count === 0 && summary.baselined > 0 && ' Add --no-baseline to fix what the baseline accepts.',
      ];
      const done =
        count === 0
          ? `Nothing ${failures.length > 0 ? 'was fixed' : 'to fix'}.`
          : flags.has('diff')
            ? `Would make ${fixes}; nothing was written.`
            : `Made ${fixes}.`;
      return done + hints.filter(Boolean).join('');
    },
  };
}
