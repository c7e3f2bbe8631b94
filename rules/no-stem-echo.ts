import { catchAllsOf } from '../src/language/prose/catch-alls.js';
import { negationOf } from '../src/language/prose/negation.js';
import { topicOf } from '../src/language/prose/topic.js';
import { withoutWords } from '../src/language/words/find.js';
import { keywordsOf, wordsOf } from '../src/language/words/keywords.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, wordListOption } from './shared/options.js';
import { type LocatedQuestion, proseQuestions } from './shared/prose-questions.js';

/** In a longer scenario, or a longer answer, one shared word is chance and goes unnoticed. */
const SHORT_STEM = 40;
const SHORT_ANSWER = 12;
/** Words that start alike for this long look alike, whatever their endings. */
const LOOK_ALIKE = 5;
const MAX_ECHOES = 8;

/** A longer answer is a statement about something; a shorter one is a name. */
const MAX_NAME_WORDS = 4;

const DETERMINER = /^(?:the|an?|its|their|your|this)$/i;

/** Whether "the", "a" or the like stands at most `reach` words before the word. */
function hasDeterminer(word: string, words: readonly string[], reach: number): boolean {
  const at = words.findIndex((other) => other.toLowerCase() === word.toLowerCase());
  return at > 0 && words.slice(Math.max(0, at - reach), at).some((other) => DETERMINER.test(other));
}

/** "The cache evicts old entries" only refers back to "a full cache" in the question. */
function refersBack(word: string, stem: string, answer: string): boolean {
  return hasDeterminer(word, wordsOf(answer), 1) && hasDeterminer(word, wordsOf(stem), 3);
}

/** The answer's words from the stem, as the answer has them, if they make the answer stand out. */
function echoesOf(question: LocatedQuestion, allow: readonly string[], title = ''): string[] {
  const { stem, answer, distractors, leadIns } = question;
  if (!answer || distractors.length === 0 || catchAllsOf(question).has(answer)) return [];
  const stemWords = keywordsOf(withoutWords(stem.prose, allow));
  const answerWords = keywordsOf(withoutWords(answer.prose, allow));
  const shared = [...answerWords.keys()].filter((root) => stemWords.has(root)).slice(0, MAX_ECHOES);
  if (shared.length === 0) return [];

  // Code and quotations count here, as do parts of words: the learner sees them all.
  const rivals = distractors.map(({ value }) => value.toLowerCase());
  // A statement can hardly avoid naming what it is about. In a name, the same word is a cue.
  const isStatement = wordsOf(answer.prose).length > MAX_NAME_WORDS;
  const [topic, inTitle] = [topicOf(question), keywordsOf(title)];
  const isTopic = (root: string): boolean =>
    inTitle.has(root) ||
    (isStatement && (topic.has(root) || refersBack(answerWords.get(root) ?? '', stem.prose, answer.prose)));
  const echoes = shared.filter(
    (root) => !rivals.some((text) => text.includes(root.slice(0, LOOK_ALIKE))) && !isTopic(root),
  );
  if (echoes.length === 0) return [];
  const rivalsAnswer = (prose: string): boolean => {
    const own = [...keywordsOf(prose).keys()].filter((root) => stemWords.has(root) && !answerWords.has(root));
    return own.length > 0 && own.length >= echoes.length - 1;
  };
  if (distractors.some(({ prose }) => rivalsAnswer(prose)) || negationOf(question)) return [];

  const asked = wordsOf(stem.prose).length > SHORT_STEM ? keywordsOf(leadIns.join(' ')) : stemWords;
  const standsOut = wordsOf(answer.prose).length <= SHORT_ANSWER && echoes.some((root) => asked.has(root));
  return standsOut || echoes.length > 1 ? echoes.flatMap((root) => answerWords.get(root) ?? []) : [];
}

const options = ['Round robin', 'Priority scheduling', 'First come, first served'];

export default defineRule({
  id: 'no-stem-echo',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'Only the answer repeats a word of the question.',
    why: 'A learner who knows nothing picks the option that sounds like the question. Forms of one word count ("filters", "filtering"); common words, code and quotations do not. Nor does the topic\'s own word: one from the quiz\'s title, or the question\'s subject in an answer that is a statement about it ("the cache evicts old entries"). The rule is silent where a distractor echoes about as much, and in a long scenario or a long answer it takes two words. Fires on 24 of 1,379 questions (1.7%) in two OpenStax textbooks.',
    bad: example('Which policy runs the job with the highest priority?', options, 1),
    good: example('Which policy runs the most urgent job?', options, 1),
  },
  options: {
    allow: wordListOption('Words and phrases that the answer may repeat, besides common English ones.', []),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const question of proseQuestions(quiz, options)) {
      const echoes = echoesOf(question, options.allow, quiz.title?.value).map((word) => quote(word));
      if (!question.answer || echoes.length === 0) continue;
      yield {
        pointer: question.answer.pointer,
        message: `only the answer repeats ${echoes.slice(0, 2).join(' and ')} from the question`,
        help: `reword the question or the answer, or use ${echoes.length > 1 ? 'these words' : 'the word'} in a distractor too`,
      };
    }
  },
});
