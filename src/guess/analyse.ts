import { sum } from '../util/arithmetic.js';
import { groupBy } from '../util/group-by.js';
import { compareText } from '../util/phrase.js';
import { chooseFolders } from './folders.js';
import { findGiveAwayCues } from './give-away-cues.js';
import { findGiveAwayPhrases } from './give-away-phrases.js';
import { learnedStrategy, reasonToSkip } from './learned.js';
import { type Lesson, type MeasuredQuestion, readLesson, withoutCopies } from './lessons.js';
import { collectNgrams } from './ngrams.js';
import type { Analysis, ReportedQuiz } from './report-types.js';
import { roundShare } from './statistics.js';
import { fixedStrategies, scoreStrategies, slotUses, type Strategy } from './strategies.js';
import { lessonWork, rewritePriority } from './worklist.js';

const questionsOf = (lessons: readonly Lesson[]): MeasuredQuestion[] =>
  lessons.flatMap((lesson) => lesson.questions);

function rankLessons(
  byFolder: ReadonlyMap<string, readonly Lesson[]>,
  best: Strategy | undefined,
): Pick<Analysis, 'lessons' | 'worklist'> {
  const ranked = [...byFolder]
    .flatMap(([folder, lessons]) =>
      lessons.map((lesson) => {
        const { input, questions } = lesson;
        const work = lessonWork(input);
        const title = input.quiz.title?.value;
        const summary = {
          file: input.file,
          ...(title && { title }),
          folder,
          questions: questions.length,
          score: roundShare(sum(questions, (question) => best?.credit(question) ?? 0) / questions.length),
          toRewrite: work.length,
        };
        return { summary, work, weight: sum(work, rewritePriority), path: input.quiz.path };
      }),
    )
    .sort((a, b) => b.weight - a.weight || compareText(a.path, b.path));
  return { lessons: ranked.map(({ summary }) => summary), worklist: ranked.flatMap(({ work }) => work) };
}

/** Scores every strategy on the quizzes of one language. */
export function analyse(all: readonly ReportedQuiz[]): Analysis {
  const inputs = all.filter(({ quiz }) => quiz.answerable.length > 0);
  const severalAnswers = sum(
    all,
    ({ quiz }) => quiz.questions.filter(({ answers }) => answers.length > 1).length,
  );
  const lessons = inputs
    .map(readLesson)
    .sort((a, b) => a.hash - b.hash || compareText(a.input.quiz.path, b.input.quiz.path));
  const questions = questionsOf(lessons);
  const distinct = withoutCopies(questions);
  const ngrams = collectNgrams(questions);

  const quizzes = lessons.flatMap((lesson) => lesson.quizzes);
  const skipped = reasonToSkip(quizzes.length, distinct.length);
  const learned = skipped ? [] : [learnedStrategy(quizzes, ngrams)];
  const strategies = [...fixedStrategies(questions), ...learned];
  const scores = scoreStrategies(strategies, questions);
  const best = strategies.find(({ id }) => id === scores.best?.id);

  const phrases = skipped ? [] : findGiveAwayPhrases(ngrams, new Set(distinct));
  const cues = skipped ? [] : findGiveAwayCues(distinct, phrases);

  const folderOf = chooseFolders(inputs);
  const byFolder = groupBy(lessons, ({ input }) => folderOf.get(input) ?? '.');
  const folders = [...byFolder].map(([folder, members]) => {
    const own = questionsOf(members);
    const ownScores = scoreStrategies([...fixedStrategies(own), ...learned], own, byFolder.size);
    return { folder, files: members.length, ...ownScores };
  });

  return {
    files: lessons.length,
    ...scores,
    ...(severalAnswers > 0 && { severalAnswers }),
    learned: { ...(skipped && { skipped }), cues, phrases: phrases.map(({ giveAway }) => giveAway) },
    positions: slotUses(questions),
    folders: folders.sort((a, b) => compareText(a.folder, b.folder)),
    ...rankLessons(byFolder, best),
  };
}
