// The rules on keys and markup.
import { findings, questionIndex, questionsOf, readCorpus } from './measure.js';

const KEY_RULE = 'key-matches-explanation';

const placeOf = (diagnostic) => `${diagnostic.file}#${questionIndex(diagnostic)}`;
const allQuestions = (quizzes) => [...quizzes.values()].flatMap(questionsOf);

/** A folder of the corpus. `translated` stands for its Chinese files alone. */
function read(name) {
  const quizzes = [...readCorpus(name)];
  return new Map(name === 'translated' ? quizzes.filter(([path]) => /zh[^/]*$/.test(path)) : quizzes);
}

/** A copy in which `plant` has changed each question that it can, and the places of those. */
function withFaults(quizzes, plant) {
  const [copy, places] = [structuredClone(quizzes), new Set()];
  for (const [path, quiz] of copy) {
    questionsOf(quiz).forEach((question, index) => {
      const changes = plant(question);
      if (changes) places.add(`${path}#${index}`);
      Object.assign(question, changes);
    });
  }
  return { copy, places };
}

async function recall(rule, quizzes, plants, alongside = []) {
  const counts = { caught: 0, faults: 0 };
  for (const plant of plants) {
    const { copy, places } = withFaults(quizzes, plant);
    const reported = new Set((await findings(new Map([...copy, ...alongside]), [rule])).map(placeOf));
    counts.faults += places.size;
    counts.caught += [...places].filter((place) => reported.has(place)).length;
  }
  return counts;
}

async function falseAlarms(rule, quizzes) {
  const alarms = await findings(quizzes, [rule]);
  return { falseAlarms: alarms.length, questions: allQuestions(quizzes).length };
}

const moveKey = ({ options, correct }, steps) =>
  steps < options.length ? { correct: (correct + steps) % options.length } : undefined;

/** The key of each question that has an explanation is moved to each other option in turn. */
export async function measureMovedKeys(name) {
  const quizzes = read(name);
  const most = Math.max(...allQuestions(quizzes).map(({ options }) => options.length));
  const plants = Array.from(
    { length: most - 1 },
    (_, index) => (question) => (question.explanation?.trim() ? moveKey(question, index + 1) : undefined),
  );
  const counts = { ...(await recall(KEY_RULE, quizzes, plants)), ...(await falseAlarms(KEY_RULE, quizzes)) };
  return { rule: KEY_RULE, corpus: name, fault: 'key moved', ...counts };
}

const PUBLISHED_WRONG_KEYS = [
  'lessons/01-数学基础/21-图论/quiz.json#2',
  'lessons/06-语音与音频/12-语音助手流水线/quiz.json#0',
  'lessons/18-伦理安全对齐/04-谄媚与RLHF放大/quiz.json#1',
  'lessons/18-伦理安全对齐/24-监管框架/quiz.json#3',
];

export async function measurePublishedKeys() {
  const quizzes = read('wrong-keys');
  const reported = (await findings(quizzes, [KEY_RULE])).map(placeOf);
  const caught = PUBLISHED_WRONG_KEYS.filter((place) => reported.includes(place)).length;
  return {
    rule: KEY_RULE,
    corpus: 'wrong-keys',
    fault: 'as published',
    caught,
    faults: PUBLISHED_WRONG_KEYS.length,
    falseAlarms: reported.length - caught,
    questions: allQuestions(quizzes).length,
  };
}

const CODE_AFTER_COLON = /(?<=(?:following|this) code): .*/s;

/** For each other rule: the fault, where it is planted, and how. */
export const PLANTED = {
  'no-conflicting-keys': [
    'copied, reversed, key moved',
    'curriculum',
    ({ options, correct }) => ({
      options: options.toReversed(),
      correct: (options.length - correct) % options.length,
    }),
  ],
  'answer-count': [
    '"Choose two." added',
    'explained',
    ({ question }) => ({ question: `${question}\nChoose two.` }),
  ],
  'valid-option-labels': [
    'last label repeated',
    'curriculum',
    ({ options }) => ({
      options: options.map((text, slot) => `${'ABCDEFGH'[Math.min(slot, options.length - 2)]}) ${text}`),
    }),
  ],
  'no-missing-material': [
    'code cut off',
    'explained',
    ({ question }) =>
      CODE_AFTER_COLON.test(question) ? { question: question.replace(CODE_AFTER_COLON, '?') } : undefined,
  ],
  'valid-markup': [
    'a backtick removed',
    'curriculum',
    ({ question }) => (question.includes('`') ? { question: question.replace('`', '') } : undefined),
  ],
};

const UNTOUCHED = ['curriculum', 'explained', 'textbook', 'translated', 'turkish'];

export async function measurePlanted(rule) {
  const [fault, name, plant] = PLANTED[rule];
  const quizzes = read(name);
  const originals =
    rule === 'no-conflicting-keys' ? [...quizzes].map(([path, quiz]) => [`original/${path}`, quiz]) : [];
  const row = {
    rule,
    corpus: name,
    fault,
    ...(await recall(rule, quizzes, [plant], originals)),
    falseAlarms: 0,
    questions: 0,
  };
  for (const untouched of UNTOUCHED) {
    const counts = await falseAlarms(rule, read(untouched));
    row.falseAlarms += counts.falseAlarms;
    row.questions += counts.questions;
  }
  return row;
}

export async function measure() {
  const rows = [await measurePublishedKeys()];
  for (const name of ['curriculum', 'explained', 'translated']) rows.push(await measureMovedKeys(name));
  for (const rule of Object.keys(PLANTED)) rows.push(await measurePlanted(rule));
  return rows;
}
