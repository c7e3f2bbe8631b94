import type { Mismatch } from '../src/language/translation/other-question.js';
import { translatedQuestions } from '../src/model/translation.js';
import { defineRule, listOf, quote } from '../src/plugin.js';
import { translatedSample } from './shared/examples.js';

const quoted = (terms: readonly string[]): string =>
  listOf(
    terms.map((term) => quote(term)),
    'and',
  );

function evidenceOf({ added, lost, match }: Mismatch): string {
  if (match !== undefined) return 'another question of the source fits it';
  if (added.length > 0) return `only the translation has ${quoted(added)}`;
  if (lost.length > 0) return `only the source has ${quoted(lost)}`;
  return 'its words and the lengths of its parts do not fit';
}

export default defineRule({
  id: 'translation-matches-source',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'A translated question is another question than the one in its source.',
    why: "The source's question was replaced or moved, and learners of this language still get the old one. The rule weighs the numbers, names and meanings that only one of the two has against those that they share. It does not see a small change of meaning. For that question, it takes the place of the findings of `translation-parity`.",
    bad: translatedSample({
      question: 'HTTP の 404 は何を意味しますか。',
      options: ['URL が見つからない', 'TLS の証明書が無効', 'DNS が応答しない'],
      explanation: 'サーバーは、ページが存在しないときに 404 を返します。301 は恒久的な移動です。',
    }),
    good: translatedSample(),
  },
  traits: {
    followsSource: true,
    supersedes: { rule: 'translation-parity', keys: ['stage', 'options', 'correct'] },
  },
  *check({ quiz, source }) {
    if (!source) return;
    for (const pair of translatedQuestions(source, quiz).values()) {
      const mismatch = pair.mismatch();
      const [stem, original] = [pair.question.question, pair.source.question];
      if (!mismatch || !stem || !original) continue;
      const match = source.questions[mismatch.match ?? -1]?.question;
      yield {
        pointer: stem.pointer,
        message: `this seems to be another question than the source's ${quote(original.value)}: ${evidenceOf(mismatch)}`,
        help:
          mismatch.match === undefined
            ? "translate the source's question again, with its options"
            : "put the questions in the source's order, or give each question the same id in both files",
        related: [
          { path: source.path, pointer: original.pointer, message: 'in its place in the source' },
          ...(match
            ? [{ path: source.path, pointer: match.pointer, message: 'the question that fits' }]
            : []),
        ],
      };
    }
  },
});
