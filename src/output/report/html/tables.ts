import type { Analysis, FolderScores, StrategyScore } from '../../../guess/report-types.js';
import { formatCount, plural } from '../../../util/phrase.js';
import { workByFolder } from '../top-work.js';
import {
  GIVE_AWAY_NOTE,
  giveAwayRows,
  noGiveAways,
  percent,
  percentRange,
  strategyLabel,
  strategyMethod,
} from '../wording.js';
import { bar } from './charts.js';
import { type Markup, markup } from './markup.js';
import { sortButton } from './sort-button.js';

const HEAT_LEVELS = 5;
const BEATS_CHANCE = markup`<span class="unseen">, beats chance</span>`;

export function strategyTable({ strategies, chance }: Analysis): Markup {
  const rows = strategies.map(
    (
      result,
    ) => markup`<tr><th scope="row">${strategyLabel(result)}<small>${strategyMethod(result)}</small></th>
      <td class="wide">${bar(result.score, chance, result.beatsChance, result.interval)}</td>
      <td class="number ${result.beatsChance && 'alarm'}">${percent(result.score)}${result.beatsChance && BEATS_CHANCE}</td>
      <td class="number muted">${percentRange(result.interval)}</td></tr>`,
  );
  return markup`<table class="strategies"><thead><tr><th scope="col">Strategy</th>
    <th scope="col" class="wide">Against chance (${percent(chance)})</th>
    <th scope="col" class="number">Score</th><th scope="col" class="number">95% interval</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}

export function giveAwayTable(analysis: Analysis): Markup {
  const rows = giveAwayRows(analysis).map(
    ({ subject, marks, share, chance, questions }) => markup`<tr>
      <th scope="row">${subject}${marks === 'distractor' && markup`<small>a sign of a distractor</small>`}</th>
      <td class="number alarm">${percent(share, 0)}</td><td class="number muted">${percent(chance, 0)}</td>
      <td class="number muted">${formatCount(questions)}</td></tr>`,
  );
  if (rows.length === 0) return markup`<p class="note">${noGiveAways(analysis)}</p>`;
  return markup`<table><thead><tr><th scope="col">The answer…</th><th scope="col" class="number">Share</th>
    <th scope="col" class="number">Chance</th><th scope="col" class="number">Questions</th></tr></thead>
    <tbody>${rows}</tbody></table><p class="note below">${GIVE_AWAY_NOTE}</p>`;
}

function heatCell(result: StrategyScore, { chance }: FolderScores): Markup {
  const gain = Math.max(0, (result.score - chance) / (1 - chance));
  const tone = result.beatsChance ? `beats heat-${Math.ceil(gain * HEAT_LEVELS)}` : gain > 0.1 && 'heat-0';
  const detail = `${strategyLabel(result)}: ${percent(result.score)}, 95% interval ${percentRange(result.interval)}`;
  return markup`<td class="${tone}" title="${detail}" data-key="${result.id}" data-value="${result.score}">${percent(result.score, 0)}${result.beatsChance && BEATS_CHANCE}</td>`;
}

function folderRow(row: FolderScores, toRewrite: number): Markup {
  return markup`<tr><th scope="row" data-key="name" data-value="${row.folder}"><button type="button" disabled>${row.folder}</button>
    <small>${plural(row.questions, 'question')}, chance ${percent(row.chance, 0)}</small></th>
    <td class="${toRewrite > 0 && 'alarm'}" data-key="rewrite" data-value="${toRewrite}">${formatCount(toRewrite)}</td>
    ${row.strategies.map((result) => heatCell(result, row))}</tr>`;
}

export function heatMap(analysis: Analysis): Markup {
  const work = workByFolder(analysis);
  const headings = [
    sortButton('name', 'Folder'),
    sortButton('rewrite', 'To rewrite'),
    ...analysis.strategies.map(({ id }) => sortButton(id, strategyLabel({ id }))),
  ];
  return markup`<div class="scroll" role="region" tabindex="0" aria-label="Scores by folder"><table class="heat">
    <thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${analysis.folders.map((row) => folderRow(row, work.get(row.folder) ?? 0))}</tbody></table></div>`;
}
