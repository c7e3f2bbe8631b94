import { lstatSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Failure } from '../../model/diagnostic.js';
import { EXTENSIONS, hasReader } from '../../readers/index.js';
import { errorCode, reasonOf } from '../../util/errors.js';
import { compareText, firstFew, listOf } from '../../util/phrase.js';
import type { Config } from '../config/config.js';
import { type DiskFile, FileSet } from './file-set.js';
import {
  isWithin,
  type PathTest,
  pathViaRoot,
  realPath,
  relativePath,
  statOf,
  tidyPattern,
} from './paths.js';
import { quizTestAmong, searchedFolders, wouldBeFound } from './project-paths.js';
import { DEFAULT_PATTERNS, hasQuizName, mayBeQuiz, withQuizWordsLowered } from './quiz-names.js';

/** The config defines the project; the paths choose which of its files are reported or changed. */
export class Discovery {
  readonly files: FileSet;
  readonly selected = new Set<DiskFile>();
  /** The folders whose every quiz is selected. */
  readonly folders: string[] = [];
  readonly failures: Failure[] = [];
  /** The failures that say that nothing was found, each with the given paths that it is about. */
  readonly notFound = new Map<Failure, readonly string[]>();
  /** Files that would be quizzes if their names were in lower case. */
  private readonly nearMisses = new Set<string>();
  private readonly unreadable = new Set<string>();
  private hasSkipped = false;
  /** Why git refused to list a repository's files. */
  private readonly refusals = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly cwd: string,
  ) {
    this.files = new FileSet(config, cwd);
  }

  /** Finds the files that the config names. */
  async findProject(): Promise<void> {
    const { root } = this.config;
    const folders = searchedFolders(this.config);
    const lists = await this.search(folders, root);
    const found = [...new Set(lists.flat())];
    const paths = new Set(found.map((absolute) => this.files.pathOf(absolute)));
    const isQuiz = quizTestAmong(this.config, paths);
    // A glob may start in a link to a folder. Git knows the files there by their real paths.
    const realRoot = realPath(root);
    const linked = folders.flatMap((folder, index) =>
      realPath(folder) === resolve(realRoot, relativePath(root, folder)) ? [] : (lists[index] ?? []),
    );
    this.addFound(root, found, isQuiz, new Set(linked));
    this.files.isComplete = true;
  }

  /** Selects files, folders and globs. */
  async select(paths: readonly string[], onlyQuizzes = false): Promise<void> {
    // A path comes before a glob: `[id]` and `(draft)` are folder names too.
    const folders = new Set(paths.filter((path) => statOf(resolve(this.cwd, path))?.isDirectory()));
    await this.selectFolders([...folders].map((path) => resolve(this.cwd, path)));
    for (const path of paths) if (!folders.has(path)) await this.selectFileOrGlob(path, onlyQuizzes);
  }

  private isInProject(given: string): boolean {
    const absolute = pathViaRoot(this.config.root, given);
    return this.config.file ? this.files.find(absolute) !== undefined : wouldBeFound(this.config, absolute);
  }

  private async selectFileOrGlob(argument: string, onlyQuizzes: boolean): Promise<void> {
    const absolute = resolve(this.cwd, argument);
    try {
      statSync(absolute);
      if (onlyQuizzes && !this.isInProject(absolute)) this.hasSkipped = true;
      else this.selectFile(absolute);
    } catch (error) {
      const stem = dirname(absolute) === this.cwd ? absolute : dirname(absolute);
      const isGlob = (picomatch.scan(argument).isGlob && !statOf(stem)) || /[*?{]/.test(basename(absolute));
      if (isGlob) await this.selectGlob(argument);
      else
        this.addNotFound(errorCode(error) === 'ENOENT' ? [argument] : undefined, {
          file: relativePath(this.cwd, absolute),
          message: `can't read ${argument}: ${reasonOf(error)}`,
        });
    }
  }

  /** A file that the user names is a quiz whatever its name. It needn't be on disk. */
  selectFile(given: string): DiskFile | undefined {
    const absolute = pathViaRoot(this.config.root, given);
    const known = this.files.find(absolute);
    const realPathInRoot = (): string => relativePath(realPath(this.config.root), realPath(absolute));
    if (
      !known &&
      (this.config.isIgnored(this.files.pathOf(absolute)) || this.config.isIgnored(realPathInRoot()))
    ) {
      this.hasSkipped = true;
      return undefined;
    }
    const file = this.files.addWithRelatives(known?.absolute ?? absolute);
    this.selected.add(file);
    return file;
  }

  private async selectFolders(given: readonly string[]): Promise<void> {
    const { config, cwd, files } = this;
    const realRoot = realPath(config.root);
    const toSearch: { folder: string; isQuiz: (absolute: string) => boolean }[] = [];
    for (const folder of given.map((one) => pathViaRoot(config.root, one))) {
      this.folders.push(folder);
      const real = realPath(folder);
      if (!config.file || !isWithin(realRoot, real)) {
        const base = isWithin(cwd, folder) ? cwd : folder;
        toSearch.push({ folder, isQuiz: (absolute) => hasQuizName(base, relativePath(base, absolute)) });
        continue;
      }
      const path = relativePath(realRoot, real);
      const inRoot = join(config.root, path);
      const inside = path ? files.all.filter(({ absolute }) => isWithin(inRoot, absolute)) : files.all;
      for (const file of inside) this.selected.add(file);
      if (path && config.isIgnored(path)) this.hasSkipped = true;
      // Git may ignore the folder, or it is another repository. It was named, so it is searched.
      else if (path && inside.length === 0)
        toSearch.push({ folder: inRoot, isQuiz: (absolute) => wouldBeFound(config, absolute) });
    }
    const found = await this.search(toSearch.map(({ folder }) => folder));
    for (const [index, { folder, isQuiz }] of toSearch.entries())
      for (const file of this.addFound(folder, found[index] ?? [], (path) =>
        isQuiz(resolve(config.root, path)),
      ))
        this.selected.add(file);
  }

  /** What the user should know about the selection, though it is not a failure. */
  get notes(): string[] {
    const names = [...this.nearMisses]
      .filter((path) => this.folders.some((folder) => isWithin(folder, path)) && !this.files.find(path))
      .map((path) => relativePath(this.cwd, path));
    const notes = [...this.refusals].map((why) => `A tracked quiz that .gitignore lists is skipped: ${why}`);
    if (names.length > 0)
      notes.push(
        `Not linted, since "quiz" and the extension must be in lower case: ${firstFew(names.sort(compareText))}. Rename each, or list it under "ignore" in the config.`,
      );
    return notes;
  }

  /** Adds a failure if nothing is selected and no other message says why. */
  checkFoundAny(paths: readonly string[]): void {
    if (this.selected.size > 0 || this.hasSkipped || this.failures.length > 0) return;
    const where =
      paths.length > 0
        ? listOf(paths.slice(0, 5), 'or')
        : relativePath(this.cwd, this.config.root) || 'this folder';
    const patterns = [...(this.config.files ?? DEFAULT_PATTERNS), ...this.config.formats.globs].join(', ');
    this.addNotFound(paths, {
      message: `no quiz found in ${where}; tried ${patterns}, skipping what "ignore" or .gitignore lists`,
    });
  }

  private addNotFound(paths: readonly string[] | undefined, failure: Failure): void {
    this.failures.push(failure);
    if (paths) this.notFound.set(failure, paths);
  }

  private async selectGlob(glob: string): Promise<void> {
    const { base, glob: rest } = picomatch.scan(
      process.platform === 'win32' ? glob.replaceAll('\\', '/') : glob,
    );
    const folder = resolve(this.cwd, base);
    const [found = []] = await this.search(statOf(folder)?.isDirectory() ? [folder] : []);
    const pattern = tidyPattern(rest) || '**';
    const [isNamed, isInside] = [picomatch(pattern), picomatch([pattern, `${pattern}/**`])];
    const matches = found
      .filter((absolute) => {
        const path = relativePath(folder, absolute);
        if (
          EXTENSIONS.some((extension) => pattern.includes(extension.slice(1))) &&
          isNamed(path) &&
          hasReader(path)
        )
          return mayBeQuiz(path);
        return (
          isInside(path) &&
          (this.config.file
            ? this.files.find(absolute)
            : hasQuizName(this.cwd, relativePath(this.cwd, absolute)))
        );
      })
      .filter((absolute) => kindOf(absolute) !== undefined);
    if (matches.length === 0) this.addNotFound([glob], { message: `no quiz found: nothing matches ${glob}` });
    for (const absolute of matches) this.selectFile(absolute);
  }

  private addFound(
    folder: string,
    found: readonly string[],
    isQuiz: PathTest,
    linked?: ReadonlySet<string>,
  ): DiskFile[] {
    const realFolder = realPath(folder);
    const inRealFolder = (absolute: string): string =>
      realFolder === folder ? absolute : join(realFolder, relativePath(folder, absolute));
    const quizzes = found.flatMap((absolute) => {
      const path = this.files.pathOf(absolute);
      const isNamedRight = isQuiz(path);
      if (!(isNamedRight || isQuiz(withQuizWordsLowered(path))) || this.config.isIgnored(path)) return [];
      const kind = kindOf(absolute);
      if (kind && !isNamedRight) this.nearMisses.add(absolute);
      return kind && isNamedRight
        ? { absolute, isLink: kind === 'link' || linked?.has(absolute) === true }
        : [];
    });
    // Links come last, so that a file is known by its own name.
    quizzes.sort((a, b) => Number(a.isLink) - Number(b.isLink) || compareText(a.absolute, b.absolute));
    return quizzes.map(({ absolute, isLink }) =>
      this.files.add(absolute, isLink ? realPath(absolute) : inRealFolder(absolute)),
    );
  }

  private async search(folders: readonly string[], root?: string): Promise<string[][]> {
    if (folders.length === 0) return [];
    const onUnreadable = (folder: string, reason: string): void => {
      const file = relativePath(this.cwd, folder) || '.';
      if (this.config.isIgnored(this.files.pathOf(folder)) || this.unreadable.has(file)) return;
      this.unreadable.add(file);
      this.failures.push({ file, message: `can't read ${file}: ${reason}` });
    };
    const extensions = [...new Set([...EXTENSIONS, ...this.config.formats.extensions])];
    return (await import('./walk.js')).readableFilesIn(
      folders,
      extensions,
      onUnreadable,
      this.refusals,
      root,
    );
  }
}

/** Undefined for a folder, and for a tracked file that is deleted or outside a sparse checkout. */
function kindOf(absolute: string): 'file' | 'link' | undefined {
  try {
    const stats = lstatSync(absolute);
    const isLink = stats.isSymbolicLink();
    if ((isLink ? statOf(absolute) : stats)?.isDirectory()) return undefined;
    return isLink ? 'link' : 'file';
  } catch (error) {
    // Reading the file will report any other error, and a name that is not UTF-8.
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '') && !absolute.includes('\uFFFD');
    return isAbsent ? undefined : 'file';
  }
}
