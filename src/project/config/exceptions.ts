import { posix, resolve } from 'node:path';
import { isBlank } from '../../language/fold.js';
import type { Exception } from '../../model/exception.js';
import { FILE_FAULTS } from '../../model/faults.js';
import { childPointer } from '../../model/pointer.js';
import type { Finding } from '../../model/rule.js';
import { groupBy } from '../../util/group-by.js';
import { quote } from '../../util/phrase.js';
import { globTest, type PathTest, statOf, tidyPattern } from '../files/paths.js';
import { type KnownRules, unknownRule } from './rule-settings.js';

export interface ConfigException extends Exception {
  /** Where the config has it, as `file:line:column`. */
  place(): string;
}

const NO_REASON = /^[^\p{L}\p{N}]*(?:(?:todo|tbd|fixme|xxx)[^\p{L}\p{N}]*)?$/iu;

/** What the config's schema can't check. The rules of plugins that are not trusted are unknown, but no fault. */
export function exceptionFaults(
  exceptions: readonly Exception[],
  known: KnownRules,
  trustPlugins: boolean,
): Finding[] {
  return exceptions.flatMap(({ rule, question, reason }, index) => {
    const faults: Finding[] = [];
    const add = (key: keyof Exception, fault: Pick<Finding, 'message' | 'help'>): void =>
      void faults.push({ pointer: childPointer('', 'exceptions', index, key), ...fault });
    if (FILE_FAULTS.has(rule))
      add('rule', {
        message: `${quote(rule)} is a fault of the file, which can't have an exception`,
        help: 'fix the file, or add it to "ignore"',
      });
    else if (!known.has(rule) && (trustPlugins || !rule.includes('/')))
      add('rule', unknownRule(rule, known.keys()));
    if (typeof question === 'string' && isBlank(question))
      add('question', { message: '"question" is blank', help: "give the question's id or its text" });
    else if (question !== undefined && known.get(rule)?.rule.traits?.course)
      add('question', { message: `${rule} counts whole lessons`, help: 'remove "question"' });
    if (NO_REASON.test(reason))
      add('reason', { message: 'the exception has no reason', help: 'say why the finding is right to keep' });
    return faults;
  });
}

/** The config's exceptions, by the files that they are for. */
export class Exceptions {
  private readonly byPath = new Map<string, ConfigException[]>();
  private readonly byGlob: [PathTest, ConfigException[]][] = [];

  constructor(
    readonly all: readonly ConfigException[],
    root: string,
  ) {
    for (const [file, list] of groupBy(all, ({ file }) => tidyPattern(posix.normalize(file)) || '.')) {
      this.byPath.set(file, list);
      // A name such as `[id]` means itself where there is such a file or folder.
      if (!statOf(resolve(root, file))) this.byGlob.push([globTest([file]), list]);
    }
  }

  /** Those that name the file or a folder above it, or whose glob matches it. */
  at(path: string): ConfigException[] {
    if (this.all.length === 0) return [];
    const names = path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
    return [
      ...new Set([
        ...['.', ...names].flatMap((name) => this.byPath.get(name) ?? []),
        ...this.byGlob.flatMap(([matches, list]) => (matches(path) ? list : [])),
      ]),
    ];
  }
}
