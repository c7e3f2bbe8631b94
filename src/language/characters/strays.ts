/* eslint-disable no-control-regex, no-misleading-character-class -- such characters are the subject */
import { codePointName, quote } from '../../util/phrase.js';
import { withoutQuotesOrCode } from './exact-text.js';
import { findMojibake, findOtherMisreading, undoMojibake } from './mojibake.js';

export interface Stray {
  readonly kind: 'mojibake' | 'zero-width' | 'control' | 'replacement' | 'edge-space';
  /** The rest of a sentence that starts "the option …". */
  readonly fault: string;
  readonly help: string;
  readonly repair?: { readonly description: string; readonly safe: boolean; readonly text: string };
}

const MAY_BE_STRAY =
  /[\0-\x09\x0B-\x1F\x7F-\x9FÂ-ôЂ-Џђ-џ√锟槸殑鏄鐨锛銆浠鈥縺繧繝\u200B-\u200D\u202D\u202E\u2060\uD800-\uDFFF\uFEFF\uFFFD]/;

// Thai, Lao, Tibetan, Myanmar, Khmer and their neighbours mark the ends of words with zero-width spaces.
const UNSPACED = '[\\u0E00-\\u109F\\u1780-\\u17FF\\u1950-\\u1AAF\\uA980-\\uA9FF\\uAA60-\\uAADF]';
// Latin, Greek, Cyrillic, punctuation and East Asian text: scripts in which a joiner has no meaning.
const UNJOINED = '[\\0-\\u052F\\u1E00-\\u206F\\u3000-\\u9FFF\\uAC00-\\uD7A3\\uFEFF-\\uFFEF]';
const ZERO_WIDTH = new RegExp(
  [
    '\\uFEFF',
    `(?<!${UNSPACED}\\u200B?)[\\u200B\\u2060](?!\\u200B?${UNSPACED})`,
    `(?<=^|${UNJOINED})[\\u200C\\u200D](?=$|${UNJOINED})`,
  ].join('|'),
  'g',
);
const ZERO_WIDTH_NAMES: Record<string, string> = {
  '\u200B': 'zero-width space',
  '\u200C': 'zero-width non-joiner',
  '\u200D': 'zero-width joiner',
  '\u2060': 'word joiner',
  '\uFEFF': 'byte order mark',
};

// A tab or a return is text, except where it was the start of a LaTeX command: \theta, \times, \rho.
const CONTROL =
  /[\0-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F\u202D\u202E]|\t(?=heta\b|imes\b|ext\{)|\r(?=ho\b|ightarrow)/;
const ESCAPE_LETTERS: Record<string, string> = { '\b': 'b', '\f': 'f', '\t': 't', '\r': 'r' };
const LOST = /\uFFFD|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?<![\uD800-\uDBFF])[\uDC00-\uDFFF]/;

/** The user can't see the character, so this names the text before it. */
function placeOf(text: string, offset: number): string {
  if (offset === 0) return 'at the start';
  const before = text.slice(Math.max(0, offset - 16), offset).replace(/^[\uDC00-\uDFFF]/, '');
  return `after ${quote(offset > 16 ? `…${before}` : before)}`;
}

function mojibake(text: string): Stray | undefined {
  const garbled = findMojibake(text);
  if (!garbled) return undefined;
  const meant = undoMojibake(garbled);
  const restored = undoMojibake(text);
  return {
    kind: 'mojibake',
    fault: `has ${quote(garbled)}, which looks like UTF-8 read as Windows-1252`,
    help: meant ? `it was probably ${quote(meant)}` : 'part of it is lost, so type it again',
    repair: restored ? { description: 'undo the mojibake', safe: false, text: restored } : undefined,
  };
}

function otherMojibake(text: string): Stray | undefined {
  const found = findOtherMisreading(text);
  return (
    found && {
      kind: 'mojibake',
      fault: `has ${quote(found.garbled)}, which looks like ${found.cause}`,
      help: 'restore the text from a sound copy, or type it again',
    }
  );
}

function zeroWidth(text: string): Stray | undefined {
  const offset = text.search(ZERO_WIDTH);
  if (offset < 0) return undefined;
  const character = text.charAt(offset);
  const name = ZERO_WIDTH_NAMES[character] ?? 'zero-width character';
  return {
    kind: 'zero-width',
    fault: `has a ${name} (${codePointName(character)}) ${placeOf(text, offset)}`,
    help: 'remove it: it is invisible, and defeats search and comparison',
    repair: { description: `remove the ${name}`, safe: true, text: text.replace(ZERO_WIDTH, '') },
  };
}

function control(text: string): Stray | undefined {
  const match = CONTROL.exec(text);
  if (!match) return undefined;
  const letter = ESCAPE_LETTERS[match[0]];
  return {
    kind: 'control',
    fault: `has a control character (${codePointName(match[0])}) ${placeOf(text, match.index)}`,
    help: letter
      ? `JSON reads \\${letter} as this character; for a backslash, write \\\\${letter}`
      : 'remove it',
  };
}

function replacement(text: string): Stray | undefined {
  const match = LOST.exec(text);
  if (!match) return undefined;
  const name = match[0] === '\uFFFD' ? 'a replacement character' : 'half of a character';
  return {
    kind: 'replacement',
    fault: `has ${name} (${codePointName(match[0])}) ${placeOf(text, match.index)}`,
    help: 'a character was lost when the text was converted or cut; type it again',
  };
}

function edgeSpace(text: string): Stray | undefined {
  // The first line of a block of code keeps its indentation.
  const isIndentedBlock = /^[ \t]/.test(text) && text.trim().includes('\n');
  const trimmed = isIndentedBlock ? text.trimEnd() : text.trim();
  if (trimmed === text) return undefined;
  const ends = text.trimEnd() !== text;
  const starts = text.trimEnd() !== trimmed;
  return {
    kind: 'edge-space',
    fault: `${starts && ends ? 'starts and ends' : starts ? 'starts' : 'ends'} with white space`,
    help: 'remove it',
    repair: { description: 'trim the text', safe: false, text: trimmed },
  };
}

/** Whether the text has invisible or garbled characters that its quotes or code may show on purpose. */
export function quotesStrays(text: string): boolean {
  if (!MAY_BE_STRAY.test(text)) return false;
  const prose = withoutQuotesOrCode(text);
  // Text that is garbled outside its quotes too went through a wrong encoding.
  if (findMojibake(text)) return !findMojibake(prose);
  return (text.match(ZERO_WIDTH)?.length ?? 0) > (prose.match(ZERO_WIDTH)?.length ?? 0);
}

/** A quick first test. It is false for nearly all correct text. */
export function mayHaveStrays(text: string): boolean {
  return MAY_BE_STRAY.test(text) || text.trim().length !== text.length;
}

/** At most one of each kind. */
export function straysIn(text: string): Stray[] {
  // Mojibake is made of controls and odd spaces, and removing those would lose the text forever.
  const garbled = mojibake(text) ?? otherMojibake(text);
  if (garbled) return [garbled];
  const invisible = zeroWidth(text);
  return [invisible, control(text), replacement(text), edgeSpace(invisible?.repair?.text ?? text)].filter(
    (stray) => stray !== undefined,
  );
}
