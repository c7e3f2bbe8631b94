import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Real quizzes and the SARIF schema live beside the checkout; tests that need them skip without them. */
export const shared = resolve(
  process.env.QUIZ_LINT_SHARED ?? resolve(import.meta.dirname, '../../../shared'),
);
export const corpus = resolve(shared, 'corpus');
export const hasCorpus = existsSync(corpus);
