// How each type of answer names an option.
import { firstIndexOf } from '../../model/answer-wording.js';
import type { AnswerType } from '../../model/quiz.js';
import { closestWord, firstFew, plural, quote } from '../../util/phrase.js';
import type { ScalarNode } from '../tree/tree.js';
import type { Match } from './path.js';

export interface MappedOption {
  readonly match: Match;
  /** Undefined where it is missing, or not text. */
  readonly text?: string;
  /** The entry of the list of options: the text itself, or the object that holds it. */
  readonly item: Match;
  /** What an answer of the type `key` may call it. */
  readonly keys: readonly string[];
  /** Its flag, for an answer of that type. */
  flag?: Match;
}

export type NamingType = Exclude<AnswerType, 'flag'>;

const TRUE = /^(?:true|yes|y|on|1)$/i;
const FALSE = /^(?:false|no|n|off|0|)$/i;

/** Undefined for what is neither true nor false. */
export function readFlag({ node }: Match): boolean | undefined {
  if (node.kind !== 'scalar') return undefined;
  return TRUE.test(node.text) || (node.value === null || FALSE.test(node.text) ? false : undefined);
}

const SEVERAL: Partial<Record<NamingType, RegExp>> = {
  letter: /^(?:[A-Z]{2,8}|[A-Za-z](?: ?[,;] ?[A-Za-z]){1,25})$/,
  'index-from-0': /^\d+(?: ?[,;] ?\d+){1,25}$/,
  'index-from-1': /^\d+(?: ?[,;] ?\d+){1,25}$/,
};

/** "A, C" and "AC" name two options. Each name becomes a node, with its own place where the text has no escapes. */
export function namesIn(node: ScalarNode, type: NamingType): ScalarNode[] {
  if (!SEVERAL[type]?.test(node.text)) return [node];
  const start = node.start + Math.floor((node.end - node.start - node.text.length) / 2);
  return [...node.text.matchAll(/\d+|[A-Za-z]/g)].map(({ 0: text, index }) => ({
    kind: 'scalar',
    start: start + index,
    end: start + index + text.length,
    text,
  }));
}

/** Gives the index that a name stands for. A number or letter may be out of range. */
export function answerLookup(
  type: NamingType,
  options: readonly MappedOption[],
): (name: string) => number | undefined {
  const first = firstIndexOf({ answerType: type });
  if (first !== undefined)
    return (name) => (/^-?\d{1,9}(?:\.0)?$/.test(name) ? Number(name) - first : undefined);
  if (type === 'letter') return (name) => (/^[a-z]$/i.test(name) ? parseInt(name, 36) - 10 : undefined);
  const names = options.flatMap(({ text, keys }, index) =>
    (type === 'text' ? [text] : keys).map((name) => [name, index] as const),
  );
  // Of two equal options, the first is the answer.
  const indexes = new Map(names.reverse());
  return (name) => indexes.get(name);
}

/** How to write that the option at `index` is the answer, in the style of `old`. */
export function answerName(
  type: NamingType,
  options: readonly MappedOption[],
  index: number,
  old: string,
): string {
  const first = firstIndexOf({ answerType: type });
  if (first !== undefined) return String(index + first);
  const letter = (index + 10).toString(36);
  if (type === 'letter') return old === old.toLowerCase() ? letter : letter.toUpperCase();
  const style = options.find(({ keys }) => keys.includes(old))?.keys.indexOf(old) ?? 0;
  return (type === 'key' ? options[index]?.keys[style] : options[index]?.text) ?? '';
}

const MAX_COMPARED = 26;

/** What to write in place of a name that matches no option. */
export function answerHelp(type: NamingType, options: readonly MappedOption[], name = ''): string {
  if (type !== 'text' && type !== 'key') {
    const [first, last] = [0, options.length - 1].map((index) => answerName(type, options, index, 'A'));
    return `for ${plural(options.length, 'option')}, write ${first} to ${last}`;
  }
  const names = options
    .slice(0, MAX_COMPARED)
    .map(({ text = '', keys }) => (type === 'text' ? text : (keys[0] ?? '')));
  const meant = name.length < 1000 ? closestWord(name, names) : undefined;
  if (meant !== undefined) return `did you mean ${quote(meant)}? The two must be exactly the same`;
  return type === 'text'
    ? 'copy the text of the right option exactly'
    : `write the key of the right option; they are ${firstFew(names.map((key) => quote(key)))}`;
}
