import { slotName } from '../language/slots/labels.js';
import { listOf, quote } from '../util/phrase.js';
import { type Cue, CUES } from './cues.js';
import type { DetectedPhrase } from './give-away-phrases.js';
import type { Lesson, MeasuredQuestion } from './lessons.js';
import { LONG_ANSWER, SHORT_ANSWER, standsOut } from './margins.js';
import type { GiveAway, GiveAwayCue, WorkCue, WorkItem, WorkTarget } from './report-types.js';
import { maximum, minimum } from './statistics.js';
import type { Strategy } from './strategies.js';

/** A give-away of the project, to look for in each question. */
export interface GiveAwayCheck extends Pick<Cue, 'id' | 'kind' | 'description' | 'advice'> {
  readonly phrase?: string;
  readonly marks: GiveAway['marks'];
  holdersIn(question: MeasuredQuestion): readonly number[] | undefined;
}

const MIN_ODDS_RATIO = 2;

/** In a large project even a weak effect is significant, but it is not worth rewriting hundreds of questions. */
function isStrong({ share, chance }: GiveAway): boolean {
  const [odds, oddsByChance] = [share * (1 - chance), chance * (1 - share)];
  return odds >= MIN_ODDS_RATIO * oddsByChance || oddsByChance >= MIN_ODDS_RATIO * odds;
}

function cueChecks(id: string, marks: GiveAway['marks']): GiveAwayCheck[] {
  return CUES.filter((cue) => cue.id === id).map((cue) => ({
    ...cue,
    marks,
    holdersIn: (question) => question.cues.get(id),
  }));
}

function phraseCheck({ giveAway: { text, marks }, holders }: DetectedPhrase): GiveAwayCheck {
  return {
    id: 'phrase',
    kind: 'wording',
    phrase: text,
    description: `has ${quote(text, 80)}`,
    marks,
    holdersIn: (question) => holders.get(question),
  };
}

/** The give-aways that a rewrite can remove. `winner` is the best fixed strategy, where it beats chance. */
export function giveAwayChecks(
  cues: readonly GiveAwayCue[],
  phrases: readonly DetectedPhrase[],
  winner: Strategy | undefined,
): GiveAwayCheck[] {
  const marksById = new Map(cues.filter(isStrong).map(({ id, marks }) => [id, marks]));
  if (winner?.follows) marksById.set(winner.follows.cue, winner.follows.marks);
  return (
    [...marksById]
      .flatMap(([id, marks]) => cueChecks(id, marks))
      // A shuffle fixes positions. Length counts only if it marks the answer: most short options are wrong anyway.
      .filter(({ kind, marks }) => kind === 'wording' || (kind === 'length' && marks === 'answer'))
      .concat(phrases.filter(({ giveAway }) => isStrong(giveAway)).map(phraseCheck))
  );
}

interface Lengths {
  readonly answer: number;
  readonly longestDistractor: number;
  readonly shortestDistractor: number;
}

function measure({ options, answer }: MeasuredQuestion): Lengths {
  const distractors = options.filter((_, index) => index !== answer).map((option) => option.length);
  return {
    answer: options[answer]?.length ?? 0,
    longestDistractor: maximum(distractors),
    shortestDistractor: minimum(distractors),
  };
}

/** An answer that stands out by the defaults of `option-length-balance` gives itself away in any project. */
function lengthChecks({ answer, longestDistractor, shortestDistractor }: Lengths): GiveAwayCheck[] {
  if (standsOut(answer, longestDistractor, LONG_ANSWER)) return cueChecks('longest', 'answer');
  return standsOut(shortestDistractor, answer, SHORT_ANSWER) ? cueChecks('shortest', 'answer') : [];
}

function describe(
  { id, kind, phrase, description, marks }: GiveAwayCheck,
  holders: readonly number[],
  question: MeasuredQuestion,
): WorkCue {
  const { answer, longestDistractor, shortestDistractor } = measure(question);
  const others =
    shortestDistractor === longestDistractor
      ? longestDistractor
      : `${shortestDistractor} to ${longestDistractor}`;
  const slots = listOf(holders.map(slotName), 'and');
  const subject =
    marks === 'answer' ? 'the answer' : holders.length > 1 ? `each of ${slots}` : `distractor ${slots}`;
  const detail = kind === 'length' ? ` (${answer} against ${others})` : '';
  return { id, ...(phrase && { phrase }), options: holders, message: `${subject} ${description}${detail}` };
}

function rankName(rank: number, options: number): string {
  if (rank === 1 || rank === options) return rank === 1 ? 'the longest' : 'the shortest';
  return rank <= 3 ? `the ${rank === 2 ? 'second' : 'third'} longest` : `number ${rank} from the longest`;
}

/**
 * A band of lengths between the answer's and the distractors', too narrow for any option to stand out.
 * The answer's rank in it is pseudo-random: if it were never the longest, that would be a new give-away.
 */
function lengthTarget(question: MeasuredQuestion): Required<WorkTarget> {
  const { answer, longestDistractor, shortestDistractor } = measure(question);
  const nearest = Math.min(Math.max(answer, shortestDistractor), longestDistractor);
  const middle = Math.round(Math.sqrt(answer * nearest));
  const slack = Math.max(3, Math.floor(middle / 10));
  const length = [Math.max(1, middle - slack), middle + slack] as const;
  const answerRank = 1 + ((question.copyKeys[0] ?? 0) % question.options.length);
  const rank = rankName(answerRank, question.options.length);
  const rankNow = 1 + question.options.filter((option) => option.length > answer).length;
  const placing = rankNow === answerRank ? `; the answer can stay ${rank}` : `, and the answer ${rank}`;
  return {
    text: `Make every option ${length[0]} to ${length[1]} characters long${placing}.`,
    length,
    answerRank,
  };
}

function workItem(
  { input }: Lesson,
  question: MeasuredQuestion,
  checks: readonly GiveAwayCheck[],
): WorkItem[] {
  const own = lengthChecks(measure(question));
  const found = [...own, ...checks.filter(({ id }) => id !== own[0]?.id)].flatMap((check) => {
    const holders = check.holdersIn(question);
    const helps = holders && holders.includes(question.answer) === (check.marks === 'answer');
    return helps ? [{ check, holders }] : [];
  });
  if (found.length === 0) return [];
  const byLength = found.some(({ check }) => check.kind === 'length') ? lengthTarget(question) : undefined;
  const phrases = found.flatMap(({ check }) => (check.phrase ? quote(check.phrase, 80) : []));
  const steps = [
    byLength?.text,
    ...found.map(({ check }) => check.advice),
    phrases.length > 0 && `Put ${listOf(phrases, 'and')} in every option or in none.`,
  ];
  const { index, pointer, question: stem } = question.parsed;
  return [
    {
      file: input.file,
      index,
      pointer,
      range: input.rangeOf(pointer),
      question: stem?.value ?? '',
      options: question.options.map((option) => option.text),
      correct: question.answer,
      lengths: question.options.map((option) => option.length),
      cues: found.map(({ check, holders }) => describe(check, holders, question)),
      target: { ...byLength, text: steps.filter(Boolean).join(' ') },
    },
  ];
}

/** The lesson's questions in which a give-away leads towards the answer. */
export function lessonWork(lesson: Lesson, checks: readonly GiveAwayCheck[]): WorkItem[] {
  return lesson.questions.flatMap((question) => workItem(lesson, question, checks));
}

/** For ordering: a point for each cue, and one for each doubling of the answer against its distractors. */
export function rewritePriority({ cues, lengths, correct }: WorkItem): number {
  const longestDistractor = maximum(lengths.filter((_, index) => index !== correct));
  return cues.length + Math.abs(Math.log2(((lengths[correct] ?? 0) + 1) / (longestDistractor + 1)));
}
