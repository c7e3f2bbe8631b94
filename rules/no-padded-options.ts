import { findPadding } from '../src/guess/stock-phrases.js';
import { optionTokens } from '../src/guess/view.js';
import { type Filler, findFiller } from '../src/language/filler.js';
import { defineRule, type Finding, plural, type Question, quote } from '../src/plugin.js';
import { firstFew } from '../src/util/phrase.js';
import { atQuestionList, MAX_RELATED } from './shared/places.js';

/** A question with these words may show such text on purpose. */
const SUBJECTS: Record<Filler['kind'], RegExp> = {
  blanks: /white ?space|\bspaces\b|\btabs?\b|(?:pad|just|center|trim|strip)\w{0,5}\(|\bprint|空格|空白|공백/i,
  run: /\breg(?:ex|ular expr)|\bstrings?\b|\bprint|\bpassword|正则|字符串/i,
  repeat: /\brepe[at]|\bprint|\bconsole\b|\becho\b|重复|打印|繰り返|반복/i,
  mash: /\bkey(?:board|s)\b|\bpassword|\bcipher|\b(?:en|de)c(?:rypt|od)|\bcommands?\b|键盘|密码/i,
  lorem: /\blorem\b|\bplaceholder|\bdummy\b|\bfiller\b|\blatin\b|占位/i,
};

function describe({ kind, text }: Filler): string {
  if (kind === 'blanks')
    return plural([...text].length, 'space or invisible character', 'spaces or invisible characters');
  return quote(text, 32);
}

function* fillerFindings({ question, options }: Question): Generator<Finding> {
  const stem = question?.value ?? '';
  for (const option of options?.value ?? []) {
    const filler = findFiller(option.value, optionTokens(option));
    if (!filler || SUBJECTS[filler.kind].test(stem)) continue;
    if (stem.toLowerCase().includes(filler.unit.toLowerCase())) continue;
    yield {
      pointer: option.pointer,
      variant: 'filler',
      giveAway: { cue: 'filler' },
      message: `the option is padded with ${describe(filler)}`,
      help: 'remove the filler; if the options then differ in length, shorten the answer or give each distractor a real detail',
    };
  }
}

const example = (tails: readonly string[]): object[] =>
  [
    ['a cache', 'Keeps copies of recent replies', 'Signs each reply', 'Counts the visitors of a page'],
    ['a queue', 'Holds jobs for the workers', 'Sorts the rows', 'Compiles the code of a job'],
    ['a proxy', 'Passes requests to a server', 'Stores passwords', 'Draws the pages of a site'],
  ].map(([part, answer, padded, other], index) => ({
    stage: index === 0 ? 'pre' : 'check',
    question: `What does ${part} do?`,
    options: [`${padded} ${tails[index]}`, other].toSpliced(index, 0, answer),
    correct: index,
    explanation: 'The other jobs belong to other parts of a system.',
  }));

export default defineRule({
  id: 'no-padded-options',
  level: 'error',
  category: 'guessable',
  docs: {
    summary: 'Options are padded with a stock phrase, or with filler that is no language.',
    why: 'Padding evens out the lengths, but a learner soon sees that the options with the same phrase are always wrong, or always right. The rule finds phrases, in any language, that several questions of a file have only in distractors or only in answers. The shorter the phrase, the more options must have it. Terms that the questions use, wording that answers and distractors share, and code pass. Filler is a run of one character, repeated words, keyboard mash, lorem ipsum, or a run of spaces or invisible characters; it passes in quotes, in code, and where the question is about such text.',
    bad: example(Array<string>(3).fill('in most typical cases')),
    good: example(['with a private key', 'of a large table', 'as salted hashes']),
  },
  *check({ quiz }) {
    const padded = new Set<string>();
    for (const question of quiz.questions) {
      for (const finding of fillerFindings(question)) {
        padded.add(finding.pointer);
        yield finding;
      }
    }
    for (const { marks, phrases, options, questions } of findPadding(quiz)) {
      if (options.every(({ pointer }) => padded.has(pointer))) continue;
      const [named, isOne] = [
        firstFew(
          phrases.map((phrase) => quote(phrase)),
          3,
        ),
        phrases.length === 1,
      ];
      yield {
        ...atQuestionList(quiz),
        variant: marks,
        message: `${named} ${isOne ? 'marks' : 'mark'} ${marks === 'answer' ? 'the answer' : 'a distractor'} in ${questions} of ${plural(quiz.questions.length, 'question')}`,
        help:
          marks === 'answer'
            ? `take the ${isOne ? 'phrase' : 'phrases'} out of the answers`
            : `rewrite these distractors without the ${isOne ? 'phrase' : 'phrases'}: let each state a mistake that a learner could really make`,
        related: options.slice(0, MAX_RELATED).map(({ pointer }) => ({ pointer, message: 'padded here' })),
        causes: options.map(({ pointer }) => pointer),
        giveAway: { cue: 'phrase', phrases },
      };
    }
  },
});
