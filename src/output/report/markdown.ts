import { analysesOf } from '../../guess/report.js';
import type { Analysis, Report, StrategyScore } from '../../guess/report-types.js';
import { formatCount, plural, quote } from '../../util/phrase.js';
import { escapeMarkdown } from '../escape.js';
import { markdownTable } from '../markdown.js';
import { topWork, workByFolder } from './top-work.js';
import { headline, SHUFFLE_ADVICE, shuffleCommand, worklistExtent, worklistTitle } from './verdict.js';
import {
  cueSummary,
  extent,
  GIVE_AWAY_NOTE,
  giveAwayRows,
  languageTitle,
  noGiveAways,
  NOTHING_TO_SCORE,
  percent,
  percentRange,
  strategyLabel,
} from './wording.js';

// With details for the first language alone, this keeps the report within the size of a pull request comment.
const WORK_SHOWN = { lessons: 10, questions: 30 };
const BAR_CELLS = 20;

const score = ({ score, beatsChance }: StrategyScore): string =>
  beatsChance ? `**${percent(score)}**` : percent(score);

function strategies({ strategies, chance }: Analysis): string[] {
  const rows = strategies.map((result) => [
    strategyLabel(result),
    score(result),
    percentRange(result.interval),
    percent(chance),
    '█'.repeat(Math.round(result.score * BAR_CELLS)),
  ]);
  return [
    markdownTable(['Strategy', '>Score', '>95% interval', '>Chance', ''], rows),
    'A score in bold beats chance, even allowing for the number of strategies tried.',
  ];
}

function giveAways(analysis: Analysis): string[] {
  const rows = giveAwayRows(analysis).map(({ subject, share, chance, questions }) => [
    escapeMarkdown(subject),
    percent(share),
    percent(chance),
    formatCount(questions),
  ]);
  const headings = ['The answer…', '>Share', '>Chance', '>Questions'];
  return [
    '### Give-aways',
    ...(rows.length > 0 ? [markdownTable(headings, rows), GIVE_AWAY_NOTE] : [noGiveAways(analysis)]),
  ];
}

function folders(analysis: Analysis): string[] {
  const { folders, strategies } = analysis;
  if (folders.length < 2) return [];
  const work = workByFolder(analysis);
  const summary = folders.flatMap(({ folder, questions, best, chance }) =>
    best
      ? [
          [
            escapeMarkdown(folder),
            formatCount(questions),
            formatCount(work.get(folder) ?? 0),
            strategyLabel(best),
            score(best),
            percentRange(best.interval),
            percent(chance),
          ],
        ]
      : [],
  );
  return [
    '### Folders',
    markdownTable(
      ['Folder', '>Questions', '>To rewrite', 'Best strategy', '>Score', '>95% interval', '>Chance'],
      summary,
    ),
    '<details><summary>Every strategy by folder</summary>',
    markdownTable(
      ['Folder', ...strategies.map(({ id }) => `>${strategyLabel({ id })}`)],
      folders.map((row) => [escapeMarkdown(row.folder), ...row.strategies.map(score)]),
    ),
    '</details>',
  ];
}

function worklist(analysis: Analysis): string[] {
  const top = topWork(analysis, WORK_SHOWN);
  const more = analysis.worklist.length - top.flatMap(({ items }) => items).length;
  return [
    `### ${worklistTitle(analysis)}`,
    worklistExtent(analysis),
    ...top.flatMap(({ lesson, items }) => [
      `#### ${escapeMarkdown(lesson.file)} (${formatCount(lesson.toRewrite)} of ${plural(lesson.questions, 'question')})`,
      markdownTable(
        ['>Line', 'Question', 'Cues', 'Target'],
        items.map((item) =>
          [String(item.range.start.line), quote(item.question, 120), cueSummary(item), item.target.text].map(
            escapeMarkdown,
          ),
        ),
      ),
    ]),
    ...(more > 0 ? [`${formatCount(more)} more are listed by \`--format html\` and \`--format json\`.`] : []),
  ];
}

function analysisBlocks(analysis: Analysis, title: string, isBrief: boolean): string[] {
  const shuffle = shuffleCommand(analysis);
  return [
    `## ${escapeMarkdown(title)}`,
    `**${headline(analysis)}** (${extent(analysis)})`,
    ...(shuffle ? [`${SHUFFLE_ADVICE} \`${shuffle}\`.`] : []),
    '### Strategies',
    ...strategies(analysis),
    ...(isBrief ? [] : [...giveAways(analysis), ...folders(analysis), ...worklist(analysis)]),
  ];
}

export function formatMarkdown(report: Report): string {
  const blocks = analysesOf(report).flatMap((analysis, index) =>
    analysisBlocks(analysis, languageTitle(analysis.language), index > 0),
  );
  return `${blocks.join('\n\n') || NOTHING_TO_SCORE}\n`;
}
