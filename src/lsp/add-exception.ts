import { join } from 'node:path';
import { type CodeAction, CodeActionKind, CreateFile, type Range } from 'vscode-languageserver';
import type { ReviewedDiagnostic } from '../engine/review.js';
import { jsonc } from '../init/jsonc.js';
import { type Exception, foldName, namesOf } from '../model/exception.js';
import { FILE_FAULTS } from '../model/faults.js';
import { childPointer } from '../model/pointer.js';
import { questionsBehind } from '../model/question.js';
import type { Question, Quiz } from '../model/quiz.js';
import { CONFIG_NAME } from '../project/config/config.js';
import { readContent } from '../project/files/read.js';
import { type Content, contentFromText } from '../readers/content.js';
import { defaultReader } from '../readers/index.js';
import { attempt } from '../util/errors.js';
import { isObject, tryParse } from '../util/json.js';
import { toLspDiagnostic } from './diagnostics.js';
import { findingsAt } from './fixes.js';
import type { OpenQuiz } from './open-quiz.js';
import { toLspRange } from './ranges.js';
import { replacement } from './workspace-edit.js';

/** Opens the config with the cursor in the new exception's reason. */
export const SHOW_REASON = 'quiz-lint.showReason';

/** The id, which survives rewording, if no other question has it. Else the text. */
function nameOf(question: Question, { questions }: Quiz): Exception['question'] {
  const id = question.id?.value;
  const name = id === undefined ? '' : foldName(id);
  const isUnique =
    name !== '' && !questions.some((other) => other !== question && namesOf(other).includes(name));
  return isUnique ? id : question.question?.value;
}

/** The reason is left blank, which is an error in the config until the user has written one. */
function exceptionFor(open: OpenQuiz, { diagnostic }: ReviewedDiagnostic): Exception | undefined {
  const { quiz } = open.parsed;
  if (!quiz || FILE_FAULTS.has(diagnostic.rule)) return undefined;
  const [first, second] = questionsBehind(quiz, diagnostic);
  const question = first && !second ? nameOf(first, quiz) : undefined;
  if (first && !second && question === undefined) return undefined;
  return { rule: diagnostic.rule, file: open.file.path, question, reason: '' };
}

/** The config's text with the exception as its last. Undefined where the config is broken, or has it already. */
function withException(text: string, exception: Exception): { text: string; index: number } | undefined {
  const data = tryParse(text);
  if (!isObject(data)) return undefined;
  const list = data.exceptions;
  if (list === undefined) return { text: jsonc.insert(text, [], { exceptions: [exception] }), index: 0 };
  const isSame = (other: unknown): boolean =>
    isObject(other) && (['rule', 'file', 'question'] as const).every((key) => other[key] === exception[key]);
  if (!Array.isArray(list) || list.some(isSame)) return undefined;
  return { text: jsonc.insert(text, ['exceptions'], [exception]), index: list.length };
}

function insideReason(text: string, index: number, hasBom?: boolean): Range {
  const pointer = childPointer('', 'exceptions', index, 'reason');
  const { start } = toLspRange(defaultReader.read(contentFromText(text)).rangeOf({ pointer }), hasBom);
  const cursor = { ...start, character: start.character + 1 };
  return { start: cursor, end: cursor };
}

function addException(
  open: OpenQuiz,
  reviewed: ReviewedDiagnostic,
  exception: Exception,
): CodeAction | undefined {
  const { client, workspace } = open;
  const { file, root } = workspace.config;
  const { uri, buffer } = open.documentAt(file ?? join(root, CONFIG_NAME));
  const saved: Content | undefined = file ? attempt(() => readContent(file)) : contentFromText('');
  const before = (buffer?.content ?? saved)?.text;
  const isMissing = !file && !buffer;
  if (before === undefined || (isMissing && !client.createsFiles)) return undefined;
  const after = withException(before.trim() === '' ? '{\n}\n' : before, exception);
  if (!after) return undefined;

  const hasBom = buffer?.content.hasBom;
  const edits = [replacement(before, after.text, hasBom)];
  const change = { textDocument: { uri, version: buffer?.version ?? null }, edits };
  const selection = insideReason(after.text, after.index, hasBom);
  const scope = exception.question === undefined ? 'in this file' : 'on this question';
  return {
    title: `Add an exception for ${exception.rule} ${scope}${isMissing ? ', in a new config' : ''}`,
    kind: CodeActionKind.QuickFix,
    diagnostics: [toLspDiagnostic(open, reviewed)],
    edit: client.takesVersionedEdits
      ? { documentChanges: [...(isMissing ? [CreateFile.create(uri)] : []), change] }
      : { changes: { [uri]: edits } },
    command: client.showsDocuments
      ? { title: 'Write the reason', command: SHOW_REASON, arguments: [{ uri, range: selection }] }
      : undefined,
  };
}

/** One for each rule and question with a finding at the cursor. */
export function exceptionActions(open: OpenQuiz, range: Range): CodeAction[] {
  // A file on its own has no project root to put a config in, and an untitled one has no path.
  if (open.location.only) return [];
  const seen = new Set<string>();
  return findingsAt(open, open.diagnostics, range).flatMap((reviewed) => {
    const exception = exceptionFor(open, reviewed);
    const name = JSON.stringify(exception);
    if (!exception || seen.has(name)) return [];
    seen.add(name);
    return addException(open, reviewed, exception) ?? [];
  });
}
