import type { Failure } from '../model/diagnostic.js';
import type { Exception } from '../model/exception.js';
import type { FileIdentity, KeyedFinding, Match } from '../model/identity.js';
import type { Content } from '../readers/content.js';
import { defaultReader } from '../readers/index.js';
import type { FileReader } from '../readers/reader.js';
import { getOrAdd } from '../util/cache.js';
import { QuizLintError, reasonOf } from '../util/errors.js';
import { checkFile, type FileResult } from './check-file.js';
import { ParsedFile } from './parsed-file.js';
import { RecentFiles } from './recent-files.js';
import type { CacheEntry, ResultCache } from './result-cache.js';
import { collectFacts, type FileFacts, needsSource, type RuleSetting } from './run-rules.js';
import type { Validator } from './schema/violations.js';
import { BufferedSnapshot, type ProjectFile, type ProjectFiles, type Snapshot } from './snapshot.js';

export interface LinterConfig {
  /** Every known rule, those that are off too. With no path, no override applies. */
  settingsFor(path?: string): readonly RuleSetting[];
  /** The exceptions whose `file` matches the path. */
  exceptionsFor?(path: string): readonly Exception[];
  readonly ownSchema?: Validator;
  /** Gives the reader of a file that is not in the lesson format. */
  readonly formats?: { readerFor(path: string): FileReader | undefined };
  /** Where a finding about the whole course is shown. */
  readonly configFile?: ProjectFile;
}

/** What the engine needs of a baseline. */
export interface BaselineMatcher {
  /** All the findings of one rule must come in one call. */
  match(path: string, findings: readonly KeyedFinding[], identity: FileIdentity): Match[];
  fileChanged(path: string): void;
}

class UnreadableFile extends QuizLintError {
  constructor(
    readonly file: string,
    cause: unknown,
  ) {
    super(`can't read ${file}: ${reasonOf(cause)}`);
  }
}

/** The result of `work`, or undefined where it meets a file that can't be read. That is added to `failures`. */
export function ifReadable<Result>(work: () => Result, failures?: Failure[]): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    failures?.push({ file: error.file, message: error.message });
    return undefined;
  }
}

/** What is known about one file until its content changes. */
interface Memo {
  content?: Content;
  hasStage?: boolean;
  facts?: FileFacts;
  result?: FileResult;
  /** The paths of the translations whose results were made with this content. */
  dependents?: Set<string>;
}

/** How many UTF-16 units of text are kept for code frames. Past that, a file is read again. */
const TEXT_BUDGET = 8e6;
/** A larger project keeps none: the first texts would be of little use, and all the others would be freed late. */
const MAX_FILES_WITH_TEXT = 4000;

/** Reads, parses and checks the files of a snapshot, and checks each at most once. Its methods throw for an unreadable file. */
export class Linter {
  readonly files: ProjectFiles;
  baseline?: BaselineMatcher;
  cache?: ResultCache;
  /** With `--since`: the project at that commit. It is read on first use. */
  base?: () => Linter;
  /** With no config only the given paths are the project. These are the other quizzes below its root. */
  nearbyFiles: readonly ProjectFile[] = [];
  /** The ids of the project rules that are on for any file. */
  readonly projectRules: ReadonlySet<string>;
  private readonly snapshot: BufferedSnapshot;
  private readonly memos = new Map<string, Memo>();
  private readonly recent = new RecentFiles();
  /** Paths that are not yet known to have no stage. Every file may ask, so none is looked at twice. */
  private readonly mayHaveStage: Set<string>;
  private textSize = 0;

  constructor(
    snapshot: Snapshot,
    readonly config: LinterConfig,
  ) {
    this.snapshot = new BufferedSnapshot(snapshot);
    this.files = snapshot.files;
    this.mayHaveStage = new Set(this.files.all.map(({ path }) => path));
    const settings = [...new Set(this.files.all.map(({ path }) => config.settingsFor(path)))].flat();
    this.projectRules = new Set(
      settings.flatMap(({ id, rule, level }) => (rule.collect && level !== 'off' ? id : [])),
    );
  }

  addNearbyFiles(files: readonly ProjectFile[]): void {
    this.nearbyFiles = files;
    for (const { path } of files) this.mayHaveStage.add(path);
  }

  /** Replaces a file's content with unsaved text. With none, the file is read again. */
  setContent({ path }: Pick<ProjectFile, 'path'>, content?: Content): void {
    if (content) this.snapshot.buffers.set(path, content);
    else this.snapshot.buffers.delete(path);
    this.textSize -= this.memos.get(path)?.content?.text.length ?? 0;
    for (const dependent of this.memos.get(path)?.dependents ?? []) {
      delete this.memos.get(dependent)?.result;
      this.baseline?.fileChanged(dependent);
    }
    this.memos.delete(path);
    this.mayHaveStage.add(path);
    this.recent.forget(path);
    this.baseline?.fileChanged(path);
  }

  /** Runs `work`, and then undoes every `setContent` that it made. */
  withRollback<Result>(work: () => Result): Result {
    const before = new Map(this.snapshot.buffers);
    try {
      return work();
    } finally {
      for (const [path, content] of this.snapshot.buffers)
        if (content !== before.get(path)) this.setContent({ path }, before.get(path));
    }
  }

  read(file: ProjectFile): Content {
    const memo = this.memoOf(file);
    if (memo.content) return memo.content;
    let content: Content;
    try {
      content = this.snapshot.read(file);
    } catch (error) {
      throw new UnreadableFile(file.shown, error);
    }
    if (this.textSize < TEXT_BUDGET && this.files.all.length <= MAX_FILES_WITH_TEXT) {
      memo.content = content;
      this.textSize += content.text.length;
    }
    return content;
  }

  parse(file: ProjectFile): ParsedFile {
    return this.recent.get(file, () => this.parseContent(file, this.read(file)));
  }

  check(file: ProjectFile): FileResult {
    const memo = this.memoOf(file);
    if (memo.result) return memo.result;
    const entry = this.cacheEntry(file);
    memo.result = entry?.result();
    if (memo.result) return memo.result;
    const { config, projectRules } = this;
    const source = this.sourceFor(file);
    const [parsed, parsedSource] = [this.parse(file), source && ifReadable(() => this.parse(source))];
    memo.result = checkFile(
      parsed,
      config.settingsFor(file.path),
      projectRules,
      config.ownSchema,
      parsedSource,
    );
    entry?.store(memo.result, [parsed.document.content, parsedSource?.document.content]);
    return memo.result;
  }

  /** The part of a file's result that the project rules need. It runs no file rule. */
  factsOf(file: ProjectFile): FileFacts {
    const memo = this.memoOf(file);
    const known = memo.result ?? memo.facts;
    if (known) return known;
    const entry = this.cacheEntry(file);
    memo.facts = entry?.facts();
    if (memo.facts) return memo.facts;
    const { document, quiz } = this.parse(file);
    memo.facts = collectFacts(quiz, this.config.settingsFor(file.path), this.projectRules);
    entry?.store(memo.facts, [document.content]);
    return memo.facts;
  }

  /** The file's result, if that takes no checking. */
  knownResult(file: ProjectFile): FileResult | undefined {
    return (this.memoOf(file).result ??= this.cacheEntry(file)?.result());
  }

  /** A translation's source, if a file rule needs it. The translation's result then lasts only until that changes. */
  private sourceFor({ path, translation }: ProjectFile): ProjectFile | undefined {
    const source = translation && this.files.get(translation.source);
    if (!source || !this.config.settingsFor(path).some(needsSource)) return undefined;
    (this.memoOf(source).dependents ??= new Set()).add(path);
    return source;
  }

  /** None where a plugin's rule runs on the file: there is no knowing what its findings depend on. */
  private cacheEntry(file: ProjectFile): CacheEntry | undefined {
    const runsPlugin = ({ id, rule, level }: RuleSetting): boolean =>
      id !== rule.id && (level !== 'off' || this.projectRules.has(id));
    if (!this.cache || this.config.settingsFor(file.path).some(runsPlugin)) return undefined;
    const source = this.sourceFor(file);
    return this.cache.entryFor(file, [this.read(file), source && ifReadable(() => this.read(source))]);
  }

  /** Whether any quiz has a stage, which marks the lesson format. Of the files outside the project, only `own` counts. */
  hasStage(own?: ProjectFile): boolean {
    const isStaged = (file: ProjectFile): boolean =>
      ifReadable(() => this.readerFor(file).hasStage(this.read(file).text)) === true;
    if (own && isStaged(own)) return true;
    for (const path of this.mayHaveStage) {
      const file = this.files.get(path) ?? { path, shown: path };
      if (!file.isOutsideProject && (this.memoOf(file).hasStage ??= isStaged(file))) return true;
      this.mayHaveStage.delete(path);
    }
    return false;
  }

  /** Reads a text as the file would be read, and keeps nothing. */
  parseContent(file: ProjectFile, content: Content): ParsedFile {
    return new ParsedFile(file, this.readerFor(file).read(content));
  }

  private readerFor({ path }: ProjectFile): FileReader {
    return this.config.formats?.readerFor(path) ?? defaultReader;
  }

  private memoOf({ path }: ProjectFile): Memo {
    return getOrAdd(this.memos, path, () => ({}));
  }
}
