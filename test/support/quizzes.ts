/** A question with no finding. Each number gives another text and answer slot; 0 is the `pre` question. */
export function question(number, changes = {}) {
  return {
    stage: number === 0 ? 'pre' : 'check',
    question: `Which colour has flag number ${number}?`,
    options: ['Amber', 'Green', 'Black', 'White'],
    correct: number % 4,
    explanation: 'The chart of flags shows it.',
    ...changes,
  };
}

/** A quiz with no finding, and no question in common with one of another name. `changes` are by question index. */
export function quiz(name, changes = {}, count = 3) {
  const questions = Array.from({ length: count }, (_, index) =>
    question(index, { question: `Which colour has flag ${index} of ${name}?`, ...changes[index] }),
  );
  return { lesson: name, title: 'Flags', questions };
}

/** Changes that give a question an `option-length-balance` finding. */
export const longAnswer = {
  options: ['Amber', 'Green, with a thin white stripe along its edge', 'Black', 'White'],
  correct: 1,
};
