import type { Comparison, QuestionChange } from '../../compare/types.js';
import { formatCount } from '../../util/phrase.js';
import { clip, markdownRow, markdownTable, pathAsUri } from '../ci-text.js';
import { escapeMarkdown } from '../escape.js';
import {
  contextOf,
  headline,
  MAX_TEXT_LENGTH,
  remarksOf,
  type Section,
  sectionsOf,
  textsOf,
} from './wording.js';

export interface MarkdownOptions {
  /** The path to show for a change's `file`. */
  readonly pathOf?: (file: string) => string;
  /** The address of the repository's files. With it, each place is a link. */
  readonly filesUrl?: string;
  /** The room for the tables' rows. The gravest changes get it first. */
  readonly maxBytes?: number;
  /** The marks before the title. */
  readonly heading?: string;
}

const LONGEST_LINE = 500;
const MAX_REMARKS = 20;
/** A longer table is folded away, unless it lists changed answers. */
const ROWS_UNFOLDED = 10;

const text = (value: string, limit = LONGEST_LINE): string => escapeMarkdown(clip(value, limit));

function rowOf(change: QuestionChange, { pathOf, filesUrl }: MarkdownOptions): string[] {
  const { kind, file, range, summary } = change;
  const path = pathOf?.(file) ?? file;
  const name = text(`${path}:${range.start.line}`);
  // A removed question's line is one of the base commit.
  const hasLink = filesUrl && kind !== 'question-removed';
  const context = contextOf(change);
  return [
    hasLink ? `[${name}](${filesUrl}/${pathAsUri(path)}#L${range.start.line})` : name,
    context ? `${text(context, MAX_TEXT_LENGTH)}<br>(${text(summary)})` : text(summary),
    ...textsOf(change).map((texts) => texts.map((one) => text(one, MAX_TEXT_LENGTH)).join('<br>')),
  ];
}

function sectionBlocks({ kind, title, changes }: Section, rows: readonly string[][]): string[] {
  const heading = `**${text(title)}** (\`${kind}\`)`;
  const hasTexts = kind !== 'translation-behind';
  const table = markdownTable(
    hasTexts ? ['Place', 'Change', 'Before', 'After'] : ['Place', 'Change'],
    hasTexts ? rows : rows.map((row) => row.slice(0, 2)),
  );
  const isFolded = rows.length > ROWS_UNFOLDED && kind !== 'answer-changed';
  const leftOut = changes.length - rows.length;
  return [
    heading,
    ...(rows.length === 0
      ? []
      : isFolded
        ? ['<details><summary>Show them</summary>', table, '</details>']
        : [table]),
    ...(leftOut > 0
      ? [`There is no room here for ${formatCount(leftOut)} of them. \`quiz-lint compare\` lists all.`]
      : []),
  ];
}

export function markdown(comparison: Comparison, options: MarkdownOptions = {}): string {
  let room = options.maxBytes ?? Infinity;
  const sections = sectionsOf(comparison).flatMap((section) => {
    const rows: string[][] = [];
    for (const change of section.changes) {
      const row = rowOf(change, options);
      if ((room -= Buffer.byteLength(markdownRow(row)) + 1) < 0) break;
      rows.push(row);
    }
    return sectionBlocks(section, rows);
  });
  const problems = [...comparison.failures.map(({ message }) => message), ...comparison.notes];
  const lines = (all: readonly string[]): string[] => [
    ...all.slice(0, MAX_REMARKS).map((line) => text(line)),
    ...(all.length > MAX_REMARKS ? [`And ${formatCount(all.length - MAX_REMARKS)} more.`] : []),
  ];
  const blocks = [
    `${options.heading ?? '##'} What changed in the quizzes`,
    headline(comparison),
    ...lines(problems).map((line) => `> ${line}`),
    ...sections,
    ...lines(remarksOf(comparison)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
