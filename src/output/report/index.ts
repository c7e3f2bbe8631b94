import type { Report, ReportedQuiz } from '../../guess/report-types.js';
import { safeJson } from '../escape.js';
import type { Style } from '../format.js';
import { formatHtml } from './html/page.js';
import { formatMarkdown } from './markdown.js';
import { formatPretty } from './pretty.js';

export type ReportFormat = 'pretty' | 'json' | 'markdown' | 'html';

export interface ReportInput extends Style {
  readonly report: Report;
  readonly quizzes: readonly ReportedQuiz[];
  /** The course's name, for the page's title. */
  readonly course?: string;
}

/** The report as text that ends with a line break. */
export function formatReport(
  format: ReportFormat,
  { report, quizzes, course, color, columns }: ReportInput,
): string {
  switch (format) {
    case 'pretty':
      return formatPretty(report, color, columns);
    case 'json':
      return `${safeJson(report)}\n`;
    case 'markdown':
      return formatMarkdown(report);
    case 'html':
      return formatHtml(report, quizzes, course);
  }
}
