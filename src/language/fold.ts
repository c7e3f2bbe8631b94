const PLAIN_WORDS = /^[!-~][ -~]*$/;
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0E-\x1F\x7F-\x9F\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g;
// Joiners spell words in Persian and Indic scripts and compose emoji; anywhere else they are noise.
const IDLE_JOINER =
  /(?<![\u0600-\u0DFF\u1000-\u109F\u1780-\u18AF\u2600-\u27BF\uDC00-\uDFFF]\uFE0F?)[\u200C\u200D]/g;

const SURELY_QUICK = 256;
let longRunOfMarks: RegExp | undefined;

/** Normalising sorts each run of combining marks in quadratic time, so runs longer than any real text has are cut. */
export function normalized(text: string): string {
  if (text.length <= SURELY_QUICK) return text.normalize('NFC');
  longRunOfMarks ??= new RegExp(`\\p{M}{${SURELY_QUICK}}`, 'gu');
  return text.replace(longRunOfMarks, '$&\u034F').normalize('NFC');
}

/**
 * The text as a reader sees it, for comparing: NFC, without invisible characters, white space folded.
 * Text of several lines keeps its indentation and line breaks, which are meaning in code.
 */
export function foldText(text: string): string {
  if (PLAIN_WORDS.test(text) && !text.endsWith(' ') && !text.includes('  ')) return text;
  const visible = normalized(text.replace(INVISIBLE, '').replace(IDLE_JOINER, '')).trim();
  if (!/[\r\n]/.test(visible)) return visible.replace(/\s+/g, ' ');
  return visible
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n');
}
