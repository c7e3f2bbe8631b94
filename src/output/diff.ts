import { structuredPatch } from 'diff';
import pc from 'picocolors';
import { unicodeEscape } from '../util/phrase.js';
import { safeLine, safeText } from './escape.js';

export interface DiffStyle {
  readonly color: boolean;
  /** Escape invisible characters, for a person to read. Otherwise only log commands are, so that the patch applies. */
  readonly showHidden: boolean;
}

/** Past this many changed lines, finding the shortest diff takes quadratic time, so the whole file is shown. */
const MAX_EDITS = 2000;

// eslint-disable-next-line no-control-regex
const LOG_COMMANDS = /[\0-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F]|\r(?!$)|(?<=##|##vso)\[|:(?<=^\s*:)(?=:)/g;

function wholeFile(sign: string, text: string): string[] {
  const lines = text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => sign + line);
  return text.endsWith('\n') ? lines : [...lines, '\\ No newline at end of file'];
}

/** A unified diff of one file. */
export function unifiedDiff(file: string, before: string, after: string, style: DiffStyle): string {
  const colors = pc.createColors(style.color);
  const lineCount = (text: string): number => text.replace(/\n$/, '').split('\n').length;
  const hunks = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS })
    ?.hunks ?? [
    {
      oldStart: 1,
      oldLines: lineCount(before),
      newStart: 1,
      newLines: lineCount(after),
      lines: [...wholeFile('-', before), ...wholeFile('+', after)],
    },
  ];
  const show = (line: string): string => {
    const text = style.showHidden
      ? line.replace(/\r$/, '').split('\t').map(safeLine).join('\t')
      : line.replace(LOG_COMMANDS, unicodeEscape);
    return line.startsWith('+') ? colors.green(text) : line.startsWith('-') ? colors.red(text) : text;
  };
  // patch reads a name up to the first space, unless a tab ends it.
  const name = safeText(file) + (file.includes(' ') ? '\t' : '');
  const body = hunks.flatMap((hunk) => [
    colors.cyan(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`),
    ...hunk.lines.map(show),
  ]);
  return `${[colors.bold(`--- a/${name}`), colors.bold(`+++ b/${name}`), ...body].join('\n')}\n`;
}
