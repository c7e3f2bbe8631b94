import { labelKey, namesIn, withoutOwnLabels } from './slot-labels.js';
import { hasBareLetter, mentionsIn } from './slot-mentions.js';
import { type OptionReference, optionReferences, type QuestionText } from './slot-options.js';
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

const proseMentionsSlot = (text: string, names: ReadonlySet<string>): boolean =>
  mentionsSlot(text, ['mentions', 'hints'], names);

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
    return proseMentionsSlot(rest, defined) || mentionsSlot(rest, ['optionHints'], defined);
  });
  if (optionDepends) return 'option';

  const inOptions = namesIn(options);
  const isName = (label: string): boolean => inStem.has(labelKey(label)) || inOptions.has(labelKey(label));
  if (proseMentionsSlot(explanation, defined) || hasBareLetter(explanation, isName)) return 'explanation';
  return proseMentionsSlot(stem, inOptions) ? 'stem' : undefined;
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
