// The rules on translations, on the two translated courses.
import { findings, questionIndex, questionsOf, readCorpus } from './measure.js';

const CORPORA = ['translated', 'turkish'];
const isTranslation = (path) => !path.endsWith('/quiz.json');
const sourceOf = (path) => path.replace(/quiz[^/]*$/, 'quiz.json');

/** Stands in for a translation that keeps no English: each word in Latin letters becomes Chinese of a usual length. */
function withoutLatin(question) {
  const hide = (text) => text.replace(/[A-Za-z]{2,}/g, (word) => '文'.repeat(Math.ceil(word.length / 4)));
  const { question: stem, options, explanation } = question;
  return { ...question, question: hide(stem), options: options.map(hide), explanation: hide(explanation) };
}

/** A copy of the quizzes, with `change` made to each translated question. */
function changed(quizzes, change) {
  let count = 0;
  const changeAll = (path, quiz) =>
    questionsOf(quiz).map((question, index, all) =>
      change(question, {
        count: count++,
        next: all[(index + 1) % all.length],
        source: questionsOf(quizzes.get(sourceOf(path)))[index],
      }),
    );
  return new Map(
    [...quizzes].map(([path, quiz]) => [path, isTranslation(path) ? changeAll(path, quiz) : quiz]),
  );
}

/** The answer changes places with each of the distractors in turn. */
function swapAnswer(question, { count }) {
  const { options, correct } = question;
  const other = (correct + 1 + (count % (options.length - 1))) % options.length;
  return { ...question, options: options.with(correct, options[other]).with(other, options[correct]) };
}

const FAULTS = {
  'translation-order': ['The answer swapped with a distractor', swapAnswer],
  'translation-matches-source': [
    'The next question of the file in its place',
    ({ id }, { next }) => ({ ...next, id }),
  ],
  'no-untranslated-text': [
    'The question left in English',
    (question, { source }) => ({ ...question, question: source.question }),
  ],
};

const questionCount = (diagnostics) =>
  new Set(diagnostics.map((found) => `${found.file} ${questionIndex(found)}`)).size;

async function row(rule, name, quizzes) {
  const [fault, change] = FAULTS[rule];
  const questions = [...quizzes].flatMap(([path, quiz]) =>
    isTranslation(path) ? questionsOf(quiz) : [],
  ).length;
  const caught = questionCount(await findings(changed(quizzes, change), [rule]));
  // The Turkish course does have text left in English. Each of those findings is a real fault (model-labelled).
  const hasRealFaults = rule === 'no-untranslated-text' && name === 'turkish';
  const falseAlarms = hasRealFaults ? 0 : (await findings(quizzes, [rule])).length;
  return { rule, corpus: name, fault, caught, faults: questions, falseAlarms, questions };
}

export const measureRule = (rule) => Promise.all(CORPORA.map((name) => row(rule, name, readCorpus(name))));

export async function measure() {
  const rows = [];
  for (const rule of Object.keys(FAULTS)) {
    rows.push(...(await measureRule(rule)));
    if (rule !== 'no-untranslated-text')
      rows.push(
        await row(rule, 'translated, Latin words hidden', changed(readCorpus('translated'), withoutLatin)),
      );
  }
  return rows;
}
