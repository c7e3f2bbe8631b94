// The rules on translations overlap. This leaves one finding for one fault, with the best fix that is known.
import { lastKey } from '../model/pointer.js';
import { questionAt } from '../model/question.js';
import { isRefusal, withhold } from '../model/refusal.js';
import type { Severity } from '../model/rule.js';
import type { Linter } from './linter.js';
import type { FileDiagnostic } from './locate.js';
import { fixesToFollow } from './moves/follow-source.js';
import type { ReviewedDiagnostic } from './review.js';
import type { RuleSetting } from './run-rules.js';
import type { ProjectFile } from './snapshot.js';

/** The rules that are on for a translation, and that a change of its source may set off. */
export function rulesFollowingSource({ config }: Linter, file: ProjectFile): RuleSetting[] {
  if (!file.translation) return [];
  return config
    .settingsFor(file.path)
    .filter(({ rule, level }) => rule.traits?.followsSource && level !== 'off');
}

/** The translations that are selected only through their source, each with the ids of the rules that report in it. */
export function translationsReportedThrough(
  linter: Linter,
  files: readonly ProjectFile[],
): Map<ProjectFile, string[]> {
  const selected = new Set(files);
  return new Map(
    linter.files.all.flatMap((file) => {
      const source = file.translation && !selected.has(file) && linter.files.get(file.translation.source);
      if (!source || !selected.has(source) || source.isOutsideProject !== file.isOutsideProject) return [];
      const rules = rulesFollowingSource(linter, file).map(({ id }) => id);
      return rules.length > 0 ? [[file, rules] as const] : [];
    }),
  );
}

/** Whether following the source's reorder would fix the finding. */
export function isAboutOrder(linter: Linter, file: ProjectFile, { rule, pointer }: FileDiagnostic): boolean {
  const setting = rulesFollowingSource(linter, file).find(({ id }) => id === rule);
  return setting?.rule.traits?.orderKey === lastKey(pointer);
}

/** Drops the findings that another rule explains better, and adds the exact fix that `--since` makes possible. */
export function mergeTranslationFindings(
  linter: Linter,
  file: ProjectFile,
  all: ReviewedDiagnostic[],
): ReviewedDiagnostic[] {
  const traits = new Map(rulesFollowingSource(linter, file).map(({ id, rule }) => [id, rule.traits]));
  const quiz = all.some(({ diagnostic }) => traits.has(diagnostic.rule)) && linter.parse(file).quiz;
  if (!quiz) return all;
  const questionOf = ({ pointer }: FileDiagnostic): number | undefined => questionAt(quiz, pointer)?.index;

  const superseded = new Map<string, Severity>();
  for (const { diagnostic } of all.filter(({ isExcepted }) => !isExcepted)) {
    const { rule, keys = [] } = traits.get(diagnostic.rule)?.supersedes ?? {};
    for (const key of keys) superseded.set(`${rule} ${questionOf(diagnostic)} ${key}`, diagnostic.severity);
  }
  // A finding stays where it is the more severe, or where an entry of the baseline or an exception names it.
  const isSuperseded = ({ diagnostic, isBaselined, isExcepted }: ReviewedDiagnostic): boolean => {
    const { rule, pointer, severity } = diagnostic;
    const other = superseded.get(`${rule} ${questionOf(diagnostic)} ${lastKey(pointer)}`);
    return !isBaselined && !isExcepted && (other === 'error' || other === severity);
  };

  const fixes = new Map([...fixesToFollow(linter, file)].map(([{ index }, fix]) => [index, fix]));
  const withExactFix = (reviewed: ReviewedDiagnostic): ReviewedDiagnostic => {
    const { diagnostic } = reviewed;
    const fix = fixes.get(questionOf(diagnostic) ?? -1);
    if (!fix || !isAboutOrder(linter, file, diagnostic)) return reviewed;
    const help = "the source's options were reordered: put these in the same order";
    const plain = { ...diagnostic, help };
    return { ...reviewed, diagnostic: isRefusal(fix) ? withhold(plain, fix.reason) : { ...plain, fix } };
  };
  return all.filter((reviewed) => !isSuperseded(reviewed)).map(withExactFix);
}
