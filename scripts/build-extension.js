// Builds the VS Code extension. `--out` names the .vsix, and `--no-build` packs dist/ as it is.
import { build } from 'esbuild';
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { commonJsOptions } from './build/bundles.js';
import { licenseNotices } from './build/licenses.js';

const SOURCE = 'src/vscode';
const STAGE = 'build/extension';

const node = (args, cwd) => execFileSync(process.execPath, args, { cwd, stdio: 'inherit' });
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const writeJson = (path, data) => writeFileSync(path, `${JSON.stringify(data, null, 2)}\n`);
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function installTools() {
  if (changedAt(`${SOURCE}/node_modules/.package-lock.json`) >= changedAt(`${SOURCE}/package-lock.json`))
    return;
  // Their install scripts fetch programs for signing and publishing, which packing doesn't need.
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', { cwd: SOURCE, stdio: 'inherit' });
}

/**
 * The schema's completions, snippets and hover text without its faults, which the server words better. An `if`
 * with no `then` can't fail, but VS Code still reads what is in it.
 */
function withoutFaults({ $schema, title, definitions, ...shape }) {
  return { $schema, title, definitions, if: shape, allowComments: true, allowTrailingCommas: true };
}

async function stage(version) {
  rmSync(STAGE, { recursive: true, force: true });
  mkdirSync(`${STAGE}/schema`, { recursive: true });
  const { metafile } = await build({
    ...commonJsOptions,
    entryPoints: [`${SOURCE}/extension.ts`],
    outfile: `${STAGE}/extension.cjs`,
    external: ['vscode'],
  });
  writeFileSync(`${STAGE}/server.cjs`, "require('./lsp.cjs').serve();\n");
  for (const path of ['dist/lsp.cjs', 'dist/THIRD-PARTY-LICENSES.txt', 'LICENSE', `${SOURCE}/README.md`])
    cpSync(path, `${STAGE}/${basename(path)}`);
  writeFileSync(`${STAGE}/THIRD-PARTY-LICENSES-CLIENT.txt`, licenseNotices([metafile]));
  for (const name of ['config', 'baseline'])
    cpSync(`schema/${name}.schema.json`, `${STAGE}/schema/${name}.schema.json`);
  writeJson(`${STAGE}/schema/quiz.schema.json`, withoutFaults(readJson('schema/quiz.schema.json')));
  const manifest = readJson(`${SOURCE}/package.json`);
  writeJson(`${STAGE}/package.json`, { ...manifest, version, type: undefined, devDependencies: undefined });
  // Empty, as the stage holds just what is packed; vsce warns without one.
  writeFileSync(`${STAGE}/.vscodeignore`, '');
}

const { values } = parseArgs({ options: { out: { type: 'string' }, 'no-build': { type: 'boolean' } } });
const givenOut = values.out && resolve(values.out);
process.chdir(`${import.meta.dirname}/..`);
const { version } = readJson('package.json');
const out = givenOut ?? resolve(`quiz-lint-${version}.vsix`);

installTools();
node(['node_modules/typescript/bin/tsc', '--project', SOURCE]);
if (!values['no-build']) node(['scripts/build.js']);
await stage(version);
const vsce = resolve(SOURCE, 'node_modules/@vscode/vsce/vsce');
node([vsce, 'package', '--no-dependencies', '--allow-missing-repository', '--out', out], STAGE);
