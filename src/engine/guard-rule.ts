import { isPointer } from '../model/pointer.js';
import type { Finding, Rule } from '../model/rule.js';
import { isObject } from '../util/json.js';
import { quote } from '../util/phrase.js';

const RULE_ID = /^[\w.-]+$/;

function missingFromRule(rule: unknown): string | undefined {
  if (!isObject(rule) || typeof rule.id !== 'string' || !RULE_ID.test(rule.id))
    return 'an "id" of letters, digits and dashes';
  if (typeof rule.check !== 'function' || !['function', 'undefined'].includes(typeof rule.collect))
    return 'a "check" function';
  if (!['off', 'warning', 'error'].includes(rule.level as string))
    return 'a "level" of "error", "warning" or "off"';
  if (![undefined, 'broken', 'guessable', 'style'].includes(rule.category as string))
    return 'a "category" of "broken", "guessable" or "style"';
  if (!isObject(rule.docs) || typeof rule.docs.summary !== 'string') return '"docs" with a "summary"';
  const hasDefaults =
    rule.options === undefined ||
    (isObject(rule.options) &&
      Object.values(rule.options).every((schema) => isObject(schema) && 'default' in schema));
  return hasDefaults ? undefined : '"options" that give each option a JSON Schema with a "default"';
}

const isOptional = (value: unknown, test: (value: unknown) => boolean): boolean =>
  value === undefined || test(value);
const isText = (value: unknown): boolean => typeof value === 'string';
const isPlace = (value: unknown): boolean =>
  isObject(value) && isPointer(value.pointer) && isText(value.message);
const isEdit = (value: unknown): boolean => isObject(value) && isPointer(value.pointer) && isText(value.op);
const isFix = (fix: unknown): boolean =>
  isObject(fix) &&
  isText(fix.description) &&
  typeof fix.safe === 'boolean' &&
  Array.isArray(fix.edits) &&
  fix.edits.every(isEdit);

function missingFromFinding(finding: Finding & { path?: unknown }, needsPath: boolean): string | undefined {
  if (!isPlace(finding)) return 'a "pointer" (a JSON Pointer) and a "message"';
  if (needsPath && !isText(finding.path)) return 'the "path" of its file';
  if (!isOptional(finding.help, isText) || !isOptional(finding.variant, isText))
    return 'text for "help" and "variant"';
  if (!isOptional(finding.related, (list) => Array.isArray(list) && list.every(isPlace)))
    return 'a list of { pointer, message } for "related"';
  if (!isOptional(finding.causes, (list) => Array.isArray(list) && list.every(isPointer)))
    return 'a list of pointers for "causes"';
  return isOptional(finding.fix, isFix) ? undefined : '{ description, safe, edits } for "fix"';
}

function checkedFindings(result: Iterable<Finding> | undefined, needsPath: boolean): Finding[] {
  if (result === undefined) return [];
  if (typeof result?.[Symbol.iterator] !== 'function') {
    if (result instanceof Promise) result.catch(() => undefined);
    throw new TypeError('check must yield findings or return a list of them, and cannot be async');
  }
  const findings = [...result];
  for (const finding of findings) {
    const missing = missingFromFinding(finding, needsPath);
    if (missing) throw new TypeError(`a finding needs ${missing}`);
  }
  return findings;
}

/** A plugin is plain JavaScript. Throws for a malformed rule. The returned rule throws for a malformed finding. */
export function guardRule(rule: Rule): Rule {
  const missing = missingFromRule(rule);
  if (missing)
    throw new Error(
      `${typeof rule?.id === 'string' ? `the rule ${quote(rule.id)}` : 'each rule'} needs ${missing}`,
    );
  const check = (context: never): Finding[] =>
    checkedFindings(rule.check(context), rule.collect !== undefined);
  return { ...rule, traits: undefined, collect: rule.collect?.bind(rule), check } as Rule;
}
