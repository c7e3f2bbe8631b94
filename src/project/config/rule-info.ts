import { FILE_FAULTS } from '../../model/faults.js';
import type { RuleInfo } from '../../output/format.js';
import type { KnownRules } from './rule-settings.js';

/** What outputs tell of each rule and each fault of the file, by id. */
export function ruleInfo(known: KnownRules): Map<string, RuleInfo> {
  const rules = [...known].map(
    ([id, { rule }]) =>
      [
        id,
        { category: rule.category ?? 'style', summary: rule.docs.summary, why: rule.docs.why ?? '' },
      ] as const,
  );
  return new Map([...FILE_FAULTS, ...rules]);
}
