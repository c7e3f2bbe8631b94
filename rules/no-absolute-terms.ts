import { catchAllsOf } from '../src/language/prose/catch-alls.js';
import { combinationsOf } from '../src/language/prose/combinations.js';
import { negationOf } from '../src/language/prose/negation.js';
import type { ProseOption } from '../src/language/prose/prose.js';
import { ABSOLUTE_WORDS } from '../src/language/words/absolutes.js';
import { findWords, splitPhrases, withoutWords, type WordMatch } from '../src/language/words/find.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, wordListOption } from './shared/options.js';
import { relatedToFirst } from './shared/places.js';
import { type LocatedQuestion, proseQuestions } from './shared/prose-questions.js';

const DENIED = /(?:\b(?:not|cannot|hardly)|n't)(?: (?:be|quite|necessarily))? $/i;
const NEARLY =
  /\b(?:almost|near(?:ly)?|virtually|practically|essentially|just about|pretty much|more or less|all but)(?: (?:in|at|on|for))? $/i;
// "Only" says what something picks out or when it acts: "keeps only the errors", "so only admins see it".
const SELECTS =
  /\b(?:(?:keep|return|select|show|list|print|display|log|send|read|load|match|fetch|store|save|copy|update|retrain|train)(?:s|ing)?|copies|matches|fetches|with|using) $/i;
const IN_CLAUSE = /\w,? (?:which|whose|where|when|if|so|unless)(?: [\w'-]+){0,3} $/i;
const CONDITION = /^ (?:when|if|after|once|as needed)\b/i;
const NUMBER = /^ (?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|half)\b)/i;
const LIMITED = /^only | only\.?$/i;
const SWEEPING_SUBJECT = /^$|\b(?:because|they|these|they are|are) $/i;
const SWEEPING_NOUN =
  /^ (?:cases?|circumstances?|situations?|conditions?|times|patients?|people|persons?|types?|kinds?|forms?|possible|(?:of )?the time)\b/i;

// "All Saints Day", "Never Let Me Go"
const REST_OF_TITLE = /^ [A-Z][a-z']+(?: (?:[A-Z][\w']*|an?|and|the|of|on|in|to|for))*$/;

/** Whether the word makes a claim without exceptions, rather than count, schedule or describe. */
function isSweeping({ text, word, before, after }: WordMatch): boolean {
  if (DENIED.test(before) || (/^[A-Z][a-z]/.test(text) && REST_OF_TITLE.test(after))) return false;
  switch (word) {
    case 'all':
    case 'every':
      if (
        NUMBER.test(after) ||
        /^ (?:other|second|minute|hour|day|night|morning|week|month|year|few)\b/i.test(after)
      )
        return false;
      if (/\bat $/i.test(before) && word === 'all') return true;
      return (
        (SWEEPING_SUBJECT.test(before) && after.startsWith(' ')) ||
        SWEEPING_NOUN.test(after) ||
        /\b(?:in|(?:eliminat|prevent|remov|cur|stop|kill|destroy|solv|replac|block|avoid|ignor)e?[sd]?(?:ing)?) $/i.test(
          before,
        )
      );
    case 'only':
      return !NUMBER.test(after) && !/\b(?:if and|but) $/i.test(before);
    case 'completely':
    case 'entirely':
    case 'totally':
      return !/^ (?:new|different)\b/i.test(after);
    case 'never':
      // "Has never smoked" states a fact, not a general rule.
      return (
        !/\b(?:has|have|had|was|were) $/i.test(before) &&
        (/\b(?:is|are) $/i.test(before) || !/^ \w+[^e]ed\b/.test(after))
      );
    default:
      return true;
  }
}

/** Whether the word describes what the option is about, or is softened, so that it marks nothing as false. */
function isHarmless({ word, before, after }: WordMatch): boolean {
  if (NEARLY.test(before)) return true;
  if (word !== 'only' || after.length <= 1) return false;
  return SELECTS.test(before) || IN_CLAUSE.test(before) || (before !== '' && CONDITION.test(after));
}

interface Lists {
  readonly words: readonly string[];
  readonly allow: readonly string[];
}

/** The option's absolute terms. A bare "Never" answers "when?" and claims nothing more. */
function absolutesIn({ prose }: ProseOption, { words, allow }: Lists): WordMatch[] {
  return findWords(withoutWords(prose, allow), words).filter(
    (match) => isSweeping(match) && (match.before !== '' || match.after.length > 1),
  );
}

/** Beside "Y only" or "X and Y", the "only" in "X only" is what makes it a different answer. */
function needsOnly(options: readonly ProseOption[]): boolean {
  const [limited, another] = options.filter(({ prose }) => LIMITED.test(prose));
  if (!limited || another) return limited !== undefined;
  const part = limited.prose.replace(LIMITED, '').toLowerCase();
  return options.some(
    ({ prose }) => prose !== limited.prose && /\band\b/.test(prose) && prose.toLowerCase().includes(part),
  );
}

/** The false options that an absolute marks as false, where no true option has one. */
function markedOptions(question: LocatedQuestion, lists: Lists): { pointer: string; match: WordMatch }[] {
  const { answer, distractors, leadIns } = question;
  const catchAlls = catchAllsOf(question);
  if (!answer || catchAlls.has(answer)) return [];
  const absolutes = new Map(
    question.options.map((option) => [option, catchAlls.has(option) ? [] : absolutesIn(option, lists)]),
  );
  if ([...absolutes.values()].every((matches) => matches.length === 0)) return [];

  const [falseOptions, trueOptions] = negationOf(question)
    ? [[answer], distractors]
    : [distractors, [answer]];
  // A harmless absolute counts here: a learner who drops such options would drop this one too.
  if (trueOptions.some((option) => absolutes.get(option)?.length)) return [];
  const combinations = combinationsOf(question);
  if (combinations.has(answer)) return [];

  const expected = new Set(
    leadIns.flatMap((leadIn) => findWords(leadIn, lists.words)).map(({ word }) => word),
  );
  if (combinations.size > 0 || needsOnly(question.options)) expected.add('only');
  return falseOptions.flatMap((option) => {
    const match = absolutes.get(option)?.find((one) => !expected.has(one.word) && !isHarmless(one));
    return match && !combinations.has(option) ? [{ pointer: option.pointer, match }] : [];
  });
}

const TECHNICAL_TERMS = splitPhrases(`
  mutually exclusively, totally ordered, absolutely continuous, converges absolutely, absolutely convergent,
  completely randomized, completely at random, read only, all or none, all or nothing, only child`);

const question = 'What does an index do to a database table?';

export default defineRule({
  id: 'no-absolute-terms',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'A word such as "always", "never" or "only" marks the false options.',
    why: 'Few things are always or never so, and practised test takers drop such options unread. The rule is silent where a true option has an absolute too, since the trick then fails. Counts and schedules ("only two", "every day") pass, and so do titles, "not always", "almost always", an "only" that describes ("keeps only the errors", "runs only when asked") and sets such as "X only", "Y only". Fires on 25 of 1,379 questions (1.8%) in two OpenStax textbooks.',
    bad: example(
      question,
      ['It speeds up some reads', 'It always speeds up writes', 'It shrinks the rows'],
      0,
    ),
    good: example(question, ['It speeds up reads', 'It speeds up writes', 'It shrinks the rows'], 0),
  },
  options: {
    words: wordListOption('The absolute words and phrases.', ABSOLUTE_WORDS),
    allow: wordListOption('Terms of art in which such a word is no claim.', TECHNICAL_TERMS),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      const marked = markedOptions(question, options);
      const [first] = marked;
      if (!first) continue;
      yield {
        pointer: first.pointer,
        message: `${quote(first.match.text)} marks this option as false: no true option makes so absolute a claim`,
        help: `drop ${quote(first.match.text)}, and make the option wrong in its substance`,
        related: relatedToFirst(marked, ({ match }) => `${quote(match.text)} marks this one too`),
        causes: marked.map(({ pointer }) => pointer),
      };
    }
  },
});
