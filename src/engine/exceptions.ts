import { type Exception, foldName, namesOf } from '../model/exception.js';
import { questionAt } from '../model/question.js';
import { groupBy } from '../util/group-by.js';
import type { Linter } from './linter.js';
import type { FileDiagnostic } from './locate.js';
import type { ProjectFile } from './snapshot.js';

/** For each of a finding's keys, the exceptions that cover it. Empty where the file has none for the rule. */
export type ExceptionMatch = readonly (readonly Exception[])[];

const NONE: ExceptionMatch = [];

/** A file-wide finding has a key for each of its causes, so each question behind it needs an exception. */
export function exceptionMatcher(
  linter: Linter,
  file: ProjectFile,
): (diagnostic: FileDiagnostic) => ExceptionMatch {
  const all = linter.config.exceptionsFor?.(file.path) ?? [];
  if (all.length === 0) return () => NONE;
  const byRule = new Map(
    [...groupBy(all, ({ rule }) => rule)].map(([rule, list]) => [
      rule,
      groupBy(list, ({ question }) => (question === undefined ? undefined : foldName(question))),
    ]),
  );
  const namesAt = (pointer: string): string[] => {
    const { quiz } = linter.parse(file);
    const question = quiz && questionAt(quiz, pointer);
    return question ? namesOf(question) : [];
  };
  return ({ rule, pointer, causes }) => {
    const byName = byRule.get(rule);
    if (!byName) return NONE;
    const places = causes?.length ? causes : [pointer];
    return places.map((place) => [undefined, ...namesAt(place)].flatMap((name) => byName.get(name) ?? []));
  };
}

/** Whether an exception covers the key at this index. */
export const coversKey = (match: ExceptionMatch, index: number): boolean => Boolean(match[index]?.length);
