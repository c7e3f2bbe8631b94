import type { Example } from '../../src/plugin.js';

/** A quiz of one question for a rule's docs. */
export function example(question: string, options: readonly string[], correct: number): Example {
  return [{ stage: 'pre', question, options, correct, explanation: 'See the lesson.' }];
}
