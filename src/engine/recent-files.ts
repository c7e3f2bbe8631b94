import { getOrAdd } from '../util/cache.js';
import type { ParsedFile } from './parsed-file.js';
import { lessonPathOf, type ProjectFile } from './snapshot.js';

/** A source and its translations, by path. */
interface Lesson {
  readonly path: string;
  readonly files: Map<string, ParsedFile>;
  isLarge: boolean;
}

/** What is kept for longer is freed late: twelve small lessons cost a large project a third more memory. */
const MAX_SMALL_LESSONS = 2;
/** Many lessons may point into a few large files, such as exams that repeat their questions. */
const MAX_LESSONS = 12;
/** In UTF-16 units. */
const MIN_LARGE_LENGTH = 2 ** 15;

/** The parsed files of the lessons that were used last. */
export class RecentFiles {
  /** The latest is first. */
  private lessons: Lesson[] = [];

  get(file: ProjectFile, parse: () => ParsedFile): ParsedFile {
    const path = lessonPathOf(file);
    const known = this.lessons.find((other) => other.path === path);
    const lesson: Lesson = known ?? { path, files: new Map(), isLarge: false };
    this.lessons = [lesson, ...this.lessons.filter((other) => other !== lesson)].filter(
      ({ isLarge }, age) => age < (isLarge ? MAX_LESSONS : MAX_SMALL_LESSONS),
    );
    const parsed = getOrAdd(lesson.files, file.path, parse);
    lesson.isLarge ||= parsed.document.content.text.length >= MIN_LARGE_LENGTH;
    return parsed;
  }

  forget(path: string): void {
    for (const { files } of this.lessons) files.delete(path);
  }
}
