// What the terminal's summary, the Action's summary and `init` all say about a run.
import pc from 'picocolors';
import type { Diagnostic, LintResult } from '../model/diagnostic.js';
import { FILE_FAULTS } from '../model/faults.js';
import type { Category } from '../model/rule.js';
import { groupBy } from '../util/group-by.js';
import { formatCount, listOf, plural } from '../util/phrase.js';
import type { FormatInput } from './format.js';
import { categoryOf } from './urgency.js';

/** With this many findings, the list is too long to read, and too long to fix before the next commit. */
export const MANY = 20;

/** "Found 2 errors in 3 files (18 questions)." It holds no user's text. */
export function summarySentence(
  { summary, failures }: LintResult,
  { color = false, fileNoun = 'file' }: { color?: boolean; fileNoun?: string } = {},
): string {
  const { files, questions, errors, warnings, baselined, excepted } = summary;
  const { bold, green, red, yellow } = pc.createColors(color);
  const counts = [
    ...(errors > 0 ? [red(plural(errors, 'error'))] : []),
    ...(warnings > 0 ? [yellow(plural(warnings, 'warning'))] : []),
  ];
  const none = `No ${baselined > 0 ? 'new ' : ''}findings`;
  const found =
    counts.length > 0 ? `Found ${listOf(counts, 'and')}` : failures.length > 0 ? none : green(none);
  const findings = (count: number, isMore: boolean): string =>
    plural(count, isMore ? 'more finding' : 'finding');
  return [
    `${bold(found)} in ${plural(files, fileNoun)} (${plural(questions, 'question')}).`,
    baselined > 0 && `The baseline accepts ${findings(baselined, counts.length > 0)}.`,
    excepted > 0 && `Exceptions cover ${findings(excepted, counts.length + baselined > 0)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export interface RuleCount {
  readonly rule: string;
  readonly category: Category;
  readonly total: number;
  readonly errors: number;
}

/** In the order of each rule's first diagnostic. */
export function countByRule(diagnostics: readonly Diagnostic[], { rules }: FormatInput): RuleCount[] {
  return [...groupBy(diagnostics, ({ rule }) => rule)].map(([rule, group]) => ({
    rule,
    category: categoryOf(rule, rules),
    total: group.length,
    errors: group.filter(({ severity }) => severity === 'error').length,
  }));
}

/** Leaves out each file with a fatal fault: it fails with or without a baseline. */
export function acceptableByBaseline(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const failing = new Set(
    diagnostics.filter(({ rule }) => FILE_FAULTS.get(rule)?.fatal).map(({ file }) => file),
  );
  return diagnostics.filter(({ file }) => !failing.has(file));
}

/** The flags and commands to try next, each with what it does. */
export function nextSteps({ result: { diagnostics }, rules, hasBaseline }: FormatInput): [string, string][] {
  const safe = diagnostics.filter(({ fix }) => fix?.safe).length;
  const unsafe = diagnostics.filter(({ fix }) => fix && !fix.safe).length;
  const unsafeCount = `${formatCount(unsafe)}${safe > 0 ? ' more' : ''}`;
  const steps: [string, string][] = [];
  if (safe > 0) steps.push(['--fix', `repairs ${formatCount(safe)}`]);
  if (unsafe > 0) steps.push(['--unsafe-fixes', `repairs ${unsafeCount}; review with --diff first`]);
  if (!hasBaseline && acceptableByBaseline(diagnostics).length >= MANY)
    steps.push(['quiz-lint baseline', "accepts today's findings, so that only new ones fail"]);
  if (diagnostics.filter(({ rule }) => categoryOf(rule, rules) === 'guessable').length >= MANY)
    steps.push(['quiz-lint report', 'shows how well guessing scores, and what to rewrite first']);
  if (diagnostics.length > 0)
    steps.push(['quiz-lint explain <rule>', 'says why a rule matters, with examples']);
  return steps;
}
