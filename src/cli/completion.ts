import { presets } from '../../rules/index.js';
import { FILE_FAULTS } from '../model/faults.js';
import { BUILT_IN_RULES } from '../project/config/rule-settings.js';
import type { Command } from './flags.js';

function candidates(
  before: readonly string[],
  current: string,
  commands: readonly [Command, ...Command[]],
): readonly string[] {
  const command = commands.find(({ name }) => name === before[0]) ?? commands[0];
  const previous = /^--(.*)/.exec(before.at(-1) ?? '')?.[1] ?? '';
  const flag = Object.hasOwn(command.flags, previous) ? command.flags[previous] : undefined;
  if (previous === 'preset') return Object.keys(presets);
  if (previous === 'rule') return [...BUILT_IN_RULES.keys()];
  if (flag?.requiresArg) return flag.choices?.map(String) ?? [];
  if (current.startsWith('-'))
    return [
      ...Object.keys(command.flags).filter((name) => !command.flags[name]?.hidden),
      'help',
      'version',
    ].map((name) => `--${name}`);
  if (command.name === 'explain') return [...FILE_FAULTS.keys(), ...BUILT_IN_RULES.keys()];
  return before.length === 0 ? commands.map(({ name }) => name).filter(Boolean) : [];
}

/** The completions of the last word. If there are none, the shell completes a path. */
export function completions(words: readonly string[], commands: readonly [Command, ...Command[]]): string[] {
  // Bash passes `--format=s` as three words.
  const current = (words.at(-1) ?? '').replace(/^=$/, '');
  const before = words.slice(0, -1).filter((word) => word !== '=');
  return candidates(before, current, commands).filter((word) => word.startsWith(current));
}
