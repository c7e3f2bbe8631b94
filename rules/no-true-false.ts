import type { ProseOption } from '../src/language/prose/prose.js';
import { namesNoTopic } from '../src/language/prose/unfocused.js';
import { defineRule, plural, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, booleanOption, wordListOption } from './shared/options.js';
import { proseQuestions } from './shared/prose-questions.js';

const UNDECIDED =
  /^(?:maybe|sometimes|both|neither|(?:none|both|neither) of (?:these|the above)|(?:it )?depends|unknown|uncertain|not (?:sure|given|stated|enough information)|(?:i )?(?:don't|do not) know|(?:cannot|can't) (?:say|tell|be determined))$/;

/** The option up to its reason: "Yes, because…" is "yes". */
const verdictOf = ({ prose }: ProseOption): string =>
  prose
    .slice(0, 60)
    .toLowerCase()
    .replace(/^\(?[a-c][.)] /, '')
    .replace(/(?:[,.:;!]| [-–—(]| because\b).*/s, '')
    .replace(/^(?:it|this|that|the statement) is /, '');

/** The two options that say yes and no, where the others add nothing but "can't tell". */
function opposedPair(options: readonly ProseOption[], pairs: readonly string[]): ProseOption[] | undefined {
  if (options.length > 4) return undefined;
  const decided = options.filter((option) => !UNDECIDED.test(verdictOf(option)));
  const verdicts = decided.map(verdictOf).sort().join('/');
  const isPair = pairs.some((pair) => pair.toLowerCase().split('/').sort().join('/') === verdicts);
  return isPair ? decided : undefined;
}

export default defineRule({
  id: 'no-true-false',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'A question is true-or-false, yes-or-no, or only asks which statement is true.',
    why: 'A coin passes a true-or-false question half the time, and a right answer shows nothing of the reason. "Which statement is true?", with no topic, is several such questions in one. `True` and `False` among other values of a program pass, and so do options that offer several reasons for yes and no. Fires on 8 of 1,379 questions (0.6%) in two OpenStax textbooks.',
    bad: example('Sound travels through a vacuum.', ['True', 'False'], 1),
    good: example('Where does sound travel fastest?', ['In air', 'In steel', 'In water', 'In a vacuum'], 1),
  },
  options: {
    pairs: wordListOption('Opposed verdicts, each written "yes/no".', [
      ...['true/false', 't/f', 'true/not true', 'yes/no', 'correct/incorrect', 'right/wrong'],
      ...['agree/disagree', 'fact/myth', 'fact/fiction'],
    ]),
    statements: booleanOption('Also report a stem that only asks which statement is true.', true),
    anyLanguage,
  },
  traits: { yieldsTo: 'no-unfocused-stem' },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      const { stem } = question;
      const [one, other] = opposedPair(question.options, options.pairs) ?? [];
      if (one && other) {
        yield {
          pointer: question.optionsPointer,
          message: `the choice is between ${quote(one.value, 24)} and ${quote(other.value, 24)}, so a guess is right half the time`,
          help: 'ask what, which or why, and offer the mistakes that learners make as distractors',
        };
      } else if (options.statements && namesNoTopic(question)) {
        yield {
          pointer: stem.pointer,
          message: `${quote(stem.value, 60)} names no topic, so it is ${plural(question.options.length, 'true-or-false question')} in one`,
          help: 'ask about one thing, so that a learner could answer before reading the options',
        };
      }
    }
  },
});
