import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { corpus, hasCorpus } from '../support/corpus.js';
import { configFor } from '../support/mapped.js';
import { tempProject } from '../support/project.js';

const TRANSLATIONS = 'quiz-app/src/assets/translations';
const flagged = (list, text, flag) => ({
  options: `${list}.*.${text}`,
  answer: `${list}.*.${flag}`,
  answerType: 'flag',
});

const CONFIGS = {
  devops: configFor(
    {
      questions: 'questions',
      question: ['situation', 'codeExample', 'description'],
      options: 'options',
      answer: 'correctAnswer',
      answerType: 'index-from-0',
      explanation: 'explanation',
      id: 'id',
    },
    'content/quizzes/*.json',
  ),
  'web-dev': configFor(
    {
      questions: '*.quizzes.*.quiz',
      question: 'questionText',
      ...flagged('answerOptions', 'answerText', 'isCorrect'),
    },
    `${TRANSLATIONS}/*.json`,
    { translations: [{ source: `${TRANSLATIONS}/en.json`, translation: `${TRANSLATIONS}/{lang}.json` }] },
  ),
  'rust-book': configFor(
    {
      questions: 'questions',
      where: { type: 'MultipleChoice' },
      question: 'prompt.prompt',
      distractors: 'prompt.distractors',
      answer: 'answer.answer',
      multiple: true,
      explanation: 'context',
      id: 'id',
    },
    'quizzes/*.toml',
  ),
  symfony: configFor(
    {
      questions: 'questions',
      question: 'question',
      ...flagged('answers', 'value', 'correct'),
      multiple: true,
    },
    'data/*.yml',
  ),
  markdown: configFor({}, '**/*.md'),
};

const open = (name) =>
  tempProject()
    .copy(join(corpus, 'banks', name))
    .write(CONFIGS[name]);

/** The last line at or before each finding that matches `heading`, such as the title of its question. */
function places(project, diagnostics, wanted, heading) {
  return diagnostics
    .filter(({ message }) => wanted.test(message))
    .map(({ file, range }) => {
      const before = project.read(file).split('\n').slice(0, range.start.line);
      const line = before.findLast((text) => heading.test(text));
      return `${file.split('/').at(-1)} ${heading.exec(line)[1]}`;
    });
}

describe.skipIf(!hasCorpus)('banks in other formats', { timeout: 120_000 }, () => {
  test.each([
    ['devops', 559, 0, 0.856],
    ['web-dev', 8 * 144, 0, 0.519],
    ['rust-book', 141, 27, 0.277],
    ['symfony', 215, 66, 0.298],
  ])(
    '%s has %i questions, %i with several answers, and the longest option scores %f',
    async (name, count, several, score) => {
      const project = open(name);
      expect(await project.lint()).toMatchObject({ failures: [], summary: { questions: count } });
      const report = JSON.parse((await project.run('report', '--format', 'json')).stdout);
      expect(report.severalAnswers ?? 0).toBe(several);
      expect(report.strategies.find(({ id }) => id === 'longest').score).toBeCloseTo(score, 3);
    },
  );

  test.each(Object.keys(CONFIGS))(
    'init --files alone writes the config that these tests use for %s',
    async (name) => {
      const { formats, translations } = CONFIGS[name]['quiz-lint.config.json'];
      const project = tempProject().copy(join(corpus, 'banks', name));
      expect((await project.run('init', '--files', formats[0].files[0])).code).toBe(0);
      const written = project.readJson('quiz-lint.config.json');
      expect([written.formats, written.translations]).toEqual([formats, translations]);
    },
  );

  test('plain init gives faulty lessons no mapping', async () => {
    const project = tempProject().copy(join(corpus, 'broken'));
    await project.run('init');
    expect(project.readJson('quiz-lint.config.json').formats).toBeUndefined();
  });

  test('devops: the explanation that names another option', async () => {
    const project = open('devops');
    const { diagnostics } = await project.lint('content/quizzes/docker-quiz.json');
    expect(places(project, diagnostics, /Option B/, /"id": "(.*)"/)).toEqual([
      'docker-quiz.json dockerfile-basics',
    ]);
  });

  test('web-dev: two answers, no answer, and an answer that differs between languages', async () => {
    const project = open('web-dev');
    const { diagnostics } = await project.lint();
    const quizzes = (wanted) => places(project, diagnostics, wanted, /"id": (\d+)/);
    const inFiles = (languages, quiz) => languages.split(' ').map((language) => `${language}.json ${quiz}`);
    expect(quizzes(/2 options are marked/)).toEqual(inFiles('el en es fr id it ja zh_cn', 5));
    expect(quizzes(/no option is marked/)).toEqual(inFiles('el id it', 33));
    expect(quizzes(/in the source/)).toEqual(inFiles('el id it', 44));
  });

  test('markdown: an answer listed twice, one option, and a blank one', async () => {
    const project = open('markdown');
    const { diagnostics, summary } = await project.lint();
    const questions = (wanted) => places(project, diagnostics, wanted, /^#+ (Q\d+)/);
    expect(summary.questions).toBe(1366);
    expect(questions(/the answer .* is listed twice/)).toContain('django-quiz.md Q151');
    expect(questions(/has 1 option/)).toEqual(['dotnet-framework-quiz.md Q67']);
    expect(questions(/option is blank/)).toEqual(['git-quiz.md Q163']);
  });
});
