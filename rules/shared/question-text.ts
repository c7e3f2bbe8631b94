import type { Question, QuestionText } from '../../src/plugin.js';

export function questionText({ question, options, explanation }: Question): QuestionText {
  return {
    stem: question?.value,
    options: options?.value.map(({ value }) => value) ?? [],
    explanation: explanation?.value,
  };
}

/** All of the question's text, for telling what it is about. */
export function wholeText(question: Question): string {
  const { stem, options, explanation } = questionText(question);
  return [stem, ...options, explanation].join('\n');
}
