import { NOT_PROSE } from '../src/language/prose/prose.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { anyLanguage, wordListOption } from './shared/options.js';
import { proseQuestions } from './shared/prose-questions.js';

const NAMES: Readonly<Record<string, string>> = {
  '(': 'brackets',
  '[': 'square brackets',
  ';': 'a semicolon',
};
const FULL_WIDTH: Readonly<Record<string, string>> = {
  '(': '（',
  '[': '［',
  ';': '；',
  ':': '：',
  ',': '，',
};
// An aside follows a word and holds one, which "(2, 3)", "2 (x + 1)" and "iron (III)" don't.
const ASIDE_BEFORE = /(?:[A-Za-z\u00C0-\uD7A3]{2}[.,]?|[\d%\uFFFC]) $/;
const ASIDE = /^(?![IVX]+[)\]])[^)\]]*?[A-Za-z\u00C0-\uD7A3]{2}/;
const CONTEXT = 40;

/** The words that the mark introduces, where it punctuates prose and is not notation. */
function punctuated(prose: string, mark: string): string | undefined {
  const text = prose.replaceAll(FULL_WIDTH[mark] ?? mark, (found) => (found === mark ? mark : ` ${mark} `));
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    const before = text.slice(Math.max(0, at - CONTEXT), at);
    const after = text.slice(at + mark.length, at + CONTEXT);
    const isBracket = mark === '(' || mark === '[';
    const isProse = isBracket
      ? ASIDE_BEFORE.test(before) && ASIDE.test(after)
      : before !== '' && !/&#?\w+$/.test(before) && /^ .*[A-Za-z\u00C0-\uD7A3]{2}/.test(after);
    if (isProse)
      return (isBracket ? (/^.*?[)\]]|.*/.exec(text.slice(at))?.[0] ?? '') : text.slice(at)).replaceAll(
        NOT_PROSE,
        '…',
      );
  }
  return undefined;
}

const question = 'Which record maps a name to an IPv4 address?';

export default defineRule({
  id: 'no-punctuation-cue',
  level: 'warning',
  category: 'guessable',
  docs: {
    summary: 'Only the answer has a bracket or a semicolon.',
    why: 'Authors qualify the answer to make it exactly right and leave the distractors plain, so the aside shows which option got the care. Code and notation such as `f(x)` or `(2, 3)` pass, and so does a question with one distractor, where either option is the odd one. Fires on 0 of 1,379 questions (0.0%) in two OpenStax textbooks.',
    bad: example(question, ['A record (one per address)', 'MX record', 'NS record'], 0),
    good: example(question, ['A record', 'MX record', 'NS record'], 0),
  },
  options: {
    marks: wordListOption('The punctuation marks to look for. Add ":" or "—" to be stricter.', [
      '(',
      '[',
      ';',
    ]),
    anyLanguage,
  },
  *check({ quiz, options }) {
    for (const { answer, distractors } of proseQuestions(quiz, options)) {
      if (!answer || distractors.length < 2) continue;
      for (const mark of options.marks) {
        const aside = punctuated(answer.prose, mark);
        const isShared = ({ value }: { value: string }): boolean =>
          value.includes(mark) || value.includes(FULL_WIDTH[mark] ?? mark);
        if (aside === undefined || distractors.some(isShared)) continue;
        yield {
          pointer: answer.pointer,
          message: `only the answer has ${NAMES[mark] ?? quote(mark)}: ${quote(aside, 40)}`,
          help: 'move the detail to the explanation, or give the distractors the same form',
        };
        break;
      }
    }
  },
});
