import { labelKey, namesIn, withoutOwnLabels } from './slot-labels.js';
import { hasBareLetter, mentionsIn } from './slot-mentions.js';
import { type OptionReference, optionReferences, type QuestionText } from './slot-options.js';
import { ABOVE_IN_OTHER_LANGUAGES } from './slot-phrases.js';
import { type PatternName, patternsFor, patternsForMentions } from './slot-patterns.js';

type Place = 'option' | 'explanation' | 'stem';

/** Whether the text has a phrase of one of the `kinds` whose labels aren't all `names`. */
function mentionsSlot(text: string, kinds: readonly PatternName[], names: ReadonlySet<string>): boolean {
  for (const kind of kinds) {
    for (const patterns of kind === 'mentions' ? patternsForMentions(text) : patternsFor(text)) {
      for (const { text: phrase, labels } of mentionsIn(text, patterns(kind))) {
        // In "because b is zero", with no noun, a small letter is a variable.
        if (kind === 'hints' && /^[a-h]$/.test(labels[0] ?? '') && !patterns('cue').test(phrase)) continue;
        if (labels.length === 0 || labels.some((label) => !names.has(labelKey(label)))) return true;
      }
    }
  }
  return false;
}

const IN_PROSE: readonly PatternName[] = ['mentions', 'hints'];

// "ABC", "A-C", and "A dan B benar" in whatever language.
const RUN_OF_LETTERS =
  /^(?=[A-E]{2})A?B?C?D?E?\.?$|^[A-D][-–/][B-E]\.?$|^(?:(?:Both|Either|Neither|\S{1,4}) )?[A-D] \S{1,4} [B-E](?=$|[ ,.])/;
const ROMAN_PAIR = /^(?:[a-z]{1,8} )?\(?i{1,3}\)?(?:,| and| or| &) \(?(?:ii|iii|iv)\)?(?=$|[ ,.])/i;
const CIRCLED_PAIR = /^[①-⑧].?[①-⑧]/;

/** Whether the option lists labels that the stem doesn't set out, so that they can only be slots. */
function listsLabels(option: string, stem: string, inStem: ReadonlySet<string>): boolean {
  if (ROMAN_PAIR.test(option)) return !/\bii\b/i.test(stem);
  if (CIRCLED_PAIR.test(option)) return !stem.includes('②');
  const letters = RUN_OF_LETTERS.exec(option)?.[0].match(/[A-E](?![a-z])/g) ?? [];
  return letters.some((letter) => !inStem.has(letter));
}

const NO_NAMES: ReadonlySet<string> = new Set();

function placeOfDependence(
  question: QuestionText,
  references: readonly OptionReference[],
): Place | undefined {
  const { stem = '', options, explanation = '' } = question;
  if (references.some(({ kind }) => kind === 'combination' || kind === 'name')) return 'option';
  if (withoutOwnLabels(options)) return 'option';

  const inStem = namesIn([stem]);
  // "Option C" is a slot even in a question on the C language, unless the stem sets out several names.
  const defined = inStem.size > 1 ? inStem : NO_NAMES;
  const phrases = new Map(references.map(({ index, text }) => [index, text]));
  const optionDepends = options.some((option, index) => {
    const rest = option.slice(phrases.get(index)?.length ?? 0);
    return (
      mentionsSlot(rest, [...IN_PROSE, 'optionHints'], defined) ||
      listsLabels(option, stem, inStem) ||
      ABOVE_IN_OTHER_LANGUAGES.test(option)
    );
  });
  if (optionDepends) return 'option';

  const inOptions = namesIn(options);
  const isName = (label: string): boolean => inStem.has(labelKey(label)) || inOptions.has(labelKey(label));
  if (mentionsSlot(explanation, IN_PROSE, defined) || hasBareLetter(explanation, isName))
    return 'explanation';
  return mentionsSlot(stem, IN_PROSE, inOptions) ? 'stem' : undefined;
}

/**
 * Where the question names a slot, or depends on the order of its options in another way. A wrong reorder
 * changes meaning, so this takes a doubtful phrase for a reference where a rule would let it pass.
 */
export function orderDependence(question: QuestionText): Place | undefined {
  const references = optionReferences(question);
  return references.length > 0 ? 'option' : placeOfDependence(question, references);
}

/** Like `orderDependence`, but for options such as "All of the above", which only need to stay last. */
export function namesSlotByPosition(question: QuestionText): boolean {
  return placeOfDependence(question, optionReferences(question)) !== undefined;
}
