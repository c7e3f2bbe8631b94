// Edits of a mapped file's data, as splices of its text.
import { BadEdit, editData, sameData } from '../../model/edit.js';
import type { Edit } from '../../model/rule.js';
import { applySplices, type Splice } from '../../model/splice.js';
import { quote } from '../../util/phrase.js';
import type { ScalarNode } from '../tree/tree.js';
import { answerName } from './answers.js';
import type { MappedDocument } from './document.js';
import { checkNotShared, moveEntries, moveOptionsInText, movesWithKey } from './move.js';
import { childrenOf, type Match } from './path.js';
import { JOINER, type MappedQuestion } from './question.js';
import { rewriteScalar } from './rewrite.js';

function rewrite(document: MappedDocument, match: Match, value: string): Splice[] {
  const node = match.node as ScalarNode;
  if (node.text === value) return [];
  checkNotShared(match);
  const { start, end } = node;
  return [
    {
      start,
      end,
      text: rewriteScalar(document.syntax.name, document.content.text.slice(start, end), node, value),
    },
  ];
}

/** Each part of a joined text takes as many lines of the new text as it has now. */
function setJoined(document: MappedDocument, parts: readonly Match[], value: string): Splice[] {
  const lines = value.split('\n');
  return parts.flatMap((part) => {
    const { text } = part.node as ScalarNode;
    const own = lines.splice(0, text.trim().split('\n').length).join('\n');
    lines.splice(0, JOINER.length - 1);
    return rewrite(
      document,
      part,
      text.replace(text.trim(), () => own),
    );
  });
}

function setText(document: MappedDocument, question: MappedQuestion, place: string, value: string): Splice[] {
  const parts = question.places.get(place) ?? [];
  if (!parts[0] || parts.some(({ node }) => node.kind !== 'scalar'))
    throw new BadEdit('the file has no text there');
  if (parts.length > 1) return setJoined(document, parts, value);
  // An answer that repeats its option's text changes with it.
  const copies = question.answerNames.filter(
    ({ index }) => document.mapping.answerType === 'text' && place === `/options/${index}`,
  );
  return [parts[0], ...copies.map(({ match }) => match)].flatMap((match) => rewrite(document, match, value));
}

function setAnswers(document: MappedDocument, question: MappedQuestion, value: unknown): Splice[] {
  const { answerType: type } = document.mapping;
  const indexes = [value].flat() as number[];
  if (!type || type === 'flag' || indexes.length !== question.answerNames.length)
    throw new BadEdit(`${document.format.answerName} can't be rewritten in this format`);
  return question.answerNames.flatMap(({ match }, at) =>
    rewrite(
      document,
      match,
      answerName(type, question.options, indexes[at] ?? 0, (match.node as ScalarNode).text),
    ),
  );
}

function spliceEdit(document: MappedDocument, edit: Edit, all: readonly Edit[]): Splice[] {
  const { mapping, questions } = document;
  if (edit.op === 'reorder' && edit.pointer === '/questions') {
    if (document.syntax.name === 'Markdown') throw new BadEdit('questions are not moved in Markdown');
    return moveEntries(
      document,
      questions.map(({ match }) => match),
      edit.order,
    );
  }
  const [question, place] = document.questionAt(edit.pointer);
  if (question && edit.op === 'reorder') {
    if (place === '/options') return moveOptionsInText(document, question, edit.order);
    const [list] = question.places.get(place) ?? [];
    if (list?.node.kind === 'list') return moveEntries(document, childrenOf(list), edit.order);
  }
  if (question && edit.op === 'set' && place === '/correct') {
    const isMove = all.some(
      ({ op, pointer }) => op === 'reorder' && pointer === edit.pointer.replace(/correct$/, 'options'),
    );
    const type = mapping.answerType;
    const followsOption =
      type === 'flag' || type === 'text' || (type === 'key' && movesWithKey(document, question));
    return isMove && followsOption ? [] : setAnswers(document, question, edit.value);
  }
  if (question && edit.op === 'set' && typeof edit.value === 'string')
    return setText(document, question, place, edit.value);
  throw new BadEdit(`${quote(String(edit.op))} can't be done here in a mapped file`);
}

/** The splices of one fix, not yet checked. Throws a `BadEdit` where the format has no way to write it. */
export const splicesFor = (document: MappedDocument, edits: readonly Edit[]): Splice[] =>
  edits.flatMap((edit) => spliceEdit(document, edit, edits));

export function editMapped(
  document: MappedDocument,
  fixes: readonly (readonly Edit[])[],
  read: (text: string) => MappedDocument,
): Splice[] {
  let expected = structuredClone(document.data);
  for (const edit of fixes.flat()) expected = editData(expected, edit);
  const splices = fixes.flatMap((edits) => splicesFor(document, edits));
  const after = read(applySplices(document.content.text, splices));
  const faultCount = (one: MappedDocument): number => one.faults().length + one.shapeFaults.length;
  if (
    !sameData(after.data, expected) ||
    !sameData(after.quizSizes, document.quizSizes) ||
    faultCount(after) > faultCount(document)
  )
    throw new BadEdit(`the edited ${document.syntax.name} would not read back as meant`);
  return splices;
}
