// Stems that ask only which option is true.
import { repeats } from '../../util/group-by.js';
import { keywordsOf, wordsOf } from '../words/keywords.js';
import { catchAllsOf } from './catch-alls.js';
import type { ProseQuestion } from './prose.js';

const MAX_STEM_LENGTH = 80;
const MIN_CLAIM_WORDS = 3;
const OPENING = '(?: (?:one|of|the|following|these|below|is|are|an?|that|which|statements?))*';
const ASKS_FOR_TRUE_STATEMENT = new RegExp(
  `^(?:which|select|choose|pick|identify)${OPENING} (?:true(?: statement)?|(?<=statements? (?:below )?(?:that )?is )(?:correct|accurate)|(?:correct|accurate) statement)(?: below)?[?.:]?$`,
  'i',
);
// "Which is correct?" may also stand over spellings or lines of code.
const ASKS_FOR_VERDICT = new RegExp(
  `^(?:which|what|select|choose|pick|identify|mark)${OPENING}(?: (?:claims?|assertions?|options?)${OPENING})?(?: not| most)? (?:true|false|(?:in)?correct|(?:in)?accurate|wrong)(?: (?:statement|claim|one)s?)?(?: below)? ?[?.:]?$`,
  'i',
);

/** "Which statement is true?", and no more. */
export function namesNoTopic({ stem, options }: ProseQuestion): boolean {
  return (
    options.length > 1 && stem.prose.length < MAX_STEM_LENGTH && ASKS_FOR_TRUE_STATEMENT.test(stem.prose)
  );
}

/** Whether neither the stem nor a word that most options share gives the question a topic. */
export function isUnfocused(question: ProseQuestion): boolean {
  const { stem, options } = question;
  if (stem.prose.length >= MAX_STEM_LENGTH) return false;
  if (!namesNoTopic(question) && !ASKS_FOR_VERDICT.test(stem.prose)) return false;
  const claims = options.filter(
    (option) => !catchAllsOf(question).has(option) && wordsOf(option.prose).length >= MIN_CLAIM_WORDS,
  );
  if (claims.length < 2 || claims.length * 2 <= options.length) return false;
  // A short name or a piece of code is no keyword, but may be the subject: "DNA is…", "DNA has…".
  const words = claims.flatMap(({ value, prose }) => [
    ...new Set([
      ...keywordsOf(prose).keys(),
      value
        .replace(/^(?:the|an?) /i, '')
        .split(' ', 1)
        .join(),
    ]),
  ]);
  return repeats(words, (word) => word).every(({ length }) => length * 2 <= claims.length);
}
