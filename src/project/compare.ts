// Reads a project as it is now and as it was at a commit, and compares the two.
import { extname, resolve } from 'node:path';
import picomatch from 'picomatch';
import { compareRevisions } from '../compare/compare.js';
import type { Comparison, Revision } from '../compare/types.js';
import { ifReadable, Linter } from '../engine/linter.js';
import type { ProjectFile } from '../engine/snapshot.js';
import type { Failure } from '../model/diagnostic.js';
import { questionListPointer } from '../model/format.js';
import { valueAt } from '../model/pointer.js';
import { applySplices } from '../model/splice.js';
import { lessonPathOf } from '../model/translation.js';
import { shortCommit } from '../output/ci-text.js';
import { GivenPath } from './base-selection.js';
import { isWithin, nearestFolder, pathViaRoot, realPath, relativePath, statOf } from './files/paths.js';
import { wouldBeFound } from './files/project-paths.js';
import { type CommitFiles, commitFiles } from './git/commit-files.js';
import { commitSnapshot } from './git/commit-snapshot.js';
import { changedSince, type GitChanges } from './git/changes.js';
import { NotCheckedOut } from './git/not-checked-out.js';
import type { Workspace } from './workspace.js';

/** One file on both sides. */
interface FileVersions {
  readonly old?: ProjectFile;
  readonly now?: ProjectFile;
  readonly isSelected: boolean;
}

const editsConfig = ({ config }: Workspace, { paths }: GitChanges): boolean =>
  config.file !== undefined && paths.has(realPath(config.file));

/** Reads the two sides of a comparison. What keeps a selected file from being compared goes into `failures`. */
class Sides {
  readonly failures: Failure[] = [];
  readonly notes: string[] = [];
  readonly before: Revision[] = [];
  readonly after: Revision[] = [];
  private readonly root: string;
  private readonly stored: CommitFiles;
  private readonly base: Linter;

  constructor(
    private readonly workspace: Workspace,
    private readonly given: readonly GivenPath[],
    private readonly changes: GitChanges,
  ) {
    const { config, cwd, files } = workspace;
    this.root = realPath(config.root);
    this.stored = commitFiles(changes.top, changes.base);
    const named = new Map(files.all.map(({ path, real }) => [path, real]));
    for (const absolute of this.stored.files.keys()) {
      if (!changes.paths.has(absolute) || statOf(absolute) || !given.some((one) => one.names(absolute)))
        continue;
      const path = relativePath(this.root, absolute);
      if (!config.isIgnored(path)) named.set(path, absolute);
    }
    for (const [path, from] of this.movedWithConfig()) named.set(path, from);
    this.base = new Linter(commitSnapshot(config, this.stored, cwd, named), config);

    const all = [...this.presentFiles(), ...this.goneFiles()];
    const lessonOf = ({ old, now }: FileVersions): string[] =>
      [old, now].flatMap((file) => (file ? lessonPathOf(file) : []));
    const edited = new Set(all.filter((versions) => this.isEdited(versions)));
    const lessons = new Set([...edited].flatMap(lessonOf));
    for (const versions of all)
      if (lessonOf(versions).some((lesson) => lessons.has(lesson))) this.add(versions, edited.has(versions));
    this.addSearchFailures();
    this.noteSubmodules();
  }

  /** Quizzes that moved along with the config's globs, each with its old place, which today's config doesn't name. */
  private movedWithConfig(): [path: string, from: string][] {
    const { config, files } = this.workspace;
    if (!editsConfig(this.workspace, this.changes)) return [];
    return [...this.changes.removed].flatMap(([from, to]) => {
      const now = to === undefined ? undefined : files.find(to);
      if (!now || wouldBeFound(config, pathViaRoot(config.root, from))) return [];
      return extname(from) === extname(now.path) ? [[now.path, from]] : [];
    });
  }

  private isGiven(absolute: string): boolean {
    return this.given.length === 0 || this.given.some((one) => one.covers(absolute));
  }

  private presentFiles(): FileVersions[] {
    const selected = new Set(this.workspace.selected);
    return this.workspace.files.all.flatMap((now) => {
      const isSelected = selected.has(now);
      const why = !isWithin(this.changes.top, now.real)
        ? 'it is outside the repository'
        : this.stored.unreadSubmodules.some((path) => isWithin(path, now.real))
          ? 'its submodule lacks the old commit; fetch that first'
          : undefined;
      if (why && isSelected)
        this.failures.push({ file: now.shown, message: `can't compare ${now.shown}: ${why}` });
      return why ? [] : { old: this.base.files.get(now.path), now, isSelected };
    });
  }

  /** Not those that are only outside a sparse checkout, or outside the given paths. */
  private goneFiles(): FileVersions[] {
    const notCheckedOut = new NotCheckedOut(this.changes.top);
    return this.base.files.all.flatMap((old) => {
      const absolute = resolve(this.root, old.path);
      if (statOf(absolute)?.isFile() || notCheckedOut.has(relativePath(this.changes.top, absolute)))
        return [];
      return { old, isSelected: this.isGiven(absolute) };
    });
  }

  private isEdited({ old, now }: FileVersions): boolean {
    const textOf = (linter: Linter, file: ProjectFile): string | undefined =>
      ifReadable(() => linter.read(file).text.replaceAll('\r\n', '\n'));
    if (!old || !now) return true;
    const text = textOf(this.workspace.linter, now);
    // A file that is too large has no text.
    if (text === '') return this.changes.paths.has(resolve(this.root, now.path));
    return text === undefined || text !== textOf(this.base, old);
  }

  /** Adds both sides of a file or neither, since one side alone would look like added or removed questions. */
  private add({ old, now, isSelected }: FileVersions, isEdited: boolean): void {
    const failures: Failure[] = [];
    if (old && isEdited) this.repairSyntax(old);
    const before = old && this.read(this.base, old, isSelected, failures);
    const after = now && this.read(this.workspace.linter, now, isSelected, failures);
    if (isSelected && isEdited) this.failures.push(...failures);
    if (failures.length > 0) return;
    if (before) this.before.push(before);
    if (after) this.after.push(after);
  }

  /** So that the change that repairs a file can be compared. */
  private repairSyntax(old: ProjectFile): void {
    const document = ifReadable(() => this.base.parse(old).document);
    const splices = document?.fatal?.rewrite?.splices;
    if (splices)
      this.base.setContent(old, { text: applySplices(document.content.text, splices), hasBom: false });
  }

  private read(
    linter: Linter,
    file: ProjectFile,
    isSelected: boolean,
    failures: Failure[],
  ): Revision | undefined {
    const parsed = ifReadable(() => linter.parse(file), failures);
    if (!parsed) return undefined;
    const { document, quiz } = parsed;
    const { data, fatal, mapped } = document;
    if (quiz)
      return {
        file: file.shown,
        quiz,
        data,
        isSelected,
        rangeOf: (pointer) => document.rangeOf({ pointer }),
        pointerInFile: (pointer) => mapped?.pointerInFile(pointer) ?? pointer,
      };
    const list = valueAt(data, questionListPointer(data));
    if (Array.isArray(list) && list.length === 0 && !mapped?.shapeFaults.length) return undefined;
    const when = linter === this.base ? `at ${shortCommit(this.changes.base)}` : 'now';
    const why = fatal
      ? `it can't be parsed ${when} (line ${document.rangeOf(fatal).start.line}: ${fatal.message})`
      : `it has no list of questions ${when}`;
    failures.push({ file: file.shown, message: `can't compare ${file.shown}: ${why}` });
    return undefined;
  }

  /** A path that finds nothing on disk is fine if it finds a quiz in the commit. */
  private addSearchFailures(): void {
    const olds = this.base.files.all.map(({ path }) => resolve(this.root, path));
    const wasFound = (paths?: readonly string[]): boolean => {
      const given = this.given.filter(({ argument }) => paths?.includes(argument));
      return paths?.length === 0 ? olds.length > 0 : given.some((one) => olds.some((old) => one.covers(old)));
    };
    const { failures, notFound } = this.workspace;
    this.failures.unshift(...failures.filter((failure) => !wasFound(notFound.get(failure))));
  }

  private noteSubmodules(): void {
    const { cwd, config, files } = this.workspace;
    for (const path of this.stored.unreadSubmodules) {
      if (!this.changes.paths.has(path) || config.isIgnored(relativePath(this.root, path))) continue;
      if (this.isGiven(path) && !files.all.some(({ real }) => isWithin(path, real)))
        this.notes.push(
          `The submodule ${relativePath(cwd, path)} has changed, but its old files can't be read, so they are not compared.`,
        );
    }
  }
}

/** Compares the selected quizzes with the base of `changes`. `paths` are those that the workspace was opened with. */
export function compareWith(
  workspace: Workspace,
  paths: readonly string[],
  changes: GitChanges,
  options?: { isScored: boolean },
): Comparison {
  const given = paths.map((path) => new GivenPath(path, workspace));
  const { before, after, failures, notes } = new Sides(workspace, given, changes);
  const result = compareRevisions(before, after, options);
  if (editsConfig(workspace, changes))
    notes.push(
      'The config has changed too. A file that only the old config made a quiz is not compared, unless git sees it as renamed.',
    );
  if (!changes.isForkPoint)
    notes.push(
      `Git can't tell where this branch left ${shortCommit(changes.base)}, as in a shallow clone, so changes made on the other branch may show too.`,
    );
  return { ...result, base: changes.base, notes, failures: [...failures, ...result.failures] };
}

export function compareSince(workspace: Workspace, paths: readonly string[], ref: string): Comparison {
  const { config, cwd } = workspace;
  const [first] = paths;
  // With no config, the repository is that of the paths.
  const place = config.file || !first ? config.root : resolve(cwd, picomatch.scan(first).base);
  return compareWith(workspace, paths, changedSince(ref, nearestFolder(place), 'compare'));
}
