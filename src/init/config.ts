import type { PresetName } from '../model/rule.js';
import { listOf } from '../util/phrase.js';
import type { Context } from './context.js';
import { createFile, exists, extendFile, type Outcome, settingIn } from './files.js';
import { jsonc } from './jsonc.js';
import { schemaUrl } from './schemas.js';

export const presetsOf = ({ configFile }: Context): unknown[] => [settingIn(configFile, 'presets')].flat();

const named = (presets: readonly string[]): string =>
  listOf(
    presets.map((name) => `"${name}"`),
    'and',
  );

export function setUpConfig(context: Context, wanted: readonly PresetName[]): Outcome {
  const present = [...presetsOf(context), 'recommended'];
  const added = [...new Set(wanted)].filter((name) => !present.includes(name));
  if (added.length > 0 && exists(context.configFile))
    return extendFile(context.configFile, { presets: added }, `adds ${named(added)}`);
  const presets = [...new Set(['latest', ...added])];
  const config = { $schema: schemaUrl(context, 'config', context.root), presets, rules: {} };
  return createFile(context.configFile, jsonc.stringify(config), `the rules of ${named(presets)}`);
}
