// Translations that did not follow a change to the meaning of their source.
import { pairingIds, pairQuestions } from '../model/pairing.js';
import type { Question } from '../model/quiz.js';
import { groupBy } from '../util/group-by.js';
import { listOf, plural } from '../util/phrase.js';
import type { ChangeKind } from './kinds.js';
import type { ProjectPairs } from './pair-project.js';
import type { Difference, QuestionInFile, Revision } from './types.js';

type DifferencesOf = (question: QuestionInFile) => readonly Difference[];

export interface Lag {
  readonly revision: Revision;
  readonly question?: Question;
  readonly difference: Difference;
}

/** For a change to a source: the part's name, and the changes to a translation that follow it. */
const FOLLOWED_BY: Partial<Record<ChangeKind, readonly [string, ...ChangeKind[]]>> = {
  'answer-changed': ['answer', 'answer-changed', 'answer-reworded'],
  'answer-reworded': ['wording of the answer', 'answer-reworded', 'answer-changed'],
  'question-reworded': ['question', 'question-reworded'],
  'options-edited': ['distractors', 'options-edited'],
};

const keyOf = ({ question }: QuestionInFile): string => question.answers.map(({ index }) => index).join();

const lag = (revision: Revision, question: Question | undefined, summary: string): Lag => ({
  revision,
  question,
  difference: { kind: 'translation-behind', pointer: question?.pointer ?? revision.quiz.pointer, summary },
});

/** Each translation with its source. */
function withSources(revisions: readonly Revision[]): [source: Revision, translation: Revision][] {
  const bySource = groupBy(revisions, ({ quiz }) => quiz.translation?.source);
  return revisions.flatMap((source) =>
    (bySource.get(source.quiz.path) ?? []).map((translation): [Revision, Revision] => [source, translation]),
  );
}

/** What the source's question changed and the translated one didn't. Each is given as its old and its new self. */
function unfollowedParts(
  [oldSource, source]: readonly [QuestionInFile, QuestionInFile],
  [oldTranslated, translated]: readonly [QuestionInFile, QuestionInFile],
  differencesOf: DifferencesOf,
): string[] {
  const own = new Set(differencesOf(translated).map(({ kind }) => kind));
  // The translation had this key first, and the source has caught up.
  const wasAhead = keyOf(oldTranslated) !== keyOf(oldSource) && keyOf(translated) === keyOf(source);
  const parts = differencesOf(source).flatMap(({ kind, keepsMeaning }) => {
    const [part, ...followers] = FOLLOWED_BY[kind] ?? [];
    const isFollowed = followers.some((one) => own.has(one)) || (kind === 'answer-changed' && wasAhead);
    return part && !keepsMeaning && !isFollowed ? part : [];
  });
  return [...new Set(parts)];
}

export function* translationsBehind(
  before: readonly Revision[],
  after: readonly Revision[],
  pairs: ProjectPairs,
  differencesOf: DifferencesOf,
): Iterable<Lag> {
  for (const [source, translation] of withSources(before)) {
    const indexes = pairQuestions(pairingIds(source.quiz), pairingIds(translation.quiz));
    for (const [index, old] of pairs.questionsOf(source).entries()) {
      const oldTranslated = pairs.questionsOf(translation)[indexes[index] ?? -1];
      const translated = oldTranslated && pairs.partnerOf(oldTranslated);
      if (!oldTranslated || !translated?.revision.quiz.translation) continue;
      const { revision, question } = translated;
      const now = pairs.partnerOf(old);
      if (now) {
        const parts = unfollowedParts([old, now], [oldTranslated, translated], differencesOf);
        if (parts.length > 0)
          yield lag(
            revision,
            question,
            `the source changed the ${listOf(parts, 'and')}, and this translation did not`,
          );
      } else if (differencesOf(translated).every(({ keepsMeaning }) => keepsMeaning))
        yield lag(revision, question, 'the source no longer has this question');
    }
  }
  for (const [source, translation] of withSources(after)) {
    const added = (revision: Revision): number =>
      pairs.questionsOf(revision).filter((one) => !pairs.partnerOf(one)).length;
    const lacking = source.quiz.questions.length - translation.quiz.questions.length;
    const missing = Math.min(added(source) - added(translation), lacking);
    if (missing > 0)
      yield lag(
        translation,
        undefined,
        `the source has ${plural(missing, 'new question')} that this translation lacks`,
      );
  }
}
