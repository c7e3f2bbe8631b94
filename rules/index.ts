import type { Rule } from '../src/plugin.js';
import { itemWriting } from './presets/item-writing.js';
import { recommended } from './presets/recommended.js';
import { strict } from './presets/strict.js';

export interface Preset {
  readonly rules: readonly Rule[];
  /** Options by rule id, in place of the rules' defaults. */
  readonly options?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** Makes every preset's warnings errors. */
  readonly warningsAreErrors?: boolean;
}

/** A released preset is frozen: a later rule starts off, or comes in a new preset. */
export const presets = {
  recommended: { rules: recommended },
  strict: { rules: strict, options: { 'option-count': { min: 4, max: 4 } }, warningsAreErrors: true },
  'item-writing': { rules: itemWriting },
} satisfies Record<string, Preset>;

export const builtInRules: readonly Rule[] = Object.values(presets).flatMap((preset) => preset.rules);
