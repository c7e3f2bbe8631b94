import { type Hover, MarkupKind, type Position } from 'vscode-languageserver';
import { ruleInfo } from '../project/config/rule-info.js';
import type { OpenQuiz } from './open-quiz.js';
import { contains } from './ranges.js';

/** The docs of the rules that found something here. No text of the quiz goes in, so none can become Markdown. */
export function hover(open: OpenQuiz, position: Position): Hover | null {
  const here = open.diagnostics.filter(({ diagnostic }) => {
    const range = open.toRange(diagnostic.range);
    // A finding about a whole question or file would otherwise cover all that is in it.
    return range.start.line === position.line && contains(range, position);
  });
  if (here.length === 0) return null;
  const { showsMarkdown } = open.client;
  const docs = ruleInfo(open.workspace.config.rules);
  const sections = [...new Set(here.map(({ diagnostic }) => diagnostic.rule))].map((id) => {
    const { summary, why } = docs.get(id) ?? {};
    const name = showsMarkdown ? `**\`${id}\`**` : id;
    return [`${name}: ${summary}`, why, `More: \`quiz-lint explain ${id}\``].filter(Boolean).join('\n\n');
  });
  const kind = showsMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText;
  return { contents: { kind, value: sections.join('\n\n---\n\n') } };
}
