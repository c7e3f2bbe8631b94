import { slotName } from '../language/slots/labels.js';
import { textLength } from '../language/width.js';
import { questionsBehind } from '../model/question.js';
import type { AnswerableQuestion, Question, Quiz } from '../model/quiz.js';
import { maximum, minimum } from '../util/arithmetic.js';
import { getOrAdd } from '../util/cache.js';
import { listOf, quote } from '../util/phrase.js';
import { type Cue, cueNamed } from './cues.js';
import type { Margin } from './margins.js';
import type { ReportedQuiz, WorkCue, WorkFinding, WorkItem } from './report-types.js';
import {
  type LengthTarget,
  lengthTarget,
  rankText,
  REPLACE_REFERENCES,
  targetText,
  withWorkLeft,
} from './targets.js';
import { QuestionView } from './view.js';

const cueOf = ({ giveAway }: WorkFinding): Cue | undefined => giveAway && cueNamed(giveAway.cue);

export const isForShuffle = (finding: WorkFinding): boolean =>
  finding.giveAway?.cue === 'position' || cueOf(finding)?.kind === 'position';

/** Whether the rewrite needs a length target. Without their padding, too, options are uneven again. */
export const needsLengths = (finding: WorkFinding): boolean => cueOf(finding)?.kind !== 'wording';

/** The questions to rewrite, each with the findings that it is behind. */
export function questionsToRewrite(
  quiz: Quiz,
  findings: readonly WorkFinding[],
  margins: readonly Margin[],
): Map<AnswerableQuestion, WorkFinding[]> {
  const answerable = new Set<Question>(quiz.answerable);
  const work = new Map<AnswerableQuestion, WorkFinding[]>();
  for (const finding of findings) {
    if (isForShuffle(finding)) continue;
    const behind = questionsBehind(quiz, finding).filter((question): question is AnswerableQuestion =>
      answerable.has(question),
    );
    const left = cueOf(finding)?.kind === 'length' ? withWorkLeft(quiz, behind, margins) : behind;
    for (const question of left) getOrAdd(work, question, () => []).push(finding);
  }
  return work;
}

const lengthsOf = (options: readonly { value: string }[]): number[] =>
  options.map(({ value }) => textLength(value));

function describeCue(
  { id, kind, description, find }: Cue,
  question: AnswerableQuestion,
  target?: LengthTarget,
): WorkCue {
  const options = find(new QuestionView(question)).flatMap((has, index) => (has ? index : []));
  const others = lengthsOf(question.distractors);
  const range = [...new Set([minimum(others), maximum(others)])].join(' to ');
  const detail =
    kind === 'length' ? ` (${textLength(question.answer.value)} characters against ${range})` : '';
  const subject = options.includes(question.answer.index) ? 'the answer' : namedOptions(options);
  // Without this, the cue would name the very rank that the target asks for.
  const excess = target && id === rankText(target) ? ' by too much' : '';
  return { id, options, message: `${subject} ${description}${excess}${detail}` };
}

function namedOptions(options: readonly number[]): string {
  return `${options.length > 1 ? 'each of' : 'option'} ${listOf(options.map(slotName), 'and')}`;
}

function describe(
  finding: WorkFinding,
  question: AnswerableQuestion,
  places: ReadonlySet<string>,
  target?: LengthTarget,
): WorkCue[] {
  const cue = cueOf(finding);
  if (cue) return [describeCue(cue, question, target)];
  const { rule, message, giveAway } = finding;
  const options =
    giveAway?.options ??
    question.options.value.flatMap(({ pointer, index }) => (places.has(pointer) ? index : []));
  const id = giveAway?.cue ?? rule;
  const phrases = (giveAway?.phrases ?? []).flatMap((phrase) => {
    const holders = options.filter((index) =>
      question.options.value[index]?.value.toLowerCase().includes(phrase),
    );
    const said = `${namedOptions(holders)} has ${quote(phrase, 80)}`;
    return holders.length > 0 ? { id, phrase, options: holders, message: said } : [];
  });
  return phrases.length > 0 ? phrases : [{ id, options, message }];
}

const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** A finding's own help is needed only where no cue or target says what to do. */
function adviceFor(finding: WorkFinding): string | undefined {
  const isAboutLengths = cueOf(finding)?.kind === 'length' || finding.giveAway?.options !== undefined;
  return cueOf(finding)?.advice ?? (isAboutLengths ? undefined : finding.help && asSentence(finding.help));
}

/** The answer's rank among all the options, the exempt ones too. */
function answerRank({ rank, exempt, length }: LengthTarget): number | undefined {
  return rank && rank + lengthsOf(exempt).filter((other) => other > length[1]).length;
}

/** The questions of one file that are behind its findings, in the file's order. */
export function lessonWork({
  file,
  quiz,
  findings,
  margins,
  rangeOf,
  pointerInFile,
}: ReportedQuiz): WorkItem[] {
  const places = new Map(findings.map((finding) => [finding, new Set(finding.causes ?? [finding.pointer])]));
  return [...questionsToRewrite(quiz, findings, margins)]
    .sort(([a], [b]) => a.index - b.index)
    .map(([question, own]) => {
      const target = own.some(needsLengths) ? lengthTarget(quiz, question, margins) : undefined;
      const cues = own.flatMap((finding) =>
        describe(finding, question, places.get(finding) ?? new Set(), target),
      );
      const steps = new Set([target && asSentence(targetText(target)), ...own.map(adviceFor)]);
      const rank = target && answerRank(target);
      const { index, pointer, options, answer } = question;
      return {
        file,
        index,
        pointer: pointerInFile?.(pointer) ?? pointer,
        range: rangeOf(pointer),
        question: question.question?.value ?? '',
        options: options.value.map(({ value }) => value),
        correct: answer.index,
        lengths: lengthsOf(options.value),
        cues: [...new Map(cues.map((cue) => [cue.message, cue])).values()],
        rules: [...new Set(own.map(({ rule }) => rule))],
        target: {
          text: [...steps].filter(Boolean).join(' ') || asSentence(REPLACE_REFERENCES),
          ...(target && { length: target.length }),
          ...(rank && { answerRank: rank }),
        },
      };
    });
}

/** For ordering: a point for each cue, and one for each doubling of the answer against its distractors. */
export function rewritePriority({ cues, lengths, correct }: WorkItem): number {
  const longestDistractor = maximum(lengths.filter((_, index) => index !== correct));
  return cues.length + Math.abs(Math.log2(((lengths[correct] ?? 0) + 1) / (longestDistractor + 1)));
}
