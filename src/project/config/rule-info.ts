import { FILE_FAULTS } from '../../model/faults.js';
import type { RuleInfo } from '../../output/format.js';
import type { KnownRules } from './rule-settings.js';

/** What outputs tell of each rule and each fault of the file, by id. */
export function ruleInfo(known: KnownRules): Map<string, RuleInfo> {
  const info = new Map<string, RuleInfo>(FILE_FAULTS);
  for (const [id, { rule }] of known)
    info.set(id, {
      category: rule.category ?? 'style',
      summary: rule.docs.summary,
      why: rule.docs.why ?? '',
    });
  return info;
}
