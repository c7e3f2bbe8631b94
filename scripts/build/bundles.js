import { build } from 'esbuild';
import { chmodSync } from 'node:fs';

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

/** Leaves the modules that match to files of their own, beside the bundle. */
const besideBundle = (files) => ({
  name: 'beside-bundle',
  setup(bundler) {
    for (const [path, filter] of Object.entries(files))
      bundler.onResolve({ filter }, () => ({ path, external: true }));
  },
});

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
      supported: { 'dynamic-import': false },
      plugins: [
        besideBundle({
          './lsp.cjs': /\/lsp\/server\.js$/,
          './import-module.cjs': /\/import-module\.js$/,
          ...Object.fromEntries(SYNTAXES.map((name) => [`./${name}.cjs`, new RegExp(`/${name}\\.js$`)])),
        }),
      ],
    }),
    build({
      ...commonJsOptions,
      entryPoints: {
        lsp: 'src/lsp/server.ts',
        action: 'src/action/main.ts',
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
  chmodSync('dist/quiz-lint.cjs', 0o755);
  return results.map(({ metafile }) => metafile);
}
