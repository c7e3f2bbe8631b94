import type { Diagnostic } from '../model/diagnostic.js';
import type { Category } from '../model/rule.js';
import type { FormatInput } from './format.js';

const CATEGORY_RANKS: Record<Category, number> = { broken: 0, guessable: 1, style: 2 };
const UNCHANGED_RANK = 3;
const WARNING_RANK = 6;

export function categoryOf(rule: string, rules: FormatInput['rules']): Category {
  return rules.get(rule)?.category ?? 'style';
}

/**
 * For where only the first few are seen: errors before warnings, then changed files before the others, then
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
      CATEGORY_RANKS[categoryOf(diagnostic.rule, rules)];
    (ranks[rank] ??= []).push(diagnostic);
  }
  return ranks.flat();
}
