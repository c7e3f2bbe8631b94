import { isObject } from './json.js';
import type { Problem } from './problem.js';
import type { Quiz } from './quiz.js';
import type { Finding, Rule, RuleOptions, Severity } from './rule.js';

/** A rule with its setting for one file. */
export interface RuleSetting {
  /** With the plugin's name, if any. */
  readonly id: string;
  readonly rule: Rule;
  readonly level: Severity | 'off';
  readonly options: RuleOptions;
}

export type OnRuleError = (ruleId: string, error: unknown) => void;

const isOptional = (value: unknown, test: (value: unknown) => boolean): boolean =>
  value === undefined || test(value);
const isText = (value: unknown): boolean => typeof value === 'string';
const isPointer = (value: unknown): boolean =>
  typeof value === 'string' && (value === '' || value.startsWith('/'));
const isPlace = (value: unknown): boolean =>
  isObject(value) && isPointer(value.pointer) && isText(value.message);
const isEdit = (value: unknown): boolean => isObject(value) && isPointer(value.pointer) && isText(value.op);
const isFix = (fix: unknown): boolean =>
  isObject(fix) &&
  isText(fix.description) &&
  typeof fix.safe === 'boolean' &&
  Array.isArray(fix.edits) &&
  fix.edits.every(isEdit);

/** Plugins are plain JavaScript, so nothing has checked what they yield. */
function flawOf(finding: Finding): string | undefined {
  if (!isPlace(finding)) return 'a "pointer" (a JSON Pointer) and a "message"';
  if (!isOptional(finding.help, isText) || !isOptional(finding.variant, isText))
    return 'text for "help" and "variant"';
  if (!isOptional(finding.related, (list) => Array.isArray(list) && list.every(isPlace)))
    return 'a list of { pointer, message } for "related"';
  if (!isOptional(finding.causes, (list) => Array.isArray(list) && list.every(isPointer)))
    return 'a list of pointers for "causes"';
  return isOptional(finding.fix, isFix) ? undefined : '{ description, safe, edits } for "fix"';
}

/** What a rule's `check` returned, as well-formed findings. Throws where it is anything else. */
export function findingsOf<Found extends Finding>(result: Iterable<Found> | undefined): Found[] {
  if (result === undefined) return [];
  if (typeof result?.[Symbol.iterator] !== 'function') {
    if (result instanceof Promise) result.catch(() => undefined);
    throw new TypeError('check must yield findings or return a list of them, and cannot be async');
  }
  const findings = [...result];
  for (const finding of findings) {
    const flaw = flawOf(finding);
    if (flaw) throw new TypeError(`a finding needs ${flaw}`);
  }
  return findings;
}

export function toProblem(finding: Finding, rule: string, severity: Severity): Problem {
  const { pointer, atKey, message, help, related, fix, variant, causes } = finding;
  return { rule, severity, pointer, atKey, message, help, related, fix, variant, causes };
}

/** A rule that throws is reported, and the others still run. */
export function runFileRules(quiz: Quiz, settings: readonly RuleSetting[], onError: OnRuleError): Problem[] {
  const problems: Problem[] = [];
  for (const { id, rule, level, options } of settings) {
    if (level === 'off' || rule.collect) continue;
    try {
      for (const finding of findingsOf(rule.check({ quiz, options })))
        problems.push(toProblem(finding, id, level));
    } catch (error) {
      onError(id, error);
    }
  }
  return problems;
}
