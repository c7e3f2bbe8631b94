import { optionValidators } from '#validators';
import { builtInRules, type Preset, presets } from '../../../rules/index.js';
import type { RuleSetting } from '../../engine/run-rules.js';
import {
  describeValue,
  describeViolation,
  suggest,
  type Validator,
  violations,
} from '../../engine/schema/violations.js';
import { FILE_FAULTS } from '../../model/faults.js';
import { childPointer, joinPointers } from '../../model/pointer.js';
import type { Finding, PresetName, Rule, RuleConfig, RuleOptions } from '../../model/rule.js';
import { QuizLintError } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import { quote } from '../../util/phrase.js';

export interface KnownRule {
  readonly rule: Rule;
  readonly validateOptions?: Validator;
}

/** By the id that users write. */
export type KnownRules = ReadonlyMap<string, KnownRule>;

export const BUILT_IN_RULES: KnownRules = new Map(
  builtInRules.map((rule) => [rule.id, { rule, validateOptions: optionValidators[rule.id] }]),
);

const LEVELS: readonly unknown[] = ['off', 'warning', 'error'];

export function defaultOptions(rule: Rule): RuleOptions {
  return Object.fromEntries(
    Object.entries(rule.options ?? {}).map(([name, schema]) => [name, schema.default]),
  );
}

/** The presets' settings with each layer of `rules` on top. A later layer keeps the options that it doesn't name. */
export function resolveSettings(
  known: KnownRules,
  presetNames: readonly PresetName[],
  layers: readonly RuleConfig[],
): RuleSetting[] {
  const active: Preset[] = [presets.recommended, ...presetNames.map((name) => presets[name])];
  const warningsAreErrors = active.some((preset) => preset.warningsAreErrors);
  return [...known].map(([id, { rule }]) => {
    const isOn = active.some((preset) => preset.rules.includes(rule));
    let level = rule.level;
    if (BUILT_IN_RULES.has(id)) level = !isOn ? 'off' : warningsAreErrors ? 'error' : level;
    const options = Object.assign(defaultOptions(rule), ...active.map((preset) => preset.options?.[id]));
    for (const { [id]: entry } of layers) {
      if (entry === undefined) continue;
      level = typeof entry === 'string' ? entry : entry[0];
      if (typeof entry !== 'string') Object.assign(options, entry[1]);
    }
    const isLevelSet = warningsAreErrors || layers.some((layer) => layer[id] !== undefined);
    return { id, rule, level, isLevelSet, options };
  });
}

export function unknownRule(id: string, known: Iterable<string>): Pick<Finding, 'message' | 'help'> {
  return {
    message: `unknown rule ${quote(id)}`,
    help: suggest(id, [...known]) ?? '"quiz-lint rules" lists them',
  };
}

function optionFaults(id: string, { rule, validateOptions }: KnownRule, options: unknown): Finding[] {
  if (!isObject(options)) return [{ pointer: '', message: `the options of ${quote(id)} must be an object` }];
  const names = Object.keys(rule.options ?? {});
  const unknown = Object.keys(options).filter((name) => !names.includes(name));
  const faults: Finding[] = unknown.map((name) => ({
    pointer: childPointer('', name),
    atKey: true,
    message: `${quote(id)} has no option ${quote(name)}`,
    help: suggest(name, names),
  }));
  const errors = validateOptions ? violations(validateOptions, options) : [];
  return faults.concat(errors.map((error) => describeViolation(error, options, 'the options')));
}

const nestedAt = (outer: string, faults: readonly Finding[]): Finding[] =>
  faults.map((fault) => ({ ...fault, pointer: joinPointers(outer, fault.pointer) }));

/** What is wrong with one rule's setting. The pointers start at that setting. */
function settingFaults(id: string, entry: unknown, known: KnownRules): Finding[] {
  const fault = (details: Omit<Finding, 'pointer'>, pointer = ''): Finding[] => [{ pointer, ...details }];
  const knownRule = known.get(id);
  if (FILE_FAULTS.has(id))
    return fault({ atKey: true, message: `${quote(id)} is a fault of the file, which is always an error` });
  if (!knownRule) return fault({ atKey: true, ...unknownRule(id, known.keys()) });
  const [level, options, ...rest] = Array.isArray(entry) ? entry : [entry];
  if (isObject(level) || level === undefined || rest.length > 0)
    return fault({
      message: `${quote(id)} takes a level, or a level and options`,
      help: 'write "error" or ["error", { … }]',
    });
  if (!LEVELS.includes(level))
    return fault(
      { message: `${describeValue(level)} is not a level`, help: suggest(level, LEVELS) },
      Array.isArray(entry) ? childPointer('', 0) : '',
    );
  return options === undefined ? [] : nestedAt(childPointer('', 1), optionFaults(id, knownRule, options));
}

/** What is wrong with the `rules` object at `pointer`. */
export function ruleConfigFaults(rules: object, known: KnownRules, pointer = ''): Finding[] {
  return Object.entries(rules).flatMap(([id, entry]) =>
    nestedAt(childPointer(pointer, id), settingFaults(id, entry, known)),
  );
}

/** Checks presets and rules that come from flags or from a program, and so have no place in a file. */
export function checkGivenSettings(
  presetNames: readonly string[],
  rules: RuleConfig,
  known: KnownRules,
): void {
  if (!Array.isArray(presetNames) || !isObject(rules))
    throw new QuizLintError('"presets" must be a list, and "rules" an object');
  const faults = [
    ...presetNames
      .filter((name) => !Object.hasOwn(presets, name))
      .map((name) => ({
        message: `unknown preset ${describeValue(name)}`,
        help: suggest(name, Object.keys(presets)),
      })),
    ...ruleConfigFaults(rules, known),
  ];
  if (faults.length > 0)
    throw new QuizLintError(
      faults.map(({ message, help }) => (help ? `${message}; ${help}` : message)).join('\n'),
    );
}

/** One line for a project that runs without the preset `latest`. */
export function latestNote({
  presets: active,
}: {
  readonly presets: readonly PresetName[];
}): string | undefined {
  if (active.includes('latest')) return undefined;
  return 'The preset "latest" also finds wrong keys, drifted translations and more give-aways: try --preset latest.';
}
