import type { RuleContext } from '../../src/model/rule.js';
import type { Finding, Rule } from '../../src/plugin.js';

/** What another file rule reports in this quiz under the project's settings, so that no fault is reported twice. */
export function findingsOf(rule: Rule, { quiz, optionsOf }: RuleContext<unknown>): Finding[] {
  const options = optionsOf?.(rule.id);
  return options && !rule.collect ? [...rule.check({ quiz, options, optionsOf })] : [];
}
