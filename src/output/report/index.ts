import type { Report, ReportedQuiz } from '../../guess/report-types.js';
import { inertJson } from '../inert.js';
import { formatHtml } from './html/page.js';
import { formatMarkdown } from './markdown.js';
import { formatPretty } from './pretty.js';

export type ReportFormat = 'pretty' | 'json' | 'markdown' | 'html';

export interface ReportInput {
  readonly report: Report;
  readonly sources: readonly ReportedQuiz[];
  readonly color: boolean;
  readonly columns: number;
}

/** The report as text that ends with a line break. */
export function formatReport(format: ReportFormat, { report, sources, color, columns }: ReportInput): string {
  switch (format) {
    case 'pretty':
      return formatPretty(report, color, columns);
    case 'json':
      return `${inertJson(report)}\n`;
    case 'markdown':
      return formatMarkdown(report);
    case 'html':
      return formatHtml(report, sources);
  }
}
