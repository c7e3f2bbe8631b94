import { normalize, resolve } from 'node:path';
import { errorMessage, EXIT } from '../process/exit.js';
import { type Io, processIo } from '../process/io.js';
import { statOf } from '../project/files/paths.js';
import { reasonOf } from '../util/errors.js';
import { baseline } from './baseline.js';
import { compare } from './compare.js';
import { explain } from './explain.js';
import { type Command, Flags } from './flags.js';
import { init } from './init.js';
import { lint } from './lint.js';
import { lsp } from './lsp.js';
import { report } from './report.js';
import { rules } from './rules.js';
import { shuffle } from './shuffle.js';
import { print } from './terminal.js';

const NAMED_COMMANDS = [init, rules, explain, baseline, shuffle, report, compare, lsp];

/**
 * pre-commit puts no `--` between a hook's flags and its files, and a file's name must never act as a flag.
 * Without `normalize`, the flag `--config=../../a.json` would name the file `a.json`.
 */
const isFileWithDash = (arg: string, cwd: string): boolean =>
  /^-.*\.[a-z][a-z\d]*$/is.test(arg) &&
  normalize(arg).startsWith('-') &&
  statOf(resolve(cwd, arg)) !== undefined;

/** No command's name has a slash or a dot. */
const isSurelyPath = (arg: string): boolean => /[./\\]/.test(arg) && !arg.startsWith('-');

/** Runs a command line, and returns its exit code. */
export async function main(given: readonly string[], io: Io): Promise<number> {
  const isPath = ({ name, yieldsToPath }: Command): boolean =>
    yieldsToPath === true && given.includes(name) && statOf(resolve(io.cwd, name)) !== undefined;
  try {
    const args = given.map((arg) => (isFileWithDash(arg, io.cwd) ? `./${arg}` : arg));
    // The commonest command lines need no parser, which takes longer to set up than a quiz takes to check.
    if (args.every(isSurelyPath)) return await lint.run(args, new Flags({}), io);
    const { parseArguments } = await import('./parse.js');
    const commands = NAMED_COMMANDS.filter((command) => !isPath(command));
    const request = await parseArguments(args, [lint, ...commands], io.stdout.columns);
    if ('command' in request) return await request.command.run(request.operands, request.flags, io);
    io.stdout.write(`${request.text}\n`);
    return EXIT.passed;
  } catch (error) {
    print(io.stderr, `quiz-lint: ${errorMessage(error)}`);
    for (const { name } of NAMED_COMMANDS.filter(isPath))
      print(io.stderr, `"${name}" is a path here. To use the command, run it from another folder.`);
    return EXIT.incomplete;
  }
}

export async function runProcess(): Promise<void> {
  const abort = (error: unknown): never => {
    print(process.stderr, `quiz-lint: stopped: ${reasonOf(error)}`);
    process.exit(EXIT.incomplete);
  };
  // A plugin can throw from a timer, or never finish loading. Neither may look like success.
  process.on('uncaughtException', abort);
  const onIdle = (): never => abort('a plugin never finished loading');
  process.on('beforeExit', onIdle);
  process.exitCode = await main(process.argv.slice(2), processIo());
  process.off('beforeExit', onIdle);
}
