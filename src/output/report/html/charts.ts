import type { Analysis, Interval, ReportedQuiz, StrategyScore } from '../../../guess/report-types.js';
import { slotName } from '../../../language/slots/labels.js';
import { textLength } from '../../../language/width.js';
import { maximum } from '../../../util/arithmetic.js';
import { formatCount, plural } from '../../../util/phrase.js';
import { percent } from '../wording.js';
import { type Markup, markup } from './markup.js';

const MAX_SLOTS_SHOWN = 12;

/** A bar from 0 to 100%. It is SVG because the page's security policy allows no `style` attribute. */
export function bar(share: number, chance: number, alarming: boolean, interval?: Interval): Markup {
  const [low, high] = interval?.map((end) => percent(end)) ?? [];
  return markup`<svg class="bar" aria-hidden="true">
    <rect class="track" y="4" width="100%" height="14" rx="3"/>
    <rect class="${alarming ? 'hot' : 'calm'}" y="4" width="${percent(share)}" height="14" rx="3"/>
    ${interval && markup`<line class="whisker" x1="${low}" x2="${high}" y1="11" y2="11"/>`}
    <line class="chance" x1="${percent(chance)}" x2="${percent(chance)}" y2="22"/>
  </svg>`;
}

export function positionChart({ positions, strategies }: Analysis): Markup {
  const favourite = strategies.find(({ id, beatsChance }) => id === 'position' && beatsChance)?.slot;
  const rows = positions.slice(0, MAX_SLOTS_SHOWN).map(
    ({ share, chance }, slot) => markup`<tr><th scope="row">${slotName(slot)}</th>
      <td class="wide">${bar(share, chance, slot === favourite)}</td>
      <td class="number">${percent(share)}</td><td class="number muted">${percent(chance)}</td></tr>`,
  );
  return markup`<table><thead><tr><th scope="col">Slot</th><td></td>
    <th scope="col" class="number">Answers</th><th scope="col" class="number">Chance</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}

const PLOT = { left: 52, top: 10, width: 356, height: 300 };
const TICKS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10000];

/** Leads from the dots to the score of the strategy, so that the page has one percentage for it. */
function lengthSummary(
  points: readonly { answer: number; distractor: number }[],
  longest: StrategyScore | undefined,
  chance: number,
): string {
  const longer = points.filter(({ answer, distractor }) => answer > distractor).length;
  const tied = points.filter(({ answer, distractor }) => answer === distractor).length;
  const counts = `The answer is longer than every distractor in ${formatCount(longer)} of ${plural(points.length, 'question')}${tied > 0 ? `, and ties with the longest in ${formatCount(tied)}` : ''}.`;
  if (!longest) return counts;
  const doubt = !longest.beatsChance && longest.score > chance ? ' Luck could explain the difference.' : '';
  return `${counts} ${tied > 0 ? 'With ties split evenly,' : 'So'} picking the longest scores ${percent(longest.score)}, where chance is ${percent(chance)}.${doubt}`;
}

/** A dot for each question: its answer's length against its longest distractor's, on log scales. */
export function lengthChart(quizzes: readonly ReportedQuiz[], { strategies, chance }: Analysis): Markup {
  const points = quizzes.flatMap(({ quiz }) =>
    quiz.answerable.map(({ answer, distractors }) => ({
      answer: textLength(answer.value),
      distractor: maximum(distractors.map(({ value }) => textLength(value))),
    })),
  );
  const limit = 1.15 * Math.max(10, maximum(points.map((point) => Math.max(point.answer, point.distractor))));
  const scale = (length: number): number => Math.log(length + 1) / Math.log(limit + 1);
  const x = (length: number): number => Math.round(PLOT.left + scale(length) * PLOT.width);
  const y = (length: number): number => Math.round(PLOT.top + (1 - scale(length)) * PLOT.height);
  // Dots on one pixel are drawn once, which bounds the page however many questions there are.
  const dots = (shown: typeof points): Markup[] =>
    [...new Set(shown.map((point) => `cx="${x(point.distractor)}" cy="${y(point.answer)}"`))].map(
      (place) => ({
        html: `<circle ${place} r="2.5"/>`,
      }),
    );
  const grid = TICKS.filter((tick) => tick < limit).map(
    (tick) => markup`<path class="grid" d="M${x(tick)} ${y(0)}V${y(limit)}M${x(0)} ${y(tick)}H${x(limit)}"/>
      <text x="${x(tick)}" y="${y(0) + 16}" text-anchor="middle">${tick}</text>
      <text x="${x(0) - 6}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  const above = points.filter((point) => point.answer > point.distractor);
  const longest = strategies.find(({ id }) => id === 'longest');
  const summary = lengthSummary(points, longest, chance);
  return markup`<p class="note">${summary}</p>
    <svg class="scatter" viewBox="0 0 420 348" role="img" aria-label="A dot for each question. ${summary}">${grid}
    <g class="calm">${dots(points.filter((point) => point.answer <= point.distractor))}</g>
    <g class="${longest?.beatsChance ? 'hot' : 'calm'}">${dots(above)}</g>
    <path class="chance" d="M${x(0)} ${y(0)}L${x(limit)} ${y(limit)}"/>
    <text x="${x(0) + 8}" y="${y(limit) + 16}">Answer is longest</text>
    <text x="${x(limit) - 8}" y="${y(0) - 8}" text-anchor="end">A distractor is longest</text>
    <text x="${PLOT.left + PLOT.width / 2}" y="344" text-anchor="middle">Length of the longest distractor, in characters</text>
    <text transform="translate(11 ${PLOT.top + PLOT.height / 2}) rotate(-90)" text-anchor="middle">Length of the answer, in characters</text>
    </svg>`;
}
