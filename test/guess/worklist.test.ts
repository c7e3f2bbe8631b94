import { describe, expect, it } from 'vitest';
import { buildReport } from '../../src/guess/report.js';
import { lengthTarget, meetsTarget } from '../../src/guess/targets.js';
import { buildMappedQuiz } from '../../src/model/build-quiz.js';
import { tempProject } from '../support/project.js';
import { asCourse, generateLessons, longAnswers, seeded } from './generate.js';
import { followTarget, textOfLength } from './rewrite.js';
import { sourceOf } from './sources.js';

const fair = { question: 'Which is a fruit?', options: ['Leek', 'Pear', 'Kale'], correct: 1 };
const blatant = {
  question: 'Why cache?',
  options: ['For style', 'To avoid repeating work that is slow', 'To save disk'],
  correct: 1,
};

const worklistOf = (questions) => buildReport([sourceOf('quiz.json', questions)]).worklist;
const SLOTS = [2, 0, 3, 1, 0, 2];
/** A lesson from each question's lengths, the answer's first. */
function lessonOf(lengths, draw = seeded(1)) {
  return lengths.map(([answer, ...others], index) => {
    const correct = SLOTS[index % 6] % (others.length + 1);
    const options = others.toSpliced(correct, 0, answer).map((length) => textOfLength(length, draw));
    return { stage: 'check', question: `Question ${draw(1e6)}?`, options, correct, explanation: 'Because.' };
  });
}
function targetsOf(questions) {
  const { quiz } = sourceOf('quiz.json', questions);
  return quiz.answerable.map((question) => lengthTarget(quiz, question, []));
}
const reportIn = async (project, ...paths) =>
  JSON.parse((await project.run('report', '--format', 'json', ...paths)).stdout);

describe('the worklist', () => {
  it('gives the place, cues and target of an answer that stands out, worst lesson first', () => {
    const report = buildReport([
      sourceOf('a/quiz.json', [fair]),
      sourceOf('b/quiz.json', { title: 'Caching', questions: [null, fair, blatant] }),
    ]);
    expect(report.lessons).toMatchObject([
      { file: 'b/quiz.json', title: 'Caching', questions: 2, toRewrite: 1 },
      { file: 'a/quiz.json', toRewrite: 0 },
    ]);
    const message = 'the answer is the longest by too much (36 characters against 9 to 12)';
    expect(report.worklist).toMatchObject([
      {
        ...blatant,
        file: 'b/quiz.json',
        index: 2,
        pointer: '/questions/2',
        range: { start: { line: 3 } },
        lengths: [9, 36, 12],
        cues: [{ id: 'longest', options: [1], message }],
        rules: ['option-length-balance'],
        target: { length: [31, 40] },
      },
    ]);
  });

  it('leaves out a question with no finding, even in a course where the longest wins', () => {
    const course = asCourse(generateLessons({ plant: longAnswers }));
    const { worklist } = buildReport([...course, sourceOf('fair/quiz.json', lessonOf([[22, 20, 19, 18]]))]);
    expect(new Set(worklist.map(({ file }) => file))).toEqual(new Set(course.map(({ file }) => file)));
  });

  it.each([[[1, 1, 1, 1, 1, 1]], [[0, 1, 2, 3, 0, 1]]])('leaves the slots %j to the shuffle', (slots) => {
    const lesson = lessonOf(slots.map(() => [9, 9, 9, 9])).map((one, at) => ({ ...one, correct: slots[at] }));
    expect(sourceOf('quiz.json', lesson).findings).toHaveLength(1);
    expect(worklistOf(lesson)).toEqual([]);
  });

  it('leaves out an answer that only ties, and a question that meets its target', () => {
    const lesson = lessonOf([[38, 38, 35, 33], ...Array(9).fill([38, 37, 35, 33])]);
    const targets = targetsOf(lesson);
    const unmet = [...targets.keys()].filter((index) => index > 0 && targets[index].rank !== 1);
    expect(unmet.length).toBeLessThan(9);
    expect(worklistOf(lesson).map(({ index }) => index)).toEqual(unmet);
  });

  it('says "by too much" where the target keeps the answer the longest', () => {
    const worklist = worklistOf(lessonOf(Array(8).fill([45, 20, 21, 22])));
    const said = (isLongest) =>
      new Set(
        worklist
          .filter(({ target }) => (target.answerRank === 1) === isLongest)
          .map(({ cues }) => cues.find(({ id }) => id === 'longest').message),
      );
    expect([...said(true)]).toEqual([
      'the answer is the longest by too much (45 characters against 20 to 22)',
    ]);
    expect([...said(false)]).toEqual(['the answer is the longest (45 characters against 20 to 22)']);
  });

  it.each([
    [51, [2, 3, 4]],
    [41, [1, 2, 3]],
    [45, []],
  ])('lets a distractor leave the range beside an answer of %i characters at ranks %j', (length, ranks) => {
    const lesson = lessonOf(Array(12).fill([length, 20, 21, 22]));
    const helps = sourceOf('quiz.json', lesson)
      .findings.filter(({ rule }) => rule === 'option-length-balance')
      .map(({ help }) => help.includes('may go just past it'));
    expect(helps).toEqual(targetsOf(lesson).map(({ rank }) => ranks.includes(rank)));
  });

  it('points at the options that hold a give-away phrase', () => {
    const phrase = 'in most typical cases';
    const lesson = lessonOf(Array(6).fill([45, 22, 23, 25])).map(({ options, ...rest }) => ({
      ...rest,
      options: options.map((option, slot) => (slot === rest.correct ? option : `${option} ${phrase}`)),
    }));
    const worklist = worklistOf(lesson);
    expect(worklist).toHaveLength(6);
    for (const { cues, correct, target } of worklist) {
      const options = [0, 1, 2, 3].filter((slot) => slot !== correct);
      expect(cues).toContainEqual(expect.objectContaining({ id: 'phrase', phrase, options }));
      expect(target).toMatchObject({ text: expect.stringContaining('without the phrase'), length: [41, 51] });
    }
  });

  it('never asks for "Both of the above" to change its length', () => {
    const [{ target }] = worklistOf([{ ...blatant, options: blatant.options.with(2, 'Both of the above') }]);
    expect(target.text).toMatch(/^Make every option but "Both of the above" 31 to 40 characters long/);
    const catchAlls = lessonOf(Array(6).fill([25, 26, 27, 28])).map(({ options, ...rest }) => ({
      ...rest,
      options: options.with(3, 'All of the above'),
      correct: 3,
    }));
    expect(worklistOf(catchAlls).map((item) => item.target)).toEqual(
      Array(6).fill({ text: 'Replace the options that only refer to other options with real ones.' }),
    );
  });

  it("follows the project's settings, with latest on or not, and a baseline hides nothing", async () => {
    const [long, stubs] = [lessonOf([[36, 20, 20, 20]]), lessonOf([[50, 48, 10, 10]])];
    const project = tempProject({
      'a/quiz.json': long,
      'b/quiz.json': stubs,
      'off/quiz.json': stubs,
      'loose/quiz.json': long,
      'quiz-lint.config.json': {
        overrides: [
          { files: ['off/**'], rules: { 'no-stub-distractors': 'off' } },
          { files: ['loose/**'], rules: { 'option-length-balance': ['error', { ratio: 2 }] } },
        ],
      },
    });
    await project.run('baseline');
    const { worklist } = await reportIn(project);
    expect(worklist.map(({ file }) => file).sort()).toEqual(['a/quiz.json', 'b/quiz.json']);
    expect((await reportIn(project, 'b')).worklist).toEqual(worklist.filter(({ file }) => file[0] === 'b'));
  });

  it('leaves out the questions that have an exception', async () => {
    const lesson = lessonOf(Array(6).fill([60, 20, 25, 30]));
    const exceptions = ['option-length-balance', 'no-guessable-quiz'].map((rule) => ({
      rule,
      file: 'quiz.json',
      question: lesson[2].question,
      reason: 'The answer quotes the standard.',
    }));
    const project = tempProject({ 'quiz.json': lesson, 'quiz-lint.config.json': { exceptions } });
    expect((await reportIn(project)).worklist.map(({ index }) => index)).toEqual([0, 1, 3, 4, 5]);
  });
});

describe('a target', () => {
  it('is the same in the help of each rule and in the worklist', () => {
    const lesson = lessonOf([...Array(6).fill([60, 20, 25, 30]), [60, 58, 10, 12]]);
    const { findings } = sourceOf('quiz.json', lesson);
    const ofQuiz = findings.find(({ rule }) => rule === 'no-guessable-quiz');
    const worklist = worklistOf(lesson);
    expect(worklist).toHaveLength(7);
    for (const { index, pointer, target } of worklist) {
      const own = findings.find((finding) => finding.pointer.startsWith(`${pointer}/`));
      expect(own.help).toContain(target.text.slice(1, -1));
      const rank = /answer the (.*)\./.exec(target.text)[1];
      if (index < 6) expect(ofQuiz.help).toContain(`question ${index + 1}, 52 to 64, answer ${rank}`);
    }
  });

  it('is the same in the help and in the worklist where a file holds several quizzes', () => {
    const format = { lacks: [], answerName: '"correct"' };
    const entries = lessonOf(Array(12).fill([60, 20, 25, 30]));
    const quiz = buildMappedQuiz(entries, { path: 'quiz.json' }, { format, quizSizes: [4, 4, 4] });
    const ranksIn = (one) => one.answerable.map((question) => lengthTarget(one, question, []).rank);
    expect(ranksIn(quiz)).toHaveLength(12);
    expect(ranksIn(quiz)).toEqual(quiz.parts.flatMap(ranksIn));
  });

  it('stays put while distractors are edited, the answer is edited within it, or questions move', () => {
    const draw = seeded(3);
    const goals = (lesson) => targetsOf(lesson).map(({ length, rank }) => ({ length, rank }));
    for (let round = 0; round < 50; round++) {
      const lengths = Array.from({ length: 6 }, () => Array.from({ length: 4 }, () => 5 + draw(150)));
      const lesson = lessonOf(lengths, draw);
      const before = goals(lesson);
      const edited = lesson.map((one, index) => {
        const [low, high] = before[index].length;
        const lengthAt = (slot) => (slot === one.correct ? low + draw(high - low + 1) : 5 + draw(150));
        return { ...one, options: one.options.map((_, slot) => textOfLength(lengthAt(slot), draw)) };
      });
      expect(goals(edited.reverse()).reverse()).toEqual(before);
    }
  });

  it('when every question has met it, leaves no finding about length, whatever the size of the quiz', () => {
    const draw = seeded(5);
    for (let round = 0; round < 150; round++) {
      const optionCount = () => (round % 2 ? 2 + draw(5) : 2 + ((round / 2) % 5));
      const lengths = Array.from({ length: 1 + draw(40) }, () => Array(optionCount()).fill(12 + draw(100)));
      const lesson = lessonOf(lengths, draw).map((one) => (round % 7 ? one : { ...one, question: 'Which?' }));
      const followed = targetsOf(lesson).map(({ length, rank }, index) => ({
        ...lesson[index],
        options: followTarget({ ...lesson[index], target: { length, answerRank: rank } }, draw),
      }));
      const { quiz, findings } = sourceOf('quiz.json', followed);
      const isMet = (question) => meetsTarget(question, lengthTarget(quiz, question, []), []);
      expect(quiz.answerable.filter((question) => !isMet(question))).toEqual([]);
      expect(findings.filter(({ giveAway }) => /est$|distractor/.test(giveAway?.cue))).toEqual([]);
    }
  });

  it.each([{}, { ratio: 1.05, gap: 4 }, { ratio: 1, gap: 1 }])(
    'cures a course in one round and leaves no strategy ahead, with the margins %j',
    async (margins) => {
      const draw = seeded(7);
      const lengths = () => [60 + draw(80), 10 + draw(30), 10 + draw(30), 10 + draw(30)];
      const lessons = Object.fromEntries(
        Array.from({ length: 30 }, (_, index) => [
          `${index}/quiz.json`,
          lessonOf(Array.from({ length: 6 }, lengths), draw),
        ]),
      );
      const config = { presets: ['latest'], rules: { 'option-length-balance': ['error', margins] } };
      const project = tempProject({ ...lessons, 'quiz-lint.config.json': config });
      const before = await reportIn(project);
      for (const item of before.worklist) lessons[item.file][item.index].options = followTarget(item, draw);
      await project.write(lessons).run('shuffle', '--force', '--seed', 'cured');
      expect(before.best.score).toBe(1);
      expect(await reportIn(project)).toMatchObject({ best: { beatsChance: false }, worklist: [] });
      expect((await project.lint('--rule', 'one-pre-stage=off')).diagnostics).toEqual([]);
    },
  );
});
