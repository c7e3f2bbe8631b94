import { COUNT_FROM_ZERO } from '../../../model/counting.js';
import type { Span } from '../../../model/range.js';
import { codePointName, quote } from '../../../util/phrase.js';
import { COMMA_LIKE } from './inner-quotes.js';

export interface Cause {
  readonly span: Span;
  readonly message: string;
  readonly help: string;
}

export type Expected = 'value' | 'key' | 'colon' | 'comma or }' | 'comma or ]' | 'end';

export const cause = (start: number, length: number, message: string, help: string): Cause => ({
  span: { start, end: start + length },
  message,
  help,
});

export const unescapedQuote = (at: number): Cause =>
  cause(
    at,
    1,
    'unescaped " inside a string',
    'write \\" for each quote inside the text, or use curly quotes there',
  );

const missingQuote = (at: number): Cause =>
  cause(at, 1, 'the closing quote of this string is missing', 'end the text with "');

const curlyQuote = (at: number, character: string): Cause =>
  cause(
    at,
    1,
    `curly quote ${character} where JSON needs a straight one`,
    'write " around keys and text; word processors change it as you type',
  );

export function cutOff(text: string, inside: string): Cause {
  const end = text.trimEnd().length;
  const last = /[\uDC00-\uDFFF]/.test(text.charAt(end - 1)) ? 2 : 1;
  return cause(
    end - last,
    last,
    `the file is cut off: it ends inside ${inside}`,
    'restore the rest of the file, or add the missing closing brackets',
  );
}

/** A control character at `at` in the string that opens at `start`. */
export function controlInString(text: string, start: number, at: number): Cause {
  const character = text.charAt(at);
  if (character === '\t') return cause(at, 1, 'raw tab inside a string', 'write \\t or a space');
  if (character !== '\n' && character !== '\r')
    return cause(at, 1, `control character ${codePointName(character)} inside a string`, 'remove it');
  const next = text.slice(at, at + 200).trimStart();
  if (at + 200 >= text.length && next === '') return cutOff(text, 'a string');
  if (!/^(?:"[^,\s]|[\]}]\s*(?:[,\]}]|$))/.test(next))
    return cause(
      at,
      0,
      'raw line break inside a string',
      'write \\n for the line break, and keep the string on one line',
    );
  const content = text.slice(start, at).trimEnd().replace(/,$/, '');
  const last = start + content.length - 1;
  if (/[“”]$/.test(content)) return curlyQuote(last, text.charAt(last));
  return content.endsWith('\\"')
    ? cause(
        last - 1,
        2,
        'a backslash escapes the quote that should close this string',
        'write \\\\ for a backslash',
      )
    : missingQuote(start);
}

export function badEscape(text: string, at: number): Cause {
  const escape = `\\${String.fromCodePoint(text.codePointAt(at + 1) ?? 0x20)}`.trimEnd();
  const message =
    escape === '\\u'
      ? 'bad escape: \\u must be followed by four hex digits'
      : `bad escape ${escape} inside a string`;
  const help =
    escape === "\\'"
      ? "write ' with no backslash"
      : 'write \\\\ for each backslash, as in "C:\\\\users" or "\\\\d+"';
  return cause(at, escape.length, message, help);
}

const FULL_WIDTH: Record<string, string> = {
  '，': ',',
  '、': ',',
  '：': ':',
  '［': '[',
  '］': ']',
  '｛': '{',
  '｝': '}',
  '＂': '"',
};
const FOREIGN_WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['NaN', 'a number'],
  ['Infinity', 'a number'],
  ['undefined', 'a value, or leave the key out'],
]);

/** Causes that depend only on the character, and not on what was expected. */
function foreignToken(text: string, at: number): Cause | undefined {
  const character = text.charAt(at);
  const ahead = text.slice(at, at + 200);
  const comment = /^(?:\/\/|#|\/\*|<!--).*/.exec(ahead)?.[0];
  if (comment)
    return cause(
      at,
      comment.length,
      'comment, which JSON does not allow',
      'remove it, or move the note into a key of its own',
    );
  if (ahead.startsWith('```'))
    return cause(at, 3, 'Markdown code fence in the JSON', 'remove the fence and any text around it');
  if ('“”„‘’«»'.includes(character)) return curlyQuote(at, character);
  if (character === "'")
    return cause(at, 1, 'single quote where JSON needs a double one', 'write " around keys and text');
  const escaped = /^(?:&quot;|&#34;|\\[nt"])/.exec(ahead)?.[0];
  if (escaped)
    return cause(
      at,
      escaped.length,
      `${escaped} outside a string: the JSON was escaped once too often`,
      'save the JSON itself, not a quoted copy of it',
    );
  const plain = FULL_WIDTH[character];
  if (plain) return cause(at, 1, `full-width ${character} outside a string`, `write ${plain}`);
  if (/^(?:\.\.\.|…)/.test(ahead))
    return cause(
      at,
      character === '…' ? 1 : 3,
      'an ellipsis stands for left-out content',
      'fill in what is missing',
    );
  if (character < ' ')
    return cause(at, 1, `control character ${codePointName(character)} outside a string`, 'remove it');
  return undefined;
}

const WRONG_COMMA = new RegExp(String.raw`^${COMMA_LIKE}[ \t]*(?:"(?![,\]}\r\n])|[\r\n])`);

function afterValue(text: string, at: number, previousEnd: number, closer: string, found: string): Cause {
  const character = text.charAt(at);
  if (character === '}' || character === ']')
    return cause(
      at,
      1,
      `${character} where ${closer} should close the ${closer === '}' ? 'object' : 'list'}`,
      `add the missing ${closer}, or remove this bracket`,
    );
  if (character === ':' && closer === ']')
    return cause(
      at,
      1,
      'a key inside a list: the list is not closed',
      'add the missing ] before this key, or put { } around the object',
    );
  const followsString = text[previousEnd - 1] === '"' && !/[\r\n]/.test(text.slice(previousEnd, at));
  if (followsString && character !== '"' && !WRONG_COMMA.test(text.slice(at, at + 40))) {
    const tookNextQuote =
      at === previousEnd &&
      /,\s*"$/.test(text.slice(Math.max(0, at - 20), at)) &&
      /^[^"]*"\s*[:,\]]/.test(text.slice(at, at + 200));
    return tookNextQuote
      ? cause(
          previousEnd - 1,
          1,
          'the string before this quote is not closed',
          'add the missing " before the comma',
        )
      : unescapedQuote(previousEnd - 1);
  }
  if (/["{[\w-]/.test(character)) {
    const otherwise = followsString ? '; or, if this quote is part of the text, write \\"' : '';
    return cause(
      previousEnd - 1,
      1,
      'missing comma after this value',
      `add a comma before the next entry${otherwise}`,
    );
  }
  return cause(
    at,
    found.length,
    `${quote(found)} where a comma or ${closer} should be`,
    'separate entries with commas',
  );
}

/** Why the token at `at` can't stand there. The token before it ends at `previousEnd`. */
export function unexpected(text: string, at: number, expected: Expected, previousEnd: number): Cause {
  const word = /^[\p{L}\p{N}_$.+-]+/u.exec(text.slice(at, at + 60))?.[0];
  const found = word ?? String.fromCodePoint(text.codePointAt(at) ?? 0x20);
  const here = (message: string, help: string): Cause => cause(at, found.length, message, help);
  const foreign = foreignToken(text, at);
  if (foreign) return foreign;
  if (expected === 'comma or }' || expected === 'comma or ]')
    return afterValue(text, at, previousEnd, expected.slice(-1), found);
  if (expected === 'colon') return here('missing colon after the key', 'write "key": value');
  if (expected === 'end') {
    if (found === '}' || found === ']')
      return here(
        `extra ${found} after the end of the JSON`,
        'remove it, or find the bracket that closes too early',
      );
    return here(
      'more text after the end of the JSON',
      'a file holds one quiz: remove the rest, or put all questions in one list',
    );
  }
  if (found === ',')
    return here(
      text[previousEnd - 1] === ':' ? 'missing value after the colon' : 'extra comma',
      'remove it, or add the missing entry',
    );
  if (expected === 'key') {
    if (word) return here(`the key ${quote(word)} has no quotes`, 'write " around it');
    return here(`${quote(found)} where a key should be`, 'the object before it may be missing its }');
  }
  if (previousEnd === 0) {
    const fence = text.indexOf('```');
    if (fence >= 0)
      return cause(
        fence,
        3,
        'text and a Markdown code fence around the JSON',
        'keep only what is between the fences',
      );
    return here(`the file is not JSON: it starts with ${quote(found)}`, 'a quiz starts with { or [');
  }
  if (!word) return here(`${quote(found)} where a value should be`, 'add the missing value');
  const meant = FOREIGN_WORDS.get(word);
  if (meant) return here(`${word} is not JSON`, `write ${meant}`);
  if (/^[\d.+-]/.test(word))
    return here(
      `${quote(word)} is not a JSON number`,
      'write it as in 1, -2 or 0.5, or put " around it if it is text',
    );
  const isAnswer = /"correct"\s*:$/.test(text.slice(Math.max(0, previousEnd - 16), previousEnd));
  const help = isAnswer ? COUNT_FROM_ZERO : 'write " around it';
  return here(`the text ${quote(word)} has no quotes`, help);
}
