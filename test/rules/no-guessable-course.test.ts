import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { courseStrategies, isClear, scoreLesson } from '../../src/guess/course.js';
import { buildQuiz } from '../../src/model/build-quiz.js';
import { hashText } from '../../src/util/hash.js';
import { tempProject } from '../support/project.js';

const RULE = 'no-guessable-course';
const CONFIG = 'quiz-lint.config.json';
const BY_LENGTH = [
  'A pale shade of amber red',
  'A deep shade of sea blue',
  'A warm shade of magenta',
  'A cold shade of silver',
];

const drawn = (name, what, count = 6) =>
  Array.from({ length: count }, (_, at) => hashText(`${name} ${what} ${at}`) % 4);

/** `slots` and `ranks` place each answer; rank 0 is the longest. What is not given is drawn from the name. */
function lesson(
  name,
  { slots = undefined, ranks = undefined, count = slots?.length ?? ranks?.length ?? 6 } = {},
) {
  const questions = (slots ?? drawn(name, 'slot', count)).map((slot, index) => {
    const rank = (ranks ?? drawn(name, 'rank', count))[index];
    return {
      stage: index === 0 ? 'pre' : 'check',
      question: `Which colour has flag ${index} in ${name}?`,
      options: BY_LENGTH.toSpliced(rank, 1).toSpliced(slot, 0, BY_LENGTH[rank]),
      correct: slot,
      explanation: 'The chart shows it.',
    };
  });
  return { questions };
}

const lessons = (folder, count, make) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const name = `${folder}/${String(index).padStart(2, '0')}`;
      return [`${name}/quiz.json`, make(name, index)];
    }),
  );

const FOUR_OF_SIX = [
  [1, 0, 1, 1, 3, 1],
  [2, 1, 1, 0, 1, 1],
  [1, 1, 3, 1, 2, 1],
];
const mostlyB = (name, index = 0) => lesson(name, { slots: FOUR_OF_SIX[index % 3] });
const mostlyRank = (rank) => (name) => lesson(name, { ranks: [rank, rank, 3, rank, 2, rank] });
const fair = (name) => lesson(name);

const course = (files, config = {}) =>
  tempProject({ [CONFIG]: { presets: ['latest'], ...config }, ...files });
const found = async (project, ...args) =>
  (await project.lint(...args)).diagnostics.filter(({ rule }) => rule === RULE);
const messages = async (project, ...args) => (await found(project, ...args)).map(({ message }) => message);

describe('what is found', () => {
  test('B in four of six, once, on the config, and shuffle mends it', async () => {
    const project = course(lessons('a', 12, mostlyB));
    expect(await found(project)).toMatchObject([
      {
        file: CONFIG,
        severity: 'error',
        message: expect.stringContaining('slot B scores 67% in 12 lessons of the project'),
      },
    ]);
    await project.run('shuffle');
    expect(await found(project)).toEqual([]);
    expect((await project.run('shuffle')).stdout).not.toContain('Moved');
  });

  test('shuffle mends a part that the rest of the course hides, and leaves the rest alone', async () => {
    const steps = (name, index) => lesson(name, { slots: [0, 1, 2, 0, 1].map((slot) => (slot + index) % 4) });
    const others = lessons('b', 40, (name) => lesson(name, { count: 3 }));
    const project = course({ ...lessons('a', 14, steps), ...others });
    expect(await messages(project)).toContainEqual(expect.stringMatching(/after the last answer.* of a\//));
    await project.run('shuffle');
    expect(await found(project)).toEqual([]);
    for (const [path, quiz] of Object.entries(others)) expect(project.readJson(path)).toEqual(quiz);
  });

  test('shuffle undoes an even spread only where the rule is on', async () => {
    const files = lessons('a', 20, (name) => lesson(name, { slots: [2, 0, 0, 3, 1, 2, 1, 3] }));
    expect((await tempProject(files).run('shuffle')).stdout).toContain('No position bias');
    const project = course(files);
    expect(await messages(project)).toEqual([expect.stringContaining('least used')]);
    await project.run('shuffle');
    expect(await found(project)).toEqual([]);
  });

  test.each([
    [0, 'is the longest'],
    [1, 'is the second longest'],
    [2, 'is the third longest'],
    [3, 'is the shortest'],
  ])('rank %i by a hair, in lessons of three questions', async (rank, words) => {
    const project = course(lessons('a', 10, (name) => lesson(name, { ranks: [rank, rank, rank] })));
    expect(await messages(project)).toEqual([expect.stringContaining(`${words} scores 100%`)]);
  });

  test('each language apart', async () => {
    const sources = lessons('a', 12, fair);
    const translations = Object.entries(sources).map(([path, { questions }]) => [
      path.replace('.json', '.de.json'),
      lesson(`de ${path}`, { slots: questions.map(({ correct }) => correct), ranks: [0, 0, 3, 0, 2, 0] }),
    ]);
    const project = course({ ...sources, ...Object.fromEntries(translations) });
    expect(await messages(project)).toEqual([expect.stringContaining('67% in 12 "de" translations')]);
  });

  test('not one long lesson, nor its copies, nor lessons where the rule is off', async () => {
    const long = lesson('long', { slots: Array(40).fill(1) });
    expect(await found(course({ ...lessons('a', 3, fair), ...lessons('b', 4, () => long) }))).toEqual([]);
    const overrides = [{ files: ['a/0*/**'], rules: { [RULE]: 'off' } }];
    expect(await found(course(lessons('a', 12, mostlyB), { overrides }))).toEqual([]);
  });

  test('not a small effect, however large the course', () => {
    const scored = (excess) =>
      Array.from({ length: 5000 }, (_, hash) => ({
        path: `${hash}`,
        facts: {
          questions: 10,
          byLuck: 2.5,
          excess: courseStrategies().map(({ id }) => (id === 'longest' ? excess : 0)),
          hash,
        },
      }));
    expect(isClear(scored(0.8), 'longest', 1)).toBe(false);
    expect(isClear(scored(1.5), 'longest', 1)).toBe(true);
  });

  test('at most 1 in 100 fair courses', () => {
    const flagged = Array.from({ length: 300 }, (_, seed) =>
      Object.entries(lessons(`c${seed}`, 4 + (seed % 12), fair)).map(([path, data]) => ({
        path,
        facts: scoreLesson(buildQuiz(data, { path })),
      })),
    ).filter((scored) => courseStrategies().some(({ id }) => isClear(scored, id, 1)));
    expect(flagged.length).toBeLessThanOrEqual(3);
  });
});

describe('which runs report it', () => {
  const files = { ...lessons('a', 12, mostlyB), ...lessons('b', 12, fair) };

  test('only those on all of the part', async () => {
    const project = course(files);
    expect(await messages(project, 'a')).toEqual(await messages(project));
    expect(await found(project, 'a')).toHaveLength(1);
    expect(await found(project, 'b')).toEqual([]);
    expect(await found(project, 'a/00/quiz.json', 'a/01/quiz.json')).toEqual([]);
  });

  test('not --since, for a new lesson', async () => {
    const project = course(files);
    project.git('init');
    project.git('add', '.');
    project.git('commit', '-m', 'Start');
    project.write({
      'a/new/quiz.json': lesson('new', { slots: [1, 3, 0, 1, 2, 0], ranks: [0, 2, 1, 3, 1, 2] }),
    });
    expect(await project.lint('--since', 'HEAD')).toMatchObject({ code: 0, summary: { files: 1 } });
  });

  test('with no config it is on a lesson, and a baseline still holds when that one is mended', async () => {
    const project = tempProject(files);
    const [{ file }] = await found(project, '--preset', 'latest');
    await project.run('baseline', '--preset', 'latest');
    project.write({ [file]: fair('mended') });
    expect(await found(project, '--preset', 'latest')).toEqual([]);
    expect(await found(project, '--preset', 'latest', '--no-baseline')).toHaveLength(1);
  });
});

describe('in a baseline', () => {
  const baselined = async (files) => {
    const project = course(files);
    await project.run('baseline');
    expect(await project.lint()).toMatchObject({ code: 0, stderr: '', diagnostics: [] });
    return project;
  };

  test('a give-away that moves to another strategy is new', async () => {
    const project = await baselined(lessons('a', 12, mostlyRank(0)));
    project.write(lessons('a', 12, mostlyRank(1)));
    expect(await messages(project)).toEqual([expect.stringContaining('second longest')]);
  });

  test('so is the same one in many new lessons', async () => {
    const project = await baselined(lessons('a', 12, mostlyB));
    project.write(lessons('a/more', 12, mostlyB));
    expect(await messages(project)).toEqual([expect.stringMatching(/in 12 lessons .* not accepted yet/)]);
  });

  test('its entries are stale once the course is fair', async () => {
    const project = await baselined(lessons('a', 12, mostlyB));
    expect(project.read('quiz-lint.baseline.json')).toContain(RULE);
    await project.run('shuffle');
    await project.run('baseline', '--prune');
    expect(project.read('quiz-lint.baseline.json')).not.toContain(RULE);
  });
});

describe('exceptions', () => {
  const excepting = (more) =>
    course(
      { ...lessons('a', 12, mostlyB), ...lessons('b', 12, fair) },
      { exceptions: [{ rule: RULE, reason: 'The exam board fixes the order.', ...more }] },
    );

  test.each(['a', CONFIG])('one for %s takes its lessons out', async (file) => {
    const project = excepting({ file });
    expect(await found(project)).toEqual([]);
    expect((await project.lint()).stderr).toBe('');
  });

  test('one for fair lessons is unused, and one for a question is refused', async () => {
    expect((await excepting({ file: 'b' }).lint()).stderr).toContain('unused exception');
    expect(await excepting({ file: 'a', question: 1 }).run()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('counts whole lessons'),
    });
  });
});

test('the worklist has the questions behind it, and the same in a report on one lesson', async () => {
  const project = course({ ...lessons('a', 12, mostlyRank(1)), ...lessons('b', 12, fair) });
  const worklist = async (...paths) =>
    JSON.parse((await project.run('report', '--format', 'json', ...paths)).stdout).worklist.filter(
      ({ rules }) => rules.includes(RULE),
    );
  const all = await worklist();
  expect(new Set(all.map(({ file }) => file))).toEqual(new Set(Object.keys(lessons('a', 12, fair))));
  expect(await worklist('a/03')).toEqual(all.filter(({ file }) => file.startsWith('a/03')));

  for (const { file, index, correct, target } of all) {
    expect([0, 1, 3, 5]).toContain(index);
    const quiz = project.readJson(file);
    const rank = target.answerRank - 1;
    quiz.questions[index].options = BY_LENGTH.toSpliced(rank, 1).toSpliced(correct, 0, BY_LENGTH[rank]);
    project.write({ [file]: quiz });
  }
  expect(await found(project)).toEqual([]);
  expect(await worklist()).toEqual([]);
});

test(
  'no improvement fails a baselined course, or puts the finding on a lesson',
  { timeout: 120_000 },
  async () => {
    const step = fc.record({
      kind: fc.constantFrom('mend', 'half mend', 'add', 'move', 'move part', 'delete', 'prune'),
      at: fc.nat(),
    });
    // For each lesson of each part, how many of its six answers are made the longest.
    const parts = fc.array(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 10 }), {
      minLength: 1,
      maxLength: 3,
    });
    const biased = (name, hits) =>
      lesson(name, { ranks: drawn(name, 'rank').map((rank, at) => (at < hits ? 0 : rank)) });
    const property = fc.asyncProperty(
      parts,
      fc.array(step, { minLength: 4, maxLength: 6 }),
      async (sizes, steps) => {
        const state = new Map(
          sizes.flatMap((part, p) =>
            part.map((hits, index) => [`p${p}/${index}`, { name: `${p} ${index}`, hits }]),
          ),
        );
        const project = course({});
        const put = (folder, { name, hits }) => {
          state.set(folder, { name, hits });
          project.write({ [`${folder}/quiz.json`]: biased(name, hits) });
        };
        const remove = (folder) => {
          state.delete(folder);
          rmSync(project.path(folder), { recursive: true });
        };
        for (const [folder, one] of state) put(folder, one);
        await project.run('baseline');
        for (const [number, { kind, at }] of steps.entries()) {
          const [folder, one] = [...state][at % state.size];
          const part = folder.split('/')[0];
          if (kind === 'mend') put(folder, { ...one, hits: 0 });
          if (kind === 'half mend') put(folder, { ...one, hits: one.hits >> 1 });
          if (kind === 'add') put(`${part}/-${number}`, { name: `new ${at} ${number}`, hits: 0 });
          if (kind === 'delete' && state.size > 1) remove(folder);
          if (kind === 'prune') await project.run('baseline', '--prune');
          for (const [from, moved] of [...state]) {
            if (kind === 'move' ? from !== folder : kind !== 'move part' || !from.startsWith(`${part}/`))
              continue;
            remove(from);
            put(
              `${kind === 'move' ? `p${at % 3}` : `q${number}`}/${number}-${from.replace('/', '-')}`,
              moved,
            );
          }
          expect(await found(project)).toEqual([]);
          for (const { file } of await found(project, '--no-baseline')) expect(file).toBe(CONFIG);
        }
      },
    );
    await fc.assert(property, { seed: 12, numRuns: 12, endOnFailure: true });
  },
);
