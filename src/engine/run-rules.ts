import { MAX_FINDINGS, type RuleFinding } from '../model/faults.js';
import type { Quiz } from '../model/quiz.js';
import type { Finding, Rule, RuleOptions, Severity } from '../model/rule.js';

/** A rule with its setting for one file. */
export interface RuleSetting {
  /** With the plugin's name, if any. */
  readonly id: string;
  readonly rule: Rule;
  readonly level: Severity | 'off';
  readonly options: RuleOptions;
}

export type OnRuleError = (ruleId: string, error: unknown) => void;

export function toProblem(finding: Finding, rule: string, severity: Severity): RuleFinding {
  const { pointer, atKey, message, help, related, fix, variant, causes } = finding;
  return { rule, severity, pointer, atKey, message, help, related, fix, variant, causes };
}

/** A rule that throws is reported, and the others still run. */
export function runFileRules(
  quiz: Quiz,
  settings: readonly RuleSetting[],
  onError: OnRuleError,
): RuleFinding[] {
  const problems: RuleFinding[] = [];
  for (const { id, rule, level, options } of settings) {
    if (level === 'off' || rule.collect) continue;
    try {
      for (const finding of rule.check({ quiz, options }))
        if (problems.push(toProblem(finding, id, level)) > MAX_FINDINGS) return problems;
    } catch (error) {
      onError(id, error);
    }
  }
  return problems;
}
