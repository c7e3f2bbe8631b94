// Where a text quotes an option whole.

/** A text without what differs between an option and its quotation: case, spacing, emphasis and quotes. */
export const comparable = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[`"“”「」『』«»]|\*\*(?=\w)|(?<=\w)\*\*/g, '')
    .replace(/\s\s+|[^\S ]/g, ' ')
    .trim();

export const comparableOption = (option: string): string => comparable(option).replace(/(?<=[^.])[.。]$/, '');

const SPACED_LETTER = /[\w\u00C0-\u052F]/;
const KATAKANA = /[\u30A1-\u30FC]/;
const SYMBOL = /[=!<>&|+*/%#-]/;

/** Whether two neighbouring characters belong to one word or one operator. */
const areJoined = (a = '', b = ''): boolean =>
  [SPACED_LETTER, KATAKANA, SYMBOL].some((kind) => kind.test(a) && kind.test(b));

/** The offsets at which the option stands whole, and not as part of a longer word or number. */
export function quotations(text: string, option: string): number[] {
  const offsets: number[] = [];
  if (option === '') return offsets;
  for (let at = text.indexOf(option); at >= 0; at = text.indexOf(option, at + option.length)) {
    const end = at + option.length;
    const isPart =
      areJoined(text[at - 1], option[0]) ||
      areJoined(option.at(-1), text[end]) ||
      /^(?:\d[.,]\d|\w[+#]|\w-\w)/.test(text.slice(end - 1, end + 2)) ||
      /(?:\d[.,]|-)\d$|\w-\w$/.test(text.slice(Math.max(0, at - 2), at + 1));
    if (!isPart) offsets.push(at);
  }
  return offsets;
}
