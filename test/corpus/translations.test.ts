import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globbySync } from 'globby';
import { expect, test } from 'vitest';
import { corpus, hasCorpus } from '../support/corpus.js';
import { tempProject } from '../support/project.js';

const questionsOf = (quiz) => quiz.questions ?? quiz;

test.skipIf(!hasCorpus)(
  'catches 97% of swapped answers, with at most one false alarm',
  { timeout: 120_000 },
  async () => {
    const { measureRule } = await import('../../scripts/accuracy/translations.js');
    const rows = await measureRule('translation-order');
    expect(rows.map(({ faults }) => faults)).toEqual([330, 341]);
    for (const { caught, faults } of rows) expect(caught / faults).toBeGreaterThanOrEqual(0.97);
    expect(rows[0].falseAlarms + rows[1].falseAlarms).toBeLessThanOrEqual(1);
  },
);

test.skipIf(!hasCorpus)(
  'the Chinese options follow the shuffle of the course',
  { timeout: 120_000 },
  async () => {
    const project = tempProject().copy(join(corpus, 'translated'));
    project.git('init', '-q');
    project.git('add', '.');
    project.git('commit', '-qm', 'Translate');
    const sources = globbySync('**/quiz.json', { cwd: project.root });
    const read = (path) => ({
      en: questionsOf(project.readJson(path)),
      zh: questionsOf(project.readJson(path.replace('quiz.json', 'quiz.zh-CN.json'))),
    });
    const before = sources.map(read);
    for (const path of sources) project.write({ [path]: readFileSync(join(corpus, 'curriculum', path)) });
    await project.run('--since', 'HEAD', '--fix');

    const optionSet = ({ options }) => JSON.stringify(options.toSorted());
    let onlyReordered = 0;
    sources.map(read).forEach((after, file) =>
      before[file].en.forEach((old, index) => {
        const [oldZh, zh] = [before[file].zh[index], after.zh[index]];
        const en = after.en.find((question) => optionSet(question) === optionSet(old));
        if (!en) return expect(zh).toEqual(oldZh);
        const order = en.options.map((option) => old.options.indexOf(option));
        expect(zh).toEqual({
          ...oldZh,
          options: order.map((from) => oldZh.options[from]),
          correct: en.correct,
        });
        if (en.question === old.question && order.some((from, to) => from !== to)) onlyReordered++;
      }),
    );
    expect(onlyReordered).toBeGreaterThanOrEqual(281);
    expect((await project.run('--since', 'HEAD', '--fix')).stderr).toContain('Nothing to fix');
  },
);
