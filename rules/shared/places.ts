import type { Finding, Quiz } from '../../src/plugin.js';

/** More related places than this would bury the finding, and make 10,000 copies cost 10,000 squared. */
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
