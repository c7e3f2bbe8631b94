import { describe, expect, test } from 'vitest';
import { commit, pullRequest, runActionIn, shallowCheckout } from './action/support.js';
import { eventually, startEditor } from './lsp/client.js';
import { configFor, MAPPED_FORMATS } from './support/mapped.js';
import { tempProject } from './support/project.js';

const colours = {
  text: 'Which colour is a ruby?',
  options: ['Blue', 'Red', 'Green'],
  right: [1],
  why: 'It has chromium.',
};
const metals = {
  text: 'Which two are metals?',
  options: ['Iron', 'Wood', 'Zinc', 'Silk'],
  right: [0, 2],
  why: 'They conduct.',
};
const twice = { ...colours, options: ['Blue', 'Red', 'Blue'] };
const rulesOf = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);

const FORMATS = ['yaml: flags', 'yaml: letters', 'toml: indexes from 0', 'toml: texts', 'markdown'].map(
  (wanted) => MAPPED_FORMATS.find(({ name }) => name === wanted),
);

describe.each(FORMATS)('$name', ({ extension, mapping, save }) => {
  const [FILE, OTHER] = [`banks/a.${extension}`, `banks/b.${extension}`];
  const config = (more = {}, settings = {}) =>
    configFor({ ...mapping, ...more }, `banks/*.${extension}`, settings);
  const bank = (...questions) => ({ [FILE]: save(questions) });

  function repository(files) {
    const project = tempProject();
    project.git('init');
    commit(project, files);
    return project;
  }

  test('an exception and the baseline each accept a finding', async () => {
    const project = tempProject({ ...config(), ...bank(twice, metals) });
    expect(rulesOf(await project.lint())).toEqual(['no-duplicate-options']);
    const exception = {
      rule: 'no-duplicate-options',
      file: FILE,
      question: twice.text,
      reason: 'On purpose.',
    };
    project.write(config({}, { exceptions: [exception] }));
    expect(await project.lint()).toMatchObject({ code: 0, diagnostics: [] });
    await project.write(config()).run('baseline');
    expect(await project.write(bank(metals, twice)).lint()).toMatchObject({ code: 0, diagnostics: [] });
  });

  test('--since and a glob choose among mapped files', async () => {
    const project = repository({ ...config(), ...bank(colours), [OTHER]: save([{ ...metals, right: [] }]) });
    project.write({ ...bank(twice), 'README.md': '# Read me' });
    for (const args of [['--since', 'HEAD'], [`banks/a*.${extension}`]])
      expect((await project.lint(...args)).diagnostics).toMatchObject([
        { file: FILE, rule: 'no-duplicate-options' },
      ]);
  });

  test.each([false, true])(
    'compare tells a changed answer from moved options; shuffled: %s',
    async (shuffled) => {
      const project = repository({ ...config({ shuffled }), ...bank(colours, metals) });
      const compare = (...questions) =>
        project.write(bank(...questions)).run('compare', '--fail-on', 'answer-changed');
      expect(
        await compare(colours, { ...metals, options: ['Zinc', 'Iron', 'Silk', 'Wood'], right: [0, 1] }),
      ).toMatchObject({ code: 0 });
      for (const right of [[0, 1], [0], [0, 2, 3]])
        expect(await compare(colours, { ...metals, right })).toMatchObject({
          code: 1,
          stdout: expect.stringContaining(`${FILE}:`),
        });
    },
  );

  test('the Action marks a fault and a changed answer', async () => {
    const { url, merge, payload } = pullRequest(
      { ...config(), ...bank(colours, metals) },
      bank(twice, { ...metals, right: [0, 1] }),
    );
    const result = await runActionIn(
      shallowCheckout(url, merge).root,
      { 'changed-only': true },
      { event: 'pull_request', payload },
    );
    expect(result).toMatchObject({
      code: 1,
      errors: [{ file: FILE }],
      notices: [expect.stringContaining('Wood')],
    });
  });

  test('the editor gets diagnostics, hints, fixes and moves', async () => {
    const project = tempProject({
      ...config({}, { presets: ['latest'] }),
      ...bank(colours),
      'notes.md': '# Notes',
    });
    const editor = await startEditor(project);
    expect(await editor.check(FILE, save([twice]))).toEqual(['no-duplicate-options']);
    expect(editor.textAt(FILE, editor.shown(FILE)[0].range)).toContain('Blue');
    await editor.change(FILE, save([{ ...colours, options: ['Blue', 'Red', 'Gre\u200Ben'] }]));
    await editor.apply((await editor.actions(FILE, 'Gre', 'quickfix'))[0]);
    expect(editor.text(FILE)).toBe(save([colours]));
    expect((await editor.hints(FILE)).map(({ label }) => label)).toEqual(['→ "Red"']);
    await editor.apply((await editor.actions(FILE, 'Blue', 'refactor.move.option.down'))[0]);
    expect(editor.text(FILE)).toBe(save([{ ...colours, options: ['Red', 'Blue', 'Green'], right: [0] }]));
    await editor.open('notes.md');
    expect(await editor.hints('notes.md')).toBeNull();
    expect(editor.messages).toEqual([]);
  });

  test('the editor sees mapped files change on disk', async () => {
    const project = tempProject({ ...config(), ...bank(colours) });
    const editor = await startEditor(project);
    expect(await editor.check(FILE)).toEqual([]);
    project.write({ [OTHER]: save([colours]) });
    await editor.watched(OTHER, 'created');
    await eventually(() => editor.rules(FILE)).toEqual(['no-duplicate-questions']);
    project.write({ [OTHER]: save([metals]) });
    await editor.watched(OTHER, 'changed');
    await eventually(() => editor.rules(FILE)).toEqual([]);
  });
});

test('the editor reports a mapping that matches nothing', async () => {
  const [{ mapping, save }] = FORMATS;
  const project = tempProject({
    ...configFor({ ...mapping, questions: 'items' }, 'a.yaml'),
    'a.yaml': save([colours]),
  });
  const editor = await startEditor(project);
  await editor.open('a.yaml');
  await eventually(() => editor.shown('quiz-lint.config.json')?.[0]?.message).toContain(
    '"items" matches nothing',
  );
});
