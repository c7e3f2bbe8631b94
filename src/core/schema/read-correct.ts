import { foldText } from '../../text/fold.js';
import { listOf, quote } from '../../text/phrase.js';

/** What a `correct` that is no index may have meant. */
export interface Reading {
  readonly help: string;
  /** Present where only one reading is possible. */
  readonly index?: number;
  readonly safe?: boolean;
}

const COUNT_FROM_ZERO = 'write the position of the right option as a number, counting from 0';
const LETTER = /^[([]?([A-Za-z])[.):\]]?$/;
const LABEL = /^[([]?([A-Za-z])[.):\]、．）：]/;

const indexesWhere = (options: readonly string[], test: (option: string) => boolean): number[] =>
  options.flatMap((option, index) => (test(option) ? [index] : []));

/** Whether a file's values of `correct` may count from 1: one is the option count, and none is 0. */
export function mayCountFromOne(answers: readonly { value: unknown; optionCount: number }[]): boolean {
  const numbers = answers.map(({ value }) =>
    typeof value === 'number' || (typeof value === 'string' && /^\d+$/.test(value))
      ? Number(value)
      : undefined,
  );
  return !numbers.includes(0) && answers.some(({ optionCount }, index) => numbers[index] === optionCount);
}

/** `countsFromOne` says that numbers in this file can't be taken at their word. */
export function readCorrect(value: unknown, rawOptions: unknown, countsFromOne: boolean): Reading {
  if (Array.isArray(value)) return { help: `a question has one answer: ${COUNT_FROM_ZERO}` };
  if (!Array.isArray(rawOptions) || value === null) return { help: COUNT_FROM_ZERO };
  const options = rawOptions.map((option) => (typeof option === 'object' ? '' : foldText(String(option))));
  const typed = typeof value === 'object' ? '' : foldText(String(value));
  const alike =
    typed === '' ? [] : indexesWhere(options, (option) => option.toLowerCase() === typed.toLowerCase());
  const exact = typeof value === 'string' ? alike.filter((index) => options[index] === typed) : [];
  const letter = LETTER.exec(typed)?.[1]?.toUpperCase();
  const isDigits = /^\d+$/.test(typed);

  const readings = new Set(exact.length > 0 ? exact : alike);
  if (letter) {
    readings.add(letter.charCodeAt(0) - 65);
    for (const index of indexesWhere(options, (option) => LABEL.exec(option)?.[1]?.toUpperCase() === letter))
      readings.add(index);
  }
  if (isDigits) {
    readings.add(Number(typed));
    if (countsFromOne || Number(typed) === options.length) readings.add(Number(typed) - 1);
  }
  const possible = [...readings]
    .filter((index) => index >= 0 && index < options.length)
    .sort((a, b) => a - b);
  const named = possible.slice(0, 3).map((index) => `${index} for ${quote(options[index] ?? '', 32)}`);
  const [index] = possible;
  if (index === undefined) return { help: `it names none of the options; ${COUNT_FROM_ZERO}` };
  if (possible.length > 1)
    return { help: `it can be read in more than one way: write ${listOf(named, 'or')}` };
  const help = `counting starts at 0: write ${named[0]}`;
  if (isDigits && exact.length === 0 && index !== Number(typed))
    return { help: `if it counts from 1, write ${named[0]}` };
  const isCertain = isDigits ? exact.length > 0 : exact.length > 0 || letter !== undefined;
  return { help, index, safe: isCertain };
}
