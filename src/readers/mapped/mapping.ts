import type { AnswerType } from '../../model/quiz.js';

/** Keys joined by dots, in which `*` stands for any key or index, or for a part of a key. */
export type Path = string;

type Wanted = string | number | boolean | null;
/** For each path, the value that it must have, or a list of them. `null` stands for a missing key. */
export type Condition = Readonly<Record<Path, Wanted | readonly Wanted[]>>;

/** An entry of the config's `formats`, without its `files`. Markdown needs no path. */
export interface Mapping {
  readonly questions?: Path;
  readonly where?: Condition;
  readonly question?: Path | readonly Path[];
  readonly options?: Path | readonly Path[];
  readonly distractors?: Path | readonly Path[];
  readonly optionKey?: Path;
  readonly answer?: Path;
  readonly answerType?: AnswerType;
  readonly multiple?: boolean | Condition;
  readonly explanation?: Path | readonly Path[];
  readonly id?: Path;
  readonly stage?: Path;
  readonly shuffled?: boolean;
}

/** The keys whose values are paths within a question. */
export const PATH_KEYS = [
  'question',
  'options',
  'distractors',
  'optionKey',
  'answer',
  'explanation',
  'id',
  'stage',
] as const;
export type PathKey = (typeof PATH_KEYS)[number];

export const pathsOf = (mapping: Mapping, key: PathKey): Path[] => [mapping[key] ?? []].flat();

/** Reads the tree that the Markdown parser gives. */
export const MARKDOWN_MAPPING: Mapping = {
  questions: '*',
  question: 'question',
  options: 'options.*.text',
  answer: 'options.*.checked',
  answerType: 'flag',
  multiple: true,
  explanation: 'explanation',
};
