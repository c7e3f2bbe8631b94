import type { Failure } from '../model/diagnostic.js';
import { sameData } from '../model/edit.js';
import { valueAt } from '../model/pointer.js';
import type { Question } from '../model/quiz.js';
import { cached } from '../util/cache.js';
import { isObject } from '../util/json.js';
import { compareText } from '../util/phrase.js';
import { translationsBehind } from './behind.js';
import { blindScores } from './blind-score.js';
import { CHANGE_KINDS } from './kinds.js';
import { ProjectPairs } from './pair-project.js';
import { differencesOf } from './question.js';
import type { Comparison, Difference, QuestionChange, QuestionInFile, Revision } from './types.js';

const located = (
  revision: Revision,
  question: Question | undefined,
  difference: Difference,
): QuestionChange => ({
  ...difference,
  file: revision.file,
  pointer: revision.pointerInFile(difference.pointer),
  range: revision.rangeOf(difference.pointer),
  stem: question?.question?.value,
});

function wholeQuestion(verb: 'added' | 'removed', { pointer, question }: Question): Difference {
  const texts = question && { [verb === 'added' ? 'after' : 'before']: [question.value] };
  return { kind: `question-${verb}`, pointer, summary: `the question was ${verb}`, ...texts };
}

/** A question's data, less the fields that can't say which option is right. */
function keyData({ revision, question }: QuestionInFile): unknown {
  const data = valueAt(revision.data, question.pointer);
  return isObject(data) ? { ...data, id: null, stage: null, question: null, explanation: null } : data;
}

/** With no valid answer on either side, there is no telling what an edit did to the answer. */
function unknownAnswer(old: QuestionInFile, now: QuestionInFile): Failure[] {
  if ([old, now].some(({ question }) => question.answers.length > 0) || sameData(keyData(old), keyData(now)))
    return [];
  const { file, rangeOf } = now.revision;
  const place = `${file}:${rangeOf(now.question.pointer).start.line}`;
  return [
    {
      file,
      message: `can't compare the answers at ${place}: the question has no valid answer, before or after`,
    },
  ];
}

const inOrder = (a: QuestionChange, b: QuestionChange): number =>
  CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind) ||
  compareText(a.file, b.file) ||
  a.range.start.line - b.range.start.line ||
  a.range.start.column - b.range.start.column;

/** Compares two revisions of some quizzes. With a source, each side must also hold its translations. */
export function compareRevisions(
  before: readonly Revision[],
  after: readonly Revision[],
  { isScored = true } = {},
): Omit<Comparison, 'base' | 'notes'> {
  const pairs = new ProjectPairs(before, after);
  const differencesAt = cached((now: QuestionInFile): Difference[] => {
    const old = pairs.partnerOf(now);
    if (!old) return [wholeQuestion('added', now.question)];
    return differencesOf(old.question, now.question, now.revision.quiz.isShuffled);
  });
  const changes: QuestionChange[] = [];
  const failures: Failure[] = [];
  const [olds, news]: [QuestionInFile[], QuestionInFile[]] = [[], []];
  let moved = 0;

  for (const now of after.flatMap((revision) => pairs.questionsOf(revision))) {
    const old = pairs.partnerOf(now);
    if (!now.revision.isSelected && !old?.revision.isSelected) continue;
    if (old) failures.push(...unknownAnswer(old, now));
    if (old && old.revision.file !== now.revision.file) moved++;
    if (differencesAt(now).length === 0) continue;
    changes.push(...differencesAt(now).map((difference) => located(now.revision, now.question, difference)));
    news.push(now);
    if (old) olds.push(old);
  }
  for (const old of before.flatMap((revision) => pairs.questionsOf(revision))) {
    if (!old.revision.isSelected || pairs.partnerOf(old)) continue;
    changes.push(located(old.revision, old.question, wholeQuestion('removed', old.question)));
    olds.push(old);
  }

  const described = new Set(changes.map(({ file }) => file));
  const oldData = new Map(before.map(({ file, data }) => [file, data]));
  const otherwiseEdited = after.filter(
    ({ file, data, isSelected }) =>
      isSelected && !described.has(file) && oldData.has(file) && !sameData(oldData.get(file), data),
  ).length;

  const selected = new Set(
    [...before, ...after].flatMap(({ quiz, isSelected }) => (isSelected ? quiz.path : [])),
  );
  for (const { revision, question, difference } of translationsBehind(before, after, pairs, differencesAt))
    if (revision.isSelected || selected.has(revision.quiz.translation?.source ?? ''))
      changes.push(located(revision, question, difference));

  return {
    changes: changes.sort(inOrder),
    blindScores: isScored ? blindScores(olds, news) : [],
    moved,
    otherwiseEdited,
    failures,
  };
}
