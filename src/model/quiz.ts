export type Stage = 'pre' | 'check' | 'post';

/** A value of the file, and the JSON Pointer that leads to it. */
export interface Field<Value> {
  readonly value: Value;
  readonly pointer: string;
}

export interface Option extends Field<string> {
  readonly index: number;
}

/** A key outside the format. One that `schema` reports as a misnamed required key is not among them. */
export interface ExtraField extends Field<unknown> {
  readonly key: string;
  /** @internal It is a key that a mapping leaves out, so its name may be anything. */
  readonly isUnmapped?: boolean;
}

/** A field that is missing or mistyped is absent: `schema` has reported it. */
export interface Question {
  /** The question's place in the file, from 0. */
  readonly index: number;
  readonly pointer: string;
  readonly id?: Field<string | number>;
  readonly stage?: Field<Stage>;
  readonly question?: Field<string>;
  /** Absent unless every option is text that is not blank. */
  readonly options?: Field<readonly Option[]>;
  readonly correct?: Field<number>;
  readonly explanation?: Field<string>;
  /** The one correct option. Absent where `correct` doesn't name exactly one. */
  readonly answer?: Option;
  /** @internal Every option that is marked right. Only a format with several answers can have more than one. */
  readonly answers: readonly Option[];
  /** @internal Pairs it with its translations in place of `id`, in a file of several quizzes. */
  readonly pairingId?: string;
  readonly extra: readonly ExtraField[];
}

/** A question with one answer and at least one distractor. */
export interface AnswerableQuestion extends Question {
  readonly options: Field<readonly Option[]>;
  readonly correct: Field<number>;
  readonly answer: Option;
  readonly distractors: readonly Option[];
}

/** Where a quiz stands in its project. */
export interface QuizFile {
  /** Relative to the project's root, with `/`. */
  readonly path: string;
  /** The name of the folder that holds the file. Absent for a text with no place on disk. */
  readonly folder?: string;
  /** Present for a translation: its language as the path spells it, and the `path` of its source. */
  readonly translation?: { readonly language: string; readonly source: string };
}

export interface Quiz extends QuizFile {
  /** The list of questions: `/questions`, or the empty pointer where the file is a bare array. */
  readonly pointer: string;
  readonly lesson?: Field<string>;
  readonly title?: Field<string>;
  /** The top-level keys that are there but mistyped, so that a rule needn't call them missing. */
  readonly mistyped: readonly string[];
  /** Every entry of the list, broken ones too. Never empty. */
  readonly questions: readonly Question[];
  readonly answerable: readonly AnswerableQuestion[];
  /** @internal The site shuffles the options when it shows them, so their order in the file means nothing. */
  readonly isShuffled?: boolean;
  /** @internal Absent for the lesson format. */
  readonly format?: QuizFormat;
  /** @internal The quizzes of a file that has several. File rules run on each. */
  readonly parts?: readonly Quiz[];
  /** @internal For one of `parts`: its place among them, and how many questions of the file come before it. */
  readonly part?: { readonly index: number; readonly offset: number };
  readonly extra: readonly ExtraField[];
}

/** @internal How a mapped file says which options are right. */
export type AnswerType = 'index-from-0' | 'index-from-1' | 'letter' | 'key' | 'text' | 'flag';

/** @internal What the lesson format has and another may lack. `metadata` is `lesson` and `title`. */
export type FormatFeature = 'stage' | 'metadata' | 'fixed-keys' | 'option-order';

/** @internal What rules must know of a mapped file's format. */
export interface QuizFormat {
  readonly lacks: readonly FormatFeature[];
  /** Absent where the answer stands beside its distractors. */
  readonly answerType?: AnswerType;
  /** What messages call the answer's key, with its quotes. */
  readonly answerName: string;
}
