import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FILE_FAULTS } from '../../src/model/faults.js';
import { corpus, hasCorpus } from '../support/corpus.js';
import { textAt } from '../support/layouts.js';
import { tempProject } from '../support/project.js';

const copyOf = (name) => tempProject().copy(join(corpus, name));
const textsOf = (project) =>
  new Map(
    readdirSync(project.root, { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .map((name) => [name, project.read(name)]),
  );
const questionsOf = (text) => {
  const data = JSON.parse(text);
  return data.questions ?? data;
};

describe.skipIf(!hasCorpus)('on the corpus', () => {
  test('each broken file gets its real cause at the right place, with no cascade', async () => {
    const project = copyOf('broken');
    const { diagnostics } = await project.lint();
    const causes = [...textsOf(project)].map(([name, text]) => {
      const faults = diagnostics.filter(({ file, rule }) => file === name && FILE_FAULTS.has(rule));
      const described = faults.map(
        ({ message, range }) =>
          `${message.replace(/"[BC]"/, 'a letter')} at ${textAt(text, range)
            .replace(/^{.*}$/s, '{}')
            .replace(/"[BC]"/, 'the letter')}`,
      );
      if (faults[0].rule === 'syntax')
        expect(diagnostics.filter(({ file }) => file === name)).toHaveLength(1);
      return [...new Set(described)].sort().join(' + ');
    });
    expect(
      Object.fromEntries(
        [...new Set(causes)].map((cause) => [cause, causes.filter((other) => other === cause).length]),
      ),
    ).toEqual({
      'unescaped " inside a string at "': 16,
      '"correct" is a letter, but must be the number of an option at the letter + "stage" is missing at {}': 12,
      '"stage" appears twice in this object, and only the last one counts at "stage"': 1,
      '"explanation" is missing; "correct_explanation" looks meant for it at "correct_explanation"': 1,
    });
  });

  test('--fix turns every letter into its index, and changes nothing else', async () => {
    const project = copyOf('broken');
    const before = textsOf(project);
    expect((await project.run('--fix')).stderr).toBe('Made 51 fixes in 12 files.\n');
    for (const [name, text] of before)
      expect(project.read(name)).toBe(
        text.replace(/("correct": ?)"([A-D])"/g, (_, key, letter) => key + 'ABCD'.indexOf(letter)),
      );
  });

  test('--unsafe-fixes makes all 16 unparseable files parse with their text intact', async () => {
    const project = copyOf('broken');
    const before = textsOf(project);
    const unparseable = (await project.lint()).diagnostics
      .filter(({ rule }) => rule === 'syntax')
      .map(({ file }) => file);
    await project.run('--unsafe-fixes', '--rule', 'stage-order=off');
    expect(unparseable).toHaveLength(16);
    for (const name of unparseable) {
      expect(project.read(name).replaceAll('\\"', '"')).toBe(before.get(name).replaceAll('\\"', '"'));
      expect(questionsOf(project.read(name)).map(({ options }) => options.length)).toEqual(
        before
          .get(name)
          .match(/"options"/g)
          .map(() => 4),
      );
    }
  });

  test.each(['curriculum', 'translated', 'textbook'])(
    'a baseline of %s under every preset survives a shuffle',
    async (name) => {
      const project = copyOf(name).write({
        'quiz-lint.config.json': { presets: ['strict', 'item-writing'] },
      });
      await project.run('baseline');
      expect((await project.run('shuffle', '--force')).stdout).toContain('Moved');
      expect((await project.lint()).diagnostics).toEqual([]);
    },
  );

  test('shuffle evens out the translated course, and keeps each option beside its translation', async () => {
    const project = copyOf('translated');
    const sources = [...textsOf(project).keys()].filter((name) => name.endsWith('quiz.json'));
    const pairs = () =>
      sources.flatMap((name) => {
        const chinese = questionsOf(project.read(name.replace('.json', '.zh-CN.json')));
        return questionsOf(project.read(name)).map(({ options, correct }, index) => ({
          answers: [options[correct], chinese[index].options[chinese[index].correct]],
          options: options.map((option, slot) => [option, chinese[index].options[slot]]).sort(),
        }));
      });
    const before = pairs();
    expect((await project.run('shuffle')).code).toBe(0);
    expect(pairs()).toEqual(before);
    const slots = sources.flatMap((name) => questionsOf(project.read(name)).map(({ correct }) => correct));
    for (const slot of [0, 1, 2, 3])
      expect(
        Math.abs(slots.filter((used) => used === slot).length / slots.length - 0.25),
      ).toBeLessThanOrEqual(0.08);
    expect(
      (await project.lint()).diagnostics.filter(({ rule }) =>
        ['translation-parity', 'answer-position-balance'].includes(rule),
      ),
    ).toEqual([]);
    const shuffled = textsOf(project);
    await project.run('shuffle', '--force');
    expect(textsOf(project)).toEqual(shuffled);
  });
});
