export type Article = 'a' | 'an';

const LETTER_NAMED_WITH_VOWEL = /^[aefhilmnorsx]/i;
const SILENT_H = /^(?:hour|honest|hono|heir)/;
const SOUNDS_LIKE_Y_OR_W =
  /^(?:eu|ewe|once\b|one\b|ouija|uni(?![mn]|d[ei])|unidi|unimo|unanim|u[bfgklrstv][aeiouy]|ukr)/;
// Speakers differ, or the spelling doesn't tell.
const EITHER = /^(?:herb|histori|homage|hotel|yt|uni[mn]u)/;

/** The article that the text takes, going by its first sound; undefined where that is in doubt. */
export function articleFor(text: string): Article | undefined {
  const word = /^[A-Za-z]+/.exec(text)?.[0];
  if (!word) return undefined;
  const isSpeltOut = word.length === 1 || /^.[A-Z]/.test(word) || !/[aeiouy]/i.test(word);
  if (isSpeltOut) {
    // "RAM" is read as a word and "MRI" is not.
    const mayBeWord = word.length > 2 && /^[FHLMNRSUX](?:[AEIOUY]|.[AEIOUY].|[QC])/.test(word);
    if (mayBeWord) return undefined;
    return LETTER_NAMED_WITH_VOWEL.test(word) ? 'an' : 'a';
  }
  const lower = word.toLowerCase();
  if (EITHER.test(lower)) return undefined;
  return SILENT_H.test(lower) || (/^[aeiou]/.test(lower) && !SOUNDS_LIKE_Y_OR_W.test(lower)) ? 'an' : 'a';
}
