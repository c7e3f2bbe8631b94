import { reorderOptions } from '../src/engine/moves/options.js';
import { slotName } from '../src/language/slots/labels.js';
import type { Misorder } from '../src/language/translation/option-order.js';
import { isAnswerable } from '../src/model/question.js';
import { withhold } from '../src/model/refusal.js';
import { translatedQuestions } from '../src/model/translation.js';
import { defineRule, type Finding, type Fix, type Option, type Question, quote } from '../src/plugin.js';
import { translatedSample } from './shared/examples.js';

/** The translation's own `correct` may or may not have moved with its options, so the source's decides. */
function fixFor(source: Question, question: Question, order: readonly number[]): Fix | undefined {
  const answer = question.options?.value[order[source.answer?.index ?? -1] ?? -1];
  if (!answer || !isAnswerable(question)) return undefined;
  const { pointer, value: before } = question.correct;
  const value = order.indexOf(answer.index);
  const moves = reorderOptions(question, order).filter((edit) => edit.pointer !== pointer);
  return {
    description: "put the options in the source's order",
    safe: false,
    edits: value === before ? moves : [...moves, { op: 'set', pointer, value }],
  };
}

function findingFor(
  source: Question,
  question: Question,
  { order, isClear }: Misorder,
  path: string,
): Finding {
  const translationOf = ({ index }: Option): Option => question.options?.value[order[index] ?? -1] as Option;
  const moved = source.options?.value.filter(({ index }) => order[index] !== index) ?? [];
  const { answer } = question;
  const keyed = answer && source.options?.value[order.indexOf(answer.index)];
  const isKeyWrong = source.answer !== undefined && keyed !== undefined && keyed !== source.answer;
  const shown = moved.find((option) => option === source.answer) ?? (moved[0] as Option);
  const { index, value } = translationOf(shown);
  const original = value === shown.value ? '' : `${quote(shown.value, 32)} is `;
  const evidence = `${quote(value, 32)} is ${slotName(index)} here, but ${original}${slotName(shown.index)} there`;
  const finding = {
    pointer: question.options?.pointer ?? question.pointer,
    atKey: true,
    // A baseline that accepts swapped distractors must not accept a wrong answer later.
    variant: isKeyWrong ? 'answer' : 'order',
    message: `the options seem to be in another order than the source's${isKeyWrong ? ', so a wrong one is marked right' : ''}: ${evidence}`,
    help: `put the options in the source's order${isClear ? ` (${order.map(slotName).join(', ')})` : ''}, and mark the answer that the source marks`,
    related: [{ path, pointer: shown.pointer, message: 'in the source' }],
    fix: fixFor(source, question, order),
  };
  return withhold(finding, isClear ? undefined : 'more than one order fits');
}

export default defineRule({
  id: 'translation-order',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: "A translation's options are in another order than its source's.",
    why: "Where the answer is marked by its place, a wrong option is then marked right. The rule matches options by what a translation keeps: numbers, code, names, loanwords, a few common meanings, punctuation and length. It is silent where these don't tell the options apart. Where one order clearly fits best, an unsafe fix restores it and marks the source's answer. For that question, it takes the place of the `translation-parity` finding on `correct`.",
    bad: translatedSample({
      options: ['サイズが最も大きいもの', '最後に追加されたもの', '最も長く使われていないもの'],
    }),
    good: translatedSample(),
  },
  traits: {
    followsSource: true,
    orderKey: 'options',
    supersedes: { rule: 'translation-parity', keys: ['correct'] },
  },
  *check({ quiz, source }) {
    if (!source) return;
    for (const pair of translatedQuestions(source, quiz).values()) {
      const misorder = pair.misorder();
      if (misorder) yield findingFor(pair.source, pair.question, misorder, source.path);
    }
  },
});
