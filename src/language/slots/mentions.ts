import { cached } from '../../util/cache.js';
import type { Pattern } from '../words/pattern.js';
import { isNumber, isWordAt, labelKey, labelsIn, namesIn, slotOf } from './labels.js';
import type { QuestionText } from './options.js';
import { type Patterns, patternsForMentions } from './patterns.js';
import { NOUNS_BEFORE_A_NAME, OTHER_KINDS_OF_OPTION } from './phrases.js';

export interface Mention {
  readonly text: string;
  readonly offset: number;
  /** Empty for a phrase such as "the second choice". */
  readonly labels: readonly string[];
  /** A few characters on either side. */
  readonly before: string;
  readonly after: string;
}

export function mentionsIn(text: string, pattern: Pattern): Mention[] {
  return pattern.all(text).flatMap(({ text: phrase, offset, captures: labels }) => {
    const end = offset + phrase.length;
    // "answer a question", "la respuesta a la pregunta"
    if (labels.at(-1) === text[end - 1] && isWordAt(text, end - 1)) return [];
    const before = text.slice(Math.max(0, offset - 10), offset);
    return { text: phrase, offset, labels, before, after: text.slice(end, end + 4) };
  });
}

function fitsOptions(label: string, optionCount: number): boolean {
  // A letter just past the last option counts: that option may have been removed.
  return (slotOf(label) ?? 0) < optionCount + (isNumber(label) ? 0 : 1);
}

/** Where the question is about options, as of a command or a menu, "the last option" is its subject. */
function isAboutOptions({ stem = '', options, explanation = '' }: QuestionText, patterns: Patterns): boolean {
  if (OTHER_KINDS_OF_OPTION.test(stem) || OTHER_KINDS_OF_OPTION.test(explanation)) return true;
  return patterns('mentions').test(stem) || options.some((option) => patterns('noun').test(option));
}

// "Option B" and "option (b)" are slots whatever the subject; "option b" and "option 2" needn't be.
const UNMISTAKABLE = /\b[A-H]\b|[(（]/;
// In "b is wrong", the letter is more likely a variable.
const OPENS_WITH_VARIABLE = /^[a-h][ ,]/;
// "E. coli", "D. H. Lawrence", "B型"
const REST_OF_NAME = /^(?:\. ?(?:[a-z]|[A-Z]\.)|[型股级級형]|语言|言語|언어)/;

// "A call option A"
const KIND_OF_OPTION = /\b(?:call|put|stock|share|menu|multiple) $/i;

/** Whether the label is more likely a variable ("the answer is c, the speed of light") or part of a name. */
function isOtherLabel({ text, labels, before, after }: Mention): boolean {
  if (KIND_OF_OPTION.test(before) || after === ' of ') return true;
  // "The answer is (a) map and (b) reduce" opens a list.
  if (/ is \(?a\)$/.test(text) && /^ [a-z\d]/.test(after) && !after.startsWith(' bec')) return true;
  if (labels[0] === text[0] && OPENS_WITH_VARIABLE.test(text)) return true;
  if (labels.at(-1) !== text.at(-1) || isNumber(text.slice(-1))) return false;
  return REST_OF_NAME.test(after) || (/ is [a-h]$/.test(text) && /^(?:,| \()/.test(after));
}

/** The words of the explanation that surely name a slot. Two languages may each find the same words. */
export const slotMentions = cached((question: QuestionText): readonly Mention[] => {
  const { stem = '', options, explanation = '' } = question;
  let names: Set<string> | undefined;
  const namesSlot = (label: string): boolean =>
    fitsOptions(label, options.length) && !(names ??= namesIn([stem, ...options])).has(labelKey(label));
  return patternsForMentions(explanation).flatMap((patterns) => {
    let aboutOptions: boolean | undefined;
    return mentionsIn(explanation, patterns('mentions')).filter(
      (mention) =>
        mention.labels.every(namesSlot) &&
        !isOtherLabel(mention) &&
        (UNMISTAKABLE.test(mention.text) || !(aboutOptions ??= isAboutOptions(question, patterns))),
    );
  });
});

/** The first words of the explanation that surely name a slot: "option (a)", "the second choice". */
export const explanationReference = (question: QuestionText): string | undefined =>
  slotMentions({ ...question })[0]?.text;

const SENTENCE_START = /(?:^|[.!?;\n。；！])[\s*-]{0,3}$/;
// "Model A", "vitamin C", "P(A)", "x = B", `A`, "30 °C"
const BEFORE_NAME = new RegExp(
  `(?:(?:${NOUNS_BEFORE_A_NAME})s? ?|[\\w)\\]][([|]|[=*^×·@|\\\\°$\`_<{] ?|\\w[-.&]|[([][I-Z], ?)$`,
  'i',
);
const AFTER_NAME =
  /^(?: ?[=*^×·@|\\$`_>}]|[([]|, ?[I-Z\d]\d{0,4}[,)]|\/B test| (?:cells?|language)\b| ?(?:语言|言語|언어|细胞|細胞|세포))/;
// In "A confuses the two", "A" is not an article.
const VERB_AFTER_A =
  /^ (?:was|would|could|does|doesn|isn|has|fails|only|also|just|[a-z]{2,12}[^su\s]s (?:the|an?|it|them|up|only)|confuses|describes|ignores|es|é|est|ist)\b/;

/** A capital is taken for a slot, unless it is a word, or the text around it shows it to be a name. */
function readsAsSlot(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 16), offset);
  const after = text.slice(offset + 1, offset + 24);
  const isArticle = /^[AА] \S/.test(text.slice(offset, offset + 3)) && /["'“‘(—–>-] ?$/.test(before);
  if (isArticle || isWordAt(text, offset)) return VERB_AFTER_A.test(after);
  return !BEFORE_NAME.test(before) && !AFTER_NAME.test(after);
}

/**
 * Letters with no noun before them: "Unlike (b), …", "C confuses the two". An enumeration inside a sentence,
 * "the causes are (a) … and (b) …", doesn't count.
 */
export function hasBareLetter(
  text: string,
  isName: (label: string) => boolean,
  optionCount: number,
): boolean {
  const bracketed: { slot?: number; opensSentence: boolean }[] = [];
  for (const { label, offset } of labelsIn(text)) {
    if (isNumber(label) || isName(label)) continue;
    const before = text.slice(Math.max(0, offset - 5), offset);
    // Not "P(A)" or "max(a, b)".
    if (/[)）]/.test(text.charAt(offset + 1)) && /(?:^|[^\w)\]])[(（]$|(?:^|[.:;\n]\s?)$/.test(before)) {
      bracketed.push({
        slot: slotOf(label, 'Б'),
        opensSentence: SENTENCE_START.test(before.replace(/[(（]$/, '')),
      });
    } else if (
      /[^a-hａ-ｈа-я]/.test(label) &&
      (slotOf(label) ?? 0) < Math.max(optionCount, 4) &&
      readsAsSlot(text, offset)
    )
      return true;
  }
  const isEnumeration =
    bracketed.length > 1 &&
    !bracketed[0]?.opensSentence &&
    bracketed.every(({ slot }, place) => slot === place);
  return bracketed.length > 0 && !isEnumeration;
}
