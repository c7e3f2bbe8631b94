import { appendFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FormatInput } from '../output/format.js';
import { annotation } from '../output/github.js';
import { jobSummary, stoppedSummary } from '../output/job-summary.js';
import { sarif } from '../output/sarif.js';
import { errorMessage, EXIT } from '../process/exit.js';
import type { Io } from '../process/io.js';
import { writeOutputFile, writePieces } from '../process/write-output.js';
import { findConfig } from '../project/config/config.js';
import { isLink, realPath } from '../project/files/paths.js';
import { settingsNotes } from '../project/git/change-notes.js';
import type { Workspace } from '../project/workspace.js';
import { reasonOf } from '../util/errors.js';
import { type Changes, findChanges } from './changes.js';
import { check } from './check.js';
import { readEvent, type WorkflowEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { stepLog } from './log.js';

/** The result does not depend on the runner's files, so failing to write one is only a warning. */
function appendTo(variable: 'GITHUB_OUTPUT' | 'GITHUB_STEP_SUMMARY', text: string, io: Io): void {
  const path = io.env[variable];
  try {
    if (path) appendFileSync(path, text);
  } catch (error) {
    io.stdout.write(annotation('warning', [`can't write to ${variable}: ${reasonOf(error)}`]));
  }
}

/** The web address of the checked-out files, if the checkout is the event's commit. */
function filesUrl({ env }: Io, event: WorkflowEvent, head?: string): string | undefined {
  const isOfEvent = head && [event.commit, event.text('/pull_request/head/sha')].includes(head);
  if (!isOfEvent || !env.GITHUB_SERVER_URL || !env.GITHUB_REPOSITORY) return undefined;
  return `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/blob/${head}`;
}

/** The notes that are known before the config is loaded. */
function earlyNotes({ workingDirectory, paths, config }: Inputs, { diff, refusal }: Changes): string[] {
  if (refusal) return [`Can't tell what changed or what is tracked: ${refusal}`];
  const cwd = realPath(workingDirectory);
  return diff ? settingsNotes(diff, cwd, findConfig({ cwd, paths, config })) : [];
}

function writeSarifFile(name: string, workspace: Workspace, input: FormatInput): void {
  const path = resolve(workspace.cwd, name);
  // A pull request can put a link here, to have some other file overwritten.
  if (isLink(path) && !workspace.isInput(path)) rmSync(path);
  writeOutputFile('sarif-file', name, workspace, sarif(input));
}

async function lintAndPublish(io: Io): Promise<number> {
  const inputs = readInputs(io);
  const event = readEvent(io.env);
  const changes = findChanges(event, inputs.workingDirectory);
  const early = earlyNotes(inputs, changes);
  // Printed now, because a plugin that the change adds could end the process.
  for (const note of early) io.stdout.write(annotation('notice', [note]));
  const { workspace, outcome } = await check(inputs, event, changes);
  if (inputs.sarifFile) writeSarifFile(inputs.sarifFile, workspace, outcome.input);

  writePieces(io.stdout, stepLog(outcome, early.length));
  const { errors, warnings, files } = outcome.input.result.summary;
  appendTo('GITHUB_OUTPUT', `errors=${errors}\nwarnings=${warnings}\nfiles=${files}\n`, io);
  const notes = [...early, ...outcome.notes];
  appendTo('GITHUB_STEP_SUMMARY', jobSummary({ ...outcome, notes }, filesUrl(io, event, changes.head)), io);
  return outcome.exitCode;
}

/** Runs the Action with the inputs and the event in `io.env`, and returns its exit code. */
export async function runAction(io: Io): Promise<number> {
  try {
    return await lintAndPublish(io);
  } catch (error) {
    const message = errorMessage(error);
    io.stdout.write(annotation('error', message.split('\n')));
    appendTo('GITHUB_STEP_SUMMARY', stoppedSummary(message), io);
    return EXIT.incomplete;
  }
}
