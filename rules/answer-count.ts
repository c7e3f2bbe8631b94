import { instructionIn, isList } from '../src/language/keys/instructions.js';
import { type QuestionText, referencesIn } from '../src/language/slots/options.js';
import { questionText } from '../src/model/question.js';
import { defineRule, plural, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';

const PORTS = ['22', '80', '443'];

/** Whether one option can stand for several answers: "A and C", "All of the above", "TCP and UDP". */
function offersCombinations(question: QuestionText, key: number): boolean {
  const { options } = question;
  return (
    referencesIn(question).some(({ index, kind }) => index === key || kind === 'combination') ||
    (isList(options[key] ?? '') && options.filter(isList).length >= options.length / 2)
  );
}

export default defineRule({
  id: 'answer-count',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'A question asks for another number of answers than are marked right.',
    why: 'With "Select all that apply" or "Choose TWO" and one key, a learner who follows the instruction is marked wrong. Where a format allows several answers, their number must be the one that is asked for. Options that are combinations ("A and C", "TCP and UDP") pass, as do "Select one or more" and questions about selecting things. The wordings are those of the nine languages of `valid-option-references`.',
    bad: example('Which ports does a web server use? Choose two.', PORTS, 1),
    good: example('Which port does plain HTTP use?', PORTS, 1),
  },
  *check({ quiz }) {
    for (const question of quiz.questions) {
      const { question: stem, answers, answer } = question;
      const instruction = stem && answers.length > 0 && instructionIn(stem.value);
      if (!instruction) continue;
      const { text, count } = instruction;
      if (count === 'several' ? answers.length > 1 : answers.length === count) continue;
      if (answer && offersCombinations(questionText(question), answer.index)) continue;
      yield {
        pointer: stem.pointer,
        message: `the question says ${quote(text)}, but ${plural(answers.length, 'option is', 'options are')} marked right`,
        help: answer
          ? 'ask for one answer and make the other options wrong; or mark them all, if the format allows it'
          : 'change the instruction, or which options are marked right',
      };
    }
  },
});
