import type { OptionSchemas } from '../../src/model/rule.js';

// JSON Schemas for the options of rules.

type OptionSchema<Value> = OptionSchemas<{ option: Value }>['option'];

export function booleanOption(description: string, value: boolean): OptionSchema<boolean> {
  return { type: 'boolean', default: value, description };
}

export function integerOption(description: string, value: number, minimum = 1): OptionSchema<number> {
  return { type: 'integer', minimum, default: value, description };
}

export function ratioOption(description: string, value: number): OptionSchema<number> {
  return { ...integerOption(description, value), type: 'number' };
}

export function wordListOption(
  description: string,
  words: readonly string[],
): OptionSchema<readonly string[]> {
  return { type: 'array', items: { type: 'string', minLength: 1 }, default: words, description };
}

export const alphaOption = {
  type: 'number',
  exclusiveMinimum: 0,
  maximum: 0.5,
  default: 0.01,
  description: 'How unlikely by luck a pattern must be to be reported. Lower values report less.',
};

export const anyLanguage = booleanOption(
  'Also check questions that are not in English. Word lists are English until you set your own.',
  false,
);

export const catchAllOptions = {
  phrases: wordListOption('More phrases to report, besides the English wordings that are built in.', []),
  allow: wordListOption('An option that holds one of these phrases passes.', []),
  anyLanguage,
};
