import { validateConfig } from '#validators';
import { basename, dirname, join, resolve } from 'node:path';
import type { LinterConfig } from '../../engine/linter.js';
import type { RuleSetting } from '../../engine/run-rules.js';
import { describeViolation, violations } from '../../engine/schema/violations.js';
import type { Exception } from '../../model/exception.js';
import { childPointer } from '../../model/pointer.js';
import type { Finding, PresetName, RuleConfig } from '../../model/rule.js';
import { getOrAdd } from '../../util/cache.js';
import { QuizLintError, reasonOf } from '../../util/errors.js';
import { printable, quote } from '../../util/phrase.js';
import { globTest, type PathTest, realPath, relativePath, statOf, upwards } from '../files/paths.js';
import { type Layout, Translations } from '../files/translations.js';
import { type ConfigException, exceptionFaults, Exceptions } from './exceptions.js';
import { type FormatEntry, type Formats, loadFormats } from './formats.js';
import {
  BUILT_IN_RULES,
  checkGivenSettings,
  type KnownRules,
  resolveSettings,
  ruleConfigFaults,
} from './rule-settings.js';
import { SettingsFile } from './settings-file.js';

export const CONFIG_NAME = 'quiz-lint.config.json';

interface ConfigData {
  presets?: PresetName[];
  files?: string[];
  ignore?: string[];
  plugins?: string[];
  schema?: string;
  translations?: Layout[];
  formats?: FormatEntry[];
  rules?: RuleConfig;
  overrides?: { files: string[]; rules: RuleConfig }[];
  exceptions?: Exception[];
}

export interface ConfigOptions {
  readonly cwd: string;
  readonly paths?: readonly string[];
  readonly config?: string | false;
  readonly presets?: readonly PresetName[];
  readonly rules?: RuleConfig;
  /** False where the project's code must not run: its plugins and their settings are then ignored. */
  readonly trustPlugins?: boolean;
}

/** Paths that go in or come out are relative to `root`. */
export interface Config extends LinterConfig {
  /** The config file, if there is one. */
  readonly file?: string;
  readonly root: string;
  readonly files?: readonly string[];
  readonly isIgnored: PathTest;
  readonly translations: Translations;
  readonly formats: Formats;
  /** All the data that the settings were made from, for the cache's key. */
  readonly inputs: readonly unknown[];
  readonly rules: KnownRules;
  readonly exceptions: Exceptions;
  /** Those of the config and of the command line. */
  readonly presets: readonly PresetName[];
  /** The settings that the project would have with the preset `latest`. */
  readonly latestSettingsFor: LinterConfig['settingsFor'];
}

export function nearestConfig(folder: string, known = new Map<string, boolean>()): string | undefined {
  for (const above of upwards(folder)) {
    const file = join(above, CONFIG_NAME);
    if (getOrAdd(known, above, () => statOf(file) !== undefined)) return file;
  }
  return undefined;
}

export function findConfig({ cwd, paths = [], config }: ConfigOptions): string | undefined {
  if (config !== undefined) return config === false ? undefined : resolve(cwd, config);
  const known = new Map<string, boolean>();
  const here = nearestConfig(cwd, known);
  if (here) return here;
  const found = paths.flatMap(
    (path) =>
      nearestConfig(resolve(cwd, path), known) ?? nearestConfig(realPath(resolve(cwd, path)), known) ?? [],
  );
  const [first] = found;
  const other = first && [...new Set(found)].find((file) => realPath(file) !== realPath(first));
  if (!other) return first;
  const [one, two] = [first, other].map((file) => printable(relativePath(cwd, file)));
  throw new QuizLintError(
    `the paths belong to two projects, ${one} and ${two}\nLint each on its own, or choose one with --config.`,
  );
}

function readConfig(file: SettingsFile): ConfigData {
  file.throwIfAny(
    violations(validateConfig, file.data).map((error) => {
      const fault = describeViolation(error, file.data, 'the config');
      return error.keyword === 'pattern'
        ? { ...fault, message: error.parentSchema?.patternErrorMessage }
        : fault;
    }),
  );
  const data = file.data as ConfigData;
  data.translations?.forEach(({ source, translation }, index) => {
    if (source.includes('{path}') === translation.includes('{path}')) return;
    throw file.error({
      pointer: childPointer('', 'translations', index),
      message: '{path} must be in both "source" and "translation"',
    });
  });
  return data;
}

async function loadRules(
  file: SettingsFile,
  data: ConfigData,
  root: string,
  trustPlugins: boolean,
): Promise<KnownRules> {
  const known = new Map(BUILT_IN_RULES);
  for (const [index, specifier] of (trustPlugins ? (data.plugins ?? []) : []).entries()) {
    try {
      await (await import('./plugins.js')).loadPlugin(specifier, root, known);
    } catch (error) {
      throw file.error({
        pointer: childPointer('', 'plugins', index),
        message: `can't load the plugin ${quote(specifier, 200)}: ${reasonOf(error)}`,
      });
    }
  }
  const faultsOf = (rules: RuleConfig, pointer: string): Finding[] =>
    ruleConfigFaults(
      Object.fromEntries(Object.entries(rules).filter(([id]) => trustPlugins || !id.includes('/'))),
      known,
      pointer,
    );
  file.throwIfAny([
    ...faultsOf(data.rules ?? {}, childPointer('', 'rules')),
    ...(data.overrides ?? []).flatMap(({ rules }, index) =>
      faultsOf(rules, childPointer('', 'overrides', index, 'rules')),
    ),
    ...exceptionFaults(data.exceptions ?? [], known, trustPlugins),
  ]);
  return known;
}

function settingsByPath(
  data: ConfigData,
  known: KnownRules,
  presets: readonly PresetName[],
  given: RuleConfig = {},
): Config['settingsFor'] {
  const overrides = (data.overrides ?? []).map(({ files, rules }, index) => ({
    index,
    applies: globTest(files),
    rules,
  }));
  const resolved = new Map<string, RuleSetting[]>();
  return (path) => {
    const applying = overrides.filter(({ applies }) => path !== undefined && applies(path));
    const key = applying.map(({ index }) => index).join();
    return getOrAdd(resolved, key, () =>
      resolveSettings(known, presets, [data.rules ?? {}, ...applying.map(({ rules }) => rules), given]),
    );
  };
}

function locatedExceptions(file: SettingsFile, { exceptions = [] }: ConfigData): ConfigException[] {
  return exceptions.map((exception, index) => ({
    ...exception,
    place: () => file.placeOf(childPointer('', 'exceptions', index)),
  }));
}

export async function loadConfig(options: ConfigOptions): Promise<Config> {
  const path = findConfig(options);
  const root = path ? dirname(path) : options.cwd;
  const file = path === undefined ? undefined : new SettingsFile(path, relativePath(options.cwd, path));
  const data = file ? readConfig(file) : {};
  const rules = file ? await loadRules(file, data, root, options.trustPlugins ?? true) : BUILT_IN_RULES;
  checkGivenSettings(options.presets ?? [], options.rules ?? {}, rules);
  const exceptions = new Exceptions(file ? locatedExceptions(file, data) : [], root);
  const translations = new Translations(root, data.translations ?? []);
  const presets = [...(data.presets ?? []), ...(options.presets ?? [])];
  const inputs: unknown[] = [data, options.presets, options.rules];
  return {
    inputs,
    file: path,
    configFile:
      path === undefined ? undefined : { path: basename(path), shown: relativePath(options.cwd, path) },
    root,
    files: data.files,
    isIgnored: globTest(data.ignore ?? []),
    translations,
    formats: await loadFormats(data.formats ?? [], translations, file),
    ownSchema:
      data.schema === undefined
        ? undefined
        : await (
            await import('./compile-schema.js')
          ).compileOwnSchema(resolve(root, data.schema), options.cwd, inputs),
    rules,
    presets,
    exceptions,
    exceptionsFor: (quiz) => exceptions.at(quiz),
    settingsFor: settingsByPath(data, rules, presets, options.rules),
    latestSettingsFor: settingsByPath(data, rules, [...presets, 'latest'], options.rules),
  };
}
