import type { LintRun } from '../engine/lint.js';
import { byPosition, type Diagnostic } from '../model/diagnostic.js';
import { compactLine } from '../output/compact.js';
import { EXIT, exitCode } from '../process/exit.js';
import type { Io } from '../process/io.js';
import { acceptFindings, pruneBaseline } from '../project/baseline/update.js';
import { relativePath } from '../project/files/paths.js';
import { openWorkspace, type Workspace } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import { compareText, formatCount, plural } from '../util/phrase.js';
import { type Command, CONFIG_FLAGS, RULE_FLAGS, switchFlag, workspaceOptions } from './flags.js';
import { print, printFailures } from './terminal.js';

const diagnosticList = (diagnostics: readonly Diagnostic[]): string =>
  diagnostics
    .toSorted((a, b) => compareText(a.file, b.file) || byPosition(a, b))
    .map((diagnostic) => `  ${compactLine(diagnostic)}`)
    .join('\n');

/** Every finding of the selected files. Throws where part of the project could not be checked. */
function allFindings(workspace: Workspace, name: string, io: Io): LintRun {
  const run = workspace.lint();
  const { failures } = run;
  printFailures(io, failures);
  if (failures.length > 0)
    throw new QuizLintError(`${name} was not ${workspace.baseline ? 'changed' : 'written'}`);
  return run;
}

function prune(workspace: Workspace, name: string, io: Io): number {
  if (!workspace.baseline)
    throw new QuizLintError(`there is no ${name} to prune; "quiz-lint baseline" writes one`);
  const { dropped, wasMerged } = pruneBaseline(workspace, allFindings(workspace, name, io));
  if (wasMerged) print(io.stdout, `Kept both sides of the merge conflict in ${name}.`);
  print(
    io.stdout,
    dropped > 0
      ? `Dropped ${plural(dropped, 'stale entry', 'stale entries')} from ${name}.`
      : `${name} has no stale entries.`,
  );
  return EXIT.passed;
}

/** Writes the baseline and says what it accepts. Returns the exit code. */
export function writeBaseline(workspace: Workspace, io: Io): number {
  const name = relativePath(workspace.cwd, workspace.baselinePath);
  const { accepted, excepted, broken, refused } = acceptFindings(workspace, allFindings(workspace, name, io));
  const total = accepted.broken + accepted.guessable + accepted.style;
  const kinds = `${formatCount(accepted.broken)} broken, ${formatCount(accepted.guessable)} guessable, ${formatCount(accepted.style)} of style`;
  const paragraphs = [
    `Wrote ${name}. It accepts ${plural(total, 'finding')} in ${plural(workspace.selected.length, 'file')}: ${kinds}.`,
    excepted > 0 && `It leaves out ${plural(excepted, 'finding')} that the config's exceptions cover.`,
    broken.length > 0 && `Accepted, but broken for learners. Fix these first:\n${diagnosticList(broken)}`,
    refused.length > 0 &&
      `Not accepted, since these files can't be checked in full. They still fail:\n${diagnosticList(refused)}`,
    'Commit the baseline. From now on only new findings are reported; --no-baseline shows all.',
  ];
  print(io.stdout, paragraphs.filter(Boolean).join('\n\n'));
  return exitCode([], refused.length);
}

export const baseline: Command = {
  name: 'baseline',
  operands: '[paths..]',
  summary: "Accept today's findings, so that only new ones fail",
  flags: {
    prune: switchFlag('Only drop the entries whose findings are gone'),
    ...CONFIG_FLAGS,
    ...RULE_FLAGS,
  },
  examples: [
    ['quiz-lint baseline', 'Accept all that the project has today'],
    ['quiz-lint baseline --prune', 'Drop the entries of the findings that are fixed'],
  ],
  async run(paths, flags, io) {
    const workspace = await openWorkspace({
      ...workspaceOptions(paths, flags, io),
      baseline: flags.has('prune') ? 'merge' : true,
    });
    return flags.has('prune')
      ? prune(workspace, relativePath(workspace.cwd, workspace.baselinePath), io)
      : writeBaseline(workspace, io);
  },
};
