import pc from 'picocolors';
import type { ChangeKind } from '../../compare/kinds.js';
import type { Comparison } from '../../compare/types.js';
import { clip } from '../../util/phrase.js';
import { safeLine, safeText } from '../escape.js';
import type { Style } from '../format.js';
import { contextOf, headline, MAX_TEXT_LENGTH, remarksOf, sectionsOf, textsOf } from './wording.js';

const COLORS: Partial<Record<ChangeKind, 'red' | 'yellow'>> = {
  'answer-changed': 'red',
  'question-removed': 'yellow',
  'translation-behind': 'yellow',
};

const shown = (text: string): string => safeText(clip(text, MAX_TEXT_LENGTH));

export function* pretty(comparison: Comparison, { color }: Style): Iterable<string> {
  const colors = pc.createColors(color);
  for (const { kind, title, changes } of sectionsOf(comparison)) {
    yield `${colors.bold(colors[COLORS[kind] ?? 'cyan'](kind))}: ${colors.bold(safeText(title))}\n`;
    for (const change of changes) {
      const { file, range, summary } = change;
      const [before = [], after = []] = textsOf(change);
      const context = contextOf(change);
      yield `  ${safeLine(`${file}:${range.start.line}:${range.start.column}`)}: ${safeText(summary)}\n`;
      if (context) yield `    ${colors.dim(`Q ${shown(context)}`)}\n`;
      for (const text of before) yield `    ${colors.red(`- ${shown(text)}`)}\n`;
      for (const text of after) yield `    ${colors.green(`+ ${shown(text)}`)}\n`;
    }
    yield '\n';
  }
  for (const remark of remarksOf(comparison)) yield `${safeLine(remark)}\n`;
  yield `${colors.bold(headline(comparison))}\n`;
}
