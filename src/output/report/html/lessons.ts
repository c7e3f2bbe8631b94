import type { Analysis, LessonScore, ReportedQuiz, WorkItem } from '../../../guess/report-types.js';
import { isForShuffle } from '../../../guess/worklist.js';
import { slotName } from '../../../language/slots/labels.js';
import { textLength } from '../../../language/width.js';
import type { AnswerableQuestion } from '../../../model/quiz.js';
import { maximum } from '../../../util/arithmetic.js';
import { groupBy } from '../../../util/group-by.js';
import { plural, printable } from '../../../util/phrase.js';
import { cueSummary, percent } from '../wording.js';
import { type Markup, markup } from './markup.js';
import { sortButton } from './sort-button.js';
import { LENGTH_STEPS } from './style.js';

function options({ options, answer }: AnswerableQuestion): Markup[] {
  const longest = Math.max(1, maximum(options.value.map(({ value }) => textLength(value))));
  return options.value.map(({ value, index }) => {
    const isAnswer = index === answer.index;
    const length = textLength(value);
    const slot = markup`<b>${slotName(index)}${isAnswer && markup`<span role="img" aria-label="the answer"> ✓</span>`}</b>`;
    return markup`<li${isAnswer && markup` class="answer"`}>${slot}<bdi>${value}</bdi><i class="w${Math.ceil((length / longest) * LENGTH_STEPS)}">${plural(length, 'char')}</i></li>`;
  });
}

function advice(item: WorkItem): Markup {
  return markup`<dl><dt>Line ${item.range.start.line}</dt><dd>${cueSummary(item)}.</dd>
    <dt>Target</dt><dd>${item.target.text}</dd>
    <dt>${item.rules.length > 1 ? 'Rules' : 'Rule'}</dt><dd class="rules">${item.rules.join(', ')}</dd></dl>`;
}

/** These findings are not on the worklist, because they need no rewrite. */
function positionAdvice({ findings }: ReportedQuiz): Markup[] {
  return findings
    .filter(isForShuffle)
    .map(
      ({ message, help }) => markup`<dl><dt>Positions</dt><dd>${message}${help && `; ${help}`}.</dd></dl>`,
    );
}

/** The part of a path that names the lesson: "06-rag" in "llm/06-rag/quiz.json" and in "llm/06-rag.json". */
function slug(file: string): string {
  const [name = '', folder = ''] = file.split('/').reverse();
  const stem = name.split('.')[0] ?? '';
  return /^quiz(?:_|$)/.test(stem) ? folder : stem;
}

function lesson(score: LessonScore, rank: number, reported: ReportedQuiz, work: readonly WorkItem[]): Markup {
  const byIndex = new Map(work.map((item) => [item.index, item]));
  const questions = reported.quiz.answerable.map((question) => {
    const item = byIndex.get(question.index);
    return markup`<li value="${question.index + 1}"><p><bdi>${question.question?.value}</bdi></p>
      <ul>${options(question)}</ul>${item && advice(item)}</li>`;
  });
  const folder = reported.quiz.folder ?? reported.quiz.path.split('/').at(-2);
  const name = score.title?.trim() || reported.quiz.lesson?.value.trim() || folder || score.file;
  const file = printable(score.file);
  // The id is the address that the script reads, so that a link also works without the script.
  const id = `lesson=${encodeURIComponent(file).replaceAll('%2F', '/')}`;
  return markup`<details class="lesson" id="${id}" data-file="${file}" data-slug="${slug(score.file)}"
    data-rank="${rank}" data-name="${name}" data-folder="${score.folder}"
    data-questions="${score.questions}" data-rewrite="${score.toRewrite}" data-score="${score.score}">
    <summary><span class="muted">${score.toRewrite > 0 ? rank : '–'}</span><span><bdi>${name}</bdi><small><bdi>${score.file}</bdi></small></span>
    <span class="number muted">${score.questions}<span class="unseen"> ${score.questions === 1 ? 'question' : 'questions'}</span></span>
    <span class="number ${score.toRewrite > 0 ? 'alarm' : 'muted'}">${score.toRewrite}<span class="unseen"> to rewrite</span></span>
    <span class="number"><span class="unseen">score </span>${percent(score.score, 0)}</span></summary>
    <a href="#${id}">Link to this lesson</a>${positionAdvice(reported)}<ol>${questions}</ol></details>`;
}

export function lessonList(analysis: Analysis, quizzes: ReadonlyMap<string, ReportedQuiz>): Markup {
  const work = groupBy(analysis.worklist, (item) => item.file);
  const rows = analysis.lessons.map((score, index) => {
    const reported = quizzes.get(score.file);
    return reported && lesson(score, index + 1, reported, work.get(score.file) ?? []);
  });
  return markup`<p class="missing" role="alert" hidden></p><div class="filters with-script">
    <input type="search" name="search" autocomplete="off" aria-label="Search lessons and questions" placeholder="Search lessons and questions">
    <select name="folder" autocomplete="off" aria-label="Folder"${analysis.folders.length < 2 && markup` hidden`}><option value="">All folders</option>
    ${analysis.folders.map(({ folder }) => markup`<option value="${folder}">${folder}</option>`)}</select>
    <label${analysis.worklist.length === 0 && markup` hidden`}><input type="checkbox" name="rewrite" autocomplete="off"> Only those to rewrite</label><output class="muted"></output></div>
    <div class="sorters" role="group" aria-label="Sort by">${sortButton('rank', 'Rank')}${sortButton('name', 'Lesson')}
    ${sortButton('questions', 'Questions')}${sortButton('rewrite', 'To rewrite')}${sortButton('score', 'Score')}</div>
    <div class="lessons">${rows}</div>
    <p class="empty" hidden>No lesson matches the search and the filters. <button type="button">Show all lessons</button></p>`;
}
