import { lessonPathOf } from '../model/translation.js';
import { getOrAdd } from '../util/cache.js';
import type { ParsedFile } from './parsed-file.js';
import type { ProjectFile } from './snapshot.js';

/** A source and its translations, by path. */
interface Lesson {
  readonly path: string;
  readonly files: Map<string, ParsedFile>;
  /** Of its largest file, in UTF-16 units. */
  length: number;
}

/** What is kept for longer is freed late: twelve small lessons cost a large project a third more memory. */
const ALWAYS_KEPT = 2;
/** Many lessons may point into large files, such as exams that repeat their questions. These stay, within a budget. */
const MIN_LARGE_LENGTH = 2 ** 15;
const MAX_TOTAL_LENGTH = 2 ** 24;

/** The parsed files of the lessons that were used last. */
export class RecentFiles {
  /** The latest is first. */
  private lessons: Lesson[] = [];

  get(file: ProjectFile, parse: () => ParsedFile): ParsedFile {
    const path = lessonPathOf(file);
    const known = this.lessons.find((other) => other.path === path);
    const lesson: Lesson = known ?? { path, files: new Map(), length: 0 };
    let total = 0;
    this.lessons = [lesson, ...this.lessons.filter((other) => other !== lesson)].filter(
      ({ length }, age) =>
        age < ALWAYS_KEPT || (length >= MIN_LARGE_LENGTH && (total += length) <= MAX_TOTAL_LENGTH),
    );
    const parsed = getOrAdd(lesson.files, file.path, parse);
    lesson.length = Math.max(lesson.length, parsed.document.content.text.length);
    return parsed;
  }

  forget(path: string): void {
    for (const { files } of this.lessons) files.delete(path);
  }
}
