import { describe, expect, test } from 'vitest';
import { openWorkspace } from '../../src/project/workspace.js';
import { contentFromText } from '../../src/readers/content.js';
import { tempProject } from '../support/project.js';

const LATEST = ['--preset', 'latest'];
const question = (text, options, explanation) => ({
  stage: 'pre',
  question: text,
  options,
  correct: 0,
  explanation,
});
/** Nothing in these options shows which translates which. */
const trees = {
  en: question('Which tree bears acorns?', ['Oak', 'Elm', 'Ash', 'Fir'], 'Squirrels eat them.'),
  fr: question(
    'Quel arbre porte des glands ?',
    ['Chêne', 'Orme', 'Frêne', 'Sapin'],
    'Les écureuils les mangent.',
  ),
};
const years = {
  en: question(
    'When did the first moon landing happen?',
    ['In 1969', 'In 1957', 'In 1981'],
    'It was a summer.',
  ),
  fr: question(
    'Quand a eu lieu le premier alunissage ?',
    ['En 1969', 'En 1957', 'En 1981'],
    "C'était un été.",
  ),
};
const reordered = (one, order, correct = order.indexOf(one.correct)) => ({
  ...one,
  options: order.map((index) => one.options[index]),
  correct,
});
const lesson = (en, fr) => tempProject({ 'quiz.json': [en], 'quiz.fr.json': [fr] });
const rulesOf = ({ diagnostics }) =>
  diagnostics.map(({ rule }) => rule).filter((rule) => rule.includes('transl'));

describe('a misordered translation', () => {
  test.each([
    ['stayed', 0],
    ['moved along', 2],
    ['is on a third option', 1],
  ])('has one finding, and is fixed alone, where "correct" %s', async (_, correct) => {
    const project = lesson(years.en, reordered(years.fr, [1, 2, 0], correct));
    expect(rulesOf(await project.lint(...LATEST, '--fix'))).toEqual(['translation-order']);
    await project.run(...LATEST, '--unsafe-fixes');
    expect([project.readJson('quiz.json'), project.readJson('quiz.fr.json')]).toEqual([
      [years.en],
      [years.fr],
    ]);
  });

  test('keeps the finding of translation-parity under recommended, and where that is an error', async () => {
    const project = lesson(years.en, reordered(years.fr, [1, 2, 0]));
    expect(rulesOf(await project.lint())).toEqual(['translation-parity']);
    expect(rulesOf(await project.lint(...LATEST, '--rule', 'translation-parity=error'))).toContain(
      'translation-parity',
    );
  });

  test('is reported and fixed when only its source is named', async () => {
    const project = lesson(years.en, { ...reordered(years.fr, [1, 0, 2], 0), explanation: '' });
    const { diagnostics } = await project.lint(...LATEST, 'quiz.json');
    expect(diagnostics).toMatchObject([
      { file: 'quiz.fr.json', rule: 'translation-order', related: [{ file: 'quiz.json' }] },
    ]);
    await project.run(...LATEST, '--unsafe-fixes', 'quiz.json');
    expect(project.readJson('quiz.fr.json')[0].options).toEqual(years.fr.options);
  });

  test('has no fix where its explanation names a slot', async () => {
    const project = lesson(years.en, {
      ...reordered(years.fr, [1, 0, 2]),
      explanation: "L'option B est correcte.",
    });
    const found = (await project.lint(...LATEST)).diagnostics.find(
      ({ rule }) => rule === 'translation-order',
    );
    expect(found.fix).toBeUndefined();
    expect(found.help).toContain('names a slot');
  });

  test('is not shuffled', async () => {
    const project = lesson(years.en, reordered(years.fr, [1, 0, 2], 0));
    const { stdout, stderr } = await project.run('shuffle', '--force');
    expect(stdout + stderr).toContain('quiz.fr.json is out of step: it has its options in another order');
    expect(project.readJson('quiz.json')).toEqual([years.en]);
  });

  test('appears and goes as its source is edited', async () => {
    const workspace = await openWorkspace({ cwd: lesson(years.en, years.fr).root, presets: ['latest'] });
    const rules = () =>
      workspace.lint().files.flatMap(({ diagnostics }) => diagnostics.map((one) => one.diagnostic.rule));
    expect(rules()).toEqual([]);
    workspace.linter.setContent(
      { path: 'quiz.json' },
      contentFromText(JSON.stringify([reordered(years.en, [1, 0, 2], 0)])),
    );
    expect(rules()).toEqual(['translation-order']);
    workspace.linter.setContent({ path: 'quiz.json' });
    expect(rules()).toEqual([]);
  });
});

describe('--since with --fix', () => {
  const FOLLOW = ['--since', 'HEAD', '--fix'];
  const ORDER = [2, 0, 3, 1];
  function committed(en = trees.en, fr = trees.fr) {
    const project = lesson(en, fr);
    project.git('init', '-q');
    project.git('add', '.');
    project.git('commit', '-qm', 'Add a lesson');
    return project;
  }

  test.each([
    ['the answer moved', ORDER, {}],
    ['only distractors moved', [0, 3, 1, 2], {}],
    [
      'the stem and the explanation changed too',
      ORDER,
      { question: 'On which tree do acorns grow?', explanation: 'Jays bury them.' },
    ],
  ])('follows the source once, where %s', async (_, order, edits) => {
    const project = committed().write({ 'quiz.json': [{ ...reordered(trees.en, order), ...edits }] });
    expect((await project.lint(...FOLLOW)).diagnostics).toEqual([]);
    expect((await project.run(...FOLLOW)).stderr).toContain('Nothing to fix');
    expect(project.readJson('quiz.fr.json')).toEqual([reordered(trees.fr, order)]);
  });

  test('is named by the warning, which then has a safe fix', async () => {
    const project = committed().write({ 'quiz.json': [reordered(trees.en, ORDER)] });
    expect((await project.lint()).diagnostics[0].help).toContain('--since');
    expect((await project.lint('--since', 'HEAD')).diagnostics).toMatchObject([
      { rule: 'translation-parity', fix: { safe: true } },
    ]);
  });

  test('takes a letter for a name where the source kept it, and for a slot where the source changed it', async () => {
    const [en, fr] = [
      { ...trees.en, explanation: 'See A.' },
      { ...trees.fr, explanation: 'Voir A.' },
    ];
    const project = committed(en, fr).write({
      'quiz.json': [{ ...reordered(en, ORDER), explanation: 'See B.' }],
    });
    await project.run(...FOLLOW);
    expect(project.readJson('quiz.fr.json')).toEqual([fr]);
    await project.write({ 'quiz.json': [reordered(en, ORDER)] }).run(...FOLLOW);
    expect(project.readJson('quiz.fr.json')).toEqual([reordered(fr, ORDER)]);
  });

  test('follows past a new question', async () => {
    const project = committed().write({ 'quiz.json': [years.en, reordered(trees.en, ORDER)] });
    await project.run(...FOLLOW);
    expect(project.readJson('quiz.fr.json')).toEqual([reordered(trees.fr, ORDER)]);
  });

  const moved = reordered(trees.en, ORDER);
  test.each([
    ['the source has a new option', { en: { ...moved, options: moved.options.with(0, 'Yew') } }],
    ['the source has a new answer', { en: { ...moved, correct: 3 } }],
    ['the translation has followed', { fr: reordered(trees.fr, ORDER) }],
    ['the translation has a new option', { fr: { ...trees.fr, options: trees.fr.options.with(1, 'If') } }],
    ['the translation has a new answer', { fr: { ...trees.fr, correct: 2 } }],
    ['the translation had another answer', { oldFr: reordered(trees.fr, [1, 0, 2, 3]) }],
    ['the translation names a slot', { oldFr: { ...trees.fr, explanation: "L'option A est correcte." } }],
    [
      'the translation was misordered',
      { oldEn: years.en, oldFr: reordered(years.fr, [1, 0, 2], 0), en: reordered(years.en, [2, 1, 0]) },
    ],
    [
      'two options were the same',
      {
        oldEn: { ...trees.en, options: ['Oak', 'Elm', 'Elm', 'Fir'] },
        en: { ...moved, options: ['Elm', 'Oak', 'Fir', 'Elm'] },
      },
    ],
  ])('does nothing where %s', async (_, files: Record<string, typeof moved>) => {
    const { oldEn = trees.en, oldFr = trees.fr, en = moved, fr = oldFr } = files;
    const project = committed(oldEn, oldFr).write({ 'quiz.json': [en], 'quiz.fr.json': [fr] });
    await project.run(...FOLLOW);
    expect(project.readJson('quiz.fr.json')).toEqual([fr]);
  });

  test('leaves what the baseline accepts', async () => {
    const project = committed().write({ 'quiz.json': [moved] });
    await project.run('baseline');
    await project.run(...FOLLOW);
    expect(project.readJson('quiz.fr.json')).toEqual([trees.fr]);
    await project.run(...FOLLOW, '--no-baseline');
    expect(project.readJson('quiz.fr.json')).toEqual([reordered(trees.fr, ORDER)]);
  });
});
