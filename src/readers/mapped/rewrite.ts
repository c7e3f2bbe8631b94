import { BadEdit } from '../../model/edit.js';
import { attempt } from '../../util/errors.js';
import { respell } from '../json/respell.js';
import type { ScalarNode, Syntax } from '../tree/tree.js';

/** What some version of YAML reads as other than text, or can't read, unless it is in quotes. */
const NEEDS_QUOTES = /^(?:[^\p{L}]|(?:y|n|yes|no|on|off|true|false|null)$)|: | #|[,[\]{}\n]|[\s:]$/iu;

/** Replaces each line where it stands, so that indentation, quotes and line ends stay. */
function replaceLines(written: string, old: string, value: string, from: number): string | undefined {
  const [oldLines, newLines] = [old.split('\n'), value.split('\n')];
  if (oldLines.length !== newLines.length) return undefined;
  let result = written.slice(0, from);
  for (const [index, line] of oldLines.entries()) {
    const at = written.indexOf(line, from);
    if (at < 0) return undefined;
    result += written.slice(from, at) + newLines[index];
    from = at + line.length;
  }
  return result + written.slice(from);
}

/** How to write `value` in place of a scalar, in the style of the text that is `written` there. */
export function rewriteScalar(
  syntax: Syntax['name'],
  written: string,
  node: ScalarNode,
  value: string,
): string {
  const opening = syntax === 'Markdown' ? '' : (/^(?:"""|'''(?!')|["']|[|>].*)/.exec(written)?.[0] ?? '');
  if (opening === '"') return attempt(() => respell(written, value)) ?? JSON.stringify(value);
  if (syntax === 'YAML' && opening.startsWith("'") && !value.includes('\n'))
    return `'${value.replaceAll("'", "''")}'`;
  if (syntax !== 'Markdown' && opening === '') {
    // A number, or a letter in "A, C", stays bare.
    const staysBare = /^\d+$/.test(node.text) ? /^\d+$/.test(value) : /^[a-mo-xz]$/i.test(value);
    if (staysBare) return value;
    if (syntax !== 'YAML' || (NEEDS_QUOTES.test(value) && !isHarmless(node.text, value)))
      return JSON.stringify(value);
  }
  const result = replaceLines(written, node.text, value, opening.length);
  if (result === undefined)
    throw new BadEdit('the text has escapes or folded lines, which the change would lose');
  return result;
}

/** A comma or a bracket that a bare text had before shows that it may have one. */
const isHarmless = (old: string, value: string): boolean =>
  /[,[\]{}]/.test(old) && !NEEDS_QUOTES.test(value.replace(/(?<=.)[,[\]{}]/g, 'x'));
