import { listOf, quote } from '../util/phrase.js';
import { type Cue, CUES, slotName } from './cues.js';
import type { FoundPhrase } from './give-away-phrases.js';
import type { Item, Lesson } from './lessons.js';
import type { GiveAway, GiveAwayCue, WorkCue, WorkItem, WorkTarget } from './report-types.js';
import { maximum, minimum } from './statistics.js';
import type { Strategy } from './strategies.js';

/** A give-away of the project, to look for in each question. */
export interface Suspect extends Pick<Cue, 'id' | 'kind' | 'description' | 'cure'> {
  readonly phrase?: string;
  readonly marks: GiveAway['marks'];
  holdersIn(item: Item): readonly number[] | undefined;
}

const MIN_ODDS_RATIO = 2;

/** In a large project even a slight lean is beyond luck. It is not worth rewriting hundreds of questions. */
function isStrong({ share, chance }: GiveAway): boolean {
  const [odds, oddsByChance] = [share * (1 - chance), chance * (1 - share)];
  return odds >= MIN_ODDS_RATIO * oddsByChance || oddsByChance >= MIN_ODDS_RATIO * odds;
}

function cueSuspects(id: string, marks: GiveAway['marks']): Suspect[] {
  return CUES.filter((cue) => cue.id === id).map((cue) => ({
    ...cue,
    marks,
    holdersIn: (item) => item.cues.get(id),
  }));
}

function phraseSuspect({ giveAway: { text, marks }, holders }: FoundPhrase): Suspect {
  return {
    id: 'phrase',
    kind: 'wording',
    phrase: text,
    description: `has ${quote(text, 80)}`,
    marks,
    holdersIn: (item) => holders.get(item),
  };
}

/** The give-aways that a rewrite cures. `winner` is the best fixed strategy, where it beats chance. */
export function listSuspects(
  cues: readonly GiveAwayCue[],
  phrases: readonly FoundPhrase[],
  winner: Strategy | undefined,
): Suspect[] {
  const marksById = new Map(cues.filter(isStrong).map(({ id, marks }) => [id, marks]));
  if (winner?.follows) marksById.set(winner.follows.cue, winner.follows.marks);
  return (
    [...marksById]
      .flatMap(([id, marks]) => cueSuspects(id, marks))
      // Shuffling cures positions. And that the shortest option is wrong is true of most sound questions.
      .filter(({ kind, marks }) => kind === 'wording' || (kind === 'length' && marks === 'answer'))
      .concat(phrases.filter(({ giveAway }) => isStrong(giveAway)).map(phraseSuspect))
  );
}

interface Lengths {
  readonly answer: number;
  readonly longestDistractor: number;
  readonly shortestDistractor: number;
}

function measure({ options, answer }: Item): Lengths {
  const distractors = options.filter((_, index) => index !== answer).map((option) => option.length);
  return {
    answer: options[answer]?.length ?? 0,
    longestDistractor: maximum(distractors),
    shortestDistractor: minimum(distractors),
  };
}

/** An answer that stands out by the defaults of `option-length-balance` gives itself away in any project. */
function standOut({ answer, longestDistractor, shortestDistractor }: Lengths): Suspect[] {
  if (answer >= Math.max(1.25 * longestDistractor, longestDistractor + 10))
    return cueSuspects('longest', 'answer');
  return shortestDistractor >= Math.max(2 * answer, answer + 20) ? cueSuspects('shortest', 'answer') : [];
}

function describe(
  { id, phrase, description, marks }: Suspect,
  holders: readonly number[],
  item: Item,
): WorkCue {
  const { answer, longestDistractor, shortestDistractor } = measure(item);
  const others =
    shortestDistractor === longestDistractor
      ? longestDistractor
      : `${shortestDistractor} to ${longestDistractor}`;
  const slots = listOf(holders.map(slotName), 'and');
  const subject =
    marks === 'answer' ? 'the answer' : holders.length > 1 ? `each of ${slots}` : `distractor ${slots}`;
  const detail = CUES.find((cue) => cue.id === id)?.kind === 'length' ? ` (${answer} against ${others})` : '';
  return { id, ...(phrase && { phrase }), options: holders, message: `${subject} ${description}${detail}` };
}

function rankName(rank: number, options: number): string {
  if (rank === 1 || rank === options) return rank === 1 ? 'the longest' : 'the shortest';
  return rank <= 3 ? `the ${rank === 2 ? 'second' : 'third'} longest` : `number ${rank} from the longest`;
}

/**
 * A band of lengths between the answer's and the distractors', too narrow for any option to stand out.
 * The answer's rank in it is drawn by lot: were it never the longest, that would be the new give-away.
 */
function lengthTarget(item: Item): Required<WorkTarget> {
  const { answer, longestDistractor, shortestDistractor } = measure(item);
  const nearest = Math.min(Math.max(answer, shortestDistractor), longestDistractor);
  const middle = Math.round(Math.sqrt(answer * nearest));
  const slack = Math.max(3, Math.floor(middle / 10));
  const length = [Math.max(1, middle - slack), middle + slack] as const;
  const answerRank = 1 + ((item.copyKeys[0] ?? 0) % item.options.length);
  const rank = rankName(answerRank, item.options.length);
  const rankNow = 1 + item.options.filter((option) => option.length > answer).length;
  const placing = rankNow === answerRank ? `; the answer can stay ${rank}` : `, and the answer ${rank}`;
  return { text: `Make every option ${length[0]} to ${length[1]} long${placing}.`, length, answerRank };
}

function workItem({ source }: Lesson, item: Item, suspects: readonly Suspect[]): WorkItem[] {
  const own = standOut(measure(item));
  const found = [...own, ...suspects.filter(({ id }) => id !== own[0]?.id)].flatMap((suspect) => {
    const holders = suspect.holdersIn(item);
    const helps = holders && holders.includes(item.answer) === (suspect.marks === 'answer');
    return helps ? [{ suspect, holders }] : [];
  });
  if (found.length === 0) return [];
  const byLength = found.some(({ suspect }) => suspect.kind === 'length') ? lengthTarget(item) : undefined;
  const phrases = found.flatMap(({ suspect }) => (suspect.phrase ? quote(suspect.phrase, 80) : []));
  const steps = [
    byLength?.text,
    ...found.map(({ suspect }) => suspect.cure),
    phrases.length > 0 && `Put ${listOf(phrases, 'and')} in every option or in none.`,
  ];
  const { index, pointer, question } = item.question;
  return [
    {
      file: source.file,
      index,
      pointer,
      range: source.rangeOf(pointer),
      question: question?.value ?? '',
      options: item.options.map((option) => option.text),
      correct: item.answer,
      lengths: item.options.map((option) => option.length),
      cues: found.map(({ suspect, holders }) => describe(suspect, holders, item)),
      target: { ...byLength, text: steps.filter(Boolean).join(' ') },
    },
  ];
}

/** The lesson's questions in which a give-away leads towards the answer. */
export function lessonWork(lesson: Lesson, suspects: readonly Suspect[]): WorkItem[] {
  return lesson.items.flatMap((item) => workItem(lesson, item, suspects));
}

/** For ordering: a point for each cue, and one for each doubling of the answer against its distractors. */
export function blatancy({ cues, lengths, correct }: WorkItem): number {
  const longestDistractor = maximum(lengths.filter((_, index) => index !== correct));
  return cues.length + Math.abs(Math.log2(((lengths[correct] ?? 0) + 1) / (longestDistractor + 1)));
}
