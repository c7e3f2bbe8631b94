import { foldText } from '../text/fold.js';
import { digest, hashText } from '../text/hash.js';
import { isObject, type JsonObject, valueAt } from './json.js';
import type { Problem } from './problem.js';

/**
 * Identifies a finding by content, as `subject-place-detail`. Baselines store these, so the recipe is frozen.
 *
 * - subject: the question's text, or `file`.
 * - place: the key in it, with an option named by its text and not by its index.
 * - detail: the set of options, or of the file's questions. It counts only where the subject is not enough:
 *   among questions with one text, and to recognise a file that moved.
 */
export type FindingKey = string;

const WHOLE_FILE = 'file';

export const subjectOf = (key: FindingKey): string => key.slice(0, key.indexOf('-'));
export const withoutDetail = (key: FindingKey): string => key.slice(0, key.lastIndexOf('-'));

const textOf = (value: unknown): string =>
  typeof value === 'string' ? foldText(value) : (JSON.stringify(value) ?? '');

/** A sum, so that order doesn't count. */
function setDigest(texts: readonly string[]): string {
  let sum = 0;
  for (const text of texts) sum = (sum + (hashText(text) % 36 ** 6)) % 36 ** 6;
  return sum.toString(36).padStart(6, '0');
}

function optionsDigest(question: JsonObject): string {
  const options = question.options ?? question.choices;
  return setDigest(Array.isArray(options) ? options.map(textOf) : []);
}

export class Identities {
  private readonly questions: JsonObject[];
  private readonly questionPointer: RegExp;
  private readonly subjects: string[];
  private readonly subjectCounts = new Map<string, number>();
  private readonly details: string[] = [];
  private readonly uses = new Map<string, number>();

  constructor(data: unknown) {
    const list = isObject(data) ? data.questions : data;
    this.questions = Array.isArray(list)
      ? list.map((entry) => (isObject(entry) ? entry : { question: entry }))
      : [];
    this.questionPointer = isObject(data) ? /^\/questions\/(\d+)(\/.*)?$/s : /^\/(\d+)(\/.*)?$/s;
    this.subjects = this.questions.map((question) =>
      digest(textOf(question.question ?? question.q ?? question.prompt)).slice(2),
    );
    for (const subject of this.subjects)
      this.subjectCounts.set(subject, (this.subjectCounts.get(subject) ?? 0) + 1);
  }

  /** One key, or for a finding about the whole file one for each cause. Equal findings are numbered as they come. */
  keysOf(problem: Problem): FindingKey[] {
    const pointers = problem.causes?.length ? problem.causes : [problem.causes ? '' : problem.pointer];
    return pointers.map((pointer) => {
      const match = this.questionPointer.exec(pointer);
      const index = Number(match?.[1]);
      const question = this.questions[index];
      const subject = this.subjects[index] ?? WHOLE_FILE;
      const detail = question ? (this.details[index] ??= optionsDigest(question)) : this.fileDetail();
      const place = `${question ? placeIn(question, match?.[2] ?? '') : pointer.replace(/^\/questions$/, '')} ${problem.variant ?? ''}`;
      const identity = `${problem.rule} ${subject} ${detail} ${place}`;
      const earlier = this.uses.get(identity) ?? 0;
      this.uses.set(identity, earlier + 1);
      return `${subject}-${digest(`${place} ${earlier}`).slice(5)}-${detail}`;
    });
  }

  /** Whether the key's subject alone says which question it is. */
  isUnambiguous(key: FindingKey): boolean {
    return (this.subjectCounts.get(subjectOf(key)) ?? 0) <= 1;
  }

  /** Whether what the key is about is in this file. */
  holds(key: FindingKey): boolean {
    const subject = subjectOf(key);
    return subject === WHOLE_FILE ? key.endsWith(this.fileDetail()) : this.subjectCounts.has(subject);
  }

  private fileDetail(): string {
    return (this.details[this.questions.length] ??= setDigest(this.subjects));
  }
}

/** The pointer within a question, with an index into one of its lists replaced by the entry's text. */
function placeIn(question: JsonObject, pointer: string): string {
  const [, list, rest] = /^(\/[^/]*)\/\d+(\/.*)?$/s.exec(pointer) ?? [];
  return list === undefined ? pointer : `${list}/${textOf(valueAt(question, pointer))}${rest ?? ''}`;
}
