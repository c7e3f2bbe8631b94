import { sum } from '../util/arithmetic.js';
import { hashText } from '../util/hash.js';
import { foldText } from './fold.js';
import { type QuestionText, refersToOptions } from './slots/options.js';
import { textLength } from './width.js';

// When two questions are copies: they have the same stem and the same answer. Copies share a key.

// Shorter sets, such as "True" and "False", are shared by questions that have nothing else in common.
const MIN_DISTINCTIVE_OPTIONS_LENGTH = 40;

type Hash = (text: string) => number;

const exactly: Hash = (text) => hashText(foldText(text));
const inAnyCase: Hash = (text) => hashText(foldText(text).toLowerCase());

const stemKey = ({ stem = '', options }: QuestionText, answer: number, hash: Hash): string =>
  `${hash(options[answer] ?? '')}?${hash(stem)}`;

function optionsKey({ options }: QuestionText, answer: number, hash: Hash): string {
  const hashes = options.map(hash);
  return `${hashes[answer]}:${hashes.toSorted((a, b) => a - b).join()}`;
}

/** The narrow test, for a finding. An answer such as "All of the above" needs the same options too. */
export function copyKey(question: QuestionText, answer: number): string {
  const key = stemKey(question, answer, exactly);
  return refersToOptions(question, answer) ? `${key} ${optionsKey(question, answer, exactly)}` : key;
}

/** The wide test, for statistics. It ignores case, and the same options can take the place of the same stem. */
export function likelyCopyKeys(question: QuestionText, answer: number): string[] {
  const length = sum(question.options, textLength);
  const keys = length < MIN_DISTINCTIVE_OPTIONS_LENGTH ? [stemKey] : [stemKey, optionsKey];
  return keys.map((key) => key(question, answer, inAnyCase));
}
