import type { Diagnostic } from '../model/diagnostic.js';
import type { Range } from '../model/range.js';
import type { FormatInput } from './format.js';

/** `path:line:column`, from the top of the repository. */
export function repositoryPlace({ file, range }: { file: string; range: Range }, input: FormatInput): string {
  return `${input.repositoryPath(file)}:${range.start.line}:${range.start.column}`;
}

/** The content of a code frame, as lines that are not yet escaped. */
export function diagnosticLines(diagnostic: Diagnostic, input: FormatInput): string[] {
  const { message, help, fix, related } = diagnostic;
  return [
    `${repositoryPlace(diagnostic, input)}: ${message}`,
    ...(help ? [`help: ${help}`] : []),
    ...(fix ? [`fix: quiz-lint ${fix.safe ? '--fix' : '--unsafe-fixes'} will ${fix.description}`] : []),
    ...related.map((place) => `note: ${repositoryPlace(place, input)}: ${place.message}`),
  ];
}

/** The message and its help, for a service with one field for both. */
export function messageWithHelp({ message, help }: Diagnostic): string {
  return help ? `${message}. Help: ${help}` : message;
}

export const shortCommit = (commit: string): string => commit.slice(0, 7);

/** A path as a relative URI. Brackets are encoded too, since they would end a Markdown link. */
export function pathAsUri(path: string): string {
  return encodeURIComponent(path.replace(/[\uD800-\uDFFF]/gu, '\uFFFD'))
    .replaceAll('%2F', '/')
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}
