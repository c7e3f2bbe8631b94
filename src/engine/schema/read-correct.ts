import { foldText } from '../../language/fold.js';
import { COUNT_FROM_ZERO, type Counting, numberIn } from '../../model/counting.js';
import { listOf, quote } from '../../util/phrase.js';

/** What a `correct` that is not an index may have meant. */
export interface Interpretation {
  readonly help: string;
  /** Present where only one meaning is possible. */
  readonly index?: number;
  readonly safe?: boolean;
  /** Why there is no `index`, though the value does point to some option. */
  readonly doubt?: string;
}

const LETTER = /^[([]?([A-Za-z])[.):\]]?$/;

/** The Cyrillic and Greek capitals that look like a Latin one. */
const LOOKALIKES: Record<string, string> = { A: 'АΑ', B: 'ВΒ', C: 'С', E: 'ЕΕ', H: 'НΗ' };
const WORD_LETTER = String.raw`[A-Za-zÀ-ÖØ-öø-ɏ\u0370-\u052F]`;
const ARTICLE = /(?<=[a-z,] )(?<!\b[Tt]he )a(?= [A-Za-z]{3})/g;

/** Tests for the letter apart from any word: "Vitamin C", "<a>", "B+", "C#", "B12", "维生素C", "a[0]", "C. Paris". */
function holdsLetter(typed: string): (option: string) => boolean {
  const capital = typed.toUpperCase();
  const forms = `[${capital}${typed.toLowerCase()}${LOOKALIKES[capital] ?? ''}]`;
  const alone = new RegExp(`(?<!${WORD_LETTER}['’]?)${forms}(?!${WORD_LETTER})`);
  return (option) => alone.test((typed === 'A' ? option.replace(ARTICLE, '') : option).normalize('NFKC'));
}

/** Tests for the number in an option such as "2 seconds" or "2. Paris". */
const holdsNumber =
  (number: number) =>
  (option: string): boolean =>
    option.match(/\d+(?:\.\d+)?/g)?.some((digits) => Number(digits) === number) ?? false;

export function readCorrect(value: unknown, rawOptions: unknown, counting: Counting): Interpretation {
  if (Array.isArray(value)) return { help: `a question has one answer: ${COUNT_FROM_ZERO}` };
  if (!Array.isArray(rawOptions) || typeof value === 'object') return { help: COUNT_FROM_ZERO };
  if (rawOptions.some((option) => typeof option === 'object'))
    return { help: COUNT_FROM_ZERO, doubt: 'some options are not text' };
  const options = rawOptions.map((option) => foldText(String(option)));
  const indexesWhere = (test: (option: string) => boolean): number[] =>
    options.flatMap((option, index) => (test(option) ? [index] : []));
  const inRange = (index: number): boolean => options[index] !== undefined;

  const typed = foldText(String(value));
  const lowerCase = typed.toLowerCase();
  const alike = typed === '' ? [] : indexesWhere((option) => option.toLowerCase() === lowerCase);
  const exact = typeof value === 'string' ? alike.filter((index) => options[index] === typed) : [];
  const letter = LETTER.exec(typed)?.[1];
  const number = numberIn(typed);

  const asText = exact.length > 0 ? exact : alike;
  const asPosition = [letter ? letter.toUpperCase().charCodeAt(0) - 65 : (number ?? -1)].filter(inRange);
  const fromOne =
    number !== undefined && (counting !== 'from-zero' || number === options.length)
      ? [number - 1].filter(inRange)
      : [];
  const holdsIt = letter ? holdsLetter(letter) : number !== undefined && holdsNumber(number);
  const asPart = holdsIt && typeof value === 'string' && exact.length === 0 ? indexesWhere(holdsIt) : [];

  const possible = [...new Set([...asPosition, ...fromOne, ...asText, ...asPart])];
  const [index] = possible;
  if (index === undefined) return { help: `it names none of the options; ${COUNT_FROM_ZERO}` };
  const named = possible
    .slice(0, 3)
    .sort((a, b) => a - b)
    .map((one) => `${one} for ${quote(options[one] ?? '', 32)}`);
  const choices = `write ${listOf(named, 'or')}`;
  const shown = typeof value === 'string' ? quote(typed, 32) : typed;
  if (possible.length === 1 && (asText.length > 0 || asPosition.length > 0))
    return {
      help: `counting starts at 0: ${choices}`,
      index,
      safe: exact.length > 0 || (letter !== undefined && asPosition.length > 0),
    };
  const help = possible.length > 1 ? choices : `if that is the answer, ${choices}`;
  if (fromOne.length > 0 && asText.length === 0)
    return { help, doubt: `${shown} may count from 1, and nothing in the file proves that it does not` };
  if (asPosition.length + fromOne.length > 0)
    return { help, doubt: `${shown} may be a position, or stand for an option's text` };
  return {
    help,
    doubt: `${shown} is ${asText.length > 0 ? 'the text of several options' : "only part of an option's text"}`,
  };
}
