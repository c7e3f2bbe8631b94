import type {
  Analysis,
  GiveAway,
  Interval,
  StrategyId,
  StrategyScore,
  WorkItem,
} from '../../guess/report-types.js';
import { slotName } from '../../language/slots/labels.js';
import { listOf, plural, quote } from '../../util/phrase.js';

/** A short name, and the words that complete "by…". */
const STRATEGIES: Record<StrategyId, readonly [label: string, method: string]> = {
  longest: ['Longest', 'always picking the longest option'],
  shortest: ['Shortest', 'always picking the shortest option'],
  'second-longest': ['Second longest', 'always picking the second longest option'],
  position: ['Best position', 'always picking the same slot'],
  'next-slot': ['Next slot', 'picking the slot after the last answer'],
  'least-used-slot': ['Least used slot', 'picking the slot least used so far'],
  'odd-punctuation': ['Odd punctuation', 'picking the option with the odd punctuation'],
  'question-words': ["Question's words", 'picking the option that shares the most words with the question'],
  'most-in-common': ['Most in common', 'picking the option with the most in common with the others'],
  'avoid-absolutes': ['Avoid absolutes', 'avoiding options with words like "always"'],
  learned: ['Learned', 'learning the give-aways from other lessons'],
};

type Named = Pick<StrategyScore, 'id' | 'slot'>;

export function strategyLabel({ id, slot }: Named): string {
  return slot === undefined ? STRATEGIES[id][0] : `Always ${slotName(slot)}`;
}

export function strategyMethod({ id, slot }: Named): string {
  return slot === undefined ? STRATEGIES[id][1] : `always picking ${slotName(slot)}`;
}

export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

export function percentRange([low, high]: Interval): string {
  return `${(low * 100).toFixed(1)}–${percent(high)}`;
}

export function extent({ questions, files }: Analysis): string {
  return `${plural(questions, 'question')} in ${plural(files, 'file')}`;
}

export function languageTitle(language: string | undefined): string {
  return language === undefined ? 'Guessability' : `Guessability in ${language}`;
}

export const NOTHING_TO_SCORE = 'There is no question with an answer and a distractor to score.';

export interface GiveAwayRow extends GiveAway {
  readonly subject: string;
}

/** The cues and phrases as one list. A subject completes "the answer…". */
export function giveAwayRows({ learned }: Analysis): GiveAwayRow[] {
  return [
    ...learned.cues.map((cue) => ({ ...cue, subject: cue.description })),
    ...learned.phrases.map((phrase) => ({ ...phrase, subject: `has ${quote(phrase.text, 80)}` })),
  ];
}

/** Why the list of give-aways is empty. */
export function noGiveAways({ learned }: Analysis): string {
  return learned.skipped
    ? `No model was trained (${learned.skipped}).`
    : 'No cue or word marks the answers beyond luck.';
}

/** Why "is the longest" has another figure as a give-away than as a strategy. */
export const GIVE_AWAY_NOTE =
  "A share counts a tie in full, and leaves out copies and the questions whose options are all alike in this. So it differs from a strategy's score.";

/** A question's cues in one line, naming the answer once. */
export function cueSummary({ cues, correct }: WorkItem): string {
  const ofAnswer = cues.filter(({ options }) => options.includes(correct));
  const joined = ofAnswer.map(({ message }, index) =>
    index ? message.replace(/^the answer /, '') : message,
  );
  const others = cues.filter((cue) => !ofAnswer.includes(cue)).map(({ message }) => message);
  return [listOf(joined, 'and'), ...others].filter(Boolean).join('; ');
}
