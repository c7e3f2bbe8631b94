import { resolve } from 'node:path';
import { listedFiles, type Snapshot } from '../../engine/snapshot.js';
import { contentFromBytes } from '../../readers/content.js';
import { getOrAdd } from '../../util/cache.js';
import type { Config } from '../config/config.js';
import { realPath, relativePath } from '../files/paths.js';
import { isPassedOver, quizTestAmong } from '../files/project-paths.js';
import type { CommitFiles } from './commit-files.js';
import { readBlobs } from './git.js';

/**
 * The quizzes that today's config finds in a commit. `named` adds files that are quizzes whatever their names:
 * for each one's path in the project, its absolute path with links resolved.
 */
export function commitSnapshot(
  config: Config,
  { files }: CommitFiles,
  cwd: string,
  named: ReadonlyMap<string, string> = new Map(),
): Snapshot {
  const root = realPath(config.root);
  const all = new Map([...files].map(([absolute, stored]) => [relativePath(root, absolute), stored]));
  const isQuiz = quizTestAmong(config, new Set(all.keys()));
  const quizzes = new Map(
    [...all].filter(([path]) => !isPassedOver(config, path) && isQuiz(path) && !config.isIgnored(path)),
  );
  for (const [path, real] of named) {
    const stored = all.get(path) ?? files.get(real);
    if (stored) quizzes.set(path, stored);
  }
  const blobs = new Map<string, Map<string, Uint8Array>>();
  // One call for all: starting git costs more than reading a course.
  const blobsOf = (repository: string): Map<string, Uint8Array> =>
    getOrAdd(blobs, repository, () =>
      readBlobs(
        repository,
        [...quizzes.values()].flatMap((stored) => (stored.repository === repository ? stored.id : [])),
      ),
    );
  return {
    files: listedFiles(
      [...quizzes.keys()],
      (path) => config.translations.parsePath(path),
      (path) => relativePath(cwd, resolve(config.root, path)),
    ),
    read({ path }) {
      const stored = quizzes.get(path);
      const bytes = stored && blobsOf(stored.repository).get(stored.id);
      if (!bytes) throw new Error('git does not have its old content');
      return contentFromBytes(bytes);
    },
  };
}
