import { build } from 'esbuild';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';

/** What every bundle of this project is built with. */
const commonOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // jsonc-parser's `main` is a UMD file that can't be bundled.
  mainFields: ['module', 'main'],
  alias: { 'string-width': './scripts/build/string-width.js' },
  metafile: true,
  legalComments: 'none',
  logLevel: 'warning',
};

const META_URL = 'const importMetaUrl = require("node:url").pathToFileURL(__filename).href;';

export const commonJsOptions = {
  ...commonOptions,
  format: 'cjs',
  minify: true,
  define: { 'import.meta.url': 'importMetaUrl' },
  banner: { js: `"use strict";${META_URL}` },
};

/** The parsers that only a config with `formats` needs. */
const SYNTAXES = ['yaml-syntax', 'toml-syntax', 'markdown-syntax'];

/** Libraries that a plain run doesn't use, by the name of their file. */
const LIBRARIES = { yaml: 'yaml', toml: 'smol-toml' };

/** Leaves the modules that match to files of their own, beside the bundle. */
const besideBundle = (files) => ({
  name: 'beside-bundle',
  setup(bundler) {
    for (const [path, filter] of Object.entries(files))
      bundler.onResolve({ filter }, () => ({ path, external: true }));
  },
});

/** One wide character would make Node decode the whole bundle to UTF-16, at every start. */
function escapeToAscii(path) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\x80-\uFFFF]/g, escape));
}

/** Returns esbuild's account of what went into each bundle. */
export async function buildBundles() {
  const results = await Promise.all([
    // One function expression, which the launcher compiles with V8's code cache.
    build({
      ...commonJsOptions,
      entryPoints: ['src/cli/main.ts'],
      outfile: 'dist/cli.js',
      banner: { js: `(function (module, require, __filename) {${commonJsOptions.banner.js}` },
      footer: { js: '})' },
      // Without template literals, text that is not ASCII is left only in regular expressions.
      supported: { 'dynamic-import': false, 'template-literal': false },
      plugins: [
        besideBundle({
          './lsp.cjs': /\/lsp\/server\.js$/,
          './import-module.cjs': /\/import-module\.js$/,
          './ajv.cjs': /^\.\/ajv\.js$/,
          ...Object.fromEntries(
            Object.entries(LIBRARIES).map(([name, id]) => [`./${name}.cjs`, new RegExp(`^${id}$`)]),
          ),
          ...Object.fromEntries(SYNTAXES.map((name) => [`./${name}.cjs`, new RegExp(`/${name}\\.js$`)])),
        }),
      ],
    }),
    build({
      ...commonJsOptions,
      entryPoints: {
        lsp: 'src/lsp/server.ts',
        action: 'src/action/main.ts',
        ajv: 'src/project/config/ajv.ts',
        ...LIBRARIES,
        ...Object.fromEntries(SYNTAXES.map((name) => [name, `src/readers/tree/${name}.ts`])),
      },
      outdir: 'dist',
      outExtension: { '.js': '.cjs' },
    }),
    build({
      ...commonOptions,
      format: 'cjs',
      entryPoints: {
        'quiz-lint': 'src/cli/launch.ts',
        'import-module': 'src/project/config/import-module.ts',
      },
      outdir: 'dist',
      outExtension: { '.js': '.cjs' },
    }),
    build({
      ...commonOptions,
      format: 'esm',
      splitting: true,
      entryPoints: ['src/index.ts', 'src/plugin.ts', 'src/testing.ts'],
      outdir: 'dist/library',
      banner: {
        js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
      },
    }),
  ]);
  escapeToAscii('dist/cli.js');
  chmodSync('dist/quiz-lint.cjs', 0o755);
  return results.map(({ metafile }) => metafile);
}
