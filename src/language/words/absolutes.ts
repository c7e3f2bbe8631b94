import { lazy } from '../../util/cache.js';
import { splitPhrases } from './find.js';

/** Words that make a claim with no exceptions. */
export const ABSOLUTE_WORDS: readonly string[] = splitPhrases(`
  always, never, invariably, forever, all, every, everyone, everybody, no one, nobody, only, solely,
  exclusively, completely, entirely, totally, absolutely, universally, definitely, impossible, whatsoever,
  without exception, under no circumstances, under any circumstances`);

// These often have a harmless sense, which is fine for a statistic but not for a finding.
const DOUBTFUL = 'none|everything|nothing|cannot|must|guarantee[sd]?';
const CHINESE_AND_JAPANESE =
  '总是|總是|始终|始終|从不|從不|永远|永遠|绝不|絕不|所有|全部|完全|唯一|只能|只有|必须|必須|(?<!非)常に|決して|必ず|すべて|全て|のみ';

// A word joined to another by a hyphen is a technical term, as in "read-only" and "all-reduce".
const anyAbsolute = lazy(
  () =>
    new RegExp(
      `(?<![\\w-])(?:${ABSOLUTE_WORDS.join('|')}|${DOUBTFUL})(?![\\w-])|${CHINESE_AND_JAPANESE}`,
      'i',
    ),
);

export const hasAbsoluteWord = (text: string): boolean => anyAbsolute().test(text);
