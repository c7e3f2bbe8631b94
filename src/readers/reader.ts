import type { RuleFinding } from '../model/faults.js';
import type { Range } from '../model/range.js';
import type { Edit } from '../model/rule.js';
import type { Splice } from '../model/splice.js';
import type { Content } from './content.js';

export type Place = Pick<RuleFinding, 'pointer' | 'atKey' | 'span'>;

/** A file as its reader understands it. Pointers and edits refer to `data`. */
export interface Document {
  readonly content: Content;
  /** In the shape of the quiz schema, if the file is valid. Undefined where there is a `fatal` fault. */
  readonly data: unknown;
  readonly fatal?: RuleFinding;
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
