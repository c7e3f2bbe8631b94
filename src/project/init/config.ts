import type { PresetName } from '../../core/rule.js';
import { listOf, quote } from '../../text/phrase.js';
import { createFile, exists, extendFile, settingIn } from './files.js';
import { jsonc } from './jsonc.js';
import type { Outcome } from './outcome.js';
import { schemaUrl } from './schemas.js';
import type { Site } from './site.js';

export const presetsOf = ({ configFile }: Site): unknown[] => [settingIn(configFile, 'presets')].flat();

const named = (presets: readonly string[]): string =>
  listOf(
    presets.map((name) => quote(name)),
    'and',
  );

export function setUpConfig(site: Site, wanted: readonly PresetName[]): Outcome {
  const present = [...presetsOf(site), 'recommended'];
  const added = [...new Set(wanted)].filter((name) => !present.includes(name));
  if (added.length > 0 && exists(site.configFile))
    return extendFile(site.configFile, { presets: added }, `adds ${named(added)}`);
  const presets = ['recommended', ...added];
  const config = { $schema: schemaUrl(site, 'config', site.root), presets, rules: {} };
  return createFile(site.configFile, jsonc.stringify(config), `the rules of ${named(presets)}`);
}
