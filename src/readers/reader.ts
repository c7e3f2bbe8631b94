import type { RuleFinding } from '../model/faults.js';
import type { QuizFormat } from '../model/quiz.js';
import type { Range } from '../model/range.js';
import type { Edit } from '../model/rule.js';
import type { Splice } from '../model/splice.js';
import type { Content } from './content.js';

export type Place = Pick<RuleFinding, 'pointer' | 'atKey' | 'span'>;

/** What a file that is read through a mapping has beyond a lesson file. */
export interface MappedFile {
  readonly format: QuizFormat;
  /** How many of the questions each of its quizzes has. It has none where `where` leaves every question out. */
  readonly quizSizes: readonly number[];
  /** These stand in for the faults against the quiz schema. */
  readonly shapeFaults: readonly RuleFinding[];
  /** The mapping's paths that lead to something in this file. */
  readonly foundPaths: ReadonlySet<string>;
  /** A pointer into `data` as one into the file as it is written. */
  pointerInFile(pointer: string): string;
  /** A message of a rule, with the file's own name for `"correct"` and the other keys. */
  inOwnNames(message: string, pointer: string): string;
  /** Throws a `BadEdit` where the format has no way to write a fix. It is quick, as it reads nothing again. */
  checkEdits(edits: readonly Edit[]): void;
}

/** A file as its reader understands it. Pointers and edits refer to `data`. */
export interface Document {
  readonly content: Content;
  /** In the shape of the quiz schema, if the file is valid. Undefined where there is a `fatal` fault. */
  readonly data: unknown;
  readonly fatal?: RuleFinding;
  readonly mapped?: MappedFile;
  /** What is wrong with the file's encoding, size or syntax, `fatal` included. */
  faults(): RuleFinding[];
  /** For a pointer that names nothing, the range of the nearest value around it. */
  rangeOf(place: Place): Range;
  /**
   * The splices that make these fixes, which must not overlap. The result is read again, and a `BadEdit` is
   * thrown unless it holds the edited data.
   */
  edit(fixes: readonly (readonly Edit[])[]): Splice[];
}

/** All that quiz-lint knows about one file format. */
export interface Reader {
  /** With the dot. */
  readonly extensions: readonly [string, ...string[]];
  read(content: Content): Document;
  /** These two go by the text alone, so that they also work on a file with a syntax fault. */
  looksLikeQuiz(text: string): boolean;
  hasStage(text: string): boolean;
}

/** The part of a reader that the engine uses. */
export type FileReader = Pick<Reader, 'read' | 'hasStage'>;
