import { resolve } from 'node:path';
import { ifReadable, type Linter } from '../../engine/linter.js';
import type { ProjectFile } from '../../engine/snapshot.js';
import { isFatal } from '../../model/faults.js';
import { Identities } from '../../model/identity.js';
import { compareText } from '../../util/phrase.js';
import type { Config } from '../config/config.js';
import { statOf } from '../files/paths.js';
import { NotCheckedOut } from '../git/not-checked-out.js';
import type { BaselineProject } from './baseline.js';

/** Answers the baseline's questions about other files. */
export function baselineProject(linter: Linter, { root, rules }: Config): BaselineProject {
  const notCheckedOut = new NotCheckedOut(root);
  const all = [...linter.files.all, ...linter.nearbyFiles];
  const byPath = new Map(all.map((file) => [file.path, file]));
  const fileAt = (path: string): ProjectFile =>
    linter.files.get(path) ?? byPath.get(path) ?? { path, shown: path };
  // Files from outside the project come last, so that they take no entry from the project's own.
  const byRank = (a: ProjectFile, b: ProjectFile): number =>
    Number(a.isOutsideProject) - Number(b.isOutsideProject) || compareText(a.path, b.path);
  return {
    rules,
    paths: () => all.toSorted(byRank).map(({ path }) => path),
    identityOf(path) {
      if (!byPath.has(path) && !statOf(resolve(root, path))) return notCheckedOut.has(path) ? 'unknown' : [];
      const known = ifReadable(() => linter.knownResult(fileAt(path)));
      if (known && !known.diagnostics.some(({ rule }) => isFatal(rule))) return known.identity;
      const document = ifReadable(() => linter.parse(fileAt(path)).document);
      return !document || document.fatal ? 'unknown' : new Identities(document.data).ofFile();
    },
    findingsOf: (path) => linter.check(fileAt(path)).diagnostics,
  };
}
