import { misspeltKey, QUESTION_KEYS, QUIZ_KEYS } from '../src/model/format.js';
import { closestWord, defineRule, type Question, type Quiz, quote } from '../src/plugin.js';
import { sample } from './shared/examples.js';

function helpFor(key: string, owner: Quiz | Question, allow: readonly string[]): string {
  const isQuiz = 'questions' in owner;
  const [ownKeys, otherKeys] = isQuiz ? [QUIZ_KEYS, QUESTION_KEYS] : [QUESTION_KEYS, QUIZ_KEYS];
  if (otherKeys.known.has(key) && key !== 'id') {
    return `move it ${isQuiz ? 'into a question' : 'to the top of the file'}, or remove it`;
  }
  // `optionsZh` beside `options` is no misspelling of it.
  const absent = [...ownKeys.known].filter((known) => !owner[known as keyof typeof owner]);
  const meant = misspeltKey(key, absent) ?? closestWord(key, allow);
  if (meant) return `did you mean ${quote(meant)}?`;
  return `remove it, or, if your site reads it, add ${quote(key)} to this rule's "allow" option`;
}

export default defineRule<{ allow: readonly string[] }>({
  id: 'no-unknown-keys',
  level: 'warning',
  traits: { needs: 'fixed-keys' },
  docs: {
    summary: 'A key is not part of the quiz format.',
    why: 'A site ignores a key that it does not know, so a misspelt one loses its text without a sign. List the keys that your own site reads in `allow`.',
    bad: { titel: 'Caching', questions: [sample] },
    good: { title: 'Caching', questions: [sample] },
  },
  options: {
    allow: {
      type: 'array',
      items: { type: 'string' },
      default: [],
      description: 'Further keys that a quiz or a question may have.',
    },
  },
  *check({ quiz, options: { allow } }) {
    for (const owner of [quiz, ...quiz.questions]) {
      for (const { key, pointer } of owner.extra) {
        if (allow.includes(key)) continue;
        const message = `${quote(key)} is not a key of a ${owner === quiz ? 'quiz' : 'question'}`;
        yield { pointer, atKey: true, message, help: helpFor(key, owner, allow) };
      }
    }
  },
});
