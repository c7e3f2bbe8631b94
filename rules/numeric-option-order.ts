import { catchAllsOf } from '../src/language/prose/catch-alls.js';
import type { ProseOption, ProseQuestion } from '../src/language/prose/prose.js';
import { hasWord, splitPhrases } from '../src/language/words/find.js';
import { ascendingIndexes, defineRule, numericOrder, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, wordListOption } from './shared/options.js';
import { proseQuestions } from './shared/prose-questions.js';

const MIN_TO_ORDER = 3;
const MAX_SHOWN = 6;
const ASKS_AMOUNT =
  /\bhow (?:many|much|long|large|big|far|fast)\b|\b(?:number of|percent|size|latency|length)/i;
const HTTP_STATUS = /^(?:10[01]|20[0-6]|30[1-478]|40\d|41[0358]|42[29]|50[0-4])$/;
// "Boeing 747", "Apollo 11", "Article 19"; but not a step of a scale, a date or a sum of money.
const NUMBERED_NAME = /(?:^| )[A-Z][A-Za-z]+ \d+\.?$/;
const WORD_BEFORE_AMOUNT =
  /\b(?:about|around|approximately|roughly|nearly|almost|exactly|only|circa|over|under|above|below|before|after|in|at|by|minus|negative|layer|level|stage|step|phase|grade|day|week|month|year|age|AD|USD|EUR|GBP|INR|Rs|january|february|march|april|may|june|july|august|september|october|november|december) \d/i;
const isNumberedName = (text: string): boolean => NUMBERED_NAME.test(text) && !WORD_BEFORE_AMOUNT.test(text);

const ASKS_TO_COMPARE =
  /\b(?:which|select|choose|pick)\b.{0,60}\b(?:is|has|represents|the)(?: the)? (?:largest|smallest|greatest|least|biggest|highest|lowest|longest|shortest|heaviest|lightest|larger|smaller|greater)(?: (?:value|number|amount|fraction|decimal|quantity|one))?\W*$/i;

/** The options to put in order. "None of these" and a last "It depends" stay where they are. */
function quantitiesOf(question: ProseQuestion): readonly ProseOption[] {
  const catchAlls = catchAllsOf(question);
  const options = question.options.filter((option) => !catchAlls.has(option));
  const last = options.at(-1)?.value ?? '';
  const endsInWords = !/\d/.test(last) && numericOrder(options.map(({ value }) => value)) === undefined;
  return endsInWords ? options.slice(0, -1) : options;
}

/** Sorting would give the answer away, or the numbers are names and have no order that helps. */
function hasReasonForDisorder({ leadIns, options }: ProseQuestion, labels: readonly string[]): boolean {
  if (leadIns.some((leadIn) => ASKS_TO_COMPARE.test(leadIn.slice(-200)))) return true;
  const asked = [...leadIns, options[0]?.prose ?? ''].join(' ');
  const areStatusCodes =
    options.every(({ value }) => HTTP_STATUS.test(value)) &&
    options.filter(({ value }) => !/[05]$/.test(value)).length > 1;
  return (areStatusCodes || hasWord(asked, labels)) && !ASKS_AMOUNT.test(asked);
}

const LABEL_WORDS = splitPhrases(`
  status, HTTP, error code, exit code, return code, response code, which code, opcode, errno, port, ports,
  version, versions, which release, RFC, ISO, IEEE, ID, identifier, chmod, permissions, area code, zip code,
  postal code, country code, phone number, emergency number, model number`);

const question = 'How many bits are in a byte?';

export default defineRule({
  id: 'numeric-option-order',
  level: 'warning',
  category: 'style',
  traits: { needs: 'option-order' },
  docs: {
    summary: 'Options that are all quantities run neither up nor down.',
    why: 'A learner who has worked out the answer should find it at a glance. The rule reads signs, fractions, ranges, number words and units, so `900 ms` comes before `2 s`. Numbers that are names (status codes, ports, versions, "Apollo 11") pass, and so does "Which is the largest?", where order would give the answer away. Fires on 8 of 1,379 questions (0.6%) in two OpenStax textbooks.',
    bad: example(question, ['16', '4', '32', '8'], 3),
    good: example(question, ['4', '8', '16', '32'], 1),
  },
  options: {
    labels: wordListOption(
      'Words of a question that show its numbers to be names, not amounts.',
      LABEL_WORDS,
    ),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      const texts = quantitiesOf(question).map(({ value }) => value);
      if (texts.length < MIN_TO_ORDER || numericOrder(texts) !== 'unordered') continue;
      if (texts.every(isNumberedName) || hasReasonForDisorder(question, options.labels)) continue;
      const listed = (items: readonly (string | undefined)[]): string =>
        items
          .slice(0, MAX_SHOWN)
          .map((text = '') => quote(text, 24))
          .join(', ') + (items.length > MAX_SHOWN ? ', …' : '');
      const ascending = ascendingIndexes(texts)?.map((index) => texts[index]) ?? [];
      yield {
        pointer: question.optionsPointer,
        message: `the numbers run neither up nor down: ${listed(texts)}`,
        help: `order them ${listed(ascending)}, and make "correct" follow the answer`,
      };
    }
  },
});
