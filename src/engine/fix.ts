import type { Failure } from '../model/diagnostic.js';
import { BadEdit, EditScopes } from '../model/edit.js';
import { FILE_FAULTS } from '../model/faults.js';
import { parentPointer } from '../model/pointer.js';
import { isRefusal } from '../model/refusal.js';
import { composeSplices } from '../model/splice.js';
import { lessonPathOf } from '../model/translation.js';
import { type Content, fullText } from '../readers/content.js';
import { groupBy } from '../util/group-by.js';
import { type Change, type ChangeGroup, changesFromEdits, changesFromFix, orRefusal } from './changes.js';
import { shapeFaultsOf } from './check-file.js';
import { lintFiles } from './lint.js';
import { ifReadable, type Linter } from './linter.js';
import type { FileDiagnostic } from './locate.js';
import { fixesToFollow } from './moves/follow-source.js';
import { type FileEdits, TranslationSync } from './moves/translations.js';
import { review } from './review.js';
import type { ProjectFile } from './snapshot.js';
import { isAboutOrder, rulesFollowingSource, translationsReportedThrough } from './translation-findings.js';

export interface FixSettings {
  readonly unsafe: boolean;
  /** Withhold the fixes that would change another file too. */
  readonly alone?: boolean;
  /** Make only this rule's fixes. */
  readonly rule?: string;
}

/** A fix can uncover another fault, but never this many in a row. */
const MAX_ROUNDS = 20;

/** A fix, with the edits that keep the translations in step. */
interface PlannedFix {
  readonly rule: string;
  readonly edits: readonly FileEdits[];
}

/** Fixes a source and its translations in memory, round by round. */
class LessonFixer {
  count = 0;
  readonly changes = new Map<ProjectFile, Change>();
  private readonly failedRules = new Set<string>();

  constructor(
    private readonly linter: Linter,
    private readonly settings: FixSettings,
    private readonly failures: Failure[],
    /** For a translation that is selected only through its source, the rules that report in it. */
    private readonly rulesIn: ReadonlyMap<ProjectFile, readonly string[]>,
  ) {}

  /** Comes first, since any other fix may change the options that prove the move. */
  followSource(file: ProjectFile, isAccepted: (pointer: string) => boolean): void {
    const rule = rulesFollowingSource(this.linter, file).find(({ rule }) => rule.traits?.orderKey)?.id;
    if (rule === undefined || this.settings.rule !== undefined) return;
    const planned = [...fixesToFollow(this.linter, file)].flatMap(([{ pointer }, fix]) =>
      isRefusal(fix) || isAccepted(pointer) ? [] : { rule, edits: [{ file, edits: fix.edits }] },
    );
    if (planned.length > 0) this.apply(file, planned);
  }

  /** False if fixes are still left after the last round. */
  run(files: readonly ProjectFile[]): boolean {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      // The lint that follows reports a file that can't be read.
      if (files.filter((file) => ifReadable(() => this.fixOnce(file))).length === 0) return true;
    }
    return false;
  }

  private readonly isWanted = ({ rule, fix }: FileDiagnostic): boolean =>
    fix !== undefined &&
    (fix.safe || this.settings.unsafe) &&
    (this.settings.rule ?? rule) === rule &&
    !this.failedRules.has(rule);

  /** Whether another round is needed. */
  private fixOnce(file: ProjectFile): boolean {
    const { linter } = this;
    const { diagnostics: all, identity } = linter.check(file);
    const diagnostics = all.filter(({ rule }) => this.rulesIn.get(file)?.includes(rule) ?? true);
    if (!diagnostics.some(this.isWanted)) return false;
    const sync = new TranslationSync(linter, file);
    const scopes = new EditScopes();
    const planned: PlannedFix[] = [];
    for (const { diagnostic, isBaselined, isExcepted } of review(linter, file, diagnostics, identity)) {
      const { rule, fix } = diagnostic;
      if (!fix || isBaselined || isExcepted || !this.isWanted(diagnostic)) continue;
      if (!('edits' in fix)) return this.accept(changesFromFix(linter, file, fix) as Change[], 1);
      const followers = sync.follow(fix.edits);
      if (isRefusal(followers) || (this.settings.alone && followers.length > 0)) continue;
      if (scopes.tryTake(fix.edits))
        planned.push({ rule, edits: [{ file, edits: fix.edits }, ...followers] });
    }
    return planned.length > 0 && this.apply(file, planned);
  }

  /** Where the fixes fail together, they are tried rule by rule, so that one bad plugin stops no other. */
  private apply(file: ProjectFile, planned: readonly PlannedFix[]): boolean {
    const byRule = groupBy(planned, ({ rule }) => rule);
    const rules = [...byRule.keys()];
    const changes = orRefusal(() => {
      const made = changesFromEdits(
        this.linter,
        planned.flatMap(({ edits }) => edits),
      );
      // Renaming a key may uncover a fault in its value; no other fix has reason to.
      if (!rules.every((rule) => FILE_FAULTS.has(rule)) && made.some(this.addsFaults))
        throw new BadEdit('it would break the file');
      return made;
    });
    if (!isRefusal(changes)) return this.accept(changes, planned.length);
    if (rules.length > 1) return [...byRule.values()].some((ofRule) => this.apply(file, ofRule));
    this.failedRules.add(rules.join());
    this.failures.push({
      file: file.shown,
      message: `a fix of ${rules.join()} was not applied to ${file.shown}: ${changes.reason}`,
    });
    return true;
  }

  private readonly addsFaults = ({ file, before, after }: Change): boolean => {
    const countFaults = (content: Content): number => {
      const { document } = this.linter.parseContent(file, content);
      return document.fatal ? Infinity : shapeFaultsOf(document, this.linter.config.ownSchema).length;
    };
    return countFaults(after) > countFaults(before);
  };

  private accept(changes: readonly Change[], count: number): boolean {
    for (const change of changes) {
      const { file, before, after, splices } = change;
      const earlier = this.changes.get(file);
      this.changes.set(
        file,
        earlier
          ? { ...earlier, after, splices: composeSplices(earlier.splices, before.text, splices) }
          : change,
      );
      this.linter.setContent(file, after);
    }
    if (changes.length > 0) this.count += count;
    return changes.length > 0;
  }
}

/** The translated questions that are accepted as out of order, each as its file's path and its pointer. */
function acceptedOrderFindings(linter: Linter, files: readonly ProjectFile[]): Set<string> {
  const mayAccept = ({ path, translation }: ProjectFile): unknown =>
    translation && (linter.baseline ?? linter.config.exceptionsFor?.(path).length);
  if (!linter.base) return new Set();
  return new Set(
    lintFiles(linter, files.filter(mayAccept)).files.flatMap(({ file, diagnostics, excepted }) =>
      [...diagnostics.filter(({ isBaselined }) => isBaselined), ...excepted]
        .filter(({ diagnostic }) => isAboutOrder(linter, file, diagnostic))
        .map(({ diagnostic }) => `${file.path} ${parentPointer(diagnostic.pointer)}`),
    ),
  );
}

/** Works out the fixes for the files, and changes none. Baselined and excepted findings are left alone. */
export function planFixes(
  linter: Linter,
  files: readonly ProjectFile[],
  settings: FixSettings,
): { groups: ChangeGroup[]; failures: Failure[] } {
  const groups: ChangeGroup[] = [];
  const failures: Failure[] = [];
  const rulesIn = settings.alone
    ? new Map<ProjectFile, string[]>()
    : translationsReportedThrough(linter, files);
  const all = [...files, ...rulesIn.keys()];
  const accepted = acceptedOrderFindings(linter, files);
  for (const lesson of groupBy(all, lessonPathOf).values()) {
    const fixer = new LessonFixer(linter, settings, failures, rulesIn);
    const finished = linter.withRollback(() => {
      for (const file of lesson)
        fixer.followSource(file, (pointer) => accepted.has(`${file.path} ${pointer}`));
      return fixer.run(lesson);
    });
    const changes = [...fixer.changes.values()].filter(
      ({ before, after }) => before.fault || fullText(before) !== fullText(after),
    );
    const file = lesson[0]?.shown;
    if (!finished)
      failures.push({ file, message: `the fixes for ${file} never finish, so it was left as it is` });
    else if (changes.length > 0) groups.push({ changes, count: fixer.count });
  }
  return { groups, failures };
}
