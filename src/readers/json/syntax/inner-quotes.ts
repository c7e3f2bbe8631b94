export type Container = 'object' | 'array';

const matchesAt = (pattern: RegExp, text: string, offset: number): boolean => {
  pattern.lastIndex = offset;
  return pattern.test(text);
};

/** What follows a string's real closing quote. Valid JSON always matches. */
const AFTER_VALUE: Record<Container, RegExp> = {
  object:
    /\s*(?:,\s*(?:"[^"\\\n]*(?:\\|"\s*:)|[}\]]|\/[/*]|$|[\r\n])|}\s*(?:[,\]}`]|$)|$)|[ \t]*[,}]?[ \t]*[\r\n]/y,
  array:
    /\s*(?:,\s*(?:["[{\]]|(?:-?\d[\d.eE+-]*|true|false|null)\s*[,\]]|\/[/*]|$)|]\s*(?:[,\]}`]|$)|$)|[ \t]*[,\]]?[ \t]*[\r\n]/y,
};

/** What is typed for a comma: other scripts' own, a semicolon, a full stop. */
export const COMMA_LIKE = '[,，、;；.。،؛]';

/** What follows a real closing quote where the fault is in the next token: a comment, a wrong comma, a key. */
const BEFORE_OTHER_FAULT = new RegExp(
  String.raw`\s+/[/*]|\s*"[^"\n]{1,64}"\s*[:：]|\s*${COMMA_LIKE}\s*(?:['“]?\w{1,64}['”]?\s*[:：]|"[^"\n]{1,64}"\s*[:：])`,
  'y',
);
const FORMAT_KEY = '"(?:stage|questions?|options|correct|explanation|id|lesson|title)"';
const SWALLOWED_KEY = new RegExp(
  String.raw`${FORMAT_KEY}\s*[:：]|"\s*${COMMA_LIKE}?\s*${FORMAT_KEY}|,\s*"[^"]{1,64}"\s*:|"\s*${COMMA_LIKE}\s*"[^"]{1,64}"\s*[:：]\s*["\d[{]`,
);
const EDGE = /[\s,，、;；،]/;

/**
 * Whether, in a list, these quotes can only be quotation marks. Taking two options for one would change
 * the answer, so they must pair up around words: `say "a" or "b"`, not `a" "b`, `a"；"b` or `a, "b, "c`.
 */
function pairUp(text: string, quotes: readonly number[]): boolean {
  const holdsWords = (at: number, index: number): boolean => {
    const between = text.slice(at + 1, quotes[index + 1]);
    return /[\p{L}\p{N}]/u.test(between) && !EDGE.test(between.charAt(0)) && !EDGE.test(between.slice(-1));
  };
  return quotes.length % 2 === 0 && quotes.every((at, index) => index % 2 === 1 || holdsWords(at, index));
}

/**
 * Where the quote at `first` doesn't end its string: the offsets of the unescaped quotes inside the string,
 * and of the quote that does end it. Undefined where it does, or where the line can be read in another way.
 */
export function innerQuotes(
  text: string,
  first: number,
  container: Container,
): { inner: number[]; end: number } | undefined {
  if (matchesAt(AFTER_VALUE[container], text, first + 1) || matchesAt(BEFORE_OTHER_FAULT, text, first + 1))
    return undefined;
  const inner = [first];
  for (let at = first + 1; at < text.length && text.charCodeAt(at) >= 0x20; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] !== '"') continue;
    else if (!matchesAt(AFTER_VALUE[container], text, at + 1)) inner.push(at);
    else if (SWALLOWED_KEY.test(text.slice(first, at))) return undefined;
    else return container === 'object' || pairUp(text, inner) ? { inner, end: at } : undefined;
  }
  return undefined;
}
