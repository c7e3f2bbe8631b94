// Builds the package as npm installs or packs it, since no build output is committed.
import { execFileSync, execSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
// Standard output is left to npm: pre-commit reads the tarball's name there.
const toStderr = { stdio: ['ignore', 2, 2] };

// For a git URL, npm runs this twice in a temporary clone: as it installs there, and then as it packs.
const isNpmsClone = basename(root).startsWith('git-clone');
const resolvedUrl = isNpmsClone ? process.env._PACOTE_NO_PREPARE_?.split('\n').at(-1) : undefined;

function checkNode() {
  const oldest = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  console.error(`quiz-lint needs Node.js ${oldest} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** A global install, and pre-commit's, leave out the dev dependencies. */
function installBuildTools() {
  if (Object.keys(manifest.devDependencies).every((name) => existsSync(join('node_modules', name)))) return;
  // npm refuses this setting of a global install in a local one, and no script runs in this one anyway.
  delete process.env.npm_config_allow_scripts;
  execSync(
    'npm ci --global=false --location=project --prefix . --include=dev --include=optional --ignore-scripts --dry-run=false --no-audit --no-fund',
    toStderr,
  );
}

function build() {
  try {
    installBuildTools();
    execFileSync(process.execPath, ['scripts/build.js'], toStderr);
  } catch (error) {
    console.error(`quiz-lint could not be built. ${error.message}`);
    process.exit(1);
  }
}

/** `quiz-lint init` points hooks and workflows at the place that this copy came from. */
async function recordOrigin() {
  const { loadSource } = await import('./build/load-source.js');
  const { ORIGIN_FILE, originOfClone, originOfUrl } = await loadSource('src/init/origin.ts');
  const origin = resolvedUrl ? originOfUrl(resolvedUrl) : originOfClone(root);
  if (origin) writeFileSync(ORIGIN_FILE, `${JSON.stringify(origin)}\n`);
}

/** `npm install --global git+…` links the package to the clone, unpacks through that link, and deletes the clone. */
function replaceGlobalLink() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifest.name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== root) return;
  unlinkSync(link);
  mkdirSync(link);
}

checkNode();
process.chdir(root);
if (!isNpmsClone || !existsSync('dist')) {
  build();
  await recordOrigin();
}
if (isNpmsClone && !resolvedUrl) replaceGlobalLink();
