import type { QuizFile } from '../model/quiz.js';
import type { Content } from '../readers/content.js';
import { groupBy } from '../util/group-by.js';
import { compareText } from '../util/phrase.js';

export interface ProjectFile extends QuizFile {
  /** The name that the user sees: relative to the working folder, with `/`. */
  readonly shown: string;
  /** Named on the command line, but not one of the config's files. It doesn't affect their findings. */
  readonly isOutsideProject?: boolean;
}

export interface ProjectFiles {
  /** Sorted by path. */
  readonly all: readonly ProjectFile[];
  get(path: string): ProjectFile | undefined;
  /** Every translation that exists. One that the project ignores has no `file`. */
  translationsOf(source: ProjectFile): { readonly path: string; readonly file?: ProjectFile }[];
}

/** The quizzes in one place: on disk, in an editor, in memory or in a git commit. */
export interface Snapshot {
  readonly files: ProjectFiles;
  /** Throws where the file can't be read. */
  read(file: ProjectFile): Content;
}

/** A snapshot in which unsaved texts stand for some files: an editor's buffers, standard input, planned fixes. */
export class BufferedSnapshot implements Snapshot {
  /** By path. */
  readonly buffers = new Map<string, Content>();
  readonly files: ProjectFiles;

  constructor(private readonly saved: Snapshot) {
    this.files = saved.files;
  }

  read(file: ProjectFile): Content {
    return this.buffers.get(file.path) ?? this.saved.read(file);
  }
}

/** Files that are known by their paths alone. `parsePath` gives the language and the source that a path names. */
export function listedFiles(
  paths: readonly string[],
  parsePath: (path: string) => QuizFile['translation'],
  shownAs = (path: string): string => path,
): ProjectFiles {
  const known = new Set(paths);
  const all = paths.toSorted(compareText).map((path): ProjectFile => {
    const candidate = parsePath(path);
    const folder = path.split(/[\\/]/).at(-2);
    return {
      path,
      shown: shownAs(path),
      folder: /^\.{0,2}$/.test(folder ?? '') ? undefined : folder,
      translation: candidate && known.has(candidate.source) ? candidate : undefined,
    };
  });
  const byPath = new Map(all.map((file) => [file.path, file]));
  const bySource = groupBy(all, ({ translation }) => translation?.source);
  return {
    all,
    get: (path) => byPath.get(path),
    translationsOf: ({ path }) => (bySource.get(path) ?? []).map((file) => ({ path: file.path, file })),
  };
}

export function memorySnapshot(
  contents: ReadonlyMap<string, Content>,
  parsePath: (path: string) => QuizFile['translation'] = () => undefined,
): Snapshot {
  return {
    files: listedFiles([...contents.keys()], parsePath),
    read: ({ path }) => contents.get(path) as Content,
  };
}
