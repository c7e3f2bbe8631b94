import { hasTypedLabels, isNumber, isWordAt, labelsIn } from './labels.js';
import { hasBareLetter, mentionsIn } from './mentions.js';
import { type QuestionText, referencesIn } from './options.js';
import { type PatternName, patternsFor, patternsForMentions } from './patterns.js';
import { IN_OTHER_LANGUAGES } from './phrases.js';

type Place = 'label' | 'option' | 'explanation' | 'stem';

/** The letters that the texts use as names, in their own case: a variable `b` doesn't explain "Pick B". */
export const lettersIn = (texts: readonly string[]): Set<string> =>
  new Set(
    texts.flatMap((text) =>
      labelsIn(text).flatMap(({ label, offset }) => (isNumber(label) || isWordAt(text, offset) ? [] : label)),
    ),
  );

/** Whether the text has a phrase of one of the `kinds` whose labels aren't all `names`. */
function mentionsSlot(text: string, kinds: readonly PatternName[], names: ReadonlySet<string>): boolean {
  for (const kind of kinds) {
    for (const patterns of kind === 'mentions' ? patternsForMentions(text) : patternsFor(text)) {
      for (const { text: phrase, labels } of mentionsIn(text, patterns(kind))) {
        // In "because b is zero", with no noun, a small letter is a variable.
        if (kind === 'hints' && /^[a-h]$/.test(labels[0] ?? '') && !patterns('cue').test(phrase)) continue;
        if (labels.length === 0 || labels.some((label) => !names.has(label))) return true;
        if (patterns('noun').test(phrase)) return true;
      }
    }
  }
  return false;
}

const IN_PROSE: readonly PatternName[] = ['mentions', 'hints'];

// "ABC", "A-C", and "A dan B benar" in whatever language.
const RUN_OF_LETTERS =
  /^(?=[A-E]{2})A?B?C?D?E?\.?$|^[A-E](?: ?[-–/+＋&,] ?[A-E]){1,4}(?![\w(])|^(?:(?:Both|Either|Neither|\S{1,4}) )?[A-D] \S{1,4} [B-E](?=$|[ ,.])/;
const ROMAN_PAIR = /^(?:[a-z]{1,8} )?\(?i{1,3}\)?(?:,| and| or| &) \(?(?:ii|iii|iv)\)?(?=$|[ ,.])/i;
// "#1 and #2", "(1) + (3)", "(a)+(c)"
const MARKED_LABEL = /(?:^|\s)[#№] ?[1-8]\b|^(?:\S{1,8} )?\([1-8a-h]\).{1,6}\([1-8a-h]\)/;
const CIRCLED_PAIR = /^[①-⑧].?[①-⑧]/;

/** Whether the option lists labels that the stem doesn't set out, so that they can only be slots. */
function listsLabels(option: string, stem: string, inStem: ReadonlySet<string>): boolean {
  if (ROMAN_PAIR.test(option)) return !/\bii\b/i.test(stem);
  if (MARKED_LABEL.test(option)) return !/[#№(] ?[2b]\b/.test(stem);
  if (CIRCLED_PAIR.test(option)) return !stem.includes('②');
  const letters = RUN_OF_LETTERS.exec(option)?.[0].match(/[A-E](?![a-z])/g) ?? [];
  return letters.some((letter) => !inStem.has(letter));
}

// "all(items)", "B. subtilis"
const CALL_OR_SPECIES = /^(?:[a-z]+\(\w*\)|[A-Z]\. [a-z]+)$/;

const NO_NAMES: ReadonlySet<string> = new Set();

const withoutMarkup = (text: string): string =>
  text.replace(/<\/?(?:[bipu]|em|strong|span)>|\*\*|__|^[*_]|[*_]$/g, '').trim();

/**
 * Where the question names a slot, or depends on the order of its options in another way. Options such as
 * "All of the above", which only need to stay last, don't count. A wrong reorder changes meaning, so this takes a
 * doubtful phrase for a reference where a rule would let it pass.
 */
export function orderDependence(question: QuestionText): Place | undefined {
  const references = referencesIn(question);
  const { stem = '', explanation = '' } = question;
  const options = question.options.map(withoutMarkup);
  if (references.some(({ kind }) => kind === 'combination' || kind === 'name')) return 'option';
  if (hasTypedLabels(options)) return 'label';

  const inStem = lettersIn([stem]);
  // "Not C" may be a slot even in a question on the C language, unless the stem sets out several names.
  const defined = inStem.size > 1 ? inStem : NO_NAMES;
  const phrases = new Map(references.map(({ index, text }) => [index, text]));
  const optionDepends = question.options.some((option, index) => {
    const rest = withoutMarkup(option.replace(phrases.get(index) ?? '', ''));
    if (CALL_OR_SPECIES.test(rest)) return false;
    return (
      mentionsSlot(rest, [...IN_PROSE, 'optionHints'], defined) ||
      listsLabels(rest, stem, inStem) ||
      IN_OTHER_LANGUAGES.option.test(rest) ||
      (rest.length > 2 && hasBareLetter(rest, (label) => inStem.has(label), options.length))
    );
  });
  if (optionDepends) return 'option';

  const inOptions = lettersIn(options);
  const isName = (label: string): boolean => inStem.has(label) || inOptions.has(label);
  const prose = withoutMarkup(explanation);
  if (
    mentionsSlot(prose, [...IN_PROSE, 'explanationHints'], defined) ||
    IN_OTHER_LANGUAGES.explanation.test(prose) ||
    hasBareLetter(prose, isName, options.length)
  )
    return 'explanation';
  return mentionsSlot(stem, IN_PROSE, inOptions) ? 'stem' : undefined;
}

/** Whether `orderDependence` finds a place. */
export function namesSlotByPosition(question: QuestionText): boolean {
  return orderDependence({ ...question }) !== undefined;
}
