import type { Failure } from '../model/diagnostic.js';
import { safeLine } from '../output/escape.js';
import type { Style } from '../output/format.js';
import type { Io, Output } from '../process/io.js';
import { writeOutputFile, writePieces } from '../process/write-output.js';
import type { Workspace } from '../project/workspace.js';
import type { Flags } from './flags.js';

const PIPE_COLUMNS = 120;

export function styleOf(output: Pick<Output, 'columns'>, flags: Flags, env: Io['env']): Style {
  const columns = output.columns ?? PIPE_COLUMNS;
  const choice = flags.has('no-color') ? 'never' : (flags.text('color') ?? 'auto');
  if (choice !== 'auto') return { color: choice === 'always', columns };
  if (env.NO_COLOR) return { color: false, columns };
  if (env.FORCE_COLOR) return { color: !['0', 'false'].includes(env.FORCE_COLOR), columns };
  return { color: output.columns !== undefined && env.TERM !== 'dumb', columns };
}

/** Writes a message of one or more lines that may hold users' text. */
export function print(output: Output, message: string): void {
  output.write(`${message.split('\n').map(safeLine).join('\n')}\n`);
}

export function printFailures(io: Io, failures: readonly Failure[]): void {
  for (const { message } of failures) io.stderr.write(`${safeLine(`quiz-lint: ${message}`)}\n`);
}

export function outputFile(flags: Flags): string | undefined {
  const name = flags.text('output-file');
  return name === '-' ? undefined : name;
}

export function writesToTerminal(flags: Flags, fallback: Output): boolean {
  return outputFile(flags) === undefined && fallback.columns !== undefined;
}

/** Writes a command's result to `--output-file`, or else to `fallback`. */
export function writeResult(
  flags: Flags,
  io: Io,
  workspace: Workspace,
  render: (style: Style) => Iterable<string>,
  fallback = io.stdout,
): void {
  const name = outputFile(flags);
  if (name === undefined) return writePieces(fallback, render(styleOf(fallback, flags, io.env)));
  writeOutputFile('--output-file', name, workspace, render(styleOf({}, flags, {})));
}

const FIRST_DRAW_MS = 500;
const REDRAW_MS = 100;

/** A progress line on a terminal, shown only when a run takes long. It is erased at the last file. */
export function progressLine(
  io: Io,
  now: () => number = Date.now,
): ((done: number, total: number) => void) | undefined {
  if (io.stderr.columns === undefined || io.env.TERM === 'dumb') return undefined;
  let nextDraw = now() + FIRST_DRAW_MS;
  let isShown = false;
  return (done, total) => {
    if (done + 1 === total) {
      if (isShown) io.stderr.write('\r\x1b[K');
    } else if (now() >= nextDraw) {
      io.stderr.write(`\rChecking file ${done + 1} of ${total}\x1b[K`);
      nextDraw = now() + REDRAW_MS;
      isShown = true;
    }
  };
}
