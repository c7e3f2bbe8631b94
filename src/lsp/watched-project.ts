import { basename, sep } from 'node:path';
import type { Failure } from '../model/diagnostic.js';
import type { Config } from '../project/config/config.js';
import { SettingsError } from '../project/config/settings-file.js';
import { settingsFilesOf } from '../project/config/settings-paths.js';
import type { DiskFile } from '../project/files/file-set.js';
import { isWithin, statOf } from '../project/files/paths.js';
import { wouldBeFound } from '../project/files/project-paths.js';
import type { Workspace } from '../project/workspace.js';
import { extensionOf, hasReader } from '../readers/index.js';
import { QuizLintError, reasonOf } from '../util/errors.js';
import type { EditorBuffer } from './buffer.js';
import { DiskChanges } from './disk-changes.js';
import { loadProjectConfig, searchProject } from './load.js';
import type { ProjectLocation } from './location.js';
import { Quizzes } from './quizzes.js';

/** What may have changed on disk: the content of the known quizzes, or also which quizzes there are. */
export type DiskChange = 'content' | 'list';

export type ShowMessage = (level: 'error' | 'info', message: string) => void;

const listingOf = ({ files }: Workspace): string =>
  JSON.stringify(files.all.map(({ path, real, translation }) => [path, real, translation]));

const subjectOf = (fault?: QuizLintError): string | undefined =>
  fault instanceof SettingsError ? fault.file : fault?.message;

/** Keeps one project in step with the disk and with the editor's buffers. */
export class WatchedProject {
  /** Absent while there is a `fault`. */
  quizzes?: Quizzes;
  /** Why the project can't be loaded, as the CLI would say it. */
  fault?: QuizLintError;
  private config?: Config;
  private settings?: DiskChanges;
  private hasPlugins = false;
  private skipsPlugins = false;
  private unsavedPaths = '';
  private readonly changes = new Set<DiskChange>();
  private readonly shownFailures = new Set<string>();

  constructor(
    readonly location: ProjectLocation,
    readonly trustPlugins: boolean,
    private readonly showMessage: ShowMessage,
  ) {}

  invalidate(change: DiskChange): void {
    this.changes.add(change);
  }

  /** What a watcher's event at this path may have changed, if anything. */
  changeAt(path: string, isRewrite: boolean): DiskChange | undefined {
    if (this.settings?.has(path)) return 'content';
    if (basename(path) === '.gitignore') return 'list';
    const files = this.quizzes?.workspace.files;
    if (isRewrite) return this.isReadable(path) && files?.find(path) ? 'content' : undefined;
    if (!isWithin(this.location.root, path)) return undefined;
    // For a folder that is moved or deleted, the event may name just the folder.
    const mayHoldQuiz =
      this.isReadable(path) ||
      statOf(path)?.isDirectory() ||
      files?.all.some(({ absolute }) => absolute.startsWith(path + sep));
    return mayHoldQuiz ? 'list' : undefined;
  }

  /** The quiz that one of this project's own buffers stands for, if it is one. */
  fileOf(buffer: EditorBuffer): DiskFile | undefined {
    return this.quizzes?.workspace.files.find(buffer.path ?? this.location.only ?? '');
  }

  /** `own` are this project's buffers; one of `all` may be in it too. Where two are one file, the last counts. */
  async update(own: readonly EditorBuffer[], all: readonly EditorBuffer[]): Promise<void> {
    const changes = new Set(this.changes);
    this.changes.clear();
    try {
      // A missing package leaves no file to watch, so a broken project is tried again at any change.
      if (this.settings?.takeChanged().length !== 0 || (this.fault && changes.size > 0))
        await this.loadSettings();
      if (!this.config) return;
      await this.findQuizzes(this.config, own, changes);
      this.fault = undefined;
    } catch (error) {
      return this.fail(error);
    }
    const buffers = all.flatMap((buffer) => {
      const file = (buffer.path !== undefined || own.includes(buffer)) && this.fileOf(buffer);
      return file ? [[file, buffer] as const] : [];
    });
    this.quizzes?.useBuffers(new Map(buffers));
  }

  private isReadable(path: string): boolean {
    const extension = extensionOf(path);
    if (!extension) return false;
    // With no config, which is at fault, any file may be the one that a mapping lacks.
    return hasReader(path) || (this.config?.formats.extensions.includes(extension) ?? true);
  }

  private async loadSettings(): Promise<void> {
    const { all, plugins } = settingsFilesOf(this.location);
    this.settings = new DiskChanges(all);
    this.hasPlugins = plugins.length > 0;
    this.quizzes = undefined;
    this.shownFailures.clear();
    this.config = await loadProjectConfig(this.location, plugins, this.trustPlugins);
    const skipsPlugins = this.hasPlugins && !this.trustPlugins;
    if (skipsPlugins && !this.skipsPlugins)
      this.showMessage('info', `plugins are off until ${basename(this.location.root)} is trusted`);
    this.skipsPlugins = skipsPlugins;
  }

  private async findQuizzes(
    config: Config,
    own: readonly EditorBuffer[],
    changes: ReadonlySet<DiskChange>,
  ): Promise<void> {
    const unsaved = own.flatMap(({ path }) =>
      path && !statOf(path) && wouldBeFound(config, path) ? path : [],
    );
    const unsavedPaths = unsaved.toSorted().join('\0');
    if (!this.quizzes || changes.has('list') || unsavedPaths !== this.unsavedPaths) {
      this.unsavedPaths = unsavedPaths;
      const workspace = await searchProject(this.location, config, unsaved);
      if (!this.quizzes || listingOf(workspace) !== listingOf(this.quizzes.workspace)) {
        if (!this.location.only) config.formats.checkAgainst(workspace.linter);
        workspace.loadBaseline();
        this.quizzes = new Quizzes(workspace, this.onFailure);
        return;
      }
    }
    if (changes.size > 0) this.quizzes.checkDisk();
  }

  private fail(error: unknown): void {
    const fault =
      error instanceof QuizLintError ? error : new QuizLintError(`internal error: ${reasonOf(error)}`);
    // One message is enough: the diagnostics in the broken file show each later change.
    if (subjectOf(fault) !== subjectOf(this.fault))
      this.showMessage(
        'error',
        `${fault.message.split('\n')[0]} (no quiz in ${basename(this.location.root)} is checked until this is fixed${this.hasPlugins ? '; if it is, restart the server' : ''})`,
      );
    this.fault = fault;
    this.config = this.quizzes = undefined;
  }

  /** Shown once for each rule or folder: the file and the reason can differ at every keystroke. */
  private readonly onFailure = ({ message }: Failure, subject = message): void => {
    if (!this.shownFailures.has(subject)) this.showMessage('error', message);
    this.shownFailures.add(subject);
  };
}
