import { normalLanguageCode } from '../language/language-code.js';
import { hasSeveralAnswers } from '../model/question.js';
import { groupBy } from '../util/group-by.js';
import { compareText } from '../util/phrase.js';
import { analyse } from './analyse.js';
import type { Analysis, ExceededScore, Report, ReportedQuiz } from './report-types.js';

export type { ExceededScore, Report, ReportedQuiz } from './report-types.js';

/** How well a learner who knows nothing would score: on the source files, and on each language apart. */
export function buildReport(inputs: readonly ReportedQuiz[]): Report {
  const playable = inputs.filter(({ quiz }) => quiz.answerable.length > 0 || hasSeveralAnswers(quiz));
  const byLanguage = groupBy(playable, ({ quiz }) => normalLanguageCode(quiz.translation?.language ?? ''));
  const translations = [...byLanguage]
    .filter(([language]) => language !== '')
    .sort(([a], [b]) => compareText(a, b))
    .map(([language, files]) => ({ language, ...analyse(files) }));
  return { version: 1, ...analyse(byLanguage.get('') ?? []), translations };
}

/** The source and each language, leaving out any with no questions. */
export function analysesOf(report: Report): (Analysis & { readonly language?: string })[] {
  return [report, ...report.translations].filter(({ questions }) => questions > 0);
}

/** The worst case, if in any language the best strategy is over the limit by more than sampling noise. */
export function exceedsMaxScore(report: Report, limit: number): ExceededScore | undefined {
  let worst: ExceededScore | undefined;
  for (const { best, language } of analysesOf(report)) {
    if (!best || best.interval[0] <= (worst?.low ?? limit)) continue;
    worst = { strategy: best.id, score: best.score, low: best.interval[0], ...(language && { language }) };
  }
  return worst;
}
