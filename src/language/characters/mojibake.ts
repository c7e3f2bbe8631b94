/** What Windows-1252 shows for the bytes 0x80 to 0x9F. Latin-1 shows the controls of the same number. */
const HIGH_BYTES = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const TRAIL = `[\\x80-\\xBF${HIGH_BYTES}]`;
const SEQUENCE = `(?:[Â-ß]${TRAIL}|[à-ï]${TRAIL}{2}|[ð-ô]${TRAIL}{3})`;

// Correct text has single sequences too ("ß“" in German, "é »" in French, "Å²", "IRMÃ”"), so only these count.
const MOJIBAKE = new RegExp(
  [
    `${SEQUENCE}{2,8}`,
    `(?<![A-ZÇ])[ÂÃÎÏ](?!(?<=[“«„].)[”»“])${TRAIL}`,
    `(?<![A-Za-z])[ã-í](?![”»’…–—\\xA0])${TRAIL}{2}`,
    `[ÂÃ](?![”»’…–—\\xA0])${TRAIL}`,
    `(?<=[a-z])[ÄÅ]${TRAIL}`,
    `â€${TRAIL}?`,
    `â[„†ˆ‰œš–”\\x80-\\x9F]${TRAIL}`,
    `ðŸ${TRAIL}{0,2}`,
    'ï»¿|ï¿½',
  ].join('|'),
);
const SEQUENCES = new RegExp(`${SEQUENCE}{1,256}`, 'g');

/** The first stretch of the text that is UTF-8 read as Windows-1252 or Latin-1. */
export function findMojibake(text: string): string | undefined {
  return MOJIBAKE.exec(text)?.[0];
}

/** What other code pages make of common text. These have no fix, because bytes are usually lost. */
const OTHER_MISREADINGS: readonly (readonly [cause: string, sign: RegExp])[] = [
  ['UTF-8 read as Windows-1251', /(?:[РС][Ђ-Џђ-џЁёҐґ№¤-»‚„…†‡€‰‹]){3}|вЂ[™њќ“”¦]/],
  ['UTF-8 read as GBK', /锟斤拷|槸|殑(?!伽)|鐨[勪-勯]|锛[屼-岄]|銆[備-傞]|鏄[\uE000-\uF8FF]|浠€涔|鈥[檚檛]/],
  ['UTF-8 read as Shift JIS', /[縺繧繝].{1,2}[縺繧繝]/],
  ['UTF-8 read as Mac Roman', /‚Ä[ôúùìî¶]|(?<=[a-z]{2})√[©®°±ºß§£]/],
  ['Windows-1251 read as Windows-1252', /[à-ÿ]{4} [à-ÿ]{3}/],
];

export function findOtherMisreading(text: string): { garbled: string; cause: string } | undefined {
  for (const [cause, sign] of OTHER_MISREADINGS) {
    const garbled = sign.exec(text)?.[0];
    if (garbled) return { garbled, cause };
  }
  return undefined;
}

function decodeOnce(text: string): string | undefined {
  if (/[^\0-\x7F]/.test(text.replace(SEQUENCES, ''))) return undefined;
  const escapeByte = (character: string): string => {
    const place = HIGH_BYTES.indexOf(character);
    return `%${(place < 0 ? character.charCodeAt(0) : 0x80 + place).toString(16)}`;
  };
  try {
    return text.replace(SEQUENCES, (sequence) => decodeURIComponent([...sequence].map(escapeByte).join('')));
  } catch {
    return undefined;
  }
}

/** The text as it was written, where all of it turns back into UTF-8 with nothing lost. */
export function undoMojibake(text: string): string | undefined {
  let decoded = decodeOnce(text);
  // Text that went through a wrong tool twice was garbled twice.
  for (let round = 0; round < 2 && decoded && findMojibake(decoded); round++) decoded = decodeOnce(decoded);
  return decoded && !findMojibake(decoded) && !/[\x80-\x9F\uFFFD]/.test(decoded) ? decoded : undefined;
}
