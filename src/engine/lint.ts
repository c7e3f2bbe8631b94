import { byPosition, type Failure, type LintResult, summarize } from '../model/diagnostic.js';
import type { RuleFinding } from '../model/faults.js';
import { type FileIdentity, Identities } from '../model/identity.js';
import type { Document } from '../readers/reader.js';
import { sum } from '../util/arithmetic.js';
import { getOrAdd } from '../util/cache.js';
import { groupBy } from '../util/group-by.js';
import { compareText, plural } from '../util/phrase.js';
import { type CourseRun, runCourseRules } from './course-rules.js';
import { ifReadable, type Linter } from './linter.js';
import { locate, toDiagnostic } from './locate.js';
import { review, type ReviewedDiagnostic } from './review.js';
import { type CollectedFacts, needsSource, type RuleError, runProjectRules } from './run-rules.js';
import type { ProjectFile } from './snapshot.js';
import { mergeTranslationFindings, translationsReportedThrough } from './translation-findings.js';

export interface LintedFile {
  readonly file: ProjectFile;
  /** Those in the baseline too, but not the excepted ones. They are in the order in which they were found. */
  readonly diagnostics: readonly ReviewedDiagnostic[];
  readonly excepted: readonly ReviewedDiagnostic[];
}

export interface LintRun {
  readonly files: readonly LintedFile[];
  readonly course: CourseRun;
  readonly counts: { readonly files: number; readonly questions: number };
  readonly failures: readonly Failure[];
  /** One for each rule that threw, by its id. */
  readonly ruleFailures: ReadonlyMap<string, Failure>;
}

export type OnProgress = (done: number, total: number) => void;

type RuleErrorInFile = RuleError & { readonly file?: string };

function describeRuleErrors(errors: readonly RuleErrorInFile[]): Failure {
  const [{ rule, reason, file }, ...others] = errors as [RuleErrorInFile];
  const more = others.length > 0 ? ` and ${plural(others.length, 'other file')}` : '';
  return {
    file,
    message: `the rule ${rule} failed${file === undefined ? '' : ` on ${file}${more}`}: ${reason}`,
  };
}

/** A file from outside the project is compared with the project's files, but they are not compared with it. */
function checkProject(
  { files }: Linter,
  collected: readonly CollectedFacts[],
  onError: (error: RuleError) => void,
): Map<string, RuleFinding[]> {
  const isOutside = (path: string): boolean => files.get(path)?.isOutsideProject ?? false;
  const members = collected.filter(({ file }) => !isOutside(file.path));
  const findings = runProjectRules(members, onError);
  if (members.length < collected.length)
    for (const [path, list] of runProjectRules(collected, onError))
      if (isOutside(path)) findings.set(path, list);
  return findings;
}

/** For a translation that is not selected itself, the file rules' findings that its source may have caused. */
function checkThroughSource(
  linter: Linter,
  file: ProjectFile,
  rules: readonly string[],
): ReviewedDiagnostic[] {
  if (!linter.config.settingsFor(file.path).some(needsSource)) return [];
  const result = ifReadable(() => linter.check(file));
  const diagnostics = result?.diagnostics.filter(({ rule }) => rules.includes(rule)) ?? [];
  return result ? review(linter, file, diagnostics, result.identity) : [];
}

function reviewProjectFindings(
  linter: Linter,
  file: ProjectFile,
  findings: RuleFinding[],
): ReviewedDiagnostic[] {
  const { document } = linter.parse(file);
  const identities = new Identities(document.data);
  const others = new Map<string, Document | undefined>();
  const diagnostics = locate(findings, document, identities, (path) => {
    const other = linter.files.get(path);
    return other && getOrAdd(others, path, () => ifReadable(() => linter.parse(other).document));
  });
  return review(linter, file, diagnostics, identities.ofFile());
}

/** Lints the selected files. They get the diagnostics that a run on the whole project would give them. */
export function lintFiles(linter: Linter, files = linter.files.all, onProgress?: OnProgress): LintRun {
  const selected = new Set(files);
  const byFile = new Map<ProjectFile, ReviewedDiagnostic[]>();
  const identities = new Map<string, FileIdentity>();
  const counts = { files: 0, questions: 0 };
  const [failures, errors, collected]: [Failure[], RuleErrorInFile[], CollectedFacts[]] = [[], [], []];

  const needed = selected.size > 0 && linter.projectRules.size > 0 ? linter.files.all : files;
  needed.forEach((file, index) => {
    onProgress?.(index, needed.length);
    const result = selected.has(file) ? ifReadable(() => linter.check(file), failures) : undefined;
    const { facts, ruleErrors } = result ??
      ifReadable(() => linter.factsOf(file)) ?? { facts: {}, ruleErrors: [] };
    collected.push({ file, settings: linter.config.settingsFor(file.path), facts });
    for (const error of ruleErrors) errors.push({ ...error, file: file.shown });
    if (!result) return;
    identities.set(file.path, result.identity);
    counts.files++;
    counts.questions += result.questions;
    byFile.set(file, review(linter, file, result.diagnostics, result.identity));
  });

  const throughSource = translationsReportedThrough(linter, files);
  for (const [file, rules] of throughSource) {
    const reviewed = checkThroughSource(linter, file, rules);
    if (reviewed.length > 0) byFile.set(file, reviewed);
  }

  for (const [path, all] of checkProject(linter, collected, (error) => errors.push(error))) {
    const file = linter.files.get(path) as ProjectFile;
    const findings = selected.has(file)
      ? all
      : all.filter(({ rule }) => throughSource.get(file)?.includes(rule));
    const reviewed =
      findings.length > 0 && ifReadable(() => reviewProjectFindings(linter, file, findings), failures);
    if (reviewed) byFile.set(file, [...(byFile.get(file) ?? []), ...reviewed]);
  }

  const course = runCourseRules(linter, collected, identities, (error) => errors.push(error));

  const byRule = [...groupBy(errors, ({ rule }) => rule)];
  const ruleFailures = new Map(byRule.map(([rule, list]) => [rule, describeRuleErrors(list)]));
  return {
    files: [...byFile]
      .map(([file, reviewed]) => {
        const all = mergeTranslationFindings(linter, file, reviewed);
        return {
          file,
          diagnostics: all.filter(({ isExcepted }) => !isExcepted),
          excepted: all.filter(({ isExcepted }) => isExcepted),
        };
      })
      .sort((a, b) => compareText(a.file.shown, b.file.shown)),
    course,
    counts,
    failures: [...failures, ...ruleFailures.values()],
    ruleFailures,
  };
}

/** The run as users and programs see it, without what exceptions and the baseline accept. */
export function resultOf({ files }: Linter, run: LintRun): LintResult {
  let baselined = 0;
  const diagnostics = run.files.flatMap(({ file, diagnostics: all }) => {
    const fresh = all.filter(({ isBaselined }) => !isBaselined);
    baselined += all.length - fresh.length;
    return fresh.map(({ diagnostic }) => toDiagnostic(diagnostic, file, files)).sort(byPosition);
  });
  for (const { file, diagnostic, isBaselined } of run.course.findings) {
    if (isBaselined) baselined++;
    else diagnostics.push(toDiagnostic(diagnostic, file, files));
  }
  if (run.course.findings.length > 0)
    diagnostics.sort((a, b) => compareText(a.file, b.file) || byPosition(a, b));
  const excepted = sum(run.files, (linted) => linted.excepted.length);
  const summary = summarize(diagnostics, { ...run.counts, baselined, excepted });
  return { version: 1, summary, diagnostics, failures: run.failures };
}
