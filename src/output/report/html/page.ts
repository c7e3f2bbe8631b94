import { createHash } from 'node:crypto';
import { analysesOf } from '../../../guess/report.js';
import type { Analysis, Report, ReportedQuiz } from '../../../guess/report-types.js';
import { isForShuffle } from '../../../guess/worklist.js';
import { formatCount, plural } from '../../../util/phrase.js';
import { headline, SHUFFLE_ADVICE, shuffleCommand, standing, worklistExtent } from '../verdict.js';
import { languageTitle, NOTHING_TO_SCORE, percent, percentRange, strategyMethod } from '../wording.js';
import { lengthChart, positionChart } from './charts.js';
import { lessonList } from './lessons.js';
import { type Markup, markup } from './markup.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';
import { giveAwayTable, heatMap, strategyTable } from './tables.js';

/** Allows the page's own style and script, and nothing else: no other code, and no request of any kind. */
function securityPolicy(): string {
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return `default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}

type LanguageAnalysis = Analysis & { readonly language?: string };

function hero(analysis: LanguageAnalysis): Markup {
  const { best, chance, questions, files, worklist } = analysis;
  const facts = {
    ...(analysis.language && { Language: analysis.language }),
    Chance: percent(chance),
    Questions: formatCount(questions),
    Lessons: formatCount(files),
    'To rewrite': formatCount(worklist.length),
  };
  return markup`<section class="hero ${standing(analysis)}">
    ${best && markup`<p class="score">${percent(best.score)}<small>best blind score, 95% interval ${percentRange(best.interval)}</small></p>`}
    <h2>${headline(analysis)}</h2>
    <dl>${Object.entries(facts).map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    </section>`;
}

function folderSection(analysis: Analysis): Markup {
  return markup`<section><h3>Folders</h3>
    <p class="note">A score in bold beats chance, and the stronger its colour, the further. One on grey is high, but could be luck.
    <span class="with-script">Choose a heading to sort by it, or a folder to list its lessons.</span></p>
    ${heatMap(analysis)}</section>`;
}

function lessonsNote(analysis: Analysis): Markup {
  const { best, worklist } = analysis;
  return markup`<p class="note">${worklistExtent(analysis)}
    ${worklist.length > 0 && 'Rank 1 is the lesson to rewrite first.'}
    ${best && `Scores come from ${strategyMethod(best)}; in a single lesson, a high one can be luck.`}</p>`;
}

function panel(analysis: LanguageAnalysis, quizzes: ReadonlyMap<string, ReportedQuiz>): Markup {
  const own = analysis.lessons.flatMap(({ file }) => quizzes.get(file) ?? []);
  const shuffle = shuffleCommand(analysis);
  const slotsNote = shuffle
    ? markup`${SHUFFLE_ADVICE} <code>${shuffle}</code>.`
    : 'Over all questions, no pattern in the positions is beyond luck.';
  const patterned = own.filter(({ findings }) => findings.some(isForShuffle)).length;
  const lessonSlotsNote =
    !shuffle &&
    patterned > 0 &&
    markup` But ${plural(patterned, 'lesson has', 'lessons have')} a pattern: see <code>quiz-lint shuffle</code>.`;
  return markup`<article aria-label="${languageTitle(analysis.language)}" data-language="${analysis.language}">
    ${hero(analysis)}
    <section><h3>Strategies</h3>
    <p class="note">The dashed line is chance and the solid line the 95% interval. An orange bar beats chance, even
    allowing for the number of strategies tried.</p>${strategyTable(analysis)}</section>
    <div class="pair"><div class="stack">
    <section><h3>Give-aways</h3>${giveAwayTable(analysis)}</section>
    ${analysis.positions.length > 0 && markup`<section><h3>Answer positions</h3><p class="note">${slotsNote}${lessonSlotsNote}</p>${positionChart(analysis)}</section>`}</div>
    <section class="plot"><h3>Answer length</h3>${lengthChart(own, analysis)}</section></div>
    ${analysis.folders.length > 1 && folderSection(analysis)}
    <section><h3>Lessons</h3>${lessonsNote(analysis)}
    ${lessonList(analysis, quizzes)}</section></article>`;
}

export function formatHtml(report: Report, quizzes: readonly ReportedQuiz[], course?: string): string {
  const analyses = analysesOf(report);
  const byFile = new Map(quizzes.map((reported) => [reported.file, reported]));
  const tabs = analyses.map(
    ({ language, best }) =>
      markup`<button type="button">${language ?? 'Source'} · ${percent(best?.score ?? 0, 0)}</button>`,
  );
  const panels = analyses.map((analysis) => panel(analysis, byFile));
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${{ html: securityPolicy() }}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${course && `${course} · `}Guessability · quiz-lint report</title>
    <style>${{ html: STYLE }}</style></head>
    <body><header><h1>${course && markup`<bdi>${course}</bdi> `}<small>quiz-lint report · How far does guessing get a learner?</small></h1>
    ${report.translations.length > 0 && markup`<nav aria-label="Language">${tabs}</nav>`}</header>
    <main>${panels.length > 0 ? panels : markup`<section>${NOTHING_TO_SCORE}</section>`}</main>
    <footer>A score is the share of questions answered right, with ties split evenly. The headline's interval is
    wider than its strategy's own, because it was picked as the best of several. The learned model is scored only
    on files that it was not trained on. Lengths are in characters, and a wide one, as in Chinese, counts as two.</footer>
    <script>${{ html: SCRIPT }}</script></body></html>
    `.html;
}
