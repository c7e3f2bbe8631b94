// Pairs the questions of two revisions of a project, through moved lessons and moved questions.
import { normalLanguageCode } from '../language/language-code.js';
import { type Match, pairRevisions } from '../model/pairing.js';
import { getOrAdd } from '../util/cache.js';
import { groupBy } from '../util/group-by.js';
import type { QuestionInFile, Revision } from './types.js';

const languageOf = ({ quiz }: Revision): string => normalLanguageCode(quiz.translation?.language ?? '');

const pathOf = ({ quiz }: Revision): string => quiz.path;

export class ProjectPairs {
  /** Each question's counterpart on the other side. */
  private readonly partners = new Map<QuestionInFile, QuestionInFile>();
  private readonly questions = new Map<Revision, QuestionInFile[]>();

  constructor(
    private readonly before: readonly Revision[],
    private readonly after: readonly Revision[],
  ) {
    // A same path proves little where lessons were renumbered, so sure matches anywhere come before loose ones.
    for (const match of ['exact', 'close'] as const) {
      this.pairWithin(pathOf, match);
      this.pairWithin(languageOf, match);
    }
    for (const [old, now] of this.filePairs()) {
      // Questions that are paired within these two files go in again: they are the neighbours of the rest.
      const [olds, news] = [this.notMovedOut(old, now), this.notMovedOut(now, old)];
      if ([olds, news].some((list) => list.every((one) => this.partners.has(one)))) continue;
      for (const one of [...olds, ...news]) this.partners.delete(one);
      this.pair(olds, news, 'loose');
    }
  }

  questionsOf(revision: Revision): readonly QuestionInFile[] {
    return getOrAdd(this.questions, revision, () =>
      revision.quiz.questions.map((question) => ({ revision, question })),
    );
  }

  partnerOf(question: QuestionInFile): QuestionInFile | undefined {
    return this.partners.get(question);
  }

  private notMovedOut(revision: Revision, other: Revision): QuestionInFile[] {
    return this.questionsOf(revision).filter((one) => (this.partners.get(one)?.revision ?? other) === other);
  }

  private pairWithin(groupOf: (revision: Revision) => string, match: Match): void {
    const unpaired = (revisions: readonly Revision[] = []): QuestionInFile[] =>
      revisions.flatMap((revision) => this.questionsOf(revision)).filter((one) => !this.partners.has(one));
    const olds = groupBy(this.before, groupOf);
    for (const [group, news] of groupBy(this.after, groupOf))
      this.pair(unpaired(olds.get(group)), unpaired(news), match);
  }

  private pair(olds: readonly QuestionInFile[], news: readonly QuestionInFile[], match: Match): void {
    const [before = [], after = []] = [olds, news].map((list) => list.map(({ question }) => question));
    const indexes = pairRevisions(before, after, match);
    for (const [index, now] of news.entries()) {
      const old = olds[indexes[index] ?? -1];
      if (old) this.partners.set(old, now).set(now, old);
    }
  }

  /** Each file with its old self: the one that most of its questions come from, or else the one at its path. */
  private filePairs(): [Revision, Revision][] {
    const atPath = new Map(this.before.map((old) => [pathOf(old), old]));
    const paths = new Set(this.after.map(pathOf));
    const candidates = this.after.flatMap((now) => {
      const origins = groupBy(this.questionsOf(now), (one) => this.partners.get(one)?.revision);
      const same = atPath.get(pathOf(now));
      const moved = [...origins].flatMap(([old, { length: votes }]) =>
        old && (!paths.has(pathOf(old)) || 2 * votes >= old.quiz.questions.length) ? { old, now, votes } : [],
      );
      return same ? [{ old: same, now, votes: origins.get(same)?.length ?? 0 }, ...moved] : moved;
    });
    const taken = new Set<Revision>();
    return candidates
      .sort((a, b) => b.votes - a.votes)
      .flatMap(({ old, now }): [Revision, Revision][] => {
        if (taken.has(old) || taken.has(now)) return [];
        taken.add(old).add(now);
        return [[old, now]];
      });
  }
}
