import { readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { CHANGE_KINDS } from '../../src/compare/kinds.js';
import { commit, shallowCheckout } from '../action/support.js';
import { corpus, hasCorpus } from '../support/corpus.js';
import { checkout, hasProgram, runCli, tempProject } from '../support/project.js';
import { longAnswer, quiz } from '../support/quizzes.js';

const schema = JSON.parse(readFileSync(join(checkout, 'schema/compare.schema.json'), 'utf8'));
const validate = new Ajv().compile(schema);

const ask = (id, question, options, correct = 0) => ({
  id,
  stage: 'check',
  question,
  options,
  correct,
  explanation: '',
});
const tides = ask(1, 'What causes the tides?', ['The pull of the Moon', 'Wind', 'Earthquakes']);
const rust = ask(2, 'Why does iron rust?', ['It reacts with oxygen', 'It melts', 'It is magnetic']);
const bread = ask(1, 'What makes bread rise?', ['Gas from yeast', 'Salt', 'Cold water']);
const ice = ask(2, 'Why does ice float?', ['It is less dense than water', 'It is cold', 'It is clear']);
const tidesZh = ask(1, '潮汐是由什么引起的？', ['月球的引力', '风', '地震']);
const rustZh = ask(2, '铁为什么会生锈？', ['与氧气发生反应', '熔化', '有磁性']);
const rekeyed = (question) => ({ ...question, correct: 1 });
const COURSE = { 'a/quiz.json': [tides, rust], 'b/quiz.json': [bread, ice] };

function repository(files: object = COURSE) {
  const project = tempProject();
  project.git('init', '-b', 'main');
  commit(project, files);
  return project;
}

async function compare({ root }, ...args) {
  const { code, stdout, stderr } = await runCli(['compare', '--format', 'json', ...args], { cwd: root });
  const output = JSON.parse(stdout);
  expect(validate(output), JSON.stringify(validate.errors)).toBe(true);
  return {
    code,
    stderr,
    ...output,
    list: output.changes.map(({ kind, file, pointer }) => `${kind} ${file} ${pointer}`),
  };
}

test('the schema lists the kinds', () => {
  expect(schema.properties.changes.items.properties.kind.enum).toEqual(CHANGE_KINDS);
});

describe.skipIf(!hasProgram('git'))('compare', () => {
  test("follows quizzes that moved along with the config's globs", async () => {
    const config = (folder) => ({ 'quiz-lint.config.json': { files: [`${folder}/*.json`] } });
    const project = repository({ ...config('old'), 'old/sea.json': [tides, rust] });
    project.git('mv', 'old', 'new');
    project.write({ ...config('new'), 'new/sea.json': [rekeyed(tides), rust] });
    expect(await compare(project, '--fail-on', 'answer-changed')).toMatchObject({
      code: 1,
      list: ['answer-changed new/sea.json /0/correct'],
      stderr: expect.stringContaining('The config has changed too.'),
    });
  });

  test('follows a glob that starts in a linked folder, as --since does', async () => {
    const project = repository({
      'quiz-lint.config.json': { files: ['link/*.json'] },
      'real/sea.json': [tides],
    });
    symlinkSync('real', project.path('link'));
    project.write({ 'real/sea.json': [rekeyed(tides)] });
    expect((await compare(project)).list).toEqual(['answer-changed link/sea.json /0/correct']);
    expect((await project.lint('--since', 'HEAD')).summary.files).toBe(1);
  });

  test('sees a deleted quiz in a hidden folder that the config names', async () => {
    const config = { 'quiz-lint.config.json': { files: ['.course/*.json'] } };
    const project = repository({ ...config, '.course/a.json': [tides], '.course/b.json': [bread] });
    rmSync(project.path('.course/a.json'));
    expect((await compare(project)).list).toEqual(['question-removed .course/a.json /0']);
  });

  test('shows the old and the new answer, and fails only on a kind that is named', async () => {
    const project = repository().write({ 'a/quiz.json': [rekeyed(tides)] });
    const result = await compare(project);
    expect(result).toMatchObject({
      code: 0,
      list: ['answer-changed a/quiz.json /0/correct', 'question-removed a/quiz.json /1'],
    });
    expect(result.changes[0]).toMatchObject({
      message: 'another option is now keyed: was "The pull of the Moon", now "Wind"',
      range: { start: { line: 11, column: 16 } },
    });
    expect((await compare(project, '--fail-on', 'question-added')).code).toBe(0);
    expect(
      await compare(project, '--fail-on', 'answer-changed', '--fail-on', 'question-added', 'a'),
    ).toMatchObject({
      code: 1,
      stderr: '1 answer changed, and --fail-on names answer-changed.\n',
    });
    expect((await project.run('compare', '--fail-on', 'answers')).code).toBe(2);
    expect((await compare(project, 'b')).list).toEqual([]);
  });

  test('says when only other things were edited', async () => {
    const project = repository().write({ 'a/quiz.json': [rust, { ...tides, explanation: 'Gravity.' }] });
    expect((await project.run('compare')).stdout).toMatch(
      /^1 file has only other edits.*\nNo question, option or answer has changed/,
    );
  });

  test('counts reorders in one line, and scores them', async () => {
    const course = (change) => ({ 'quiz.json': quiz('a', Array(40).fill(change), 40) });
    const project = repository(course(longAnswer)).write(
      course({ options: longAnswer.options.toReversed(), correct: 2 }),
    );
    expect((await project.run('compare')).stdout).toMatch(
      /^options-reordered: 40 questions with reordered options in quiz.json\n\nBlind score.* 100.0% before .* 100.0% after .* beats chance now/,
    );
    project.write({ 'quiz.json': quiz('a', [{}, ...Array(39).fill(longAnswer)], 40) });
    expect((await project.run('compare')).stdout).toContain('too few questions to judge by');
  });

  test('follows moved lessons and questions', async () => {
    const project = repository();
    renameSync(project.path('a'), project.path('c'));
    project.write({ 'c/quiz.json': [rekeyed(tides)], 'b/quiz.json': [bread, ice, { ...rust, id: 3 }] });
    expect((await compare(project)).list).toEqual(['answer-changed c/quiz.json /0/correct']);
    expect((await compare(project, 'c')).list).toEqual(['answer-changed c/quiz.json /0/correct']);
    expect((await project.run('compare')).stdout).toContain('2 questions moved to another file.');
  });

  test('is not misled by lessons that swap places and have the same ids', async () => {
    const reworded = {
      ...ice,
      question: 'What keeps a berg afloat?',
      options: ['Being less dense', 'Frost', 'Salt'],
    };
    const project = repository().write({ 'a/quiz.json': [bread, reworded], 'b/quiz.json': [tides, rust] });
    expect((await compare(project)).changes.map(({ kind }) => kind)).toEqual([
      'answer-reworded',
      'question-reworded',
      'options-edited',
    ]);
  });

  test.each([[[]], [['a']], [['a/quiz.json']], [['a/*.json']], [['a', 'b']]])(
    'sees a deleted lesson, given %j',
    async (paths) => {
      for (const config of [{}, { 'quiz-lint.config.json': {} }]) {
        const project = repository({ ...COURSE, ...config });
        rmSync(project.path('a'), { recursive: true });
        expect(await compare(project, ...paths)).toMatchObject({
          code: 0,
          list: ['question-removed a/quiz.json /0', 'question-removed a/quiz.json /1'],
        });
      }
    },
  );

  test('sees that the last quiz is deleted, and fails on a path that never existed', async () => {
    const project = repository({ 'quiz.json': [tides] });
    rmSync(project.path('quiz.json'));
    expect(await compare(project)).toMatchObject({ code: 0, list: ['question-removed quiz.json /0'] });
    expect(await compare(project, 'typo')).toMatchObject({ code: 2, list: [], failures: [{ file: 'typo' }] });
  });

  test('takes a named file of any name, a link, and a repository outside the working folder', async () => {
    const project = repository({ 'exam.json': [tides], 'gone.json': [rust], 'a/quiz.json': [ice] });
    symlinkSync('exam.json', project.path('quiz.json'));
    project.write({ 'exam.json': [rekeyed(tides)] });
    rmSync(project.path('gone.json'));
    expect((await compare(project, 'exam.json', 'gone.json')).list).toEqual([
      'answer-changed exam.json /0/correct',
      'question-removed gone.json /0',
    ]);
    expect((await compare(project)).list).toEqual(['answer-changed quiz.json /0/correct']);
    rmSync(project.path('a'), { recursive: true });
    const { changes } = await compare(tempProject(), project.root);
    expect(changes.map(({ kind }) => kind)).toEqual(['answer-changed', 'question-removed']);
  });

  test('finds translations that are behind, and their own changes', async () => {
    const project = repository({ ...COURSE, 'a/quiz.zh.json': [tidesZh, rustZh] });
    const after = async (source, translation = [tidesZh, rustZh]) =>
      (await compare(project.write({ 'a/quiz.json': source, 'a/quiz.zh.json': translation }))).list.filter(
        (line) => line.includes('.zh.'),
      );
    expect(await after([rekeyed(tides), rust])).toEqual(['translation-behind a/quiz.zh.json /0']);
    expect((await compare(project, 'a/quiz.json')).list).toContain('translation-behind a/quiz.zh.json /0');
    expect(await after([rekeyed(tides), rust], [rekeyed(tidesZh), rustZh])).toEqual([
      'answer-changed a/quiz.zh.json /0/correct',
    ]);
    expect(await after([tides, { ...rust, question: 'Why does wet iron rust?' }])).toEqual([
      'translation-behind a/quiz.zh.json /1',
    ]);
    expect(await after([tides])).toEqual(['translation-behind a/quiz.zh.json /1']);
    expect(await after([tides, rust, ask(3, 'Which gas burns?', ['Methane', 'Neon'])])).toEqual([
      'translation-behind a/quiz.zh.json ',
    ]);
    const reversed = { ...tides, options: tides.options.toReversed(), correct: 2 };
    expect(await after([reversed, { ...rust, question: 'Why does "iron" rust?' }])).toEqual([]);
  });

  test('never takes a file that it cannot read for unchanged', async () => {
    const lettered = (correct) => [{ ...ice, correct }];
    const project = repository({
      ...COURSE,
      'c/quiz.json': '{',
      'd/quiz.json': '{',
      'e/quiz.json': lettered('A'),
    });
    project.write({
      'a/quiz.json': '[',
      'b/quiz.json': [rekeyed(bread), ice],
      'c/quiz.json': [rust],
      'e/quiz.json': lettered('B'),
    });
    expect(await compare(project, '--fail-on', 'answer-changed')).toMatchObject({
      code: 2,
      list: ['answer-changed b/quiz.json /0/correct'],
      failures: [{ file: 'a/quiz.json' }, { file: 'c/quiz.json' }, { file: 'e/quiz.json' }],
    });
    expect((await project.run('compare', 'a')).stdout).toContain('not everything could be compared');
  });

  test('compares with an old file whose syntax --fix can repair', async () => {
    const project = repository({ 'quiz.json': `[${JSON.stringify(tides)},]` }).write({
      'quiz.json': [rekeyed(tides)],
    });
    expect(await compare(project)).toMatchObject({ code: 0, list: ['answer-changed quiz.json /0/correct'] });
  });

  test('reads submodules, and fails where one lacks its old commit', async () => {
    const [inner, project] = [repository(), repository({ 'README.md': 'A course' })];
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.root, 'sub');
    commit(project);
    project.write({ 'sub/a/quiz.json': [rekeyed(tides), rust] });
    expect((await compare(project)).list).toEqual(['answer-changed sub/a/quiz.json /0/correct']);
    project.git('update-index', '--cacheinfo', `160000,${'1'.repeat(40)},sub`);
    project.git('commit', '--message', 'Name a commit that is not there');
    expect(await compare(project)).toMatchObject({
      code: 2,
      list: [],
      stderr: expect.stringContaining('lacks the old commit'),
    });
  });

  test('does not take files outside a sparse checkout for removed', async () => {
    const project = repository();
    project.git('sparse-checkout', 'set', 'a');
    expect(await compare(project)).toMatchObject({ code: 0, list: [] });
  });

  test('compares with the fork point, and says when a shallow clone lacks it', async () => {
    const project = repository();
    project.git('branch', 'topic');
    const main = commit(project, { 'b/quiz.json': [bread] });
    project.git('switch', 'topic');
    const topic = commit(project, { 'a/quiz.json': [rekeyed(tides), rust] });
    expect((await compare(project, '--since', 'main')).list).toEqual([
      'answer-changed a/quiz.json /0/correct',
    ]);
    const shallow = shallowCheckout(pathToFileURL(project.root).href, topic);
    expect(await shallow.run('compare', '--since', main)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('fetch it first'),
    });
    shallow.git('fetch', '--depth=1', 'origin', main);
    expect((await compare(shallow, '--since', main)).stderr).toContain(
      'changes made on the other branch may show too',
    );
  });

  test('needs a repository with a commit', async () => {
    const project = tempProject(COURSE);
    expect(await project.run('compare')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('compare needs a git repository'),
    });
    project.git('init');
    expect(await project.run('compare')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has no commit yet'),
    });
  });

  test('is a path where the working folder holds one of that name', async () => {
    const project = repository({ ...COURSE, 'compare/quiz.json': '{' });
    expect(await project.run('compare')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('syntax'),
    });
    expect(await project.run('compare', '--fail-on', 'answer-changed')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"compare" is a path here'),
    });
    expect((await compare({ root: project.path('a') }, '..')).code).toBe(0);
  });

  test("keeps users' text as text", async () => {
    const text = '\x1b[2J\n::error::x | <img src=x> [a](b) @all';
    const project = repository().write({
      'a/quiz.json': [{ ...tides, options: [text, 'Wind', 'Earthquakes'] }, rust],
    });
    const [pretty, markdown] = [
      await project.run('compare'),
      await project.run('compare', '--format', 'markdown'),
    ];
    expect(pretty.stdout).toContain('+ \\u001b[2J\\n::error::x');
    expect(markdown.stdout).toContain('\\| &lt;img src=x&gt; \\[a\\](b) @&#8203;all |');
  });

  test('shows where two long answers differ', async () => {
    const long = (end) => ({ 'quiz.json': [{ ...tides, options: [`${'far '.repeat(100)}${end}`, 'Wind'] }] });
    const { changes } = await compare(repository(long('at 3')).write(long('at 4')));
    expect(changes[0].message).toMatch(/was "…[a-z ]+at 3", now "…[a-z ]+at 4"$/);
  });

  test('reads a mapped format, and points into the file as it is written', async () => {
    const formats = [
      {
        files: ['bank.json'],
        questions: 'items',
        question: 'text',
        options: 'choices',
        answer: 'key',
        answerType: 'letter',
      },
    ];
    const bank = (key) => ({
      'bank.json': { items: [{ text: tides.question, choices: tides.options, key }] },
    });
    const project = repository({ 'quiz-lint.config.json': { formats }, ...bank('A') }).write(bank('B'));
    expect((await compare(project)).list).toEqual(['answer-changed bank.json /items/0/key']);
  });

  test('is completed by the shell', async () => {
    const complete = async (...words) =>
      (await tempProject().run('--get-yargs-completions', 'quiz-lint', ...words)).stdout;
    expect(await complete('compa')).toBe('compare\n');
    expect(await complete('compare', '--fail-on', 'answer-')).toBe('answer-changed\nanswer-reworded\n');
  });

  test.skipIf(!hasCorpus)("replays a real course's shuffle", async () => {
    const project = tempProject().copy(join(corpus, 'translated'));
    project.git('init');
    commit(project);
    for (const name of project.git('ls-files', '*/quiz.json').trim().split('\n'))
      project.write({ [name]: readFileSync(join(corpus, 'curriculum', name)) });
    const { code, changes } = await compare(project, '--fail-on', 'answer-changed');
    const byQuestion = new Map();
    for (const { kind, file, pointer } of changes.filter(({ kind }) => !/behind|removed/.test(kind))) {
      const question = file + /\d+/.exec(pointer)[0];
      byQuestion.set(question, [...(byQuestion.get(question) ?? []), kind]);
    }
    const count = (pattern) => [...byQuestion.values()].filter((kinds) => pattern.test(kinds.join())).length;
    expect([
      code,
      count(/^options-reordered$/),
      count(/^answer-reworded(?!.*question)/),
      count(/question-/),
    ]).toEqual([0, 281, 4, 13]);
  });
});
