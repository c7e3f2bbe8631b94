import { ALPHABETS } from './labels.js';

/** An option that opens with its own label: "B) Kidney". */
export interface LabelledOption {
  /** As written, with its brackets. */
  readonly label: string;
  /** The label's place in its alphabet, from 0. */
  readonly place: number;
  readonly text: string;
}

const LABEL =
  /^\s?(?:([(（[【]?)(i{2,3}|iv|[^\s(（[【])([)）\]】、．：]|[.:](?![\d.:/\\]))|([①-⑧㉠-㉤㉮-㉲ⓐ-ⓗⒶ-Ⓗ]))\s*(?=\S)/i;
// "(i) and (ii)", "(a) only", "① → ③", "ア、イ": the labels are what the option says.
const GOES_ON_LISTING =
  /^(?:[,、，&→]|[-+*/=] |(?:and|or|only|y|e|et|und|и)(?: \(|\.?$)|[と和와과](?:[①-⑧(（]|$)|のみ$|だけ$|만$)/i;
// "B. subtilis"
const SPECIES = /^[a-z]{2,}(?:a|ae|i|is|us|um|[ae]ns|es|io|ile)$/;

const plain = (label: string): string => label.normalize('NFKC').toLowerCase();

/** Whether the text has the label of this place, in the given brackets. */
function hasLabel(text: string, open: string, label: string | undefined, close: string): boolean {
  const wanted = open + label + close;
  const at = text.indexOf(wanted);
  return at >= 0 && !/[a-z\d(а-я]/.test(text.charAt(at - 1)) && !/\d/.test(text.charAt(at + wanted.length));
}

/**
 * The options, if each opens with a label in one style, whatever the labels' order. A letter and a full stop may
 * be an initial ("E. coli", "A. Turing") and a number an ordinal ("3. Oktober"), so those must nearly make a run.
 */
export function labelledOptions(options: readonly string[], stem = ''): LabelledOption[] | undefined {
  if (options.length < 2 || !LABEL.test(options[0] ?? '')) return undefined;
  const parts = options.flatMap((option) => {
    const match = LABEL.exec(option);
    if (!match) return [];
    const [whole, open = '', letter, close = '', circled] = match;
    const text = option.slice(whole.length);
    return { label: whole.trim(), name: plain(letter ?? circled ?? ''), open, close, text };
  });
  const [first] = parts;
  if (!first || parts.length < options.length) return undefined;
  const { open, close } = first;
  const alphabet = ALPHABETS.find((letters) => parts.every(({ name }) => letters.includes(name)));
  if (!alphabet || parts.some((part) => plain(part.close) !== plain(close))) return undefined;

  const holdsLabel = (text: string): boolean =>
    close === ''
      ? /[①-⑧㉠-㉤㉮-㉲ⓐ-ⓗⒶ-Ⓗ]/.test(text) && /[①-⑧]/.test(text) === /[①-⑧]/.test(first.label)
      : hasLabel(plain(text), plain(open), alphabet[1], plain(close));
  const listsLabels = ({ text }: { text: string }): boolean =>
    GOES_ON_LISTING.test(text) || (close === '、' && alphabet.includes(plain(text.split('、')[0] ?? '')));
  const texts = parts.map(({ text }) => text);
  if (holdsLabel(stem) || parts.some(listsLabels) || texts.filter(holdsLabel).length > 1) return undefined;
  if (new Set(texts).size === 1) return undefined;

  const labelled = parts.map(({ label, name, text }) => ({ label, place: alphabet.indexOf(name), text }));
  if (!/[.:]/.test(close) || first.name > '\u2E7F' || /^[\u1100-\u11FF]/.test(first.name)) return labelled;
  const inPlace = labelled.filter(({ place }, slot) => place === slot).length;
  const isRun = labelled.every((_, slot) => labelled.some(({ place }) => place === slot));
  const areOrdinals = /\d/.test(first.name) && new Set(texts.map((text) => text.split(' ')[0])).size === 1;
  const areSpecies = first.label !== first.label.toLowerCase() && texts.every((text) => SPECIES.test(text));
  return (isRun || inPlace >= Math.max(3, options.length - 1)) && !areOrdinals && !areSpecies
    ? labelled
    : undefined;
}

/** The options' texts without their labels, if they have any. */
export const unlabelled = (options: readonly string[], stem?: string): readonly string[] =>
  labelledOptions(options, stem)?.map(({ text }) => text) ?? options;
