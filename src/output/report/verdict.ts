// What the figures allow a report to claim. Every format and the Action take their sentences from here.
import { CUES } from '../../guess/cues.js';
import { analysesOf } from '../../guess/report.js';
import type { Analysis, Report } from '../../guess/report-types.js';
import { plural } from '../../util/phrase.js';
import { safeLine } from '../escape.js';
import { NOTHING_TO_SCORE, percent, strategyMethod } from './wording.js';

/** A score is known to be low if it is under this part of the way from chance to 100%: 50% with four options. */
const LOW_GAIN = 1 / 3;

/** Whether the questions neither show that a strategy beats chance, nor rule out that it scores high. */
function isTooFew({ best, chance }: Analysis): boolean {
  return best !== undefined && !best.beatsChance && best.interval[1] > chance + LOW_GAIN * (1 - chance);
}

const guessableFolders = ({ folders }: Analysis): number =>
  folders.filter(({ best }) => best?.beatsChance).length;

/** Only `fair` is shown in green. */
export function standing(analysis: Analysis): 'guessable' | 'unclear' | 'fair' {
  if (analysis.best?.beatsChance) return 'guessable';
  const isInDoubt = isTooFew(analysis) || guessableFolders(analysis) > 0 || analysis.worklist.length > 0;
  return isInDoubt ? 'unclear' : 'fair';
}

function verdictWithoutWinner(analysis: Analysis): string {
  const [score, chance] = [percent(analysis.best?.score ?? 0), percent(analysis.chance)];
  const folders = guessableFolders(analysis);
  if (folders > 0)
    return `a blind strategy clearly beats chance in ${plural(folders, 'folder')}, but not over all questions: there the best scores ${score}, where chance is ${chance}`;
  if (isTooFew(analysis))
    return `${plural(analysis.questions, 'question is', 'questions are')} too few to tell whether guessing works: the best blind strategy scores ${score} where chance is ${chance}, but that could be luck`;
  return `no blind strategy clearly beats chance (${chance}): the best scores ${score}, which luck could explain`;
}

function verdict(analysis: Analysis): string {
  const { best, chance, strategies } = analysis;
  if (!best?.beatsChance) return verdictWithoutWinner(analysis);
  const opening = `a learner who knows nothing scores ${percent(best.score)}`;
  const [simplest] = strategies
    .filter(({ id, beatsChance }) => beatsChance && id !== 'learned')
    .sort((a, b) => b.score - a.score);
  const named = best.id === 'learned' && simplest ? simplest : best;
  return percent(named.score) !== percent(best.score)
    ? `${opening} where chance is ${percent(chance)}, and ${percent(named.score)} just by ${strategyMethod(named)}`
    : `${opening} by ${strategyMethod(named)}, where chance is ${percent(chance)}`;
}

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export function headline(analysis: Analysis): string {
  const { severalAnswers: count = 0 } = analysis;
  const leftOut = ` ${plural(count, 'question with several answers is', 'questions with several answers are')} left out.`;
  return sentence(verdict(analysis)) + (count > 0 ? leftOut : '');
}

/** The whole report in one plain sentence. */
export function reportHeadline(report: Report): string {
  const [first, ...others] = analysesOf(report);
  if (!first) return NOTHING_TO_SCORE;
  const opening = first.language === undefined ? '' : `in ${first.language}, `;
  const rest = others.map((other) => {
    const doubt = isTooFew(other) ? ', from too few questions to tell' : ', which could be luck';
    return `; in ${other.language} the best score is ${percent(other.best?.score ?? 0)}${other.best?.beatsChance ? '' : doubt}`;
  });
  return safeLine(sentence(opening + verdict(first) + rest.join('')));
}

const isOfKind = (kind: string, id: string): boolean =>
  CUES.some((cue) => cue.id === id && cue.kind === kind);

/** Says so if questions are listed for their lengths, although length wins nothing over the whole. */
function lengthCaveat({ worklist, strategies }: Analysis): string {
  const isListed = worklist.some(({ cues }) => cues.some(({ id }) => isOfKind('length', id)));
  const wins = strategies.some(({ id, beatsChance }) => beatsChance && isOfKind('length', id));
  return isListed && !wins ? ' Over all questions, picking by length does not clearly beat chance.' : '';
}

/** The worklist comes from the rules and the scores from statistics, so either can be bad while the other is fine. */
export function worklistExtent(analysis: Analysis): string {
  const { worklist, lessons, best } = analysis;
  if (worklist.length === 0)
    return best?.beatsChance || guessableFolders(analysis) > 0
      ? 'Guessing beats chance, but the preset "latest" asks to rewrite no particular question.'
      : 'The preset "latest" asks to rewrite no question.';
  const affected = lessons.filter(({ toRewrite }) => toRewrite > 0).length;
  return `The preset "latest" asks to rewrite ${plural(worklist.length, 'question')} in ${plural(affected, 'lesson')}.${lengthCaveat(analysis)}`;
}

export const worklistTitle = ({ worklist }: Analysis): string =>
  worklist.length > 0 ? 'Rewrite first' : 'To rewrite';

/** The command to run if the answers' positions are predictable. */
export function shuffleCommand({ strategies, learned }: Analysis): string | undefined {
  const ids = [...strategies.filter(({ beatsChance }) => beatsChance), ...learned.cues].map(({ id }) => id);
  if (ids.includes('position')) return 'quiz-lint shuffle';
  // Without --force, `shuffle` acts on a favourite slot, but may miss an order that shows only over many lessons.
  return ids.some((id) => isOfKind('position', id)) ? 'quiz-lint shuffle --force' : undefined;
}

export const SHUFFLE_ADVICE =
  "The answers' positions are predictable. To move the options that are safe to move (there may be none) and see why the others are not, run";
