import { dirname, join, resolve } from 'node:path';
import type { ChangeGroup } from '../engine/changes.js';
import { lintFiles, type LintRun, type OnProgress } from '../engine/lint.js';
import { ifReadable, Linter } from '../engine/linter.js';
import type { Failure } from '../model/diagnostic.js';
import { type Content, fullText } from '../readers/content.js';
import { lazy } from '../util/cache.js';
import { reasonOf } from '../util/errors.js';
import { compareText } from '../util/phrase.js';
import { Baseline } from './baseline/baseline.js';
import { BASELINE_NAME, readBaseline } from './baseline/file.js';
import { baselineProject } from './baseline/project.js';
import type { DiskCache } from './cache/disk-cache.js';
import { type Config, type ConfigOptions, loadConfig } from './config/config.js';
import { Discovery } from './files/discover.js';
import { type DiskFile, diskSnapshot, type FileSet } from './files/file-set.js';
import { isWithin, realPath, relativePath, statOf } from './files/paths.js';
import { writeTogether } from './files/write.js';

export interface WorkspaceOptions extends ConfigOptions {
  /** False leaves the baseline unread. `merge` reads both sides of a merge conflict in it. */
  readonly baseline?: boolean | 'merge';
  /** The files are read again later, so one that is broken now may get fixes then. */
  readonly isKeptOpen?: boolean;
  /** Where results are kept between runs. With none, there is no cache. */
  readonly cacheFolder?: string;
  /** A git ref: select only what changed since. */
  readonly since?: string;
  /** Skips a named file that a search would not find, as a hook needs. */
  readonly onlyQuizzes?: boolean;
  /** Text that stands for the file at `path`, which is then selected. */
  readonly unsaved?: { readonly path: string; readonly content: Content };
}

/** A project on disk, opened for one command or editor: its config, its baseline and the selected files. */
export class Workspace {
  readonly files: FileSet;
  /** Sorted as they are shown. */
  selected: readonly DiskFile[];
  /** The folders whose every quiz is selected. */
  folders: readonly string[];
  /** Paths that could not be searched. */
  readonly failures: readonly Failure[];
  readonly notFound: Discovery['notFound'];
  /** What the user should know about the selection. */
  readonly notes: string[];
  baseline?: Baseline;
  readonly linter: Linter;
  cache?: DiskCache;

  constructor(
    readonly cwd: string,
    readonly config: Config,
    discovery: Discovery,
  ) {
    this.files = discovery.files;
    this.files.resolveSources();
    this.selected = [...discovery.selected].sort((a, b) => compareText(a.shown, b.shown));
    this.folders = discovery.folders;
    this.failures = discovery.failures;
    this.notFound = discovery.notFound;
    this.notes = discovery.notes;
    this.linter = new Linter(diskSnapshot(this.files, config.root), config);
  }

  get baselinePath(): string {
    return join(this.config.root, BASELINE_NAME);
  }

  /** Whether the path is one of the quizzes, the config or the baseline. */
  isInput(absolute: string): boolean {
    const settings = [this.config.file, this.baselinePath].map((path) => path && realPath(path));
    return this.files.find(absolute) !== undefined || settings.includes(realPath(absolute));
  }

  /** Keeps only these of the selected files. */
  narrowTo(files: ReadonlySet<DiskFile>): void {
    this.selected = this.selected.filter((file) => files.has(file));
    this.folders = [];
  }

  /** Reads the baseline, if there is one. */
  loadBaseline(mergeConflict = false): void {
    const path = this.baselinePath;
    const entries = statOf(path) && readBaseline(path, relativePath(this.cwd, path), mergeConflict);
    this.linter.baseline = this.baseline =
      entries && new Baseline(entries, baselineProject(this.linter, this.config));
  }

  /** Lints the selected files. A path that could not be searched is among the failures. */
  lint(onProgress?: OnProgress): LintRun {
    const run = lintFiles(this.linter, this.selected, onProgress);
    this.cache?.save((path) => Boolean(this.files.get(path) ?? statOf(resolve(this.config.root, path))));
    return { ...run, failures: [...this.failures, ...run.failures] };
  }

  /** Writes each group. One that fails leaves its files as they were, and the others still go ahead. */
  write(groups: readonly ChangeGroup[]): { written: ChangeGroup[]; failures: Failure[] } {
    const [written, failures]: [ChangeGroup[], Failure[]] = [[], []];
    for (const group of groups) {
      const writes = group.changes.map(({ file: { path, shown }, before, after }) => ({
        absolute: resolve(this.config.root, path),
        shown,
        before,
        text: fullText(after),
      }));
      try {
        writeTogether(writes);
        written.push(group);
      } catch (error) {
        failures.push({ file: writes[0]?.shown, message: reasonOf(error) });
      }
      for (const { file } of group.changes) this.linter.setContent(file);
    }
    return { written, failures };
  }
}

async function keepChanged(workspace: Workspace, ref: string): Promise<void> {
  const { config, folders, selected } = workspace;
  const named = folders[0] ?? (selected[0] && dirname(selected[0].absolute));
  const { changedSince } = await import('./git/changes.js');
  const { settingsNotes, unlintedNotes } = await import('./git/change-notes.js');
  const changes = changedSince(ref, config.file ? config.root : (named ?? config.root));
  const { commitSnapshot } = await import('./git/commit-snapshot.js');
  const { commitFiles } = await import('./git/commit-files.js');
  workspace.linter.base = lazy(() => {
    const named = new Map(workspace.files.all.map(({ path, real }) => [path, real]));
    return new Linter(
      commitSnapshot(config, commitFiles(changes.top, changes.base), workspace.cwd, named),
      config,
    );
  });
  const edited = settingsNotes(changes, workspace.cwd, config.file);
  if (edited.length > 0) edited.push('Run without --since to check the unchanged quizzes against that too.');
  workspace.notes.push(...edited, ...unlintedNotes(changes, workspace));
  workspace.narrowTo(workspace.files.touchedBy(changes.paths));
}

/** Whether the safety of a fix may hang on a stage in a file that was not named. */
function needsStage({ selected, config, linter }: Workspace, isKeptOpen = false): boolean {
  const mayGetFix = (file: DiskFile): boolean => {
    const fatal = ifReadable(() => linter.parse(file).document.fatal);
    return !fatal || fatal.rewrite !== undefined;
  };
  const own = selected.filter(({ absolute }) => isWithin(config.root, absolute));
  return own.length > 0 && !linter.hasStage() && (isKeptOpen || own.some(mayGetFix));
}

export async function openWorkspace(given: WorkspaceOptions): Promise<Workspace> {
  const { paths = [], unsaved } = given;
  const cwd = realPath(resolve(given.cwd));
  const config = await loadConfig({ ...given, cwd, paths: unsaved ? [...paths, unsaved.path] : paths });
  const discovery = new Discovery(config, cwd);
  if (config.file) await discovery.findProject();
  await discovery.select(paths.length === 0 && !unsaved ? [config.root] : paths, given.onlyQuizzes);
  const unsavedFile = unsaved && discovery.selectFile(resolve(cwd, unsaved.path));
  discovery.checkFoundAny(paths);

  const workspace = new Workspace(cwd, config, discovery);
  const { linter } = workspace;
  // For one file, opening the cache would cost more than it saves.
  if (given.cacheFolder !== undefined && workspace.files.all.length > 1)
    linter.cache = workspace.cache = (await import('./cache/open.js')).openCache(
      given.cacheFolder,
      config,
      linter,
    );
  if (unsavedFile) linter.setContent(unsavedFile, unsaved.content);
  config.formats.checkAgainst(linter);
  const hasBaseline = given.baseline !== false && statOf(workspace.baselinePath) !== undefined;
  // With no config only the given paths were searched, but a moved lesson or a stage may be anywhere.
  if (
    !config.file &&
    !discovery.folders.includes(config.root) &&
    (hasBaseline || needsStage(workspace, given.isKeptOpen))
  ) {
    const whole = new Discovery(config, cwd);
    await whole.select([config.root]);
    linter.addNearbyFiles(whole.files.all.filter(({ absolute }) => !workspace.files.find(absolute)));
  }
  if (hasBaseline) workspace.loadBaseline(given.baseline === 'merge');
  if (given.since !== undefined) await keepChanged(workspace, given.since);
  return workspace;
}
