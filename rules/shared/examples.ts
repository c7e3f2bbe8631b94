import type { Example } from '../../src/model/rule.js';
import type { Stage } from '../../src/plugin.js';

/** A valid question. A rule's docs change one part of it to make a bad example. */
export const sample = {
  stage: 'pre',
  question: 'Which entry does a full LRU cache evict?',
  options: ['The least recently used', 'The most recently added', 'The one largest in size'],
  correct: 0,
  explanation: 'LRU stands for least recently used.',
};

const STATUSES = [
  ['a missing page', '404', '301', '500', '204'],
  ['a permanent move', '301', '404', '201', '503'],
  ['a new resource', '201', '304', '400', '502'],
  ['an unchanged page', '304', '200', '410', '500'],
  ['too many requests', '429', '302', '404', '501'],
  ['an empty reply', '204', '307', '401', '504'],
] as const;

/** Up to six short, valid questions, with these stages and with their answers in these slots. */
export function sampleLesson(stages: readonly Stage[], slots = [2, 0, 3, 1, 0, 2]): object[] {
  return STATUSES.slice(0, stages.length).map(([meaning, answer, ...distractors], index) => ({
    stage: stages[index],
    question: `Which HTTP status means ${meaning}?`,
    options: (distractors as string[]).toSpliced(slots[index] ?? 0, 0, answer),
    correct: slots[index],
    explanation: `A server sends ${answer} for ${meaning}.`,
  }));
}

export const USUAL_STAGES: readonly Stage[] = ['pre', 'check', 'check', 'check', 'post', 'post'];

/** A quiz of one question for a rule's docs. */
export function example(question: string, options: readonly string[], correct: number): Example {
  return [{ stage: 'pre', question, options, correct, explanation: 'See the lesson.' }];
}

/** The sample with a Japanese translation, of which a rule's docs change one part. */
export function translatedSample(changes: object = {}): Example {
  const translation = {
    ...sample,
    question: '満杯の LRU キャッシュはどのエントリを追い出しますか。',
    options: ['最も長く使われていないもの', '最後に追加されたもの', 'サイズが最も大きいもの'],
    explanation: 'LRU は、最も長く使われていないという意味です。',
  };
  return { files: { 'quiz.json': [sample], 'quiz.ja.json': [{ ...translation, ...changes }] } };
}
