import { QuizLintError } from '../project/errors.js';
import type { Command } from './flags.js';

export const init: Command = {
  name: 'init',
  summary: 'Not built yet',
  flags: {},
  examples: [],
  run: () => Promise.reject(new QuizLintError('init is not built yet')),
};
