import { foldText } from '../language/fold.js';
import { base36, digest, hashText } from '../util/hash.js';
import { isObject, type JsonObject } from '../util/json.js';
import type { RuleFinding } from './faults.js';
import { entriesOf, isOtherData } from './format.js';
import { valueAt } from './pointer.js';

/**
 * Identifies a finding by content, as `subject-place-detail`. Baselines store these, so the recipe is frozen.
 *
 * - subject: the question's text, or `file`.
 * - place: the key in it, with an option named by its text and not by its index.
 * - detail: the set of options, or of the file's questions.
 */
export type FindingKey = string;

/** What a file holds: the `subject-detail` of each question, and of the file itself. */
export type FileIdentity = readonly string[];

/** A finding as a baseline sees it. */
export interface KeyedFinding {
  readonly rule: string;
  readonly keys: readonly FindingKey[];
  /** Whether it has `causes`: its keys then stand for the questions behind it. */
  readonly isFileWide?: boolean;
}

/** One line of a baseline. */
export interface Entry {
  readonly path: string;
  readonly rule: string;
  readonly key: FindingKey;
}

/** For each of a finding's keys, the entry that accepts it, if any. */
export type Match = readonly (Entry | undefined)[];

export const WHOLE_FILE = 'file';

export const subjectOf = (key: FindingKey): string => key.slice(0, key.indexOf('-'));
export const withoutSubject = (key: FindingKey): string => key.slice(key.indexOf('-') + 1);
export const withoutDetail = (key: FindingKey): string => key.slice(0, key.lastIndexOf('-'));

/** The question or file that a key is about, as a `FileIdentity` names it. */
export const contentOf = (key: FindingKey): string => subjectOf(key) + key.slice(key.lastIndexOf('-'));

/** A run keeps many keys, and one that is concatenated keeps its parts too. */
const keyOf = (...parts: string[]): FindingKey => parts.join('-');

const placeDigest = (inSubject: string, variant: string): string => digest(`${inSubject} ${variant}`, 5);

/** The key of a finding about the whole file, for where the file's data is no longer at hand. */
export function wholeFileKey(identity: FileIdentity, variant: string): FindingKey {
  return keyOf(WHOLE_FILE, placeDigest('', variant), withoutSubject(identity.at(-1) ?? ''));
}

const textOf = (value: unknown): string =>
  typeof value === 'string' ? foldText(value) : (JSON.stringify(value) ?? '');

const DETAIL_SIZE = 36 ** 6;

/** A sum, so that order doesn't count. */
function setDigest(values: readonly unknown[]): string {
  let sum = 0;
  for (const value of values) sum = (sum + (hashText(textOf(value)) % DETAIL_SIZE)) % DETAIL_SIZE;
  return base36(sum, 6);
}

const IN_OBJECT = /^\/questions\/(\d+)(\/.*)?$/s;
const IN_LIST = /^\/(\d+)(\/.*)?$/s;
const IN_ENTRY = /^(\/[^/]*)\/(\d+)(\/.*)?$/s;

/** The pointer within a question, with an index into one of its lists replaced by the entry's text. */
function placeIn(question: JsonObject, pointer: string): string {
  const match = IN_ENTRY.exec(pointer);
  if (!match) return pointer;
  const isOption = match[1] === '/options' && Array.isArray(question.options) && !match[3];
  const value = isOption ? (question.options as unknown[])[Number(match[2])] : valueAt(question, pointer);
  return `${match[1]}/${textOf(value)}${match[3] ?? ''}`;
}

export class Identities {
  private readonly questions: JsonObject[];
  private readonly questionPointer: RegExp;
  private readonly subjects: string[];
  private readonly details: string[] = [];
  private readonly uses = new Map<string, number>();

  constructor(data: unknown) {
    const entries = isOtherData(data) ? [] : entriesOf(data);
    this.questions = entries.map((entry) => (isObject(entry) ? entry : { question: entry }));
    this.questionPointer = isObject(data) ? IN_OBJECT : IN_LIST;
    this.subjects = this.questions.map((question) =>
      digest(textOf(question.question ?? question.q ?? question.prompt), 8),
    );
  }

  /** One key, or for a finding about the whole file one for each cause. */
  keysOf(finding: RuleFinding): FindingKey[] {
    if (finding.causes?.length) return finding.causes.map((pointer) => this.keyAt(pointer, finding));
    return [this.keyAt(finding.causes ? '' : finding.pointer, finding)];
  }

  ofFile(): FileIdentity {
    return [...this.subjects, WHOLE_FILE].map((subject, index) => keyOf(subject, this.detailOf(index)));
  }

  private keyAt(pointer: string, { rule, variant = '' }: RuleFinding): FindingKey {
    const match = this.questionPointer.exec(pointer);
    const index = Number(match?.[1]);
    const question = this.questions[index];
    const inSubject = question
      ? placeIn(question, match?.[2] ?? '')
      : pointer === '/questions'
        ? ''
        : pointer;
    const subject = this.subjects[index] ?? WHOLE_FILE;
    const detail = this.detailOf(index);
    const place = placeDigest(inSubject, variant);
    const key = keyOf(subject, place, detail);
    // Findings that nothing else tells apart are numbered as they come.
    const earlier = this.uses.get(key + rule) ?? 0;
    this.uses.set(key + rule, earlier + 1);
    return earlier === 0 ? key : keyOf(subject, place + earlier, detail);
  }

  private detailOf(index: number): string {
    const question = this.questions[index];
    if (!question) return (this.details[this.questions.length] ??= setDigest(this.subjects));
    const options = question.options ?? question.choices;
    return (this.details[index] ??= setDigest(Array.isArray(options) ? options : []));
  }
}
