import { CHANGE_KINDS, type ChangeKind } from '../../compare/kinds.js';
import type { BlindScore, Comparison, QuestionChange, SideScore } from '../../compare/types.js';
import { groupBy } from '../../util/group-by.js';
import { listOf, plural, quote } from '../../util/phrase.js';
import { shortCommit } from '../ci-text.js';
import { percent, strategyLabel } from '../report/wording.js';

/** What a count of each kind is a count of: one, and several. */
const NOUNS: Record<ChangeKind, readonly [string, string]> = {
  'answer-changed': ['answer changed', 'answers changed'],
  'question-removed': ['question removed', 'questions removed'],
  'translation-behind': ['translation behind its source', 'translations behind their source'],
  'answer-reworded': ['answer reworded', 'answers reworded'],
  'question-reworded': ['question reworded', 'questions reworded'],
  'options-edited': ['question with edited distractors', 'questions with edited distractors'],
  'question-added': ['question added', 'questions added'],
  'options-reordered': ['question with reordered options', 'questions with reordered options'],
};

export interface Section {
  readonly kind: ChangeKind;
  /** "3 answers changed in 2 files". */
  readonly title: string;
  /** Those to list. Reorders are only counted. */
  readonly changes: readonly QuestionChange[];
}

/** The gravest first. */
export function sectionsOf({ changes }: Comparison): Section[] {
  return [...groupBy(changes, ({ kind }) => kind)].map(([kind, members]) => {
    const files = new Set(members.map(({ file }) => file));
    const where =
      files.size === 1 && kind === 'options-reordered' ? [...files].join() : plural(files.size, 'file');
    const title = `${plural(members.length, ...NOUNS[kind])} in ${where}`;
    return { kind, title, changes: kind === 'options-reordered' ? [] : members };
  });
}

export const MAX_TEXT_LENGTH = 240;
const CONTEXT = 60;

/** The old and the new texts. Two long ones start shortly before their first difference, so that it shows. */
export function textsOf({ before = [], after = [] }: QuestionChange): (readonly string[])[] {
  const [old = '', now = ''] = [before[0], after[0]];
  if (before.length !== 1 || after.length !== 1 || Math.max(old.length, now.length) <= MAX_TEXT_LENGTH)
    return [before, after];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  if (same < MAX_TEXT_LENGTH - CONTEXT) return [before, after];
  return [old, now].map((text) => [`…${text.slice(same - CONTEXT).replace(/^[\uDC00-\uDFFF]/, '')}`]);
}

/** The change in one line. */
export function messageOf(change: QuestionChange): string {
  const [old, now] = textsOf(change).map((texts) =>
    listOf(
      texts.map((text) => quote(text, MAX_TEXT_LENGTH)),
      'and',
    ),
  );
  if (old && now) return `${change.summary}: was ${old}, now ${now}`;
  return old || now ? `${change.summary}: ${old || now}` : change.summary;
}

/** The question's text, where the change's own texts don't show it. */
export const contextOf = ({ kind, stem }: QuestionChange): string | undefined =>
  kind.startsWith('question-') ? undefined : stem;

/** With fewer questions, the best of many strategies scores high by luck. */
const FEW_QUESTIONS = 20;

function scoreVerdict({ before, after }: BlindScore): string {
  const sides = [before, after].filter((side) => side !== undefined);
  if (sides.some(({ questions }) => questions < FEW_QUESTIONS))
    return 'That is too few questions to judge by.';
  const now = after && `Guessing ${after.best.beatsChance ? 'beats' : "doesn't clearly beat"} chance now.`;
  if (!before || !after) return now ?? '';
  const [[oldLow, oldHigh], [low, high]] = [before.best.interval, after.best.interval];
  const trend = high < oldLow ? 'That is clearly lower.' : low > oldHigh ? 'That is clearly higher.' : '';
  return `${trend} ${now}`.trim();
}

function scoreSentence(score: BlindScore): string {
  const { language, before, after } = score;
  const side = (name: string, one?: SideScore): string[] =>
    one
      ? [
          `${percent(one.best.score)} ${name} (${strategyLabel(one.best)}, ${plural(one.questions, 'question')})`,
        ]
      : [];
  const figures = [...side('before', before), ...side('after', after)].join(', ');
  const chance = percent((after ?? before)?.chance ?? 0);
  return `Blind score of the changed questions${language ? ` in ${language}` : ''}: ${figures}; chance is ${chance}. ${scoreVerdict(score)}`.trim();
}

/** What follows the changes: the moves, the other edits and the blind scores. */
export function remarksOf({ moved, otherwiseEdited, blindScores }: Comparison): string[] {
  return [
    ...(moved > 0 ? [`${plural(moved, 'question')} moved to another file.`] : []),
    ...(otherwiseEdited > 0
      ? [
          `${plural(otherwiseEdited, 'file has', 'files have')} only other edits, such as to an explanation or to the order of questions.`,
        ]
      : []),
    ...blindScores.map(scoreSentence),
  ];
}

export function headline({ base, changes, failures }: Comparison): string {
  const since = `since ${shortCommit(base)}`;
  if (failures.length > 0)
    return `${plural(changes.length, 'change')} found ${since}, but not everything could be compared.`;
  if (changes.length === 0) return `No question, option or answer has changed ${since}.`;
  const answers = changes.filter(({ kind }) => kind === 'answer-changed').length;
  return `${plural(changes.length, 'change')} ${since}; ${answers === 0 ? 'no answer changed' : plural(answers, ...NOUNS['answer-changed'])}.`;
}

/** A message for each of these kinds that the comparison has. `label` is the flag or input that names them. */
export function forbiddenChanges({ changes }: Comparison, label: string, kinds: readonly string[]): string[] {
  return CHANGE_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => {
    const count = changes.filter((change) => change.kind === kind).length;
    return count > 0 ? `${plural(count, ...NOUNS[kind])}, and ${label} names ${kind}.` : [];
  });
}
