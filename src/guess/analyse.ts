import { groupBy } from '../util/group-by.js';
import { compareText } from '../util/phrase.js';
import { chooseFolders } from './folders.js';
import { findGiveAwayCues } from './give-away-cues.js';
import { findGiveAwayPhrases } from './give-away-phrases.js';
import { learnedStrategy, reasonToSkip } from './learned.js';
import { type Item, type Lesson, readLesson, withoutCopies } from './lessons.js';
import type { Analysis, ReportSource, Scores } from './report-types.js';
import { roundShare, sum } from './statistics.js';
import { fixedStrategies, scoreStrategies, slotUses, type Strategy } from './strategies.js';
import { collectTerms } from './terms.js';
import { blatancy, lessonWork, listSuspects, type Suspect } from './worklist.js';

const itemsOf = (lessons: readonly Lesson[]): Item[] => lessons.flatMap((lesson) => lesson.items);

function bestFixedStrategy({ strategies }: Pick<Scores, 'strategies'>): string | undefined {
  const winners = strategies.filter(({ id, beatsChance }) => beatsChance && id !== 'learned');
  return winners.sort((a, b) => b.score - a.score)[0]?.id;
}

function rankLessons(
  byFolder: ReadonlyMap<string, readonly Lesson[]>,
  suspects: readonly Suspect[],
  best: Strategy | undefined,
): Pick<Analysis, 'lessons' | 'worklist'> {
  const ranked = [...byFolder]
    .flatMap(([folder, lessons]) =>
      lessons.map((lesson) => {
        const { source, items } = lesson;
        const work = lessonWork(lesson, suspects);
        const title = source.quiz.title?.value;
        const summary = {
          file: source.file,
          ...(title && { title }),
          folder,
          questions: items.length,
          score: roundShare(sum(items, (item) => best?.credit(item) ?? 0) / items.length),
          toRewrite: work.length,
        };
        return { summary, work, weight: sum(work, blatancy), path: source.quiz.path };
      }),
    )
    .sort((a, b) => b.weight - a.weight || compareText(a.path, b.path));
  return { lessons: ranked.map(({ summary }) => summary), worklist: ranked.flatMap(({ work }) => work) };
}

/** Plays the quizzes of one language. Each source has at least one answerable question. */
export function analyse(sources: readonly ReportSource[]): Analysis {
  const lessons = sources
    .map(readLesson)
    .sort((a, b) => a.hash - b.hash || compareText(a.source.quiz.path, b.source.quiz.path));
  const items = itemsOf(lessons);
  const distinct = withoutCopies(items);
  const terms = collectTerms(items);

  const skipped = reasonToSkip(lessons.length, distinct.length);
  const learned = skipped ? [] : [learnedStrategy(lessons, terms)];
  const strategies = [...fixedStrategies(items), ...learned];
  const scores = scoreStrategies(strategies, items);
  const strategyNamed = (id?: string): Strategy | undefined =>
    strategies.find((strategy) => strategy.id === id);

  const phrases = skipped ? [] : findGiveAwayPhrases(terms, new Set(distinct));
  const cues = skipped ? [] : findGiveAwayCues(distinct, phrases);
  const suspects = listSuspects(cues, phrases, strategyNamed(bestFixedStrategy(scores)));

  const folderOf = chooseFolders(sources);
  const byFolder = groupBy(lessons, ({ source }) => folderOf.get(source) ?? '.');
  const folders = [...byFolder].map(([folder, members]) => {
    const own = itemsOf(members);
    const ownScores = scoreStrategies([...fixedStrategies(own), ...learned], own, byFolder.size);
    return { folder, files: members.length, ...ownScores };
  });

  return {
    files: lessons.length,
    ...scores,
    learned: { ...(skipped && { skipped }), cues, phrases: phrases.map(({ giveAway }) => giveAway) },
    positions: slotUses(items),
    folders: folders.sort((a, b) => compareText(a.folder, b.folder)),
    ...rankLessons(byFolder, suspects, strategyNamed(scores.best?.id)),
  };
}
