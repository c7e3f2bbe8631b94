import { Pattern } from '../words/pattern.js';

/** A letter or digit of the scripts that put spaces between words. `\p{L}` is slow to compile, and includes Chinese. */
export const WORD = '[\\w\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u024F\\u0400-\\u04FF]';

const KANA = '[\\u30A1-\\u30FA\\u30FC]';
// Not part of "C++", "B-tree", "e.g.", "d'un", "A/B" or "2.5".
const STANDS_ALONE = `(?!${WORD}|[+#%=<>]|[-./]${WORD}|['’](?!s\\b)${WORD})`;

/** Any character that can be a label, for patterns that leave it to `labelsIn` to say if it is one. */
export const LABEL_CHARACTER = '[a-hａ-ｈабвгдсアイウエオ1-8１-８①-⑧]';

/** The sources of patterns for one label, in any case. */
export const LETTER = `(?:(?<!${WORD})[a-hａ-ｈабвгдс]${STANDS_ALONE}|(?<!${KANA})[アイウエオ](?!${KANA}))`;
export const NUMBER = `(?:(?<!${WORD})[1-8１-８]${STANDS_ALONE}(?!,\\d)|[①-⑧])`;

const placesIn = (...rows: string[]): Map<string, number> =>
  new Map(rows.flatMap((row) => Array.from(row, (label, place) => [label, place] as const)));

// The last row has the Cyrillic letters that look like A, B and C.
const LETTERS = placesIn('ABCDEFGH', 'ＡＢＣＤＥＦＧＨ', 'アイウエオ', 'АБВГД', 'АВС');
const NUMERALS = placesIn('12345678', '１２３４５６７８', '①②③④⑤⑥⑦⑧');

export const isNumber = (label: string): boolean => NUMERALS.has(label);

/**
 * The slot, from 0, that a label names. The Cyrillic "В" is third in its alphabet, but is also typed for
 * the Latin "B", so it names a slot only where the labels `beside` it show which is meant.
 */
export function slotOf(label: string, beside = ''): number | undefined {
  const upper = label.toUpperCase();
  if (upper === 'В' && /[БГД]/i.test(beside)) return 2;
  if (upper === 'В' && !/[A-HС]/i.test(beside)) return undefined;
  return LETTERS.get(upper) ?? NUMERALS.get(upper);
}

/** "A" for slot 0. Past "Z", the slot's number from 1. */
export function slotName(slot: number): string {
  return slot < 26 ? String.fromCharCode(65 + slot) : String(slot + 1);
}

/** One spelling for the labels that a reader takes for the same. */
export function labelKey(label: string): string {
  const slot = slotOf(label, 'A') ?? 0;
  return isNumber(label) ? String(slot + 1) : slotName(slot);
}

const ALSO_A_WORD = /[aeавс]/i;
const NEXT_IS_WORD = new RegExp(`^\\s(?!(?:and|or|is|because|y|et|und|и)\\s)(?:${WORD}|["'“«¿\`*(<$])`);

/** Whether the letter at `offset` is a word of the sentence: "a cache", "В каком", but not "Model A scores". */
export function isWordAt(text: string, offset: number): boolean {
  const letter = text.charAt(offset);
  if (!ALSO_A_WORD.test(letter) || !NEXT_IS_WORD.test(text.slice(offset + 1, offset + 7))) return false;
  return (
    letter === letter.toLowerCase() || /(?:^|[.!?:\n])\s*$/.test(text.slice(Math.max(0, offset - 3), offset))
  );
}

const ANY_LABEL = new Pattern(() => `${LETTER}|${NUMBER}`);

/** The labels that stand alone in the text, in order. */
export function labelsIn(text: string): { label: string; offset: number }[] {
  return ANY_LABEL.all(text).map(({ text: label, offset }) => ({ label, offset }));
}

/** The keys of the labels that the texts use as names: "matrices A and B", "Statement 2". */
export function namesIn(texts: readonly string[]): Set<string> {
  const labels = new Set<string>();
  for (const text of texts) {
    for (const { label, offset } of labelsIn(text))
      if (!labels.has(label) && !isWordAt(text, offset)) labels.add(label);
  }
  return new Set([...labels].map(labelKey));
}

const OWN_LABEL =
  /^\s?(?:[(（[]?([a-hａ-ｈабвгдсアイウエオ1-8１-８])(?:[)）\]、．：]|[.:](?!\S)|(?<!\d)\s[-–—]\s|$)|([①-⑧]))\s?/i;

/** The options without the labels that they carry ("A) …", "B) …"), or undefined where they carry none. */
export function withoutOwnLabels(options: readonly string[]): string[] | undefined {
  if (!OWN_LABEL.test(options[0] ?? '')) return undefined;
  const keys = new Set<string>();
  let inPlace = 0;
  options.forEach((option, slot) => {
    const match = OWN_LABEL.exec(option);
    const label = match?.[1] ?? match?.[2];
    // An option that is only a number is a number.
    if (!label || (isNumber(label) && match?.[0] === option)) return;
    keys.add(labelKey(label));
    if (slotOf(label, 'Б') === slot && slot === inPlace && match?.[0] !== option) inPlace++;
  });
  // "B. subtilis" and "E. coli" are not labels: labels run in place from A, or else are that whole run reordered.
  const isWholeRun = options.every((_, slot) => keys.has(slotName(slot)) || keys.has(`${slot + 1}`));
  if (options.length < 2 || (inPlace < 2 && !isWholeRun)) return undefined;
  return options.map((option) => option.replace(OWN_LABEL, ''));
}

export const ALPHABETS = [
  ...['abcdefgh', '12345678', 'абвгд', 'авс', 'αβγδε', 'アイウエオ', 'あいうえお', 'イロハニホ'],
  ...['甲乙丙丁戊', '一二三四五', '가나다라마', 'ㄱㄴㄷㄹㅁ'.normalize('NFKC'), 'أبجد', 'कखगघ'],
]
  .map((letters) => Array.from(letters))
  .concat([['i', 'ii', 'iii', 'iv', 'v']]);
// "A.Paris", "甲、", "(ii) Paris", "B Paris", "Option C: Paris", "Paris (D)"; but not "1.5" or "2 - p".
const TYPED_LABEL = [
  /^[^\p{L}\d]{0,3}(?:(i{2,3}|iv|\p{L})(?![\p{L}\d])\P{L}|(\d)(?:[.:](?!\d)|[)\]】、]| [-–—] \p{L}{2}))/u,
  /^(?:\p{L}{2,12} |[^\0-\u2E7F]{2,3})([a-h\d]) ?[.:)、–—-](?!\d)/u,
  /[([]([a-h\d])[)\]]$/,
];

/** Whether the options may carry labels, in any style. `withoutOwnLabels` knows only the sure ones. */
export function hasTypedLabels(options: readonly string[]): boolean {
  if (withoutOwnLabels(options)) return true;
  const texts = options.map((option) => option.normalize('NFKC').toLowerCase());
  return TYPED_LABEL.some((pattern) => {
    const labels = new Set(texts.map((text) => pattern.exec(text)?.slice(1).join('')));
    // The last of four may be an option with no label, such as "It depends".
    const needed = Math.max(2, Math.min(3, options.length));
    return ALPHABETS.some((alphabet) => alphabet.slice(0, needed).every((label) => labels.has(label)));
  });
}
