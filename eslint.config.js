import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each folder may import those before it, and no other. Folders in one group don't import each other. */
const LAYERS = [
  ['util'],
  ['language'],
  ['model'],
  ['readers', 'guess'],
  ['compare'],
  ['engine', 'output'],
  ['rules'],
  ['project'],
  ['init', 'process'],
  ['cli', 'action', 'lsp', 'vscode'],
];

/** These also know no disk and no process. */
const PURE = LAYERS.slice(
  0,
  LAYERS.findIndex(([folder]) => folder === 'project'),
).flat();

const layerRules = LAYERS.flatMap((group, index) =>
  group.map((folder) => {
    const forbidden = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      { regex: `^(\\.\\./)+(src/)?(${forbidden.join('|')})/`, message: 'Imports run one way.' },
      ...(PURE.includes(folder)
        ? [{ regex: '^node:(?!crypto)', message: 'This folder knows no disk.' }]
        : []),
      ...(folder === 'readers'
        ? []
        : [{ regex: '/readers/\\w+/', message: 'Get a reader from readers/index.ts.' }]),
    ];
    return {
      files: [folder === 'rules' ? 'rules/**' : `src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['**/dist/', 'build/', '.ci/tools/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { fixStyle: 'inline-type-imports', disallowTypeAnnotations: false },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name="setFlagsFromString"]',
          message: 'Setting a V8 flag after the start can crash Node.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'rules/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  layerRules,
);
