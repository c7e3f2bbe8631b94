import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const fronts = 'front|cli|action|lsp|vscode';

/** Imports run one way: fronts → project → rules → plugin.ts → core, guess, text. */
const forbid = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  { ignores: ['**/dist/', 'build/', '.ci/tools/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts', 'rules/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name="setFlagsFromString"]',
          message: 'Setting a V8 flag after the start can crash Node.',
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  forbid(['src/text/**'], '^node:|^\\.\\./', 'text/ depends on no other part.'),
  forbid(
    ['src/core/**', 'src/guess/**', 'src/plugin.ts'],
    `^node:|/(rules|project|output|${fronts})/`,
    'The core knows no rule and no disk.',
  ),
  forbid(
    ['rules/**'],
    '^[^.]|/src/(?!plugin\\.js$|core/|text/)',
    'Rules use the plugin API, core/ and text/.',
  ),
  forbid(['src/output/**'], `^node:fs|/(rules|project|${fronts})/`, 'A format is data in, string out.'),
  forbid(['src/{front,action,lsp}/**'], '/(cli|action|lsp)/', 'What fronts share is in front/.'),
  forbid(['src/project/**'], `/(output|${fronts})/`, 'project/ knows no front.'),
);
