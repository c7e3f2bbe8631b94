import { type Article, articleFor } from '../src/language/prose/articles.js';
import { catchAllsOf } from '../src/language/prose/catch-alls.js';
import { BLANK, type ProseQuestion } from '../src/language/prose/prose.js';
import { defineRule, plural, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { relatedToFirst } from './shared/places.js';
import { proseQuestions } from './shared/prose-questions.js';

// A capital "A" is an article only at the start of a sentence: "vitamin A".
const CLOSING_ARTICLE = /(?:(?:^|[.?!] )(An?)|(?<!\ban? or|\/) (an?))[ :…]*(?:\.\.\.|what\?|[?-])?$/;
const VARIABLE =
  /\ba ?[=<>+*^]|\ba(?:,| and) b\b|\b(?:value of|solve for|letter|variable|point|side|chlorophyll) a\W*$/;

/** The article that the options follow: before the first blank, or else at the end. */
function openArticle({ stem }: ProseQuestion): Article | undefined {
  const [opening = ''] = stem.prose.split(BLANK, 1);
  const ending = opening.slice(-40);
  const [, capital, small] = CLOSING_ARTICLE.exec(ending) ?? [];
  const article = (capital ?? small)?.toLowerCase() as Article | undefined;
  return article === 'a' && (VARIABLE.test(stem.prose) || VARIABLE.test(ending)) ? undefined : article;
}

const options = ['electron', 'proton', 'neutron', 'photon'];

export default defineRule({
  id: 'no-article-cue',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'The "a" or "an" that leads into the options fits only some of them.',
    why: 'Grammar rules out the options that do not fit, with no knowledge of the subject. The rule goes by sound ("an hour", "a unit", "an MRI"), and passes over an option whose sound is in doubt. Fires on 0 of 1,379 questions (0.0%) in two OpenStax textbooks.',
    bad: example('A particle with a negative charge is an', options, 0),
    good: example('A particle with a negative charge is a(n)', options, 0),
  },
  *check({ quiz }) {
    for (const question of proseQuestions(quiz)) {
      const article = openArticle(question);
      if (!article) continue;
      const catchAlls = catchAllsOf(question);
      const nouns = question.options.filter(
        (option) => !catchAlls.has(option) && !/^(?:an?|the|no) /i.test(option.prose),
      );
      const misfits = nouns.filter(({ prose }) => (articleFor(prose) ?? article) !== article);
      const [first] = misfits;
      if (!first || misfits.length === nouns.length) continue;
      const misleads = question.answer !== undefined && misfits.includes(question.answer);
      const ruledOut = misleads
        ? `the answer, ${quote(question.answer.value)}`
        : quote(first.value) +
          (misfits.length > 1 ? ` and ${plural(misfits.length - 1, 'other option')}` : '');
      yield {
        pointer: question.stem.pointer,
        message: `"${article}" before the options rules out ${ruledOut}`,
        help: 'write "a(n)", or move the article into each option',
        related: relatedToFirst([question.stem, ...misfits], () => `does not follow "${article}"`),
      };
    }
  },
});
