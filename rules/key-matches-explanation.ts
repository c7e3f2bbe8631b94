import { type Evidence, evidenceAgainst } from '../src/language/keys/evidence.js';
import { questionText } from '../src/model/question.js';
import { type AnswerableQuestion, defineRule, listOf, quote, type Quiz } from '../src/plugin.js';
import { sample } from './shared/examples.js';

interface SuspectKey {
  readonly question: AnswerableQuestion;
  readonly evidence: Evidence;
}

const MAX_WORDS_SHOWN = 4;

function describe(evidence: Evidence): string {
  if (evidence.kind === 'statement') return 'calls that option the answer';
  if (evidence.kind !== 'words') return `says ${quote(evidence.text)}`;
  if (evidence.isQuoted) return 'quotes that option';
  const words = evidence.words.slice(0, MAX_WORDS_SHOWN).map((word) => quote(word, 24));
  return `has that option's ${words.length === 1 ? 'word' : 'words'} ${listOf(words, 'and')}`;
}

/** 1 where the file's keys are one past the options that are backed, and -1 where they are one before. */
function commonShift(quiz: Quiz, suspects: readonly SuspectKey[]): number | undefined {
  if (quiz.isShuffled || suspects.length < 2) return undefined;
  const shifted = ({ answer, options }: AnswerableQuestion, shift: number): number =>
    (answer.index - shift + options.value.length) % options.value.length;
  return [1, -1].find((shift) => {
    const fitting = suspects.filter(
      ({ question, evidence }) => evidence.slot === shifted(question, shift),
    ).length;
    if (fitting < Math.max(2, Math.min(3, quiz.answerable.length / 2))) return false;
    const confirmed = quiz.answerable.filter(
      (question) =>
        evidenceAgainst(questionText(question), shifted(question, shift))?.slot === question.answer.index,
    ).length;
    return fitting >= 4 * (confirmed + suspects.length - fitting);
  });
}

function helpFor({ kind }: Evidence, shift: number | undefined): string {
  if (shift === 1) return 'check every key in this file: they seem to be one too high, as if counted from 1';
  if (shift === -1) return 'check every key in this file: they seem to be one too low';
  return kind === 'label' || kind === 'rejection'
    ? 'correct the key, or name the option by what it says'
    : 'correct the key, or say why it is right';
}

export default defineRule({
  id: 'key-matches-explanation',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'The explanation backs another option than the one that is marked right.',
    why: 'A wrong key marks the right answer wrong. The explanation backs an option when it calls it the answer ("The answer is Venus"), praises its letter ("Option B uses…"), or repeats far more of its words or values than of the key\'s. The finding says when a whole file looks off by one. Words are not weighed in a negative question, for an answer such as "All of the above", or outside the nine languages of `valid-option-references`. There is no fix, since the explanation may be what is wrong. It cannot find every wrong key: docs/accuracy.md has its recall.',
    bad: [{ ...sample, correct: 1 }],
    good: [sample],
  },
  *check({ quiz }) {
    const suspects = quiz.answerable.flatMap((question) => {
      if (!question.question || !question.explanation?.value) return [];
      const evidence = evidenceAgainst(questionText(question), question.answer.index, quiz.isShuffled);
      return evidence ? { question, evidence } : [];
    });
    const shift = commonShift(quiz, suspects);
    for (const { question, evidence } of suspects) {
      const { answer, correct, options, explanation = correct } = question;
      const backed = options.value[evidence.slot ?? -1];
      const fault = backed ? `backs ${quote(backed.value)}` : 'calls it wrong';
      yield {
        pointer: correct.pointer,
        message: `the key is ${quote(answer.value)}, but the explanation ${fault}${shift ? '; the whole file looks off by one' : ''}`,
        help: `the explanation ${describe(evidence)}; ${helpFor(evidence, shift)}`,
        related: [
          ...(backed ? [{ pointer: backed.pointer, message: 'the option that is backed' }] : []),
          { pointer: explanation.pointer, message: 'the explanation' },
        ],
      };
    }
  },
});
