import { CUES } from '../../guess/cues.js';
import { analysesOf } from '../../guess/report.js';
import type {
  Analysis,
  GiveAway,
  Interval,
  Report,
  StrategyId,
  StrategyScore,
  WorkItem,
} from '../../guess/report-types.js';
import { slotName } from '../../language/slots/labels.js';
import { listOf, plural, quote } from '../../util/phrase.js';
import { safeLine } from '../escape.js';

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

function verdict({ best, chance, strategies }: Analysis): string {
  if (!best?.beatsChance) {
    return `no blind strategy clearly beats chance (${percent(chance)}): the best scores ${percent(best?.score ?? 0)}, which luck could explain`;
  }
  const opening = `a learner who knows nothing scores ${percent(best.score)}`;
  const [simplest] = strategies
    .filter(({ id, beatsChance }) => beatsChance && id !== 'learned')
    .sort((a, b) => b.score - a.score);
  return best.id === 'learned' && simplest
    ? `${opening} where chance is ${percent(chance)}, and ${percent(simplest.score)} just by ${strategyMethod(simplest)}`
    : `${opening} by ${strategyMethod(best)}, where chance is ${percent(chance)}`;
}

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export function headline(analysis: Analysis): string {
  return sentence(verdict(analysis));
}

/** The whole report in one plain sentence. */
export function reportHeadline(report: Report): string {
  const [first, ...others] = analysesOf(report);
  if (!first) return NOTHING_TO_SCORE;
  const opening = first.language === undefined ? '' : `in ${first.language}, `;
  const rest = others.map(
    ({ language, best }) => `; in ${language} the best score is ${percent(best?.score ?? 0)}`,
  );
  return safeLine(sentence(opening + verdict(first) + rest.join('')));
}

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

export function worklistExtent({ worklist, lessons }: Analysis): string {
  if (worklist.length === 0) return 'No question needs rewriting for its length or wording.';
  const affected = lessons.filter(({ toRewrite }) => toRewrite > 0).length;
  const verb = worklist.length === 1 ? 'gives' : 'give';
  return `${plural(worklist.length, 'question')} in ${plural(affected, 'lesson')} ${verb} the answer away.`;
}

/** The command to run if the answers' positions are predictable. */
export function shuffleCommand({ strategies, learned }: Analysis): string | undefined {
  const ids = [...strategies.filter(({ beatsChance }) => beatsChance), ...learned.cues].map(({ id }) => id);
  if (ids.includes('position')) return 'quiz-lint shuffle';
  // Without --force, `shuffle` acts on a favourite slot, but not on a pattern in the order.
  return CUES.some(({ id, kind }) => kind === 'position' && ids.includes(id))
    ? 'quiz-lint shuffle --force'
    : undefined;
}

export const SHUFFLE_ADVICE =
  "The answers' positions are predictable. To move the options that are safe to move (there may be none) and see why the others are not, run";

/** A question's cues in one line, naming the answer once. */
export function cueSummary({ cues, correct }: WorkItem): string {
  const ofAnswer = cues.filter(({ options }) => options.includes(correct));
  const joined = ofAnswer.map(({ message }, index) =>
    index ? message.replace(/^the answer /, '') : message,
  );
  const others = cues.filter((cue) => !ofAnswer.includes(cue)).map(({ message }) => message);
  return [listOf(joined, 'and'), ...others].filter(Boolean).join('; ');
}
