import { dirname, join, resolve } from 'node:path';
import { buildQuiz } from '../model/build-quiz.js';
import type { Failure } from '../model/diagnostic.js';
import type { Quiz } from '../model/quiz.js';
import type { Content } from '../readers/content.js';
import { Document } from '../readers/json/document.js';
import { reasonOf } from '../util/errors.js';
import { compareText } from '../util/phrase.js';
import { Baseline } from './baseline/baseline.js';
import { BASELINE_NAME, readBaseline } from './baseline/file.js';
import { baselineProject } from './baseline/project.js';
import { type Config, type ConfigOptions, loadConfig } from './config/config.js';
import { Discovery } from './files/discover.js';
import type { FileSet, ProjectFile } from './files/file-set.js';
import { isWithin, realPath, relativePath, statOf } from './files/paths.js';
import { readContent } from './files/read.js';
import { StageSearch } from './stage-search.js';

export interface WorkspaceOptions extends ConfigOptions {
  /** False leaves the baseline unread. `merge` reads both sides of a merge conflict in it. */
  readonly baseline?: boolean | 'merge';
  /** A git ref: select only what changed since. */
  readonly since?: string;
  /** Text that stands for the file at `path`, which is then selected. */
  readonly unsaved?: { readonly path: string; readonly source: Content };
}

export interface ParsedFile {
  readonly document: Document;
  /** Absent where the file holds no list of questions. */
  readonly quiz?: Quiz;
}

/** How many UTF-16 units of text are kept for code frames. Past that, a file is read again. */
const TEXT_BUDGET = 8e6;
const PARSED_FILES_KEPT = 64;

/** A project with its config and baseline, and the files that the paths select. The CLI and the editor share it. */
export class Workspace {
  readonly files: FileSet;
  /** Sorted as they are shown. */
  selected: readonly ProjectFile[];
  /** The folders whose every quiz is selected. */
  folders: readonly string[];
  /** Paths that could not be searched. */
  readonly failures: readonly Failure[];
  /** What the user should know about the selection. */
  readonly notes: string[];
  baseline?: Baseline;
  /** What the project rules collected from each file, by rule id. */
  readonly facts = new Map<ProjectFile, Record<string, unknown>>();
  readonly stages = new StageSearch((file) => this.sourceOf(file));
  private readonly unsaved = new Map<ProjectFile, Content>();
  private readonly texts = new Map<ProjectFile, Content>();
  private textSize = 0;
  private readonly parsed = new Map<ProjectFile, ParsedFile>();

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
    this.stages.include(this.files.all);
    this.notes = discovery.notes;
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
  narrowTo(files: ReadonlySet<ProjectFile>): void {
    this.selected = this.selected.filter((file) => files.has(file));
    this.folders = [];
  }

  /** Reads the baseline, if there is one. `all` holds the files that a lesson may have moved to. */
  loadBaseline(all = this.files, mergeConflict = false): void {
    const path = this.baselinePath;
    this.baseline =
      statOf(path) &&
      new Baseline(
        readBaseline(path, relativePath(this.cwd, path), mergeConflict),
        baselineProject(this, all),
      );
  }

  /** Puts text in the place of a file's own. With none, the file is read from disk again. */
  setSource(file: ProjectFile, source?: Content): void {
    if (source) this.unsaved.set(file, source);
    else this.unsaved.delete(file);
    this.textSize -= this.texts.get(file)?.text.length ?? 0;
    for (const cache of [this.texts, this.parsed, this.facts]) cache.delete(file);
    this.stages.forget(file);
    this.baseline?.fileChanged(file.path);
  }

  /** Runs `work`, and then takes back every `setSource` that it made. */
  tentatively<Result>(work: () => Result): Result {
    const before = new Map(this.unsaved);
    try {
      return work();
    } finally {
      for (const [file, source] of this.unsaved)
        if (source !== before.get(file)) this.setSource(file, before.get(file));
    }
  }

  /** Throws where the file can't be read. */
  sourceOf(file: ProjectFile): Content {
    const known = this.unsaved.get(file) ?? this.texts.get(file);
    if (known) return known;
    const source = readContent(file.absolute);
    if (this.textSize < TEXT_BUDGET) {
      this.texts.set(file, source);
      this.textSize += source.text.length;
    }
    return source;
  }

  /** Throws where the file can't be read. `keep` is for a file that will be asked for again soon. */
  parse(file: ProjectFile, keep = this.unsaved.has(file)): ParsedFile {
    let parsed = this.parsed.get(file);
    if (!parsed) {
      const document = new Document(this.sourceOf(file));
      parsed = { document, quiz: buildQuiz(document.data, file) };
    }
    if (keep) {
      this.parsed.delete(file);
      this.parsed.set(file, parsed);
      if (this.parsed.size > PARSED_FILES_KEPT)
        this.parsed.delete(this.parsed.keys().next().value as ProjectFile);
    }
    return parsed;
  }
}

export function unreadable(file: ProjectFile, error: unknown): Failure {
  return { file: file.shown, message: `can't read ${file.shown}: ${reasonOf(error)}` };
}

async function keepChanged(workspace: Workspace, ref: string): Promise<void> {
  const { config, folders, selected } = workspace;
  const named = folders[0] ?? (selected[0] && dirname(selected[0].absolute));
  const { changedSince } = await import('./git/git.js');
  const { settingsNotes, unlintedNotes } = await import('./git/change-notes.js');
  const changes = changedSince(ref, config.file ? config.root : (named ?? config.root));
  const edited = settingsNotes(changes, workspace.cwd, config.file);
  if (edited.length > 0) edited.push('Run without --since to check the unchanged quizzes against that too.');
  workspace.notes.push(...edited, ...unlintedNotes(changes, workspace));
  workspace.narrowTo(workspace.files.touchedBy(changes.paths));
}

export async function openWorkspace(given: WorkspaceOptions): Promise<Workspace> {
  const { paths = [], unsaved } = given;
  const cwd = realPath(resolve(given.cwd));
  const config = await loadConfig({ ...given, cwd, paths: unsaved ? [...paths, unsaved.path] : paths });
  const discovery = new Discovery(config, cwd);
  if (config.file) await discovery.findProject();
  await discovery.select(paths.length === 0 && !unsaved ? [config.root] : paths);
  const unsavedFile = unsaved && discovery.selectFile(resolve(cwd, unsaved.path));
  discovery.checkFoundAny(paths);

  const workspace = new Workspace(cwd, config, discovery);
  if (unsavedFile) workspace.setSource(unsavedFile, unsaved.source);
  const hasBaseline = given.baseline !== false && statOf(workspace.baselinePath) !== undefined;
  const needsStage = (): boolean =>
    workspace.selected.some(({ absolute }) => isWithin(config.root, absolute)) &&
    !workspace.stages.findsAny();
  let whole = discovery;
  // With no config only the given paths were searched, but a moved lesson or a stage may be anywhere.
  if (!config.file && !discovery.folders.includes(config.root) && (hasBaseline || needsStage())) {
    whole = new Discovery(config, cwd);
    await whole.select([config.root]);
    workspace.stages.include(whole.files.all.filter(({ absolute }) => !workspace.files.find(absolute)));
  }
  if (hasBaseline) workspace.loadBaseline(whole.files, given.baseline === 'merge');
  if (given.since !== undefined) await keepChanged(workspace, given.since);
  return workspace;
}
