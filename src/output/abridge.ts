import type { Diagnostic } from '../model/diagnostic.js';
import { CATEGORIES } from '../model/rule.js';
import { sum } from '../util/arithmetic.js';
import { groupBy } from '../util/group-by.js';
import type { FormatInput } from './format.js';
import { MANY } from './summary.js';
import { categoryOf, mostUrgentFirst } from './urgency.js';

const SHOWN_OF_A_RULE = 3;
const BROKEN_SHOWN = 40;

export interface RuleSample {
  readonly rule: string;
  readonly shown: readonly Diagnostic[];
  readonly hidden: readonly Diagnostic[];
}

/** How many findings each broken rule may show, so that one rule's flood does not hide another rule. */
function brokenLimit(counts: readonly number[]): number {
  const shownWith = (limit: number): number => sum(counts, (count) => Math.min(count, limit));
  let limit = BROKEN_SHOWN;
  while (limit > SHOWN_OF_A_RULE && shownWith(limit) > BROKEN_SHOWN) limit--;
  return limit;
}

/**
 * The first findings of each rule, or undefined if the run is short enough to show whole.
 * The most urgent rule comes last, because a terminal shows the end of the output.
 */
export function abridge(input: FormatInput): RuleSample[] | undefined {
  if (input.result.diagnostics.length <= MANY) return undefined;
  const rank = (rule: string): number => CATEGORIES.indexOf(categoryOf(rule, input.rules));
  const isBroken = (rule: string): boolean => categoryOf(rule, input.rules) === 'broken';
  const groups = [...groupBy(mostUrgentFirst(input), ({ rule }) => rule)];
  const ofBroken = brokenLimit(groups.filter(([rule]) => isBroken(rule)).map(([, all]) => all.length));
  const samples = groups
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([rule, all]) => {
      const limit = isBroken(rule) ? ofBroken : SHOWN_OF_A_RULE;
      return { rule, shown: all.slice(0, limit), hidden: all.slice(limit) };
    });
  return samples.some(({ hidden }) => hidden.length > 0) ? samples.reverse() : undefined;
}
