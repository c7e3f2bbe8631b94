const NEEDS_FOLDING = /[^ -~]| {2}|^ | $/;
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0E-\x1F\x7F-\x9F\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g;
// Joiners spell words in Persian and Indic scripts and compose emoji; anywhere else they are noise.
const IDLE_JOINER =
  /(?<![\u0600-\u0DFF\u1000-\u109F\u1780-\u18AF\u2600-\u27BF\uDC00-\uDFFF]\uFE0F?)[\u200C\u200D]/g;

/**
 * The text as a reader sees it, for comparing: NFC, without invisible characters, white space folded.
 * Text of several lines keeps its indentation and line breaks, which are meaning in code.
 */
export function foldText(text: string): string {
  if (!NEEDS_FOLDING.test(text)) return text;
  const visible = text.replace(INVISIBLE, '').replace(IDLE_JOINER, '').normalize('NFC').trim();
  if (!/[\r\n]/.test(visible)) return visible.replace(/\s+/g, ' ');
  return visible
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n');
}
