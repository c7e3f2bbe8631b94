import type { Option } from '../../src/model/quiz.js';
import type { Finding, Quiz } from '../../src/plugin.js';
import type { Repeat } from '../../src/util/group-by.js';
import { compareText } from '../../src/util/phrase.js';

/** More related places than this would hide the finding, and make the cost of many copies quadratic. */
export const MAX_RELATED = 3;

/** Where a finding about all the questions goes: on the key, so that an editor doesn't underline the file. */
export function atQuestionList({ pointer }: Pick<Quiz, 'pointer'>): Pick<Finding, 'pointer' | 'atKey'> {
  return { pointer, atKey: pointer !== '' };
}

/** The first few of a group's members, other than `member`. */
export function fewOthers<Member>(group: readonly Member[], member: Member): Member[] {
  return group
    .slice(0, MAX_RELATED + 1)
    .filter((other) => other !== member)
    .slice(0, MAX_RELATED);
}

/** A fault that several options share is reported at the first; this points at the others. */
export function relatedToFirst<Place extends { readonly pointer: string }>(
  places: readonly Place[],
  describe: (place: Place) => string,
): Finding['related'] {
  return places
    .slice(1, 1 + MAX_RELATED)
    .map((place) => ({ pointer: place.pointer, message: describe(place) }));
}

/**
 * Sorts similar options so that the one to keep is first: the answer, or else the shortest.
 * Position plays no part, so a shuffle leaves the finding on the same option, and in the baseline.
 */
export function sortByPreference(similar: Repeat<Option>, answer: Option | undefined): Repeat<Option> {
  const byText = (a: string, b: string): number => a.length - b.length || compareText(a, b);
  return similar.sort((a, b) => Number(b === answer) - Number(a === answer) || byText(a.value, b.value));
}
