import { resolve } from 'node:path';
import { listedFiles, type Snapshot } from '../../engine/snapshot.js';
import { contentFromBytes } from '../../readers/content.js';
import { QuizLintError } from '../../util/errors.js';
import type { Config } from '../config/config.js';
import { relativePath } from '../files/paths.js';
import { quizTestAmong } from '../files/project-paths.js';
import { isSkipped } from '../files/quiz-names.js';
import { git, readBlobs } from './git.js';

/** A line of `git ls-tree -z` for a regular file: its object and its path. */
const TREE_FILE = /(?<=^|\0)100\d+ blob (\w+)\t([^\0]+)/g;

/** The quizzes that today's config finds in a commit. Links and submodules are left out. */
export function commitSnapshot(config: Config, commit: string, cwd: string): Snapshot {
  const listing = git(config.root, 'ls-tree', '-r', '-z', '--end-of-options', commit);
  if (listing === undefined) throw new QuizLintError(`git can't list the files of ${commit}`);
  const objects = new Map([...listing.matchAll(TREE_FILE)].map(([, id = '', path = '']) => [path, id]));
  const isQuiz = quizTestAmong(config, new Set(objects.keys()));
  const paths = [...objects.keys()].filter(
    (path) => isQuiz(path) && !isSkipped(path) && !config.isIgnored(path),
  );
  let blobs: Map<string, Uint8Array> | undefined;
  return {
    files: listedFiles(
      paths,
      (path) => config.translations.parsePath(path),
      (path) => relativePath(cwd, resolve(config.root, path)),
    ),
    read({ path }) {
      // One call for all: starting git costs more than reading a course.
      blobs ??= readBlobs(
        config.root,
        paths.map((one) => objects.get(one) ?? ''),
      );
      const bytes = blobs.get(objects.get(path) ?? '');
      if (!bytes) throw new Error(`git does not have its content at ${commit}`);
      return contentFromBytes(bytes);
    },
  };
}
