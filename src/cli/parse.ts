import yargs, { type Argv } from 'yargs';
import { suggest } from '../engine/schema/violations.js';
import { EXIT_HELP } from '../process/exit.js';
import { QuizLintError } from '../util/errors.js';
import { quote } from '../util/phrase.js';
import { VERSION } from '../version.js';
import { completions } from './completion.js';
import { COLOR_FLAGS, type Command, Flags } from './flags.js';

type Request =
  | { readonly command: Command; readonly operands: string[]; readonly flags: Flags }
  | { readonly text: string };

const HELP_COLUMNS = 110;

// A script may pass these to every command, also to one that prints no colour.
const HIDDEN_COLOR_FLAGS = { ...COLOR_FLAGS, color: { ...COLOR_FLAGS.color, hidden: true } };

const nameOf = (command: Command): string => `quiz-lint ${command.name}`.trim();

function describe(parser: Argv, command: Command): Argv {
  return parser
    .usage(
      `${[nameOf(command), command.operands, '[options]'].filter(Boolean).join(' ')}\n\n${command.summary}`,
    )
    .options(command.flags.color ? command.flags : { ...command.flags, ...HIDDEN_COLOR_FLAGS })
    .example(command.examples.map(([line, effect]) => [line, effect]));
}

function usageError(message: string, command: Command): QuizLintError {
  const unknown = /^Unknown arguments?: ([^,]*)/.exec(message)?.[1];
  const flag = unknown && `${unknown.length > 1 ? '--' : '-'}${unknown}`;
  const known = Object.keys(command.flags).map((name) => `--${name}`);
  const meant = flag && suggest(flag, known);
  const invalid = /Argument: (.*), Given: (.*), Choices: (.*)/.exec(message);
  const text = flag
    ? `unknown flag ${flag}${meant?.startsWith('did') ? `; ${meant}` : ''}`
    : invalid
      ? `--${invalid[1]} takes one of ${invalid[3]}, not ${invalid[2]}`
      : message
          .replace(/^Not enough arguments following: (.*)/, '--$1 needs a value')
          .replace(
            /^Arguments (\S+) and (\S+) are mutually exclusive/,
            "--$1 and --$2 can't be used together",
          );
  return new QuizLintError(`${text}\nSee "${nameOf(command)} --help".`);
}

/** What the arguments ask for: a command, or a text such as the help. The first command is the default. */
export async function parseArguments(
  args: readonly string[],
  commands: readonly [Command, ...Command[]],
  columns = HELP_COLUMNS,
): Promise<Request> {
  let chosen = commands[0];
  const parser = yargs()
    .scriptName('quiz-lint')
    .locale('en')
    .version(VERSION)
    .alias('help', 'h')
    .wrap(Math.min(columns, HELP_COLUMNS))
    .strictOptions()
    // Paths and refs are text: `1.10` is no number, and `--no-config` is a flag of its own.
    .parserConfiguration({
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .boolean('no-config')
    .epilogue(EXIT_HELP);
  for (const command of commands) {
    // Operands are left undeclared, since yargs would drop a "-" among them.
    const builder = (inner: Argv): Argv => describe(inner, (chosen = command));
    if (command.name) parser.command(command.name, command.summary, builder);
    // Given a default command, yargs would take "completion" for a path.
    else if (args[0] !== 'completion') parser.command('$0', false, builder);
  }
  parser.completion('completion', 'Print a completion script for bash or zsh', () =>
    completions(args.slice(2), commands),
  );

  let failure: Error | undefined;
  let text = '';
  const values = await parser.parseAsync(args, {}, (error, _values, output) => {
    failure = error ?? undefined;
    text = output;
  });
  if (failure) throw usageError(failure.message, chosen);
  if (text !== '' || 'get-yargs-completions' in values) return { text };
  const operands = values._.slice(chosen.name ? 1 : 0).map(String);
  if (!chosen.operands && operands[0] !== undefined)
    throw usageError(`${nameOf(chosen)} takes no path, but got ${quote(operands[0])}`, chosen);
  return { command: chosen, operands, flags: new Flags(values) };
}
