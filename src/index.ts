import { planFixes } from './engine/fix.js';
import { lintFiles, resultOf } from './engine/lint.js';
import { Linter } from './engine/linter.js';
import { memorySnapshot } from './engine/snapshot.js';
import type { Report } from './guess/report-types.js';
import type { Failure, LintResult } from './model/diagnostic.js';
import type { PresetName, RuleConfig } from './model/rule.js';
import { BUILT_IN_RULES, checkGivenSettings, resolveSettings } from './project/config/rule-settings.js';
import { LESSON_FILE } from './project/files/quiz-names.js';
import { reportOn } from './project/report.js';
import { openWorkspace } from './project/workspace.js';
import { contentFromText, fullText } from './readers/content.js';
import { QuizLintError } from './util/errors.js';

export type { Diagnostic, Failure, LintResult } from './model/diagnostic.js';
export type { Position, Range } from './model/range.js';
export type { Report } from './guess/report-types.js';
export { QuizLintError };

export interface TextOptions {
  /** The name that diagnostics carry. No file is read. */
  readonly filename?: string;
  readonly presets?: readonly PresetName[];
  readonly rules?: RuleConfig;
}

/** Lints one quiz in memory, with the built-in rules. Throws a `QuizLintError` for an unknown preset, rule or option. */
export function lintText(
  text: string,
  { filename = LESSON_FILE, presets = [], rules = {} }: TextOptions = {},
): LintResult {
  if (typeof text !== 'string') throw new QuizLintError('lintText takes the JSON as a string');
  checkGivenSettings(presets, rules, BUILT_IN_RULES);
  const settings = resolveSettings(BUILT_IN_RULES, presets, [rules]);
  const snapshot = memorySnapshot(new Map([[filename, contentFromText(text)]]));
  const linter = new Linter(snapshot, { settingsFor: () => settings });
  return resultOf(linter, lintFiles(linter));
}

export interface ProjectOptions {
  /** What paths are relative to, and where the search for a config starts. The process's own by default. */
  readonly cwd?: string;
  /** Files, folders or globs. With none, the whole project. */
  readonly paths?: readonly string[];
  /** A config file, or false for none. */
  readonly config?: string | false;
  readonly presets?: readonly PresetName[];
  readonly rules?: RuleConfig;
  /** False reports what the baseline accepts too. */
  readonly baseline?: boolean;
}

export interface FixResult {
  /** The files that changed, or would, with their new text. */
  readonly files: readonly { readonly file: string; readonly text: string }[];
  readonly failures: readonly Failure[];
}

/** The set of files is fixed when the project is opened; each call reads them as they are then. */
export interface Project {
  lint(): Promise<LintResult>;
  /** Makes the safe fixes, and with `unsafe` the others too. With `write: false` it only returns them. */
  fix(options?: { readonly unsafe?: boolean; readonly write?: boolean }): Promise<FixResult>;
  /** Rejects where a path can't be read, rather than give figures for a part. */
  report(): Promise<Report>;
}

/** Opens a project as the command line does. Rejects with a `QuizLintError` where its config, a plugin or its baseline is bad. */
export async function openProject({
  cwd = process.cwd(),
  paths,
  config,
  presets,
  rules,
  baseline,
}: ProjectOptions = {}): Promise<Project> {
  const isTextList = Array.isArray(paths) && paths.every((path) => typeof path === 'string');
  if (
    typeof cwd !== 'string' ||
    !(paths === undefined || isTextList) ||
    !(config === undefined || config === false || typeof config === 'string')
  )
    throw new QuizLintError('"cwd" must be a path, "paths" a list of paths, and "config" a path or false');
  const workspace = await openWorkspace({ cwd, paths, config, presets, rules, baseline, isKeptOpen: true });
  const { linter, selected } = workspace;
  const reloaded = (): typeof workspace => {
    for (const file of [...linter.files.all, ...linter.nearbyFiles]) linter.setContent(file);
    return workspace;
  };
  return {
    lint: async () => resultOf(linter, reloaded().lint()),
    async fix({ unsafe = false, write = true } = {}) {
      const plan = planFixes(reloaded().linter, selected, { unsafe });
      const { written, failures } = write
        ? workspace.write(plan.groups)
        : { written: plan.groups, failures: [] };
      const files = written.flatMap(({ changes }) =>
        changes.map(({ file, after }) => ({ file: file.shown, text: fullText(after) })),
      );
      return { files, failures: [...workspace.failures, ...plan.failures, ...failures] };
    },
    async report() {
      const { report, failures } = reportOn(reloaded());
      if (failures.length > 0) throw new QuizLintError(failures.map(({ message }) => message).join('\n'));
      return report;
    },
  };
}
