// Japanese, Korean, Russian and Greek write many terms by their sound. A word's first consonants survive that:
// "server", "サーバー" and "서버" are all "sb".
import { lazy } from '../../util/cache.js';

const MAX_SOUND_LENGTH = 4;

/** For each consonant, its katakana, its Hangul letters, and its Cyrillic and Greek ones. */
const CONSONANTS = {
  p: 'パピプペポフ\u1111\u11C1пфπφ',
  b: 'バビブベボヴ\u1107\u1108\u11B8бвβ',
  t: 'タテト\u1110\u11BA\u11C0тτθ',
  d: 'ダデド\u1103\u1104дδ',
  k: 'カキクケコ\u110F\u1101\u11A8кκ',
  g: 'ガギグゲゴ\u1100гγ',
  s: 'サシスセソザジズゼゾチツ\u1109\u110A\u110C\u110Eсзцчшжσςζ',
  r: 'ラリルレロ\u1105\u11AFрлρλ',
  m: 'マミムメモ\u1106\u11B7мμ',
  n: 'ナニヌネノン\u1102\u11AB\u11BCнν',
};

const consonantOf = lazy(
  () =>
    new Map(
      Object.entries(CONSONANTS).flatMap(([sound, letters]) =>
        [...letters].map((letter) => [letter, sound] as const),
      ),
    ),
);

const KATAKANA_WORD = /[\u30A1-\u30FA\u30FC]{2,40}/g;
const OTHER_WORD = /[\uAC00-\uD7A3]{2,40}|[\u0386-\u03CE\u0410-\u044F]{4,40}/g;

/** English spellings and their sounds, in the order in which they apply. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/t?ch|[st]h|t(?=i[oa])|c(?=[eiy])|d?g(?=e|y|i[cn])|[jz]/g, 's'],
  [/ght/g, 't'],
  [/ph|f/g, 'p'],
  [/x/g, 'ks'],
  [/[cq]/g, 'k'],
  [/v/g, 'b'],
  [/(?<=[aeiou])r+(?![aeiouyr])/g, ''],
  [/l/g, 'r'],
];

/** Doubled letters are one sound, and so are "m" and "n" before "p" or "b". */
const tidy = (consonants: string): string => consonants.replace(/m(?=[pb])/g, 'n').replace(/(.)\1+/g, '$1');

/** The sound of a word in Latin letters, or nothing where it is too short to tell words apart. */
export function soundOf(word: string): string[] {
  const spelled = SPELLINGS.reduce(
    (text, [letters, sound]) => text.replace(letters, sound),
    word.toLowerCase().replace(/(?<=..[^s])s$/, ''),
  );
  const sound = tidy(spelled.replace(/[^pbtdkgsrmn]/g, '')).slice(0, MAX_SOUND_LENGTH);
  return sound.length > 1 ? [sound] : [];
}

const consonantsOf = (word: string): string =>
  tidy([...word].map((letter) => consonantOf().get(letter) ?? '').join(''));

/** Each sound that a word of the text may have borrowed. */
export function loanwordsIn(text: string): Set<string> {
  const sounds = new Set<string>();
  for (const word of text.match(KATAKANA_WORD) ?? []) {
    const all = consonantsOf(word);
    if (all.length === 2) sounds.add(all);
    // Japanese joins several words with no space.
    for (let start = 0; start + 3 <= all.length; start++)
      sounds.add(all.slice(start, start + 3)).add(all.slice(start, start + MAX_SOUND_LENGTH));
  }
  for (const word of text.match(OTHER_WORD) ?? []) {
    // An ending may follow the borrowed part.
    const all = consonantsOf(word.toLowerCase().normalize('NFD'));
    if (all.length > 2) sounds.add(all.slice(0, 3)).add(all.slice(0, MAX_SOUND_LENGTH));
  }
  return sounds;
}
