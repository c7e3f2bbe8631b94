/** A stretch of a text, from `start` to just before `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface CodeSpans {
  /** In order. One that is never closed runs to the end of the text. */
  readonly spans: readonly Span[];
  /** The backticks or the fence that is never closed. */
  readonly unclosed?: Span;
}

const FENCE = 3;
// Not markup: "don`t", and the quotes of TeX and old manuals, ``like this'' and `this'.
const PUNCTUATION =
  /(?<=[a-z])`(?:s|t|d|m|re|ll|ve)\b(?!`)|``[^`\n]{1,80}''(?![^`\n]{0,80}`)|`[^`'\n]{1,40}'(?![^`\n]{0,80}`)(?!\w)/y;

/** Markdown's code spans and fences. A fence may open in the middle of a line, as it often does in a quiz. */
export function codeSpans(text: string): CodeSpans {
  const spans: Span[] = [];
  let open: { start: number; mark: string } | undefined;
  for (const { 0: mark, index } of text.matchAll(/`+|(?<=^|\n)~{3,}(?=[\w+#-]*\r?(?:\n|$))/g)) {
    if (!open) {
      PUNCTUATION.lastIndex = index;
      if (text[index - 1] !== '\\' && !PUNCTUATION.test(text)) open = { start: index, mark };
    } else if (open.mark.length >= FENCE ? mark.startsWith(open.mark) : mark === open.mark) {
      spans.push({ start: open.start, end: index + mark.length });
      open = undefined;
    }
  }
  if (!open) return { spans };
  const { start, mark } = open;
  return { spans: [...spans, { start, end: text.length }], unclosed: { start, end: start + mark.length } };
}
