import pc from 'picocolors';
import { analysesOf } from '../../guess/report.js';
import type { Analysis, Report, StrategyScore } from '../../guess/report-types.js';
import { displayWidth } from '../../language/width.js';
import { maximum } from '../../util/arithmetic.js';
import { formatCount, plural, quote } from '../../util/phrase.js';
import { safeLine, safeText } from '../escape.js';
import { topWork } from './top-work.js';
import {
  headline,
  SHUFFLE_ADVICE,
  shuffleCommand,
  standing,
  worklistExtent,
  worklistTitle,
} from './verdict.js';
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

interface Terminal {
  readonly colors: ReturnType<typeof pc.createColors>;
  readonly width: number;
}

const MIN_WIDTH = 48;
const MAX_WIDTH = 110;
const MIN_BAR = 8;
const MAX_BAR = 40;
const WORK_SHOWN = { lessons: 3, questions: 6 };

const pad = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - displayWidth(text)));

/** Cuts a path to `width` columns. It keeps the end, which tells folders apart. */
function cropStart(text: string, width: number): string {
  if (displayWidth(text) <= width) return text;
  const characters = [...text].slice(-width);
  while (displayWidth(characters.join('')) >= width) characters.shift();
  return `…${characters.join('')}`;
}

function wrap(text: string, { width }: Terminal, indent = '', hanging = indent): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of safeText(text).split(' ')) {
    if (line && displayWidth(`${line} ${word}`) <= width) {
      line += ` ${word}`;
    } else {
      if (line) lines.push(line);
      line = (lines.length === 0 ? indent : hanging) + word;
    }
  }
  return [...lines, line].map(safeLine);
}

/** A bar from 0 to 100% with a tick at chance. The part past the tick is red if the score clearly beats chance. */
function bar(
  { score, beatsChance }: StrategyScore,
  chance: number,
  cells: number,
  { colors }: Terminal,
): string {
  const tick = Math.round(chance * cells);
  const drawn = '█'.repeat(Math.round(score * cells)).padEnd(cells, ' ');
  return colors.dim(drawn.slice(0, tick)) + '│' + (beatsChance ? colors.red : colors.dim)(drawn.slice(tick));
}

interface ScoreRow {
  readonly label: string;
  readonly result: StrategyScore;
  readonly chance: number;
  readonly note?: string;
}

function scoreTable(title: string, rows: readonly ScoreRow[], terminal: Terminal): string[] {
  const { colors, width } = terminal;
  const figures = (score: string, flag: string, range: string, chance: string): string =>
    `${score.padStart(6)}${flag} ${range.padStart(12)} ${chance.padStart(6)}`;
  const noteWidth = maximum(rows.map(({ note }) => (note ? note.length + 2 : 0)));
  const room = width - figures('', ' ', '', '').length - noteWidth - 5;
  const longestLabel = maximum([title.length - 2, ...rows.map(({ label }) => displayWidth(label))]);
  const labelWidth = Math.min(longestLabel, Math.max(16, room - MIN_BAR));
  const cells = room - labelWidth < MIN_BAR ? 0 : Math.min(MAX_BAR, room - labelWidth);
  const gap = ' '.repeat(labelWidth + 3 - title.length + (cells && cells + 2));
  return [
    colors.bold(title) + gap + colors.dim(figures('score', ' ', '95% interval', 'chance')),
    ...rows.map(({ label, result, chance, note }) => {
      const name = pad(safeLine(cropStart(label, labelWidth)), labelWidth);
      const drawing = cells ? `${bar(result, chance, cells, terminal)} ` : '';
      const flag = result.beatsChance ? '*' : ' ';
      const numbers = figures(percent(result.score), flag, percentRange(result.interval), percent(chance));
      return `  ${name} ${drawing}${result.beatsChance ? numbers : colors.dim(numbers)}${note ? `  ${note}` : ''}`;
    }),
  ];
}

function strategies({ strategies, chance }: Analysis, terminal: Terminal): string[] {
  const rows = strategies.map((result) => ({ label: strategyLabel(result), result, chance }));
  const legend = '│ is chance. * beats chance, even allowing for the number of strategies tried.';
  return [
    ...scoreTable('Strategies', rows, terminal),
    ...wrap(legend, terminal, '  ').map(terminal.colors.dim),
  ];
}

function giveAways(analysis: Analysis, terminal: Terminal): string[] {
  const { bold, dim } = terminal.colors;
  const rows = giveAwayRows(analysis);
  if (rows.length === 0) return [bold('Give-aways'), ...wrap(noGiveAways(analysis), terminal, '  ')];
  const figures = (share: string, chance: string, questions: string): string =>
    `${share.padStart(10)}${chance.padStart(8)}${questions.padStart(11)}`;
  const heading = 'The answer…';
  const longest = maximum([heading.length, ...rows.map(({ subject }) => displayWidth(subject))]);
  const width = Math.min(longest, terminal.width - figures('', '', '').length - 2);
  return [
    bold('Give-aways'),
    dim(`  ${pad(heading, width)}${figures('share', 'chance', 'questions')}`),
    ...rows.flatMap(({ subject, share, chance, questions }) => {
      const lines = wrap(subject, { ...terminal, width: width + 2 }, '  ', '    ');
      const last = pad(lines.pop() ?? '', width + 2);
      return [...lines, last + figures(percent(share, 0), percent(chance, 0), formatCount(questions))];
    }),
    ...wrap(GIVE_AWAY_NOTE, terminal, '  ').map(dim),
  ];
}

function folders({ folders }: Analysis, terminal: Terminal): string[] {
  if (folders.length < 2) return [];
  const rows = folders.flatMap(({ folder, best, chance }) =>
    best
      ? [
          {
            label: safeText(folder),
            result: best,
            chance,
            note: terminal.width >= 100 ? strategyLabel(best) : '',
          },
        ]
      : [],
  );
  return scoreTable('Best by folder', rows, terminal);
}

function worklist(analysis: Analysis, terminal: Terminal): string[] {
  const { bold, cyan, dim, green } = terminal.colors;
  const lines = [bold(worklistTitle(analysis)), ...wrap(worklistExtent(analysis), terminal, '  ')];
  let shown = 0;
  for (const { lesson, items } of topWork(analysis, WORK_SHOWN)) {
    const share = `${formatCount(lesson.toRewrite)} of ${plural(lesson.questions, 'question')}`;
    lines.push(
      '',
      `  ${bold(safeLine(lesson.title ? quote(lesson.title, 56) : lesson.file))} ${dim(`(${share})`)}`,
    );
    for (const item of items) {
      const { file, range, question, target } = item;
      lines.push(
        `    ${cyan(safeLine(`${file}:${range.start.line}:${range.start.column}`))}`,
        ...wrap(quote(question, terminal.width - 8), terminal, '      '),
        ...wrap(`cues: ${cueSummary(item)}`, terminal, '      ', '        ').map(dim),
        ...wrap(`target: ${target.text}`, terminal, '      ', '        ').map(green),
      );
    }
    shown += items.length;
  }
  const more = analysis.worklist.length - shown;
  if (more > 0)
    lines.push(
      '',
      ...wrap(`${formatCount(more)} more are listed by --format html and --format json.`, terminal, '  '),
    );
  return lines;
}

function analysisBlocks(analysis: Analysis, title: string, terminal: Terminal): string[][] {
  const { bold, dim, green, red, yellow } = terminal.colors;
  const shuffle = shuffleCommand(analysis);
  const tone = { guessable: red, unclear: yellow, fair: green }[standing(analysis)];
  return [
    [
      `${bold(safeLine(title))} ${dim(`(${extent(analysis)})`)}`,
      ...wrap(headline(analysis), terminal).map(tone),
    ],
    strategies(analysis, terminal),
    giveAways(analysis, terminal),
    folders(analysis, terminal),
    worklist(analysis, terminal),
    shuffle ? wrap(`${SHUFFLE_ADVICE} "${shuffle}".`, terminal) : [],
  ];
}

export function formatPretty(report: Report, color: boolean, columns: number): string {
  const terminal = {
    colors: pc.createColors(color),
    width: Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, columns)),
  };
  const blocks = analysesOf(report).flatMap((analysis) =>
    analysisBlocks(analysis, languageTitle(analysis.language), terminal),
  );
  const text = blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
  return `${text || NOTHING_TO_SCORE}\n`;
}
