import { type Command, switchFlag, valueFlag } from './flags.js';

export const lsp: Command = {
  name: 'lsp',
  summary: 'Run the language server on standard input and output',
  // Editors pass these. vscode-languageserver reads the process id from the command line itself.
  flags: {
    stdio: switchFlag('Use standard input and output, which is the default'),
    clientProcessId: valueFlag('Stop when this process ends'),
  },
  examples: [['quiz-lint lsp', 'The command to give your editor']],
  run: async () => (await import('../lsp/server.js')).serve(),
};
