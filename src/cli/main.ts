import { resolve } from 'node:path';
import { type Io, processIo } from '../process/io.js';
import { statOf } from '../project/files/paths.js';
import { QuizLintError, reasonOf } from '../util/errors.js';
import { baseline } from './baseline.js';
import { explain } from './explain.js';
import { Flags } from './flags.js';
import { init } from './init.js';
import { lint } from './lint.js';
import { lsp } from './lsp.js';
import type { Request } from './parse.js';
import { report } from './report.js';
import { rules } from './rules.js';
import { shuffle } from './shuffle.js';
import { say } from './terminal.js';

const COMMANDS = [lint, init, rules, explain, baseline, shuffle, report, lsp] as const;

/** Hooks pass nothing but paths, and loading the parser would take longer than linting them. */
function plainPaths(args: readonly string[]): Request | undefined {
  const [first] = args;
  const isCommand =
    first === 'completion' || args.includes('help') || COMMANDS.some(({ name }) => name === first);
  if (first !== '--' && (isCommand || args.some((arg) => arg.startsWith('-')))) return undefined;
  return { command: lint, operands: args.slice(first === '--' ? 1 : 0), flags: new Flags({}) };
}

/** pre-commit puts no `--` between a hook's flags and its files, and a file's name must never act as a flag. */
const isFileWithDash = (arg: string, cwd: string): boolean =>
  arg.startsWith('-') && arg.endsWith('.json') && statOf(resolve(cwd, arg)) !== undefined;

/** Runs a command line, and returns its exit code. */
export async function main(given: readonly string[], io: Io): Promise<number> {
  try {
    const args = given.map((arg) => (isFileWithDash(arg, io.cwd) ? `./${arg}` : arg));
    const request =
      plainPaths(args) ??
      (await (await import('./parse.js')).parseArguments(args, COMMANDS, io.stdout.columns ?? 110));
    if ('command' in request) return await request.command.run(request.operands, request.flags, io);
    io.stdout.write(`${request.text}\n`);
    return 0;
  } catch (error) {
    say(
      io.stderr,
      `quiz-lint: ${error instanceof QuizLintError ? error.message : `internal error, please report it: ${reasonOf(error)}`}`,
    );
    return 2;
  }
}

export async function runProcess(): Promise<void> {
  const giveUp = (error: unknown): never => {
    say(process.stderr, `quiz-lint: stopped: ${reasonOf(error)}`);
    process.exit(2);
  };
  // A plugin can throw from a timer, or wait for ever as it loads: neither may pass for success.
  process.on('uncaughtException', giveUp);
  const onIdle = (): never => giveUp('a plugin never finished loading');
  process.on('beforeExit', onIdle);
  process.exitCode = await main(process.argv.slice(2), processIo());
  process.off('beforeExit', onIdle);
}
