import { contentOf, type Entry, subjectOf, WHOLE_FILE } from '../../model/identity.js';
import { getOrAdd } from '../../util/cache.js';
import { groupBy } from '../../util/group-by.js';
import { nameOf } from './file.js';

export interface MoveInput {
  /** The entries of each path that no longer holds all the questions that they are about. */
  readonly changed: ReadonlyMap<string, readonly Entry[]>;
  /** The entries of the other paths. */
  readonly settled: readonly Entry[];
  /** The project's files. Among equal copies, the first gets the entries. */
  readonly paths: readonly string[];
  /** A file's identity. It is empty where there is no file. */
  readonly contentAt: (path: string) => ReadonlySet<string>;
  /** Asked only of a file that holds the entry's question. */
  readonly hasFinding: (path: string, entry: Entry) => boolean;
}

/**
 * Gives each entry of a changed path to exactly one file: the one that its lesson or its question is in today.
 * The result depends on the project alone, and not on which files are being linted.
 */
export function followMoves({
  changed,
  settled,
  paths,
  contentAt,
  hasFinding,
}: MoveInput): Map<Entry, string> {
  const holders = groupBy(
    paths.flatMap((path) => [...contentAt(path)].map((content) => ({ path, content }))),
    ({ content }) => content,
  );
  const currentPaths = new Map<Entry, string>();
  const taken = new Set(settled.map(nameOf));
  const give = (entry: Entry, path: string): void => {
    currentPaths.set(entry, path);
    taken.add(nameOf({ ...entry, path }));
  };

  const queues = new Map<string, string[]>();
  /** The files with the entry's finding, the first free one last. Taken files are dropped, which keeps this linear. */
  const candidates = (entry: Entry): string[] => {
    const finding = `${entry.rule} ${entry.key}`;
    const queue = getOrAdd(queues, finding, () =>
      (holders.get(contentOf(entry.key)) ?? [])
        .flatMap(({ path }) => (hasFinding(path, entry) ? path : []))
        .reverse(),
    );
    while (queue.length > 0 && taken.has(nameOf({ ...entry, path: queue.at(-1) as string }))) queue.pop();
    return queue;
  };

  const heldAt = (path: string, contents: readonly string[]): string[] =>
    contents.filter((content) => contentAt(path).has(content));

  /** Where a lesson went. Each entry votes, and a question that many files share counts for little. */
  const destination = (path: string, entries: readonly Entry[], contents: readonly string[]): string => {
    const votes = new Map<string, number>();
    for (const queue of entries.map(candidates)) {
      const next = queue.at(-1);
      if (next !== undefined) votes.set(next, (votes.get(next) ?? 0) + 1 / queue.length);
    }
    const best = [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? path;
    if (contentAt(path).size === 0) return best;
    // The old file still exists. One moved question does not mean that the lesson moved.
    const held = heldAt(best, contents);
    const isWholeFile = held.some((content) => subjectOf(content) === WHOLE_FILE);
    return isWholeFile || held.length > Math.max(1, heldAt(path, contents).length) ? best : path;
  };

  const lessons = [...changed].map(([path, entries]) => {
    const contents = [...new Set(entries.map(({ key }) => contentOf(key)))];
    return { path, entries, contents, stays: heldAt(path, contents).length * 2 > contents.length };
  });
  // Lessons that stayed go first, so that one that moved can't take their files.
  for (const lesson of lessons.sort((a, b) => Number(b.stays) - Number(a.stays))) {
    if (!lesson.stays) lesson.path = destination(lesson.path, lesson.entries, lesson.contents);
    for (const entry of lesson.entries)
      if (contentAt(lesson.path).has(contentOf(entry.key))) give(entry, lesson.path);
  }
  // The other questions went to another lesson, or were edited or deleted.
  for (const { path, entries } of lessons)
    for (const entry of entries) if (!currentPaths.has(entry)) give(entry, candidates(entry).at(-1) ?? path);
  return currentPaths;
}
