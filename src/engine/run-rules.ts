// Calls the rules. One that throws is recorded, and the others still run.
import { MAX_FINDINGS, type RuleFinding, withinLimit } from '../model/faults.js';
import { findingInWhole, partsOf } from '../model/parts.js';
import type { Quiz, QuizFile } from '../model/quiz.js';
import type { Finding, Level, OptionsOf, Rule, RuleOptions, Severity } from '../model/rule.js';
import { cached } from '../util/cache.js';
import { reasonOf } from '../util/errors.js';
import { groupBy } from '../util/group-by.js';

/** A rule with its setting for one file. */
export interface RuleSetting {
  /** With the plugin's name, if any. */
  readonly id: string;
  readonly rule: Rule;
  readonly level: Level;
  /** The level is the project's choice and not the rule's own, so it holds for mild findings too. */
  readonly isLevelSet?: boolean;
  readonly options: RuleOptions;
}

/** Whether it is a file rule that is on, and compares a translation with its source. */
export const needsSource = ({ rule, level }: RuleSetting): boolean =>
  level !== 'off' && !rule.collect && rule.traits?.followsSource === true;

export interface RuleError {
  readonly rule: string;
  readonly reason: string;
}

export interface FileFacts {
  /** What the project rules keep of the file, by rule id. */
  readonly facts: Readonly<Record<string, unknown>>;
  readonly ruleErrors: readonly RuleError[];
}

function toRuleFinding(finding: Finding, rule: string, severity: Severity): RuleFinding {
  const { pointer, atKey, message, help, related, fix, variant, causes, giveAway } = finding;
  return { rule, severity, pointer, atKey, message, help, related, fix, variant, causes, giveAway };
}

const appliesTo = ({ traits }: Rule, { format }: Quiz): boolean =>
  !traits?.needs || !format?.lacks.includes(traits.needs);

export const optionsIn = cached((settings: readonly RuleSetting[]): OptionsOf => {
  const byId = new Map(
    settings.filter(({ level }) => level !== 'off').map(({ id, options }) => [id, options]),
  );
  return (id) => byId.get(id);
});

/** Every file asks for these, and most files share their settings. */
export const projectSettingsIn = cached((settings: readonly RuleSetting[]) =>
  settings.filter(({ rule }) => rule.collect),
);

function withoutYielded(findings: RuleFinding[], settings: readonly RuleSetting[]): RuleFinding[] {
  let kept = findings;
  for (const { id, rule, level } of settings) {
    const other = level !== 'off' && rule.traits?.yieldsTo;
    if (!other) continue;
    const taken = new Set(kept.flatMap((finding) => (finding.rule === other ? finding.pointer : [])));
    kept = kept.filter((finding) => finding.rule !== id || !taken.has(finding.pointer));
  }
  return kept;
}

/** Stops just past the limit on findings. */
export function runFileRules(
  quiz: Quiz | undefined,
  settings: readonly RuleSetting[],
  source?: Quiz,
): { findings: RuleFinding[]; ruleErrors: RuleError[] } {
  const [findings, ruleErrors]: [RuleFinding[], RuleError[]] = [[], []];
  const optionsOf = optionsIn(settings);
  for (const { id, rule, level, isLevelSet, options } of settings) {
    if (!quiz || level === 'off' || rule.collect || !appliesTo(rule, quiz)) continue;
    try {
      const followsSource = rule.traits?.followsSource;
      for (const part of followsSource ? [quiz] : partsOf(quiz)) {
        for (const finding of rule.check({
          quiz: part,
          options,
          optionsOf,
          ...(followsSource && { source }),
        })) {
          const severity = finding.isMild && !isLevelSet ? 'warning' : level;
          findings.push(toRuleFinding(findingInWhole(quiz, part, finding), id, severity));
          if (findings.length > MAX_FINDINGS) return { findings, ruleErrors };
        }
      }
    } catch (error) {
      ruleErrors.push({ rule: id, reason: reasonOf(error) });
    }
  }
  return { findings: withoutYielded(findings, settings), ruleErrors };
}

/** A rule collects even where it is off for this file, since a copy here is still a finding in another. */
export function collectFacts(
  quiz: Quiz | undefined,
  settings: readonly RuleSetting[],
  projectRules: ReadonlySet<string>,
): FileFacts {
  const facts: Record<string, unknown> = {};
  const ruleErrors: RuleError[] = [];
  for (const { id, rule, options } of projectSettingsIn(settings)) {
    try {
      if (quiz && projectRules.has(id) && appliesTo(rule, quiz))
        facts[id] = rule.collect?.({ quiz, options });
    } catch (error) {
      ruleErrors.push({ rule: id, reason: reasonOf(error) });
    }
  }
  return { facts, ruleErrors };
}

export interface CollectedFacts extends Pick<FileFacts, 'facts'> {
  readonly file: QuizFile;
  readonly settings: readonly RuleSetting[];
}

/** The project rules' findings, by path. `files` must be sorted by path. */
export function runProjectRules(
  files: readonly CollectedFacts[],
  onError: (error: RuleError) => void,
): Map<string, RuleFinding[]> {
  const inputs = files.flatMap(({ file: { path, folder, translation }, settings, facts }) =>
    projectSettingsIn(settings)
      .filter(({ id, rule }) => facts[id] !== undefined && !rule.traits?.course)
      .map((setting) => ({
        setting,
        file: { path, folder, translation, options: setting.options, facts: facts[setting.id] },
      })),
  );
  const allFiles = files.map(({ file }) => file);
  const byPath = new Map<string, RuleFinding[]>();
  for (const [id, group] of groupBy(inputs, ({ setting }) => setting.id)) {
    const levels = new Map(group.map(({ file, setting }) => [file.path, setting.level]));
    const rule = group[0]?.setting.rule;
    try {
      for (const finding of rule?.collect
        ? rule.check({ files: group.map(({ file }) => file), allFiles })
        : []) {
        const level = levels.get(finding.path) ?? 'off';
        const list = byPath.get(finding.path) ?? [];
        if (level === 'off' || list.length > MAX_FINDINGS) continue;
        list.push({ ...toRuleFinding(finding, id, level), fix: undefined });
        byPath.set(finding.path, list);
      }
    } catch (error) {
      onError({ rule: id, reason: reasonOf(error) });
    }
  }
  return new Map([...byPath].map(([path, list]) => [path, withinLimit(list)]));
}
