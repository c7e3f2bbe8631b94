import { QuizLintError } from '../project/errors.js';
import type { Command } from './flags.js';

export const lsp: Command = {
  name: 'lsp',
  summary: 'Not built yet',
  flags: {},
  examples: [],
  run: () => Promise.reject(new QuizLintError('lsp is not built yet')),
};
