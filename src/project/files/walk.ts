// Lists the files in folders. In a repository git says which there are; elsewhere globby does.
import { join } from 'node:path';
import { ALL_EXTENSIONS } from '../../readers/index.js';
import { reasonOf } from '../../util/errors.js';
import { groupBy } from '../../util/group-by.js';
import { isCheckedOut, listFiles, ownerRefusal, runGit } from '../git/git.js';
import { isWithin, realPath, relativePath, repositoryTop, upwards } from './paths.js';
import { isSkipped } from './quiz-names.js';

/** A file, or a folder that can't be read. The path is relative to the folder that is listed, with `/`. */
interface Entry {
  readonly path: string;
  readonly failure?: string;
}

const inAnyCase = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
const FOLDER_WITH_LINE_BREAK = /^[^\n\r\u2028\u2029]*[\n\r\u2028\u2029][^/]*(?=\/)/;
/** `**` does not match a name with a line break. The last two globs find such a folder, to report it. */
const GLOBS = [
  ...ALL_EXTENSIONS.map((extension) => `**/*${inAnyCase(extension)}`),
  '**/*[\n\r\u2028\u2029]*',
  '**/[\n\r\u2028\u2029]*',
];
const UNREADABLE = /^warning: could not open directory '([^]*?)\/?': ([^'\n]*)$/gm;

/** `ignoreFiles` leaves out the .gitignore files above the folder. */
async function globEntries(
  cwd: string,
  ignoring: { gitignore: true } | { ignoreFiles: string } = { gitignore: true },
): Promise<Entry[]> {
  // Slow to load, and not needed in a repository.
  const { convertPathToPattern, globbySync } = await import('globby');
  const failures: Entry[] = [];
  // globby stops at the first path that it can't read, so search again without that one.
  for (;;) {
    try {
      const paths = globbySync(GLOBS, {
        ...ignoring,
        cwd,
        ignore: ['**/node_modules', ...failures.map(({ path }) => convertPathToPattern(path))],
        followSymbolicLinks: false,
        expandDirectories: false,
        onlyFiles: false,
        markDirectories: true,
      });
      return [...failures, ...paths.map((path) => ({ path }))];
    } catch (error) {
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const path = relativePath(cwd, cause.path ?? cwd);
      if (path === '' || !isWithin(cwd, join(cwd, path)) || failures.some((known) => known.path === path))
        return [{ path: '', failure: reasonOf(cause) }];
      failures.push({ path, failure: reasonOf(cause) });
    }
  }
}

/** Undefined where git is missing or refuses. A nested repository that is not a submodule is left out. */
async function gitEntries(top: string, folder: string): Promise<Entry[] | undefined> {
  const listing = listFiles(folder, '--stage', '--others');
  if (!listing) return undefined;
  const entries: Entry[] = [...listing.stderr.matchAll(UNREADABLE)].map(([, path = '', reason = '']) => ({
    path: relativePath(folder, join(top, path)),
    failure: reason.toLowerCase(),
  }));
  for (const { path, isSubmodule } of listing.files) {
    if (!isSubmodule) entries.push({ path });
    else {
      const inner = join(folder, path);
      const found = (isCheckedOut(inner) && (await gitEntries(inner, inner))) || (await entriesAlone(inner));
      for (const entry of found) entries.push({ ...entry, path: `${path}/${entry.path}` });
    }
  }
  return entries;
}

const entriesAlone = (folder: string): Promise<Entry[]> =>
  globEntries(folder, { ignoreFiles: '**/.gitignore' });

function ignoredByGit(top: string, folders: readonly string[]): Set<string> {
  const input = folders.flatMap((folder) => (folder === top ? [] : `./${relativePath(top, folder)}\0`));
  if (input.length === 0) return new Set();
  const { stdout } = runGit(top, ['check-ignore', '--no-index', '--stdin', '-z'], input.join(''));
  return new Set(stdout.split('\0').flatMap((path) => (path ? join(top, path) : [])));
}

/** The entries in each of the folders, from one listing of `base`, which holds them all. */
function byFolder(base: string, entries: readonly Entry[], folders: readonly string[]): Entry[][] {
  const lists = new Map(folders.map((folder) => [relativePath(base, folder), [] as Entry[]]));
  for (const entry of entries) {
    const { path } = entry;
    lists.get('')?.push(entry);
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1))
      lists.get(path.slice(0, end))?.push({ ...entry, path: path.slice(end + 1) });
  }
  return folders.map((folder) => lists.get(relativePath(base, folder)) ?? []);
}

/** Takes real paths. Folders of one repository share a listing, as there may be hundreds. */
async function entriesIn(
  folders: readonly string[],
  refusals: Set<string>,
  root?: string,
): Promise<Map<string, Entry[]>> {
  const found = new Map<string, Entry[]>();
  const topOf = (folder: string): string =>
    repositoryTop(folder) ?? (root && isWithin(root, folder) ? root : folder);
  for (const [top, group] of groupBy(folders, topOf)) {
    const isRepository = isCheckedOut(top);
    const holdsAll = (above: string): boolean => group.every((folder) => isWithin(above, folder));
    const base = (isRepository && [...upwards(group[0] ?? top)].find(holdsAll)) || top;
    const fromGit = isRepository ? await gitEntries(top, base) : undefined;
    const refusal = isRepository && !fromGit && ownerRefusal(top);
    if (refusal) refusals.add(refusal);
    const ignored = fromGit && ignoredByGit(top, group);
    const lists = byFolder(base, fromGit ?? (await globEntries(base)), group);
    for (const [index, folder] of group.entries()) {
      const entries = lists[index] ?? [];
      // A folder that is asked for is searched even if it is ignored.
      const isLeftOut = folder !== top && (entries.length === 0 || ignored?.has(folder));
      found.set(folder, isLeftOut ? [...entries, ...(await entriesAlone(folder))] : entries);
    }
  }
  return found;
}

/**
 * The absolute paths of the files in each folder that have one of the extensions, in any case. A tracked one may not be on disk. Links to folders are
 * not followed: they can form loops. Outside a repository, the .gitignore files from `root` down apply.
 * Where git refuses a repository because of its owner, the reason is added to `refusals`.
 */
export async function readableFilesIn(
  folders: readonly string[],
  extensions: readonly string[],
  onUnreadable: (folder: string, reason: string) => void,
  refusals: Set<string>,
  root?: string,
): Promise<string[][]> {
  const entries = await entriesIn([...new Set(folders.map(realPath))], refusals, root && realPath(root));
  return folders.map((folder) => {
    const files = new Set<string>();
    for (const { path, failure } of entries.get(realPath(folder)) ?? []) {
      if (isSkipped(path)) continue;
      const badFolder = FOLDER_WITH_LINE_BREAK.exec(path)?.[0];
      if (failure) onUnreadable(join(folder, path), failure);
      else if (badFolder) onUnreadable(join(folder, badFolder), 'its name has a line break');
      else if (extensions.some((extension) => path.toLowerCase().endsWith(extension)))
        files.add(join(folder, path));
    }
    return [...files];
  });
}
