import { basename, sep } from 'node:path';
import type { Failure } from '../model/diagnostic.js';
import type { Config } from '../project/config/config.js';
import { settingsFilesOf } from '../project/config/settings-paths.js';
import { type ProjectFile, wouldBeFound } from '../project/files/file-set.js';
import { isWithin, statOf } from '../project/files/paths.js';
import type { Workspace } from '../project/workspace.js';
import { QuizLintError, reasonOf } from '../util/errors.js';
import type { Draft } from './draft.js';
import type { Home } from './home.js';
import { loadHomeConfig, searchHome } from './load.js';
import { Quizzes } from './quizzes.js';
import { Stamps } from './stamps.js';

/** What may have changed on disk: the content of the known quizzes, or also which quizzes there are. */
export type Doubt = 'content' | 'list';

export type Tell = (level: 'error' | 'info', message: string) => void;

const listingOf = ({ files }: Workspace): string =>
  JSON.stringify(files.all.map(({ path, real, translation }) => [path, real, translation]));

const fileAtFault = (fault?: string): string | undefined => fault?.split(/:\d+:\d+: /)[0];

/** Keeps one project in step with the disk and with the editor's drafts. */
export class Project {
  /** Absent while there is a `fault`. */
  quizzes?: Quizzes;
  /** Why the project can't be loaded, as the CLI would say it. */
  fault?: string;
  private config?: Config;
  private settings?: Stamps;
  private skipsPlugins = false;
  private unsavedPaths = '';
  private readonly doubts = new Set<Doubt>();
  private readonly told = new Set<string>();

  constructor(
    readonly home: Home,
    readonly trustPlugins: boolean,
    private readonly tell: Tell,
  ) {}

  doubt(doubt: Doubt): void {
    this.doubts.add(doubt);
  }

  /** What a watcher's event at this path puts in doubt, if anything. */
  doubtAbout(path: string, isRewrite: boolean): Doubt | undefined {
    if (this.settings?.has(path)) return 'content';
    if (basename(path) === '.gitignore') return 'list';
    const files = this.quizzes?.workspace.files;
    if (isRewrite) return path.endsWith('.json') && files?.find(path) ? 'content' : undefined;
    if (!isWithin(this.home.root, path)) return undefined;
    // For a folder that is moved or deleted, the event may name just the folder.
    const mayHoldQuiz =
      path.endsWith('.json') ||
      statOf(path)?.isDirectory() ||
      files?.all.some(({ absolute }) => absolute.startsWith(path + sep));
    return mayHoldQuiz ? 'list' : undefined;
  }

  /** The quiz that one of this project's own drafts stands for, if it is one. */
  fileOf(draft: Draft): ProjectFile | undefined {
    return this.quizzes?.workspace.files.find(draft.path ?? this.home.only ?? '');
  }

  /** `own` are the drafts at home here; one of `all` may be in this project too. Where two are one file, the last counts. */
  async update(own: readonly Draft[], all: readonly Draft[]): Promise<void> {
    const doubts = new Set(this.doubts);
    this.doubts.clear();
    try {
      // A missing package leaves no file to watch, so a broken project is tried again at any doubt.
      if (this.settings?.takeChanged().length !== 0 || (this.fault && doubts.size > 0))
        await this.loadSettings();
      if (!this.config) return;
      await this.findQuizzes(this.config, own, doubts);
      this.fault = undefined;
    } catch (error) {
      return this.fail(error);
    }
    const drafts = all.flatMap((draft) => {
      const file = (draft.path !== undefined || own.includes(draft)) && this.fileOf(draft);
      return file ? [[file, draft] as const] : [];
    });
    this.quizzes?.useDrafts(new Map(drafts));
  }

  private async loadSettings(): Promise<void> {
    const { all, plugins } = settingsFilesOf(this.home);
    this.settings = new Stamps(all);
    this.quizzes = undefined;
    this.told.clear();
    this.config = await loadHomeConfig(this.home, plugins, this.trustPlugins);
    const skipsPlugins = plugins.length > 0 && !this.trustPlugins;
    if (skipsPlugins && !this.skipsPlugins)
      this.tell('info', `plugins are off until ${basename(this.home.root)} is trusted`);
    this.skipsPlugins = skipsPlugins;
  }

  private async findQuizzes(
    config: Config,
    own: readonly Draft[],
    doubts: ReadonlySet<Doubt>,
  ): Promise<void> {
    const unsaved = own.flatMap(({ path }) =>
      path && !statOf(path) && wouldBeFound(config, path) ? path : [],
    );
    const unsavedPaths = unsaved.toSorted().join('\0');
    if (!this.quizzes || doubts.has('list') || unsavedPaths !== this.unsavedPaths) {
      this.unsavedPaths = unsavedPaths;
      const workspace = await searchHome(this.home, config, unsaved);
      if (!this.quizzes || listingOf(workspace) !== listingOf(this.quizzes.workspace)) {
        workspace.loadBaseline();
        this.quizzes = new Quizzes(workspace, this.onFailure);
        return;
      }
    }
    if (doubts.size > 0) this.quizzes.checkDisk();
  }

  private fail(error: unknown): void {
    const fault = error instanceof QuizLintError ? error.message : `internal error: ${reasonOf(error)}`;
    // While a file is being mended, its diagnostics follow along; one message is enough.
    if (fileAtFault(fault) !== fileAtFault(this.fault))
      this.tell(
        'error',
        `${fault.split('\n')[0]} (no quiz in ${basename(this.home.root)} is checked until this is mended${fault.includes('load the plugin') ? '; if it is, restart the server' : ''})`,
      );
    this.fault = fault;
    this.config = this.quizzes = undefined;
  }

  /** Told once for each rule or folder: the file and the reason can differ at every keystroke. */
  private readonly onFailure = ({ message }: Failure): void => {
    const subject = /^the rule \S+/.exec(message)?.[0] ?? message;
    if (!this.told.has(subject)) this.tell('error', message);
    this.told.add(subject);
  };
}
