import { analysesOf, buildReport } from '../guess/report.js';
import { groupBy } from '../util/group-by.js';
import { compareText } from '../util/phrase.js';
import type { BlindScore, QuestionInFile, SideScore } from './types.js';

/** By language, with the empty name for the sources. */
function scoresOf(questions: readonly QuestionInFile[]): Map<string, SideScore> {
  const quizzes = [...groupBy(questions, ({ revision }) => revision)].map(([revision, members]) => {
    const changed = new Set(members.map(({ question }) => question));
    const answerable = revision.quiz.answerable.filter((question) => changed.has(question));
    return { ...revision, quiz: { ...revision.quiz, answerable }, findings: [], margins: [] };
  });
  return new Map(
    analysesOf(buildReport(quizzes)).flatMap(({ language = '', questions, chance, best }) =>
      best ? [[language, { questions, chance, best }]] : [],
    ),
  );
}

/** What the report's best strategy scores on these questions alone. */
export function blindScores(olds: readonly QuestionInFile[], news: readonly QuestionInFile[]): BlindScore[] {
  const [before, after] = [scoresOf(olds), scoresOf(news)];
  return [...new Set([...before.keys(), ...after.keys()])].sort(compareText).map((language) => ({
    language: language || undefined,
    before: before.get(language),
    after: after.get(language),
  }));
}
