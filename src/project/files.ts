import { basename, dirname, resolve } from 'node:path';
import type { QuizFile } from '../core/quiz.js';
import { compareText } from '../text/phrase.js';
import type { Config } from './config.js';
import { globTest, type PathTest, realPath, relativePath, statOf } from './paths.js';

export const DEFAULT_PATTERNS = ['**/quiz*.json', '**/*.quiz.json', '**/quizzes/**/*.json'];

const QUIZ_NAME = /(?:^|\/)quiz[^/]*\.json$|\.quiz\.json$|(?:^|\/)quizzes\/.*\.json$/s;
const NEVER_A_QUIZ = /(?:^|\/)quiz-lint\.[^/]*$|\.schema\.json$/;

export const mayBeQuiz: PathTest = (path) => path.endsWith('.json') && !NEVER_A_QUIZ.test(path);
export const hasQuizName: PathTest = (path) => QUIZ_NAME.test(path) && mayBeQuiz(path);

/** Whether a path, relative to the root, is one of the config's `files`. A folder there stands for the quizzes in it. */
export function projectPathTest(config: Config): PathTest {
  if (!config.files) return hasQuizName;
  const [isListed, isInListedFolder] = [globTest(config.files, 'alone'), globTest(config.files)];
  return (path) => (isListed(path) ? mayBeQuiz(path) : hasQuizName(path) && isInListedFolder(path));
}

export interface ProjectFile extends QuizFile {
  readonly absolute: string;
  /** With links resolved: what tells one file from another. */
  readonly real: string;
  /** Relative to the working folder, with `/`. */
  readonly shown: string;
  translation?: QuizFile['translation'];
}

/** The quiz files of a project. Each real file is in it once. */
export class FileSet {
  private readonly byReal = new Map<string, ProjectFile>();
  private readonly byPath = new Map<string, ProjectFile>();
  private sorted?: ProjectFile[];

  constructor(
    private readonly config: Config,
    private readonly cwd: string,
  ) {}

  /** Sorted by path. */
  get all(): readonly ProjectFile[] {
    return (this.sorted ??= [...this.byReal.values()].sort((a, b) => compareText(a.path, b.path)));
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
      };
      this.byReal.set(real, file);
      this.sorted = undefined;
    }
    this.byPath.set(path, file);
    return file;
  }

  /** Adds the file, its source if it has one, and that source's translations. */
  addWithRelatives(absolute: string): ProjectFile {
    const file = this.add(absolute);
    const source = file.translation?.source ?? file.path;
    for (const path of [source, ...this.translationPathsOf(source)]) {
      if (!this.byPath.has(path) && !this.config.isIgnored(path)) this.add(resolve(this.config.root, path));
    }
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

  /** Every translation on disk, whether or not it is in the project. */
  translationPathsOf(source: string): string[] {
    return this.config.translations.candidatesFor(source).filter((path) => this.isOnDisk(path));
  }

  private isOnDisk(path: string): boolean {
    return statOf(resolve(this.config.root, path))?.isFile() ?? false;
  }
}
