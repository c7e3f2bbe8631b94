// The parts that the Markdown outputs share.
import { clip } from '../util/phrase.js';
import { pathAsUri } from './ci-text.js';
import { escapeMarkdown } from './escape.js';

/** A user's text for a line or a table cell. */
export const markdownText = (text: string, limit = 500): string => escapeMarkdown(clip(text, limit));

/** `path:line`. With `filesUrl`, the address of the repository's files, it is a link. */
export function markdownPlace(path: string, line: number, filesUrl?: string): string {
  const name = markdownText(`${path}:${line}`);
  return filesUrl ? `[${name}](${filesUrl}/${pathAsUri(path)}#L${line})` : name;
}

const markdownRow = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

/** A heading that starts with `>` marks a column of numbers. */
export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const head = headings.map((heading) => heading.replace(/^>/, ''));
  const rule = headings.map((heading) => (heading.startsWith('>') ? '--:' : '---'));
  return [head, rule, ...rows].map(markdownRow).join('\n');
}

/** The rows of the first items, as far as they fit. Their bytes are taken from `room`. */
export function rowsThatFit<Item>(
  items: readonly Item[],
  rowOf: (item: Item) => string[],
  room: { bytes: number },
): string[][] {
  const rows: string[][] = [];
  for (const item of items) {
    const row = rowOf(item);
    if ((room.bytes -= Buffer.byteLength(markdownRow(row)) + 1) < 0) break;
    rows.push(row);
  }
  return rows;
}
