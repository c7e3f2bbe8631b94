import type { Options } from 'yargs';
import type { PresetName, RuleConfig } from '../model/rule.js';
import type { Io } from '../process/io.js';
import type { WorkspaceOptions } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import { quote } from '../util/phrase.js';

export type FlagSpecs = Record<string, Options>;

export interface Command {
  /** The empty name is the default command. */
  readonly name: string;
  /** As help shows them: `[paths..]`. Absent where the command takes none. */
  readonly operands?: string;
  readonly summary: string;
  /** Set on a command that is newer than the first release: where a path has its name, the word means that path. */
  readonly yieldsToPath?: boolean;
  readonly flags: FlagSpecs;
  /** Pairs of a command line and what it does. */
  readonly examples: readonly (readonly [string, string])[];
  /** Returns the exit code. */
  run(operands: string[], flags: Flags, io: Io): Promise<number>;
}

/** The parsed flags. Where one that takes a single value is repeated, the last wins. */
export class Flags {
  constructor(private readonly values: Readonly<Record<string, unknown>>) {}

  has(name: string): boolean {
    return this.values[name] === true;
  }

  list(name: string): string[] {
    return [this.values[name] ?? []].flat().map(String);
  }

  text(name: string): string | undefined {
    return this.list(name).at(-1);
  }
}

export const valueFlag = (describe: string, more: Options = {}): Options => ({
  type: 'string',
  requiresArg: true,
  describe,
  ...more,
});
export const switchFlag = (describe: string): Options => ({ type: 'boolean', describe });

export const CONFIG_FLAGS: FlagSpecs = {
  config: valueFlag('Use this config file'),
  'no-config': { ...switchFlag('Use no config file'), conflicts: 'config' },
};

export const RULE_FLAGS: FlagSpecs = {
  preset: valueFlag('Add a preset: latest, strict or item-writing (repeats)'),
  rule: valueFlag('Set a level, as id=off|warning|error (repeats)'),
};

export const COLOR_FLAGS: FlagSpecs = {
  color: valueFlag('When to use colour', {
    choices: ['auto', 'always', 'never'],
    defaultDescription: 'auto',
  }),
  'no-color': { type: 'boolean', hidden: true },
};

export const OUTPUT_FILE_FLAG: FlagSpecs = { 'output-file': valueFlag('Write the output to this file') };

function ruleLevels(flags: Flags): RuleConfig {
  const pairs = flags.list('rule').map((text) => {
    const at = text.lastIndexOf('=');
    if (at < 1) throw new QuizLintError(`--rule takes id=off, id=warning or id=error, not ${quote(text)}`);
    return [text.slice(0, at), text.slice(at + 1)];
  });
  return Object.fromEntries(pairs);
}

/** The project that the shared flags describe. Their values are checked when it is opened. */
export function workspaceOptions(paths: string[], flags: Flags, io: Io): WorkspaceOptions {
  return {
    cwd: io.cwd,
    paths,
    config: flags.has('no-config') ? false : flags.text('config'),
    presets: flags.list('preset') as PresetName[],
    rules: ruleLevels(flags),
  };
}
