import type { PresetName } from '../model/rule.js';
import { listOf, plural } from '../util/phrase.js';
import type { Context } from './context.js';
import { createFile, exists, extendFile, type Outcome, settingIn } from './files.js';
import type { Inference } from './infer/index.js';
import { jsonc } from './jsonc.js';
import { schemaUrl } from './schemas.js';

export const presetsOf = ({ configFile }: Context): unknown[] => [settingIn(configFile, 'presets')].flat();

const named = (presets: readonly string[]): string =>
  listOf(
    presets.map((name) => `"${name}"`),
    'and',
  );

export function setUpConfig(
  context: Context,
  wanted: readonly PresetName[],
  { formats, translations }: Inference,
): Outcome {
  const present = [...presetsOf(context), 'recommended'];
  const added = [...new Set(wanted)].filter((name) => !present.includes(name));
  const mapped = { ...(formats.length > 0 && { formats }), ...(translations.length > 0 && { translations }) };
  const news = [
    ...(formats.length > 0 ? [plural(formats.length, 'mapping')] : []),
    ...(translations.length > 0 ? ['the layout of the translations'] : []),
  ];
  if (added.length + formats.length > 0 && exists(context.configFile)) {
    const note = `adds ${listOf([...added.map((name) => named([name])), ...news], 'and')}`;
    return extendFile(context.configFile, { ...(added.length > 0 && { presets: added }), ...mapped }, note);
  }
  const presets = [...new Set(['latest', ...added])];
  const config = { $schema: schemaUrl(context, 'config', context.root), presets, ...mapped, rules: {} };
  return createFile(
    context.configFile,
    jsonc.stringify(config),
    listOf([`the rules of ${named(presets)}`, ...news], 'and'),
  );
}
