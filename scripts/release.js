// Makes the local tag of this version, whose tree is the built package, and packs the same tree as a tarball.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadSource } from './build/load-source.js';

/** What the tag holds besides the package's own `files`. */
const MORE_FILES = ['README.md', 'LICENSE', '.pre-commit-hooks.yaml', 'action.yml', 'src/action/run.sh'];

const git = (args, options) => execFileSync('git', args, { encoding: 'utf8', ...options }).trim();
const writeJson = (path, data) => writeFileSync(path, `${JSON.stringify(data, null, 2)}\n`);

async function stagePackage(stage, manifest, tag) {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
  for (const path of [...manifest.files, ...MORE_FILES]) cpSync(path, join(stage, path), { recursive: true });
  // With any script, npm would install the dev dependencies of a git URL, and pnpm would refuse it.
  writeJson(join(stage, 'package.json'), {
    ...manifest,
    scripts: undefined,
    devDependencies: undefined,
    imports: undefined,
  });
  // Git must not change line ends on Windows: bash would fail on run.sh.
  writeFileSync(join(stage, '.gitattributes'), '* -text\n');
  const { ORIGIN_FILE, originOfRemote } = await loadSource('src/init/origin.ts');
  const origin = originOfRemote(resolve('.'), tag);
  if (origin) writeJson(join(stage, ORIGIN_FILE), origin);
}

/** Uses an index of its own, so that the branch and the working tree stay as they are. */
function tagFolder(stage, index, tag) {
  const env = {
    ...process.env,
    GIT_DIR: git(['rev-parse', '--absolute-git-dir']),
    GIT_WORK_TREE: stage,
    GIT_INDEX_FILE: index,
  };
  git(['add', '--all', '--force'], { cwd: stage, env });
  const message = `quiz-lint ${tag}`;
  const commit = git(['commit-tree', git(['write-tree'], { env }), '-p', 'HEAD', '-m', message]);
  git(['tag', '--annotate', '--message', message, tag, commit]);
}

async function release(scratch) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const tag = `v${manifest.version}`;
  if (git(['status', '--porcelain'])) throw new Error('the working tree has changes; commit them first');
  if (git(['tag', '--list', tag])) throw new Error(`the tag ${tag} exists; raise "version" in package.json`);
  const stage = join(scratch, 'package');
  await stagePackage(stage, manifest, tag);
  tagFolder(stage, join(scratch, 'index'), tag);
  const tarball = execSync('npm pack --silent', { cwd: stage, encoding: 'utf8' }).trim();
  cpSync(join(stage, tarball), tarball);
  console.log(`Made the tag ${tag} and ${tarball}. To publish the tag: git push origin ${tag}`);
}

process.chdir(`${import.meta.dirname}/..`);
const scratch = mkdtempSync(join(tmpdir(), 'quiz-lint-release-'));
try {
  await release(scratch);
} catch (error) {
  console.error(`No release was made: ${error.message}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
