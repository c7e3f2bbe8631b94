import { resolve } from 'node:path';
import { coversKey } from '../../engine/exceptions.js';
import type { LintedFile, LintRun } from '../../engine/lint.js';
import type { ProjectFile } from '../../engine/snapshot.js';
import { FILE_FAULTS, isFatal } from '../../model/faults.js';
import type { Entry } from '../../model/identity.js';
import { plural } from '../../util/phrase.js';
import type { Config } from '../config/config.js';
import type { FileSet } from '../files/file-set.js';
import { isWithin, statOf } from '../files/paths.js';
import { projectPathTest } from '../files/project-paths.js';
import { NotCheckedOut } from '../git/not-checked-out.js';
import type { Baseline } from './baseline.js';
import { nameOf } from './file.js';

/** What a run was asked to check. */
export interface RunScope {
  readonly config: Config;
  readonly files: FileSet;
  readonly selected: readonly ProjectFile[];
  /** The folders whose every quiz is selected. */
  readonly folders: readonly string[];
  readonly baseline?: Baseline;
}

/** Takes a run's findings, and tells which entries of the baseline none of them needs. */
export class EntryUsage {
  private readonly used = new Set<string>();
  /** Entries whose finding is still there, but has an exception. */
  private readonly excepted = new Set<string>();
  /** Files whose faults hide their other findings. */
  private readonly withNewFaults = new Set<string>();
  private readonly unparsed = new Set<string>();
  /** Files with a new `broken` finding. Fixing it may bring old findings back, so pruning is not advised. */
  private readonly newlyBroken = new Set<string>();

  private readonly selected: ReadonlySet<ProjectFile>;
  private readonly notCheckedOut: NotCheckedOut;
  private isWhole?: boolean;
  private isSparse?: boolean;

  constructor(
    private readonly scope: RunScope,
    private readonly run: LintRun,
  ) {
    this.selected = new Set(scope.selected);
    this.notCheckedOut = new NotCheckedOut(scope.config.root);
    if (!scope.baseline) return;
    run.files.forEach(this.record);
    for (const { stored } of run.course.entries()) if (stored) this.used.add(nameOf(stored));
  }

  private readonly record = ({ file: { path }, diagnostics, excepted }: LintedFile): void => {
    for (const { match, exceptions } of [...diagnostics, ...excepted])
      match.forEach((entry, key) => {
        if (entry) (coversKey(exceptions, key) ? this.excepted : this.used).add(nameOf(entry));
      });
    for (const { diagnostic, isBaselined } of diagnostics) {
      const { rule } = diagnostic;
      if (isFatal(rule)) this.unparsed.add(path);
      if (!isBaselined && FILE_FAULTS.has(rule)) this.withNewFaults.add(path);
      if (!isBaselined && this.scope.config.rules.get(rule)?.rule.category === 'broken')
        this.newlyBroken.add(path);
    }
  };

  isUsed(entry: Entry): boolean {
    return this.used.has(nameOf(entry));
  }

  /**
   * Whether every file that an entry could have moved to, or have a copy in, was linted. With no config the
   * project is only the given paths, so they must hold all that the baseline knows of.
   */
  sawWholeProject(): boolean {
    const { config, files, folders, selected, baseline } = this.scope;
    const isInFolders = (path: string): boolean =>
      folders.some((folder) => isWithin(folder, resolve(config.root, path)));
    return (this.isWhole ??=
      folders.length > 0 &&
      (config.file
        ? selected.length === files.all.length
        : [...(baseline?.entries.keys() ?? [])].every(isInFolders)) &&
      !this.lacksQuizzes());
  }

  /** Whether git has quizzes of this project that are not on the disk. */
  lacksQuizzes(): boolean {
    const { config, files, baseline } = this.scope;
    const isInProject = projectPathTest(config);
    return (this.isSparse ??=
      [...this.notCheckedOut.paths()].some((path) => isInProject(path) && !config.isIgnored(path)) ||
      [...(baseline?.entries.keys() ?? [])].some((path) => !files.get(path) && this.notCheckedOut.has(path)));
  }

  /** Whether the run saw what is at a path. A file that can't be parsed says nothing of its findings. */
  covers(path: string): boolean {
    const { config, files } = this.scope;
    const file = files.get(path);
    if (file) return this.selected.has(file) && !this.unparsed.has(file.path);
    const isGone = config.file !== undefined || !statOf(resolve(config.root, path));
    return isGone && this.unparsed.size === 0 && this.sawWholeProject();
  }

  /** Whether the run would have found the entry's finding, if it were still there. */
  canJudge(entry: Entry): boolean {
    const { config, baseline } = this.scope;
    const path = baseline?.currentPath(entry) ?? entry.path;
    if (!this.covers(path)) return false;
    if (FILE_FAULTS.has(entry.rule)) return true;
    const setting = config.settingsFor(path).find(({ id }) => id === entry.rule);
    if (!setting || setting.level === 'off') return false;
    return !setting.rule.collect || (config.file ? !this.lacksQuizzes() : this.sawWholeProject());
  }

  /** A sentence for the user, where there are stale entries. */
  notice(): string | undefined {
    if (this.run.failures.length > 0) return undefined;
    const stale = this.staleEntries().filter(({ path }) => !this.newlyBroken.has(path));
    if (stale.length === 0) return undefined;
    const causes = [
      stale.some((entry) => !this.excepted.has(nameOf(entry))) && 'is no longer found',
      stale.some((entry) => this.excepted.has(nameOf(entry))) && 'an exception now covers',
    ];
    return `${plural(stale.length, 'baseline entry is', 'baseline entries are')} stale: "quiz-lint baseline --prune" drops what ${causes.filter(Boolean).join(', and what ')}.`;
  }

  staleEntries(): Entry[] {
    const { baseline } = this.scope;
    if (!baseline) return [];
    return [...baseline.entries.keys()]
      .filter((path) => this.covers(path))
      .flatMap((path) => baseline.storedAt(path))
      .filter(
        (entry) =>
          !this.isUsed(entry) && this.canJudge(entry) && !this.withNewFaults.has(baseline.currentPath(entry)),
      );
  }
}
