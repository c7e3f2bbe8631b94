import { isNumber, isWordAt, labelKey, labelsIn, namesIn, slotOf } from './slot-labels.js';
import type { QuestionText } from './slot-options.js';
import { OTHER_KINDS_OF_OPTION } from './slot-phrases.js';
import { type Patterns, patternsForMentions } from './slot-patterns.js';

interface Mention {
  readonly text: string;
  /** Empty for a phrase such as "the second choice". */
  readonly labels: readonly string[];
}

export function* mentionsIn(text: string, pattern: RegExp): Generator<Mention> {
  if (text.search(pattern) < 0) return;
  for (const match of text.matchAll(pattern)) {
    const labels = match.slice(1).filter(Boolean);
    const end = match.index + match[0].length;
    // "answer a question", "la respuesta a la pregunta"
    if (labels.at(-1) === text[end - 1] && isWordAt(text, end - 1)) continue;
    yield { text: match[0], labels };
  }
}

function fitsOptions(label: string, optionCount: number): boolean {
  // One letter past the end is what removing an option leaves behind.
  return (slotOf(label) ?? 0) < optionCount + (isNumber(label) ? 0 : 1);
}

/** Where the question is about options, as of a command or a menu, "the last option" is its subject. */
function isAboutOptions({ stem = '', options, explanation = '' }: QuestionText, patterns: Patterns): boolean {
  if (OTHER_KINDS_OF_OPTION.test(stem) || OTHER_KINDS_OF_OPTION.test(explanation)) return true;
  return (
    stem.search(patterns('mentions')) >= 0 || options.some((option) => option.search(patterns('noun')) >= 0)
  );
}

// "Option B" and "option (b)" are slots whatever the subject; "option b" and "option 2" needn't be.
const UNMISTAKABLE = /\b[A-H]\b|[(（]/;
// In "b is wrong", the letter is more likely a variable.
const OPENS_WITH_VARIABLE = /^[a-h][ ,]/;

/** The first words of the explanation that surely name a slot: "option (a)", "the second choice". */
export function explanationReference(question: QuestionText): string | undefined {
  const { stem = '', options, explanation = '' } = question;
  let names: Set<string> | undefined;
  const namesSlot = (label: string): boolean =>
    fitsOptions(label, options.length) && !(names ??= namesIn([stem, ...options])).has(labelKey(label));
  for (const patterns of patternsForMentions(explanation)) {
    let aboutOptions: boolean | undefined;
    for (const { text, labels } of mentionsIn(explanation, patterns('mentions'))) {
      if (!labels.every(namesSlot) || (OPENS_WITH_VARIABLE.test(text) && labels[0] === text[0])) continue;
      if (UNMISTAKABLE.test(text) || !(aboutOptions ??= isAboutOptions(question, patterns))) return text;
    }
  }
  return undefined;
}

const SENTENCE_START = /(?:^|[.!?;\n。；！])[\s*-]{0,3}$/;

/**
 * Letters with no noun before them: "Unlike (b), …", "C confuses the two". An enumeration inside a sentence,
 * "the causes are (a) … and (b) …", is none.
 */
export function hasBareLetter(text: string, isName: (label: string) => boolean): boolean {
  const bracketed: { slot?: number; opensSentence: boolean }[] = [];
  for (const { label, offset } of labelsIn(text)) {
    if (isNumber(label) || isName(label)) continue;
    const before = text.slice(Math.max(0, offset - 5), offset);
    const after = text.slice(offset + 1, offset + 4);
    if (/^[)）]/.test(after)) {
      // Not "P(A)" or "max(a, b)".
      if (!/(?:^|[^\w)\]])[(（]$|(?:^|[.:;\n]\s?)$/.test(before)) continue;
      bracketed.push({
        slot: slotOf(label, 'Б'),
        opensSentence: SENTENCE_START.test(before.replace(/[(（]$/, '')),
      });
    } else if (/[A-DА-Г]/.test(label) && SENTENCE_START.test(before) && !isWordAt(text, offset)) {
      if (/^(?:[,:、]|\s?[^\s\d!-@[-`{-~])/.test(after)) return true;
    }
  }
  const isEnumeration =
    bracketed.length > 1 &&
    !bracketed[0]?.opensSentence &&
    bracketed.every(({ slot }, place) => slot === place);
  return bracketed.length > 0 && !isEnumeration;
}
