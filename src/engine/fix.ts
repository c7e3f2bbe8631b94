import type { Failure } from '../model/diagnostic.js';
import { BadEdit } from '../model/edit.js';
import { FILE_FAULTS, type RuleFinding } from '../model/faults.js';
import { isRefusal } from '../model/refusal.js';
import type { ProjectFile } from '../project/files/file-set.js';
import type { Workspace } from '../project/workspace.js';
import { type Content, fullText } from '../readers/content.js';
import { Document } from '../readers/json/document.js';
import { Claims } from '../readers/json/edit.js';
import { groupBy } from '../util/group-by.js';
import { type Change, type ChangeGroup, editedSources } from './changes.js';
import { checkFile } from './check-file.js';
import { judge } from './lint.js';
import { type FileEdits, TranslationSync } from './moves/translations.js';
import { allowForOtherFormat } from './other-format.js';
import { schemaFaults } from './schema/quiz-faults.js';

export interface FixSettings {
  readonly unsafe: boolean;
  /** Withhold the fixes that would change another file too. */
  readonly alone?: boolean;
  /** Only these problems. */
  readonly only?: (problem: RuleFinding) => boolean;
}

/** A fix can uncover another fault, but never this many in a row. */
const MOST_ROUNDS = 20;

/** A fix with what the translations need to follow it. */
interface Candidate {
  readonly rule: string;
  readonly edits: readonly FileEdits[];
}

/** Fixes a source and its translations in memory, round by round. */
class FamilyFixer {
  count = 0;
  readonly changes = new Map<ProjectFile, Change>();
  private readonly refusedRules = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly settings: FixSettings,
    private readonly failures: Failure[],
  ) {}

  /** Whether the fixes came to an end. */
  run(files: readonly ProjectFile[]): boolean {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      if (files.filter((file) => this.fixOnce(file)).length === 0) return true;
    }
    return false;
  }

  private fixOnce(file: ProjectFile): boolean {
    const { workspace, settings } = this;
    const parsed = workspace.parse(file, true);
    // A rule that throws is reported by the lint that follows.
    const problems = checkFile(
      parsed,
      workspace.config.settingsFor(file.path),
      workspace.config.ownSchema,
      () => undefined,
    ).map((problem) => allowForOtherFormat(problem, () => workspace.stages.findsAny(file)));
    const isWanted = (problem: RuleFinding): boolean => {
      const repair = problem.fix ?? problem.rewrite;
      return (
        repair !== undefined &&
        (repair.safe || settings.unsafe) &&
        !this.refusedRules.has(problem.rule) &&
        (settings.only?.(problem) ?? true)
      );
    };
    if (!problems.some(isWanted)) return false;
    const wanted = judge(workspace, file, parsed, problems).flatMap(({ problem, isBaselined }) =>
      isWanted(problem) && !isBaselined ? [problem] : [],
    );
    const { source } = parsed.document;
    const rewrite = wanted[0]?.rewrite;
    if (rewrite)
      return this.accept([{ file, before: source, after: { text: rewrite.text, hasBom: source.hasBom } }], 1);

    const mirror = parsed.quiz && new TranslationSync(workspace, file, parsed.quiz);
    const claims = new Claims();
    const candidates = wanted.flatMap(({ rule, fix }): Candidate[] => {
      const followers = fix && (mirror?.follow(fix.edits) ?? []);
      if (!fix || !followers || isRefusal(followers) || (settings.alone && followers.length > 0)) return [];
      return claims.tryTake(fix.edits) ? [{ rule, edits: [{ file, edits: fix.edits }, ...followers] }] : [];
    });
    return candidates.length > 0 && this.apply(file, candidates);
  }

  /** Where the fixes fail together, they are tried rule by rule, so that one bad plugin stops no other. */
  private apply(file: ProjectFile, candidates: readonly Candidate[]): boolean {
    const rules = [...new Set(candidates.map(({ rule }) => rule))];
    try {
      const changes = editedSources(
        this.workspace,
        candidates.flatMap(({ edits }) => edits),
      );
      // Renaming a key may uncover a fault in its value; no other fix has reason to.
      if (
        !rules.every((rule) => FILE_FAULTS.has(rule)) &&
        changes.some(({ before, after }) => this.faultCount(after) > this.faultCount(before))
      )
        throw new BadEdit('it would break the file');
      return this.accept(changes, candidates.length);
    } catch (error) {
      if (!(error instanceof BadEdit)) throw error;
      if (rules.length > 1)
        return rules.some((rule) =>
          this.apply(
            file,
            candidates.filter((candidate) => candidate.rule === rule),
          ),
        );
      this.refusedRules.add(rules.join());
      this.failures.push({
        file: file.shown,
        message: `a fix of ${rules.join()} was not applied to ${file.shown}: ${error.message}`,
      });
      return true;
    }
  }

  private faultCount(source: Content): number {
    const { fatal, data } = new Document(source);
    return fatal ? Infinity : schemaFaults(data, this.workspace.config.ownSchema).length;
  }

  private accept(changes: readonly Change[], count: number): boolean {
    for (const { file, before, after } of changes) {
      this.changes.set(file, { file, before: this.changes.get(file)?.before ?? before, after });
      this.workspace.setSource(file, after);
    }
    if (changes.length > 0) this.count += count;
    return changes.length > 0;
  }
}

function isReadable(workspace: Workspace, file: ProjectFile): boolean {
  try {
    workspace.sourceOf(file);
    return true;
  } catch {
    return false;
  }
}

/** Works out the fixes for the files, and leaves the workspace as it was. Findings in the baseline are left alone. */
export function planFixes(
  workspace: Workspace,
  settings: FixSettings,
  files = workspace.selected,
): { groups: ChangeGroup[]; failures: Failure[] } {
  const families = groupBy(files, (file) => file.translation?.source ?? file.path);
  const groups: ChangeGroup[] = [];
  const failures: Failure[] = [];
  for (const members of families.values()) {
    const fixer = new FamilyFixer(workspace, settings, failures);
    const hasEnded = workspace.tentatively(() =>
      fixer.run(members.filter((file) => isReadable(workspace, file))),
    );
    const changes = [...fixer.changes.values()].filter(
      ({ before, after }) => before.fault || fullText(before) !== fullText(after),
    );
    const file = members[0]?.shown;
    if (!hasEnded)
      failures.push({ file, message: `the fixes for ${file} never come to an end, so it was left as it is` });
    else if (changes.length > 0) groups.push({ changes, count: fixer.count });
  }
  return { groups, failures };
}
