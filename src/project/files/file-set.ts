import { basename, dirname, resolve } from 'node:path';
import type { ProjectFile, ProjectFiles, Snapshot } from '../../engine/snapshot.js';
import type { QuizFile } from '../../model/quiz.js';
import { compareText } from '../../util/phrase.js';
import type { Config } from '../config/config.js';
import { isLink, realPath, relativePath, statOf } from './paths.js';
import { readContent } from './read.js';

export interface DiskFile extends ProjectFile {
  readonly absolute: string;
  /** With links resolved. Two paths with the same `real` are one file. */
  readonly real: string;
  translation?: QuizFile['translation'];
}

/** The quiz files of a project. Each real file is in it once. */
export class FileSet implements ProjectFiles {
  private readonly byReal = new Map<string, DiskFile>();
  private readonly byPath = new Map<string, DiskFile>();
  /** The other names of files that links lead to. */
  private readonly aliases = new Map<DiskFile, Set<string>>();
  private sorted?: DiskFile[];
  /** Set once the config's files are all in. */
  isComplete = false;

  constructor(
    private readonly config: Config,
    private readonly cwd: string,
  ) {}

  /** Sorted by path. */
  get all(): readonly DiskFile[] {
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

  get(path: string): DiskFile | undefined {
    return this.byPath.get(path);
  }

  find(absolute: string): DiskFile | undefined {
    return this.byPath.get(this.pathOf(absolute)) ?? this.byReal.get(realPath(absolute));
  }

  pathOf(absolute: string): string {
    return relativePath(this.config.root, absolute);
  }

  add(absolute: string, real = realPath(absolute)): DiskFile {
    const path = this.pathOf(absolute);
    let file = this.byReal.get(real);
    if (!file) {
      const candidate = this.config.translations.parsePath(path);
      const translation =
        candidate && (this.byPath.has(candidate.source) || this.isOnDisk(candidate.source))
          ? candidate
          : undefined;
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
  addWithRelatives(absolute: string): DiskFile {
    const file = this.add(absolute);
    const { root, isIgnored } = this.config;
    const sourcePath = file.translation?.source;
    if (sourcePath !== undefined && isIgnored(sourcePath)) return file;
    const source = sourcePath === undefined ? file : this.add(resolve(root, sourcePath));
    for (const path of this.translationPathsOf(source)) if (!isIgnored(path)) this.add(resolve(root, path));
    return file;
  }

  /** The files at these absolute paths, and their translations. */
  touchedBy(paths: ReadonlySet<string>): Set<DiskFile> {
    const isEdited = (file?: DiskFile): boolean =>
      file !== undefined && (paths.has(file.real) || paths.has(file.absolute));
    return new Set(
      this.all.filter(
        (file) => isEdited(file) || isEdited(file.translation && this.get(file.translation.source)),
      ),
    );
  }

  translationsOf(source: ProjectFile): { path: string; file?: DiskFile }[] {
    const paths = this.translationPathsOf(this.get(source.path) as DiskFile);
    return paths.map((path) => ({ path, file: this.find(resolve(this.config.root, path)) }));
  }

  /** Every translation on disk, whether or not it is in the project, and under whichever name of the source. */
  private translationPathsOf(source: DiskFile): string[] {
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

export function diskSnapshot(files: FileSet, root: string): Snapshot {
  return { files, read: ({ path }) => readContent(files.get(path)?.absolute ?? resolve(root, path)) };
}
