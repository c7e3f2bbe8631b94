import { MAX_FINDINGS, type RuleFinding, withinLimit } from '../model/faults.js';
import type { Quiz, QuizFile } from '../model/quiz.js';
import type { CollectedFile, ProjectRule, Severity } from '../model/rule.js';
import { type OnRuleError, type RuleSetting, toProblem } from './run-rules.js';

/** What the project rules keep of a file, by rule id. */
export type Facts = Readonly<Record<string, unknown>>;

/** A rule collects even where it is off, since a copy in this file is still a finding in another. */
export function collectFacts(
  quiz: Quiz,
  settings: readonly RuleSetting[],
  isUsed: (ruleId: string) => boolean,
  onError: OnRuleError,
): Facts {
  const facts: Record<string, unknown> = {};
  for (const { id, rule, options } of settings) {
    if (!rule.collect || !isUsed(id)) continue;
    try {
      facts[id] = rule.collect({ quiz, options });
    } catch (error) {
      onError(id, error);
    }
  }
  return facts;
}

export interface FactsOfFile {
  readonly file: QuizFile;
  readonly settings: readonly RuleSetting[];
  readonly facts: Facts;
}

/** The project rules' problems, by path. `files` must be sorted by path. */
export function runProjectRules(
  files: readonly FactsOfFile[],
  onError: OnRuleError,
): Map<string, RuleFinding[]> {
  const runs = new Map<
    string,
    { rule: ProjectRule; files: CollectedFile[]; levels: Map<string, Severity> }
  >();
  for (const { file, settings, facts } of files) {
    for (const { id, rule, level, options } of settings) {
      if (!rule.collect || facts[id] === undefined) continue;
      const run = runs.get(id) ?? { rule, files: [] as CollectedFile[], levels: new Map<string, Severity>() };
      runs.set(id, run);
      run.files.push({
        path: file.path,
        folder: file.folder,
        translation: file.translation,
        options,
        facts: facts[id],
      });
      if (level !== 'off') run.levels.set(file.path, level);
    }
  }
  const problems = new Map<string, RuleFinding[]>();
  for (const [id, run] of runs) {
    try {
      for (const finding of run.rule.check({ files: run.files })) {
        const level = run.levels.get(finding.path);
        if (!level) continue;
        const list = problems.get(finding.path) ?? [];
        problems.set(finding.path, list);
        if (list.length <= MAX_FINDINGS) list.push({ ...toProblem(finding, id, level), fix: undefined });
      }
    } catch (error) {
      onError(id, error);
    }
  }
  return new Map([...problems].map(([path, list]) => [path, withinLimit(list)]));
}
