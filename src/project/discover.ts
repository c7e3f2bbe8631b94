import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Failure } from '../core/diagnostic.js';
import { compareText, listOf } from '../text/phrase.js';
import type { Config } from './config.js';
import { reasonOf } from './errors.js';
import { FileSet, type ProjectFile, projectPathTest } from './files.js';
import { globTest, isWithin, realPath, relativePath, spelledFrom, statOf, tidyPattern } from './paths.js';
import { DEFAULT_PATTERNS, hasQuizName, mayBeQuiz } from './quiz-names.js';
import type { Found } from './walk.js';

/** The config defines the project; the paths choose which of its files are reported or changed. */
export class Discovery {
  readonly files: FileSet;
  readonly selected = new Set<ProjectFile>();
  /** The folders whose every quiz is selected. */
  readonly folders: string[] = [];
  readonly failures: Failure[] = [];
  private hasSkippedIgnored = false;

  constructor(
    private readonly config: Config,
    private readonly cwd: string,
  ) {
    this.files = new FileSet(config, cwd);
  }

  /** Finds the files that the config names. */
  async findProject(): Promise<void> {
    const { root, files, translations } = this.config;
    const bases = files
      ?.filter((glob) => !glob.startsWith('!'))
      .map((glob) => folderOf(tidyPattern(glob))) ?? ['.'];
    const found = (await import('./walk.js')).jsonFilesIn(
      root,
      [...bases, ...translations.folders],
      this.onUnreadable,
    );
    const isInProject = projectPathTest(this.config);
    const paths = new Set(found.map(({ absolute }) => this.files.pathOf(absolute)));
    const sources = new Set([...paths].flatMap((path) => translations.claimOf(path)?.source ?? []));
    // With no `files`, a layout makes quizzes of what it pairs, whatever their names.
    const isSource = (path: string): boolean =>
      paths.has(path) && (isInProject(path) || (!files && sources.has(path) && mayBeQuiz(path)));
    const isKept = globTest(['**', ...(files ?? []).filter((glob) => glob.startsWith('!'))]);
    const isTranslation = (path: string): boolean =>
      isSource(translations.claimOf(path)?.source ?? '') && isKept(path);
    this.addFound(root, found, (path) => isSource(path) || isTranslation(path));
    this.files.isComplete = true;
  }

  async select(argument: string): Promise<void> {
    const absolute = resolve(this.cwd, argument);
    try {
      // A path comes before a glob: `[id]` and `(draft)` are folder names too.
      if (statSync(absolute).isDirectory()) await this.selectFolder(absolute);
      else this.selectFile(absolute);
    } catch (error) {
      const stem = dirname(absolute) === this.cwd ? absolute : dirname(absolute);
      const isGlob = (picomatch.scan(argument).isGlob && !statOf(stem)) || /[*?{]/.test(basename(absolute));
      if (isGlob) await this.selectGlob(argument);
      else
        this.failures.push({
          file: relativePath(this.cwd, absolute),
          message: `can't read ${argument}: ${reasonOf(error)}`,
        });
    }
  }

  /** A file that is named outright is a quiz whatever its name. It needn't be on disk. */
  selectFile(given: string): ProjectFile | undefined {
    const absolute = spelledFrom(this.config.root, given);
    const known = this.files.find(absolute);
    const realPathInRoot = (): string => relativePath(realPath(this.config.root), realPath(absolute));
    if (
      !known &&
      (this.config.isIgnored(this.files.pathOf(absolute)) || this.config.isIgnored(realPathInRoot()))
    ) {
      this.hasSkippedIgnored = true;
      return undefined;
    }
    const file = this.files.addWithRelatives(known?.absolute ?? absolute);
    this.selected.add(file);
    return file;
  }

  async selectFolder(given: string): Promise<void> {
    const folder = spelledFrom(this.config.root, given);
    this.folders.push(folder);
    const real = realPath(folder);
    const realRoot = realPath(this.config.root);
    if (this.config.file && isWithin(realRoot, real)) {
      this.hasSkippedIgnored ||= real !== realRoot && this.config.isIgnored(relativePath(realRoot, real));
      const inRoot = join(this.config.root, relativePath(realRoot, real));
      for (const file of this.files.all)
        if (real === realRoot || isWithin(inRoot, file.absolute)) this.selected.add(file);
      return;
    }
    const found = (await import('./walk.js')).jsonFilesIn(folder, ['.'], this.onUnreadable);
    const base = isWithin(this.cwd, folder) ? this.cwd : folder;
    for (const file of this.addFound(folder, found, (_, absolute) =>
      hasQuizName(base, relativePath(base, absolute)),
    ))
      this.selected.add(file);
  }

  /** Why an empty selection is a failure, unless something else explains it. */
  checkFoundAny(paths: readonly string[]): void {
    if (this.selected.size > 0 || this.hasSkippedIgnored || this.failures.length > 0) return;
    const where =
      paths.length > 0
        ? listOf(paths.slice(0, 5), 'or')
        : relativePath(this.cwd, this.config.root) || 'this folder';
    const patterns = (this.config.files ?? DEFAULT_PATTERNS).join(', ');
    this.failures.push({
      message: `no quiz found in ${where}; tried ${patterns}, skipping what "ignore" or .gitignore lists`,
    });
  }

  private async selectGlob(glob: string): Promise<void> {
    const { base, glob: rest } = picomatch.scan(
      process.platform === 'win32' ? glob.replaceAll('\\', '/') : glob,
    );
    const folder = resolve(this.cwd, base);
    const found = statOf(folder)?.isDirectory()
      ? (await import('./walk.js')).jsonFilesIn(folder, ['.'], this.onUnreadable)
      : [];
    const pattern = tidyPattern(rest) || '**';
    const [isNamed, isInside] = [picomatch(pattern), picomatch([pattern, `${pattern}/**`])];
    const matches = found.filter(({ absolute }) => {
      const path = relativePath(folder, absolute);
      if (pattern.includes('json') && isNamed(path)) return mayBeQuiz(path);
      return (
        isInside(path) &&
        (this.config.file
          ? this.files.find(absolute)
          : hasQuizName(this.cwd, relativePath(this.cwd, absolute)))
      );
    });
    if (matches.length === 0) this.failures.push({ message: `no quiz found: nothing matches ${glob}` });
    for (const { absolute } of matches) this.selectFile(absolute);
  }

  private addFound(
    folder: string,
    found: Found[],
    isQuiz: (path: string, absolute: string) => boolean,
  ): ProjectFile[] {
    const realFolder = realPath(folder);
    const quizzes = found.filter(({ absolute, isLink }) => {
      const path = this.files.pathOf(absolute);
      return (
        isQuiz(path, absolute) && !this.config.isIgnored(path) && !(isLink && statOf(absolute)?.isDirectory())
      );
    });
    // Links come last, so that a file is known by its own name.
    quizzes.sort((a, b) => Number(a.isLink) - Number(b.isLink) || compareText(a.absolute, b.absolute));
    return quizzes.map(({ absolute, isLink }) =>
      this.files.add(
        absolute,
        isLink
          ? realPath(absolute)
          : realFolder === folder
            ? absolute
            : join(realFolder, relativePath(folder, absolute)),
      ),
    );
  }

  private readonly onUnreadable = (folder: string, error: unknown): void => {
    if (this.config.isIgnored(this.files.pathOf(folder))) return;
    const file = relativePath(this.cwd, folder) || '.';
    this.failures.push({ file, message: `can't read ${file}: ${reasonOf(error)}` });
  };
}

/** The folder that holds all that the glob can match. */
function folderOf(glob: string): string {
  const { base, isGlob } = picomatch.scan(glob, { unescape: true });
  return isGlob || !glob.endsWith('.json') ? base : dirname(base);
}
