import type { Diagnostic } from '../model/diagnostic.js';
import { CATEGORIES, type Category } from '../model/rule.js';
import type { FormatInput } from './format.js';

const UNCHANGED_RANK = CATEGORIES.length;
const WARNING_RANK = 2 * UNCHANGED_RANK;

export function categoryOf(rule: string, rules: FormatInput['rules']): Category {
  return rules.get(rule)?.category ?? 'style';
}

/**
 * For outputs that show only the first few: errors before warnings, then changed files before the others, then
 * broken before guessable before style. Ties keep their order.
 */
export function mostUrgentFirst(
  { result, rules }: FormatInput,
  isChanged: (file: string) => boolean = () => false,
): Diagnostic[] {
  const ranks: Diagnostic[][] = [];
  for (const diagnostic of result.diagnostics) {
    const rank =
      (diagnostic.severity === 'error' ? 0 : WARNING_RANK) +
      (isChanged(diagnostic.file) ? 0 : UNCHANGED_RANK) +
      CATEGORIES.indexOf(categoryOf(diagnostic.rule, rules));
    (ranks[rank] ??= []).push(diagnostic);
  }
  return ranks.flat();
}
