import { resolve } from 'node:path';
import { checkFile } from '../../engine/check-file.js';
import { Identities } from '../../model/identity.js';
import { Document } from '../../readers/json/document.js';
import { compareText } from '../../util/phrase.js';
import type { FileSet, ProjectFile } from '../files/file-set.js';
import { statOf } from '../files/paths.js';
import { readContent } from '../files/read.js';
import { NotCheckedOut } from '../git/not-checked-out.js';
import type { Workspace } from '../workspace.js';
import type { BaselineProject } from './baseline.js';

/** Answers the baseline's questions about other files by reading them. */
export function baselineProject(workspace: Workspace, all: FileSet): BaselineProject {
  const { config, files } = workspace;
  const notCheckedOut = new NotCheckedOut(config.root);
  const fileAt = (path: string): ProjectFile | undefined => files.get(path) ?? all.get(path);
  return {
    rules: config.rules,
    // Files that are only in this run come last, so that they take nothing from the project's own.
    paths: () => [
      ...new Set([
        ...all.all.flatMap(({ path, isOutsideProject }) => (isOutsideProject ? [] : path)).sort(compareText),
        ...files.all.map(({ path }) => path),
      ]),
    ],
    identityOf(path) {
      const [file, absolute] = [fileAt(path), resolve(config.root, path)];
      if (!file && !statOf(absolute)) return notCheckedOut.has(path) ? 'unknown' : [];
      try {
        const document = file ? workspace.parse(file).document : new Document(readContent(absolute));
        return document.fatal ? 'unknown' : new Identities(document.data).ofFile();
      } catch {
        return 'unknown';
      }
    },
    findingsOf(path) {
      const parsed = workspace.parse(fileAt(path) as ProjectFile);
      const identities = new Identities(parsed.document.data);
      // A rule that throws is reported when the file itself is linted.
      const problems = checkFile(parsed, config.settingsFor(path), config.ownSchema, () => {});
      return problems.map((problem) => ({ rule: problem.rule, keys: identities.keysOf(problem) }));
    },
  };
}
