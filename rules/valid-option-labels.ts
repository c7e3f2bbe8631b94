import { type LabelledOption, labelledOptions } from '../src/language/slots/typed-labels.js';
import { questionText } from '../src/model/question.js';
import { defineRule, type Finding, foldText, type Option, quote } from '../src/plugin.js';
import { repeats } from '../src/util/group-by.js';
import { example } from './shared/examples.js';

type Labelled = LabelledOption & Option;

const HELP = 'label the options in order, or remove the labels if the site adds its own';

function* hiddenDuplicates(options: readonly Labelled[], answers: readonly Option[]): Generator<Finding> {
  const isAnswer = ({ index }: Option): boolean => answers.some((answer) => answer.index === index);
  for (const copies of repeats(options, ({ text }) => foldText(text))) {
    const first = copies.find(isAnswer) ?? copies[0];
    // A copy with the same label too is for `no-duplicate-options`.
    const copy = copies.find(({ label }) => label !== first.label);
    if (!copy) continue;
    yield {
      pointer: copy.pointer,
      variant: 'duplicate',
      message: `the ${isAnswer(first) ? 'answer' : 'option'} ${quote(copy.text)} is listed as both ${quote(first.label)} and ${quote(copy.label)}`,
      help: 'replace this copy with another distractor',
      related: [{ pointer: first.pointer, message: 'the same option' }],
    };
  }
}

function labelFault(options: readonly Labelled[], isShuffled = false): Finding | undefined {
  const [repeated] = repeats(options, ({ place }) => String(place));
  if (repeated) {
    const [first, second] = repeated;
    if (foldText(first.value) === foldText(second.value)) return undefined;
    const [kept, wrong] = second.place === second.index ? [second, first] : [first, second];
    return {
      pointer: wrong.pointer,
      variant: 'repeated',
      message: `the label ${quote(wrong.label)} is on more than one option`,
      help: HELP,
      related: [{ pointer: kept.pointer, message: 'the same label' }],
    };
  }
  const misplaced = isShuffled ? undefined : options.find(({ place, index }) => place !== index);
  const labels = options.map(({ label }) => label).join(' ');
  return (
    misplaced && {
      pointer: misplaced.pointer,
      variant: 'order',
      message: `the labels ${options.every(({ place }) => place < options.length) ? 'are out of order' : 'skip one'}: ${quote(labels)}`,
      help: HELP,
    }
  );
}

export default defineRule({
  id: 'valid-option-labels',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'Labels typed into the options are repeated or out of order, or hide a duplicate.',
    why: 'Labels such as `A)`, `(ii)`, `①`, `ア.` or `가.` stay behind when options are moved or edited, and they make two equal options look different. Labels in order pass. So do initials ("E. coli"), ordinals, and options that refer to a labelled list in the question.',
    bad: example('Which port does SSH use?', ['A) 21', 'B) 22', 'B) 25'], 1),
    good: example('Which port does SSH use?', ['A) 21', 'B) 22', 'C) 25'], 1),
  },
  *check({ quiz }) {
    for (const question of quiz.questions) {
      const { stem, options: texts } = questionText(question);
      const labels = labelledOptions(texts, stem);
      if (!labels || !question.options) continue;
      const options = question.options.value.map((option, slot) => ({
        ...option,
        ...(labels[slot] as LabelledOption),
      }));
      yield* hiddenDuplicates(options, question.answers);
      const fault = labelFault(options, quiz.isShuffled);
      if (fault) yield fault;
    }
  },
});
