import { type FindingKey, type Identities, portableKey, withoutDetail } from '../core/identity.js';
import type { Entries } from './baseline-file.js';

/** A finding as a baseline sees it. */
export interface Keyed {
  readonly rule: string;
  readonly keys: readonly FindingKey[];
}

/** One line of the baseline. */
export interface Entry {
  readonly path: string;
  readonly rule: string;
  readonly key: FindingKey;
}

/** For each of a finding's keys, the entry that accepts it, if any. */
export type Match = readonly (Entry | undefined)[];

const SHORT_LIST = 16;

/** Matches findings with the accepted ones. */
export class Baseline {
  private pathsByKey?: Map<string, string[]>;
  private readonly movedFrom = new Map<string, string>();
  private readonly indexes = new Map<readonly FindingKey[], Map<string, FindingKey>>();

  /** `identitiesAt` reads what is at a path today: undefined where there is no file. */
  constructor(
    readonly entries: Entries,
    private readonly identitiesAt: (path: string) => Pick<Identities, 'holds'> | undefined,
  ) {}

  match(path: string, findings: readonly Keyed[], identities: Identities): Match[] {
    const matches = findings.map(({ rule, keys }) =>
      keys.map((key) => this.entryAt(path, rule, key, identities)),
    );
    if (matches.every((match) => !match.includes(undefined))) return matches;
    const formerPaths = this.formerPaths(path, findings, matches);
    return findings.map(({ rule, keys }, index) =>
      keys.map((key, at) =>
        formerPaths.reduce(
          (entry, former) => entry ?? this.entryAt(former, rule, key, identities),
          matches[index]?.[at],
        ),
      ),
    );
  }

  private entryAt(path: string, rule: string, key: FindingKey, identities: Identities): Entry | undefined {
    const keys = this.entries.get(path)?.get(rule);
    if (!keys) return undefined;
    const stored =
      this.lookUp(keys, key) ??
      (identities.isUnambiguous(key) ? this.lookUp(keys, withoutDetail(key)) : undefined);
    return stored === undefined ? undefined : { path, rule, key: stored };
  }

  /** The stored key that is `wanted`, with or without its detail. */
  private lookUp(keys: readonly FindingKey[], wanted: string): FindingKey | undefined {
    // An index for each short list would double the baseline's memory.
    if (keys.length <= SHORT_LIST)
      return keys.includes(wanted) ? wanted : keys.find((key) => withoutDetail(key) === wanted);
    let index = this.indexes.get(keys);
    if (!index) {
      index = new Map();
      for (const key of keys) index.set(key, key).set(withoutDetail(key), key);
      this.indexes.set(keys, index);
    }
    return index.get(wanted);
  }

  /**
   * The paths that the unmatched findings moved from, likeliest first: the same finding is accepted there, and
   * its subject has left.
   */
  private formerPaths(path: string, findings: readonly Keyed[], matches: readonly Match[]): string[] {
    const pathsByKey = (this.pathsByKey ??= this.indexByKey());
    const present = new Map<string, ReturnType<typeof this.identitiesAt>>();
    const votes = new Map<string, number>();
    findings.forEach(({ rule, keys }, index) => {
      for (const key of keys.filter((_, at) => !matches[index]?.[at])) {
        for (const other of pathsByKey.get(`${rule} ${portableKey(key)}`) ?? []) {
          if (other === path) continue;
          if (!present.has(other)) present.set(other, this.identitiesAt(other));
          if (!present.get(other)?.holds(key)) votes.set(other, (votes.get(other) ?? 0) + 1);
        }
      }
    });
    // Findings across files come in a batch of their own, and a shared question says little of which file this is.
    const known = this.movedFrom.get(path);
    const likeliest = [...votes]
      .sort((a, b) => Number(b[0] === known) - Number(a[0] === known) || b[1] - a[1])
      .map(([other]) => other);
    if (likeliest[0] !== undefined) this.movedFrom.set(path, likeliest[0]);
    return likeliest;
  }

  private indexByKey(): Map<string, string[]> {
    const index = new Map<string, string[]>();
    for (const [path, rules] of this.entries) {
      for (const [rule, keys] of rules) {
        for (const name of new Set(keys.map((key) => `${rule} ${portableKey(key)}`))) {
          const paths = index.get(name);
          if (paths) paths.push(path);
          else index.set(name, [path]);
        }
      }
    }
    return index;
  }
}
