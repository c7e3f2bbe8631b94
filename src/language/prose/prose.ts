export interface ProseText {
  /** As written. */
  readonly value: string;
  /** As `proseOf` gives it. */
  readonly prose: string;
}

export interface ProseOption extends ProseText {
  readonly index: number;
}

export interface ProseQuestion {
  readonly stem: ProseText;
  /** The sentences of the stem that ask. */
  readonly leadIns: readonly string[];
  /** Empty where the file's options are broken. */
  readonly options: readonly ProseOption[];
}

/** Stands for code, a formula, an identifier or a quotation. */
export const NOT_PROSE = '\uFFFC';
/** Stands for a blank, however the author drew it. */
export const BLANK = '___';

/** No learner reads a longer text as a question or an option. */
const MAX_PROSE_LENGTH = 20_000;

// Each alternative stops at the next opener of its kind, so an unclosed one costs one pass at most.
const CODE_SPAN =
  /```[^]*?(?:```|$)|~~~[^]*?(?:~~~|$)|<(code|pre|kbd|tt)\b[^]*?(?:<\/\1>|$)|``[^`]+``|`[^`\n]+`|\$\$[^$]+\$\$|\$(?=[^\s$])[^$\n]+(?<=\S)\$(?!\d)|\\\((?:(?!\\[()]).)*\\\)/g;
const QUOTATION =
  /(?<!\d)"[^"\n]*"|“[^“”]*”|«[^«»]*»|(?<![\w'])'(?=\S)(?:[^'\n]|(?<=\w)'(?=\w))+'(?!\w)|‘(?:[^‘’\n]|’(?=\w))+’/g;
const DRAWN_BLANK =
  /(?:\\?_){3,}|(?<!\w)_(?: _)+(?!\w)|(?<!\w)__(?!\w)|(?<!\w)\( {2,}\)|\.{4,}|…{2,}\.*|(?<![-|:\n])-{3,}(?![->|:])|[[(<{]{1,2}blank[\])>}]{1,2}/gi;
const HTML_BREAK = /<(?:br|\/?p|\/?li)\s?\/?>/gi;
const EMPHASIS = /<\/?(?:b|i|u|em|strong)>|(?<![\w*])\*{1,3}(?=[A-Za-z])|(?<=[A-Za-z.?:])\*{1,3}(?![\w*])/gi;
const UNDERSCORED = /(?<!\w)_([A-Za-z]+)_(?!\w)|(?<!\w)__(not|except|least|false|never|incorrect)__(?!\w)/gi;

const CODE_LINE =
  /^(?:>>> |\$ |#include|(?:def|class|function|fn|func) \w+ ?[(:{]|(?:let|const|var|int) \w+ ?=|[\w.[\]]+ [-+:]?= [^ ]+(?: (?:not|and|or|is|in|if|else|[-+*/%]) .*)?$|(?:SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER) .*\b(?:FROM|INTO|SET|TABLE)\b|(?:try|else|finally|except(?: [A-Z].*)?):$)/;
const BLOCK_OPENER = /^(?:if|elif|while|for|with) .*:$/;
const IDENTIFIER =
  /[A-Za-z\d]_|_[A-Za-z\d]|\w\((?!e?s\)|n\))|\w\[|[A-Za-z]{2}\.[A-Za-z]{2}|::|:\/\/|\S=|=\S|[{}\\]|^\(?(?:--?|[.@#/])[A-Za-z]|^[a-z]{2,}[A-Z][a-z]|<\/?[A-Za-z]/;
const MAY_HOLD_IDENTIFIER = /[_([:={}\\@#/<]|\.\w|(?:^| )-|[a-z][A-Z]/;

function isCodeLine(line: string, isOneOfMany: boolean): boolean {
  const text = line.trim();
  if (text.endsWith('?')) return false;
  if (CODE_LINE.test(text) || /[{}]$/.test(text) || (text.endsWith(';') && /=|\w\(/.test(text))) return true;
  return isOneOfMany && (BLOCK_OPENER.test(text) || /^(?:\t| {2,})[a-z_]{2}/.test(line));
}

function maskIdentifier(token: string): string {
  if (token.includes(BLANK) || !IDENTIFIER.test(token)) return token;
  return NOT_PROSE + (/[.,:;?!]$/.exec(token)?.[0] ?? '');
}

/**
 * The author's own words: what isn't prose is `NOT_PROSE`, a blank is `BLANK`, emphasis marks are gone,
 * and white space is one space or one line break.
 */
export function proseOf(text: string): string {
  if (text.length > MAX_PROSE_LENGTH) return NOT_PROSE;
  const lines = text
    .replace(CODE_SPAN, NOT_PROSE)
    .replace(HTML_BREAK, '\n')
    .replace(DRAWN_BLANK, BLANK)
    .split(/[\r\n]+/);
  return lines
    .map((line) => {
      if (isCodeLine(line, lines.length > 1)) return NOT_PROSE;
      const plain = line
        .replace(QUOTATION, NOT_PROSE)
        .replace(EMPHASIS, '')
        .replace(UNDERSCORED, '$1$2')
        .replaceAll('’', "'")
        .replace(/\s+/g, ' ')
        .trim();
      return MAY_HOLD_IDENTIFIER.test(plain) ? plain.replace(/\S+/g, maskIdentifier) : plain;
    })
    .filter(Boolean)
    .join('\n');
}

export function sentencesOf(prose: string): string[] {
  return prose.split(/\n|(?<=[.?!])(?<!\b(?:Dr|Mrs?|Ms|St|vs?|e\.g|i\.e|[A-Z])\.) (?=[A-Z\d(_\uFFFC])/);
}

export const COMMAND = /^(?:please )?(?:select|choose|pick|identify|find|mark|name|indicate|spot|circle)\b/i;

const LIST_ITEM = /^(?:\(?\w{1,3}[.)]|[-*•]) /;

/** A list under the question holds its criteria or its statements, unless it asks something itself. */
function withoutClosingList(stem: string): string {
  const lines = stem.split('\n');
  const end = lines.findLastIndex((line) => !LIST_ITEM.test(line) || /\?$|___/.test(line));
  return end < 0 ? stem : lines.slice(0, end + 1).join('\n');
}

/** The sentences of a stem that ask the question, without those that give background. */
export function leadInsOf(stem: string): string[] {
  const sentences = sentencesOf(withoutClosingList(stem)).filter((sentence) =>
    /[A-Za-z_\u00C0-\uD7FF]/.test(sentence),
  );
  const asking = sentences.filter(
    (sentence, index) =>
      /^(?:which|what)\b|\?$|___/i.test(sentence) ||
      /\bexcept(?: one)?[:.]?$/i.test(sentence) ||
      COMMAND.test(sentence) ||
      (index === sentences.length - 1 &&
        /(?:[^.!)]|\.\.\.)$/.test(sentence) &&
        !/^\(?\w{1,3}[.)] /.test(sentence)),
  );
  return asking.length > 0 ? asking : sentences.slice(-1);
}
