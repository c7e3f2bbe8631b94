import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { presets } from '../../rules/index.js';
import { buildQuiz } from '../../src/model/build-quiz.js';
import type { Quiz, Rule } from '../../src/plugin.js';
import { corpus, hasCorpus } from '../support/corpus.js';

/** No quiz is marked as a translation, so the text alone has to show its language. */
function readQuizzes(folder: string, name: RegExp): Quiz[] {
  return readdirSync(join(corpus, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path))
    .flatMap(
      (path) => buildQuiz(JSON.parse(readFileSync(join(corpus, folder, path), 'utf8')), { path }) ?? [],
    );
}

function questionsReported(rule: Rule, quizzes: readonly Quiz[]): number {
  if (rule.collect) throw new Error(`${rule.id} compares files`);
  const options = Object.fromEntries(
    Object.entries(rule.options ?? {}).map(([name, schema]) => [name, schema.default]),
  );
  return quizzes.flatMap((quiz) => {
    const findings = [...rule.check({ quiz, options })];
    return quiz.questions.filter(({ pointer }) =>
      findings.some((finding) => finding.pointer.startsWith(`${pointer}/`)),
    );
  }).length;
}

describe.skipIf(!hasCorpus)('the item-writing rules on real quizzes', () => {
  let textbook: Quiz[];
  let chinese: Quiz[];
  beforeAll(() => {
    textbook = readQuizzes('textbook', /quiz\.json$/);
    chinese = readQuizzes('translated', /zh[^/\\]*\.json$/);
  });

  it.each(presets['item-writing'].rules)('$id says how often it fires on the textbooks', (rule) => {
    const total = textbook.flatMap(({ questions }) => questions).length;
    const reported = questionsReported(rule, textbook);
    const share = ((100 * reported) / total).toFixed(1);
    const sentence = `Fires on ${reported} of ${total.toLocaleString('en-US')} questions (${share}%) in two OpenStax textbooks.`;
    expect(rule.docs.why.slice(-sentence.length)).toBe(sentence);
  });

  it.each(presets['item-writing'].rules)('$id passes over Chinese', (rule) => {
    expect(chinese).toHaveLength(65);
    expect(questionsReported(rule, chinese)).toBe(0);
  });
});
