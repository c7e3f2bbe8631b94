import type { BaselineMatcher } from '../../engine/linter.js';
import { FILE_FAULTS } from '../../model/faults.js';
import {
  contentOf,
  type Entry,
  type FileIdentity,
  type FindingKey,
  type KeyedFinding,
  type Match,
  subjectOf,
  WHOLE_FILE,
  withoutDetail,
  withoutSubject,
} from '../../model/identity.js';
import { cached, getOrAdd } from '../../util/cache.js';
import { groupBy } from '../../util/group-by.js';
import type { KnownRules } from '../config/rule-settings.js';
import { allEntries, type Entries, entriesAt, nameOf } from './file.js';
import { followMoves } from './moves.js';

/** The whole project, whichever files are linted. Other files are asked for only after an edit or a move. */
export interface BaselineProject {
  readonly rules: KnownRules;
  /** In a fixed order. */
  paths(): readonly string[];
  /** Empty where there is no file; `unknown` for one that can't be read, or is not checked out. */
  identityOf(path: string): FileIdentity | 'unknown';
  /** Those of project rules are not needed. */
  findingsOf(path: string): readonly KeyedFinding[];
}

interface Moves {
  /** By the entry's name. */
  readonly paths: ReadonlyMap<string, string>;
  /** By today's path. */
  readonly entries: ReadonlyMap<string, Entry[]>;
}

const findingName = (rule: string, key: string): string => `${rule} ${key}`;

const exactMatcher = cached((entries: readonly Entry[]) => {
  const byKey = groupBy(entries, ({ key }) => key);
  return (rule: string, key: FindingKey): Entry | undefined =>
    byKey.get(key)?.find((entry) => entry.rule === rule);
});

/** Matches findings with the accepted ones. One entry accepts one finding at most. */
export class Baseline implements BaselineMatcher {
  private readonly contents = new Map<string, ReadonlySet<string> | undefined>();
  private readonly findings = new Map<string, ReadonlySet<string>>();
  private readonly settled = new Map<string, boolean>();
  private readonly stored = new Map<string, readonly Entry[]>();
  private storedContents?: Map<string, Entry[]>;
  private knownMoves?: Moves;

  constructor(
    readonly entries: Entries,
    private readonly project: BaselineProject,
  ) {}

  /** Matches a file's findings. All those of one rule must come in one call. */
  match(path: string, findings: readonly KeyedFinding[], identity: FileIdentity): Match[] {
    const content = new Set(identity);
    const stored = this.storedAt(path);
    const own = stored.every(({ key }) => content.has(contentOf(key))) ? stored : [];
    if (own.length === stored.length) {
      const exact = exactMatcher(stored);
      const matches = findings.map(({ rule, keys }) => keys.map((key) => exact(rule, key)));
      if (matches.every((match) => !match.includes(undefined)) || !this.mayHaveMovedHere(path, identity))
        return matches;
    }
    return this.matchWith(own.concat(this.moves.entries.get(path) ?? []), findings, identity);
  }

  /** The entries that the file lists under this path. */
  storedAt(path: string): readonly Entry[] {
    return getOrAdd(this.stored, path, () => entriesAt(this.entries, path));
  }

  /** The path of the file that an entry belongs to today. */
  currentPath(entry: Entry): string {
    if (this.isSettled(entry.path)) return entry.path;
    return this.moves.paths.get(nameOf(entry)) ?? entry.path;
  }

  /** For an editor or a fix: the file's text is no longer what was read. */
  fileChanged(path: string): void {
    if (!this.contents.has(path)) return;
    const before = [...(this.contentAt(path) ?? [])].join();
    for (const cache of [this.contents, this.findings, this.settled]) cache.delete(path);
    if (this.knownMoves && [...(this.contentAt(path) ?? [])].join() !== before) this.knownMoves = undefined;
  }

  private matchWith(
    entries: readonly Entry[],
    findings: readonly KeyedFinding[],
    identity: FileIdentity,
  ): Match[] {
    const content = new Set(identity);
    const exact = exactMatcher(entries);
    // Only an entry whose question is gone can stand for an edited one.
    const gone = entries.filter(({ key }) => !content.has(contentOf(key)));
    const used = new Set<Entry>();
    const matcherBy = (part: (key: FindingKey) => string) => {
      const groups = groupBy(gone, ({ rule, key }) => findingName(rule, part(key)));
      return (rule: string, key: FindingKey): Entry | undefined => {
        const group = groups.get(findingName(rule, part(key)));
        let entry = group?.pop();
        while (entry && used.has(entry)) entry = group?.pop();
        if (entry) used.add(entry);
        return entry;
      };
    };
    const [withSameText, withSameOptions] = [matcherBy(withoutDetail), matcherBy(withoutSubject)];
    const bySubject = groupBy(gone.length > 0 ? identity : [], subjectOf);

    return findings.map(({ rule, keys, isFileWide }) => {
      const isBroken = (FILE_FAULTS.get(rule) ?? this.project.rules.get(rule)?.rule)?.category === 'broken';
      // A key doesn't show how many options changed. So a `broken` finding matches only if none did.
      const isTextEnough = (subject: string): boolean =>
        isFileWide || subject === WHOLE_FILE || (!isBroken && bySubject.get(subject)?.length === 1);
      return keys
        .map(
          (key) => exact(rule, key) ?? (isTextEnough(subjectOf(key)) ? withSameText(rule, key) : undefined),
        )
        .map(
          (entry, at) => entry ?? (isFileWide ? withSameOptions(rule, keys[at] as FindingKey) : undefined),
        );
    });
  }

  /** Whether the file holds something that has entries under another path. */
  private mayHaveMovedHere(path: string, identity: FileIdentity): boolean {
    const stored = (this.storedContents ??= groupBy(allEntries(this.entries), ({ key }) => contentOf(key)));
    return identity.some((content) => stored.get(content)?.some((entry) => entry.path !== path));
  }

  private contentAt(path: string): ReadonlySet<string> | undefined {
    return getOrAdd(this.contents, path, () => {
      const identity = this.project.identityOf(path);
      return identity === 'unknown' ? undefined : new Set(identity);
    });
  }

  /** Whether the file still has every question that its entries name. An unreadable file counts as unchanged. */
  private isSettled(path: string): boolean {
    return getOrAdd(this.settled, path, () =>
      this.storedAt(path).every(({ key }) => this.contentAt(path)?.has(contentOf(key)) ?? true),
    );
  }

  private hasFinding(path: string, { rule, key }: Entry): boolean {
    if (this.project.rules.get(rule)?.rule.collect) return true;
    const names = (): string[] =>
      this.project
        .findingsOf(path)
        .flatMap((finding) => finding.keys.map((one) => findingName(finding.rule, one)));
    return getOrAdd(this.findings, path, () => new Set(names())).has(findingName(rule, key));
  }

  private get moves(): Moves {
    if (this.knownMoves) return this.knownMoves;
    const paths = groupBy([...this.entries.keys()], (path) => this.isSettled(path));
    const changed = paths.get(false) ?? [];
    const moved = followMoves({
      changed: new Map(changed.map((path) => [path, this.storedAt(path)])),
      settled: (paths.get(true) ?? []).flatMap((path) => this.storedAt(path)),
      paths: changed.length > 0 ? this.project.paths() : [],
      contentAt: (path) => this.contentAt(path) ?? new Set(),
      hasFinding: (path, entry) => this.hasFinding(path, entry),
    });
    return (this.knownMoves = {
      paths: new Map([...moved].map(([entry, path]) => [nameOf(entry), path])),
      entries: groupBy([...moved.keys()], (entry) => moved.get(entry) as string),
    });
  }
}
