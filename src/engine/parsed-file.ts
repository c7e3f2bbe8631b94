import { buildMappedQuiz, buildQuiz } from '../model/build-quiz.js';
import type { Quiz } from '../model/quiz.js';
import type { Document } from '../readers/reader.js';
import type { ProjectFile } from './snapshot.js';

/** A class, since a getter in an object literal keeps what it can see alive until a full garbage collection. */
export class ParsedFile {
  private built?: Quiz;

  constructor(
    private readonly file: ProjectFile,
    readonly document: Document,
  ) {}

  /** Absent where the file holds no list of questions. It is built on first use: a file past the limit on findings needs none. */
  get quiz(): Quiz | undefined {
    const { data, mapped } = this.document;
    return (this.built ??= mapped ? buildMappedQuiz(data, this.file, mapped) : buildQuiz(data, this.file));
  }
}
