import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';
import { executable } from '../support/project.js';

export const ACTION_LITERALS = { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } };
export const MODERN = {
  workspace: {
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true },
    inlayHint: { refreshSupport: true },
  },
  textDocument: {
    codeAction: { ...ACTION_LITERALS, disabledSupport: true },
    hover: { contentFormat: ['markdown'] },
  },
};

export const json = (data) => (typeof data === 'string' ? data : `${JSON.stringify(data, null, 2)}\n`);

/** Waits for what the server does in its own time. The limit only stops a hang. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });

/** An editor connected to the built server. Files are named by their path in `project`, or by a URI. */
export async function startEditor(
  project,
  { folders = ['.'], capabilities = MODERN, options = {}, args = [], beforeInitialize = undefined } = {},
) {
  const server = spawn(process.execPath, [executable, 'lsp', ...args], { cwd: project.root });
  const exit = once(server, 'exit');
  const connection = createMessageConnection(server.stdout, server.stdin);
  onTestFinished(async () => {
    connection.dispose();
    server.kill();
    await exit;
  });

  const uriOf = (name) => (name.includes(':') ? name : pathToFileURL(project.path(name)).href);
  const folderOf = (name) => ({ name, uri: uriOf(name) });
  const documents = new Map();
  const published = new Map();
  const documentOf = (name) => documents.get(uriOf(name));

  function send(name, version, text, method, params) {
    documents.set(uriOf(name), TextDocument.create(uriOf(name), 'json', version, text));
    return connection.sendNotification(method, params);
  }

  const editor = {
    connection,
    exit,
    uriOf,
    log: '',
    messages: [],
    /** The requests that the server made, as `[method, params]`. */
    requests: [],
    nameOf: (uri) => relative(project.root, fileURLToPath(uri)).replaceAll('\\', '/'),
    text: (name) => documentOf(name).getText(),
    /** The latest diagnostics; undefined where none were ever sent. */
    shown: (name) => published.get(uriOf(name))?.diagnostics,
    rules: (name) => editor.shown(name)?.map(({ code }) => code),

    /** Waits for the diagnostics of the document's present text. */
    async diagnostics(name) {
      await eventually(() => published.get(uriOf(name))?.version).toBe(documentOf(name).version);
      return editor.shown(name);
    },
    open(name, content = project.read(name)) {
      const textDocument = { uri: uriOf(name), languageId: 'json', version: 1, text: json(content) };
      return send(name, 1, textDocument.text, 'textDocument/didOpen', { textDocument });
    },
    /** Opens a quiz, and returns the rules that find something in it. */
    async check(name, content = undefined) {
      await editor.open(name, content);
      return (await editor.diagnostics(name)).map(({ code }) => code);
    },
    async change(name, content) {
      const [version, text] = [documentOf(name).version + 1, json(content)];
      const params = { textDocument: { uri: uriOf(name), version }, contentChanges: [{ text }] };
      await send(name, version, text, 'textDocument/didChange', params);
    },
    save(name) {
      project.write({ [name]: editor.text(name) });
      return connection.sendNotification('textDocument/didSave', { textDocument: { uri: uriOf(name) } });
    },
    close(name) {
      documents.delete(uriOf(name));
      return connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
    },
    /** What a file watcher would send. */
    watched: (name, event) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: [{ uri: uriOf(name), type: { created: 1, changed: 2, deleted: 3 }[event] }],
      }),
    changeFolders: ({ added = [], removed = [] }) =>
      connection.sendNotification('workspace/didChangeWorkspaceFolders', {
        event: { added: added.map(folderOf), removed: removed.map(folderOf) },
      }),

    /** Where `needle` first stands. */
    positionOf(name, needle) {
      expect(editor.text(name)).toContain(needle);
      return documentOf(name).positionAt(editor.text(name).indexOf(needle));
    },
    textAt: (name, range) => documentOf(name).getText(range),
    request: (method, name, params) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params }),
    hover: (name, needle) => editor.request('hover', name, { position: editor.positionOf(name, needle) }),
    /** Null where the server takes the document for no quiz. */
    hints: (name) =>
      editor.request('inlayHint', name, {
        range: { start: { line: 0, character: 0 }, end: { line: 9999, character: 0 } },
      }),
    actions(name, needle, only = undefined) {
      const position = editor.positionOf(name, needle);
      const context = { diagnostics: [], only: only && [only] };
      return editor.request('codeAction', name, { range: { start: position, end: position }, context });
    },
    /** Applies an action's edit, opening the files that it touches. */
    async apply({ edit }) {
      const changes = edit.documentChanges?.map(({ textDocument, edits }) => [textDocument.uri, edits]);
      for (const [uri, edits] of changes ?? Object.entries(edit.changes)) {
        if (!documents.has(uri) && existsSync(fileURLToPath(uri)))
          await editor.open(uri, project.read(editor.nameOf(uri)).replace(/^\uFEFF/, ''));
        await editor.change(uri, TextDocument.applyEdits(documents.get(uri), edits));
      }
    },
  };

  server.stderr.on('data', (chunk) => (editor.log += chunk));
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (params) => void published.set(params.uri, params),
  );
  connection.onNotification('window/showMessage', ({ message }) => void editor.messages.push(message));
  connection.onRequest((method, params) => void editor.requests.push([method, params]));
  connection.listen();
  await beforeInitialize?.(editor);
  editor.server = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: folders.map(folderOf),
    capabilities,
    initializationOptions: options,
  });
  await connection.sendNotification('initialized', {});
  return editor;
}
