import { basename, dirname, resolve } from 'node:path';
import type { QuizFile } from '../../model/quiz.js';
import { compareText } from '../../util/phrase.js';
import type { Config } from '../config/config.js';
import { globTest, isLink, type PathTest, realPath, relativePath, statOf } from './paths.js';
import { hasQuizName, isSkipped, mayBeQuiz } from './quiz-names.js';

/** Whether a path, relative to the root, is one of the config's `files`. A folder there stands for the quizzes in it. */
export function projectPathTest({ root, files }: Config): PathTest {
  if (!files) return (path) => hasQuizName(root, path);
  const [isListed, isInListedFolder] = [globTest(files, 'alone'), globTest(files)];
  return (path) => (isListed(path) ? mayBeQuiz(path) : hasQuizName(root, path) && isInListedFolder(path));
}

/** Whether a search of the project would find this file, going by its name alone. */
export function wouldBeFound(config: Config, absolute: string): boolean {
  const path = relativePath(config.root, absolute);
  if (config.isIgnored(path) || isSkipped(path)) return false;
  const isInProject = projectPathTest(config);
  const source = config.file && config.translations.claimOf(path)?.source;
  return isInProject(path) || (source !== undefined && (!config.files || isInProject(source)));
}

export interface ProjectFile extends QuizFile {
  readonly absolute: string;
  /** With links resolved: what tells one file from another. */
  readonly real: string;
  /** Relative to the working folder, with `/`. */
  readonly shown: string;
  translation?: QuizFile['translation'];
  /** Named, but not one of the config's files. It has no say in their findings. */
  readonly isOutsideProject: boolean;
}

/** The quiz files of a project. Each real file is in it once. */
export class FileSet {
  private readonly byReal = new Map<string, ProjectFile>();
  private readonly byPath = new Map<string, ProjectFile>();
  /** The other names of files that links lead to. */
  private readonly aliases = new Map<ProjectFile, Set<string>>();
  private sorted?: ProjectFile[];
  /** Set once the config's files are all in. */
  isComplete = false;

  constructor(
    private readonly config: Config,
    private readonly cwd: string,
  ) {}

  /** Sorted by path. */
  get all(): readonly ProjectFile[] {
    return (this.sorted ??= [...this.byReal.values()].sort((a, b) => compareText(a.path, b.path)));
  }

  /** Call once every file is in. A source that is a link is known by one name, and its translations must use that. */
  resolveSources(): void {
    for (const file of this.byReal.values()) {
      const source = file.translation && this.find(resolve(this.config.root, file.translation.source));
      if (source && file.translation)
        file.translation = source === file ? undefined : { ...file.translation, source: source.path };
    }
  }

  get(path: string): ProjectFile | undefined {
    return this.byPath.get(path);
  }

  find(absolute: string): ProjectFile | undefined {
    return this.byPath.get(this.pathOf(absolute)) ?? this.byReal.get(realPath(absolute));
  }

  pathOf(absolute: string): string {
    return relativePath(this.config.root, absolute);
  }

  add(absolute: string, real = realPath(absolute)): ProjectFile {
    const path = this.pathOf(absolute);
    let file = this.byReal.get(real);
    if (!file) {
      const claim = this.config.translations.claimOf(path);
      const translation =
        claim && (this.byPath.has(claim.source) || this.isOnDisk(claim.source)) ? claim : undefined;
      file = {
        absolute,
        real,
        path,
        shown: relativePath(this.cwd, absolute),
        folder: basename(dirname(absolute)),
        translation,
        isOutsideProject: this.isComplete,
      };
      this.byReal.set(real, file);
      this.sorted = undefined;
    }
    if (path !== file.path) this.aliases.set(file, (this.aliases.get(file) ?? new Set<string>()).add(path));
    this.byPath.set(path, file);
    return file;
  }

  /** Adds the file, its source if it has one, and that source's translations. */
  addWithRelatives(absolute: string): ProjectFile {
    const file = this.add(absolute);
    const { root, isIgnored } = this.config;
    const sourcePath = file.translation?.source;
    if (sourcePath !== undefined && isIgnored(sourcePath)) return file;
    const source = sourcePath === undefined ? file : this.add(resolve(root, sourcePath));
    for (const path of this.translationPathsOf(source)) if (!isIgnored(path)) this.add(resolve(root, path));
    return file;
  }

  /** The files at these absolute paths, and their translations. */
  touchedBy(paths: ReadonlySet<string>): Set<ProjectFile> {
    const isEdited = (file?: ProjectFile): boolean =>
      file !== undefined && (paths.has(file.real) || paths.has(file.absolute));
    return new Set(
      this.all.filter(
        (file) => isEdited(file) || isEdited(file.translation && this.get(file.translation.source)),
      ),
    );
  }

  /** Every translation on disk, whether or not it is in the project, and under whichever name of the source. */
  translationPathsOf(source: ProjectFile): string[] {
    const names = new Set([source.path, ...(this.aliases.get(source) ?? [])]);
    if (source.real !== source.absolute && isLink(source.absolute)) names.add(this.pathOf(source.real));
    return [...names]
      .flatMap((name) => this.config.translations.candidatesFor(name))
      .filter((path) => this.isOnDisk(path));
  }

  private isOnDisk(path: string): boolean {
    return statOf(resolve(this.config.root, path))?.isFile() ?? false;
  }
}
