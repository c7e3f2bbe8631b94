import { expect, test } from 'vitest';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { eventually, MODERN, startEditor } from './client.js';

const CONFIG = 'quiz-lint.config.json';
const FILE = '[a]/quiz.json';
const RULE = 'no-empty-explanation';
const CAPABLE = {
  ...MODERN,
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create'] } },
  window: { showDocument: { support: true } },
};

async function start(files, changes = {}, capabilities: object = CAPABLE) {
  const project = tempProject({ [FILE]: quiz('a', { 1: { explanation: '', ...changes } }), ...files });
  const editor = await startEditor(project, { capabilities: capabilities as typeof MODERN });
  await editor.check(FILE);
  const offers = async (needle = '""') =>
    (await editor.actions(FILE, needle, 'quickfix')).filter(({ title }) =>
      title.startsWith('Add an exception'),
    );
  return { project, editor, offers };
}

test('the exception needs its reason, and then hides the finding', async () => {
  const { project, editor, offers } = await start({ [CONFIG]: {} }, { id: 'q2' });
  const [action] = await offers();
  expect(action.title).toBe(`Add an exception for ${RULE} on this question`);
  await editor.apply(action);
  await editor.connection.sendRequest('workspace/executeCommand', action.command);
  const cursor = editor.positionOf(CONFIG, '""');
  expect(editor.requests).toContainEqual([
    'window/showDocument',
    expect.objectContaining({
      uri: editor.uriOf(CONFIG),
      selection: expect.objectContaining({ start: { ...cursor, character: cursor.character + 1 } }),
    }),
  ]);
  expect(await offers()).toEqual([]);

  await editor.save(CONFIG);
  expect(project.readJson(CONFIG).exceptions).toEqual([
    { rule: RULE, file: FILE, question: 'q2', reason: '' },
  ]);
  await eventually(() => editor.shown(CONFIG)?.[0]?.message).toContain('has no reason');
  expect((await project.run()).code).toBe(2);

  await editor.change(CONFIG, editor.text(CONFIG).replace('""', '"Told in class."'));
  await editor.save(CONFIG);
  await eventually(() => editor.shown(CONFIG)).toEqual([]);
  expect(await editor.actions(FILE, '""', 'quickfix')).toEqual([]);
  expect(await project.lint()).toMatchObject({ diagnostics: [], summary: { excepted: 1 } });
});

test("the edit is for the config's unsaved text, and keeps its layout", async () => {
  const { editor, offers } = await start({ [CONFIG]: {} });
  const head = '{\r\n\t"exceptions": [\r\n\t\t{ "rule": "option-count", "file": "b", "reason": "Short." }';
  const tail = '\r\n\t],\r\n\t"presets":   ["latest"]\r\n}';
  await editor.open(CONFIG, head + tail);
  const [action] = await offers();
  expect(action.edit.documentChanges[0].textDocument.version).toBe(1);
  await editor.apply(action);
  const added = [
    `"rule": "${RULE}",`,
    `"file": "${FILE}",`,
    '"question": "Which colour has flag 1 of a?",',
    '"reason": ""',
  ];
  expect(editor.text(CONFIG)).toBe(`${head},\r\n\t\t{\r\n\t\t\t${added.join('\r\n\t\t\t')}\r\n\t\t}${tail}`);

  await editor.change(CONFIG, '{ "exceptions": [');
  expect(await offers()).toEqual([]);
});

test('a missing config is created, where the editor can do that', async () => {
  const { editor, offers } = await start({});
  const [create, { edits }] = (await offers())[0].edit.documentChanges;
  expect(create).toEqual({ kind: 'create', uri: editor.uriOf(CONFIG) });
  expect(JSON.parse(edits[0].newText).exceptions).toMatchObject([{ rule: RULE, file: FILE }]);
  expect(await (await start({}, {}, MODERN)).offers()).toEqual([]);
});

test('a fault of the file is offered none', async () => {
  const { editor, offers } = await start({ [CONFIG]: {} }, { explanation: 404 });
  expect(editor.rules(FILE)).toEqual(['schema']);
  expect(await offers('404')).toEqual([]);
});
