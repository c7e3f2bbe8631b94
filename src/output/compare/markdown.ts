import type { Comparison, QuestionChange } from '../../compare/types.js';
import { formatCount } from '../../util/phrase.js';
import { markdownPlace, markdownTable, markdownText, rowsThatFit } from '../markdown.js';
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

const MAX_REMARKS = 20;
/** A longer table is folded away, unless it lists changed answers. */
const ROWS_UNFOLDED = 10;

function rowOf(change: QuestionChange, { pathOf, filesUrl }: MarkdownOptions): string[] {
  const { kind, file, range, summary } = change;
  // A removed question's line is one of the base commit.
  const url = kind === 'question-removed' ? undefined : filesUrl;
  const context = contextOf(change);
  return [
    markdownPlace(pathOf?.(file) ?? file, range.start.line, url),
    context
      ? `${markdownText(context, MAX_TEXT_LENGTH)}<br>(${markdownText(summary)})`
      : markdownText(summary),
    ...textsOf(change).map((texts) => texts.map((one) => markdownText(one, MAX_TEXT_LENGTH)).join('<br>')),
  ];
}

function sectionBlocks({ kind, title, changes }: Section, rows: readonly string[][]): string[] {
  const heading = `**${markdownText(title)}** (\`${kind}\`)`;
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
  const room = { bytes: options.maxBytes ?? Infinity };
  const sections = sectionsOf(comparison).flatMap((section) =>
    sectionBlocks(
      section,
      rowsThatFit(section.changes, (change) => rowOf(change, options), room),
    ),
  );
  const problems = [...comparison.failures.map(({ message }) => message), ...comparison.notes];
  const lines = (all: readonly string[]): string[] => [
    ...all.slice(0, MAX_REMARKS).map((line) => markdownText(line)),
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
