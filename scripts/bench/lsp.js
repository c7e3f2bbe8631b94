// Times the language server as an editor sees it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';

/** A fast typist's gap. It keeps each edit from finding the processor's caches as the last one left them. */
const KEYSTROKE_MS = 50;

/**
 * Types `edits` letters into the first question of `file`, with `folder` as the workspace. Returns the
 * milliseconds from each didChange to its diagnostics. Nothing is written to disk.
 */
export async function editLatency({ executable, folder, file, edits }) {
  const path = resolve(folder, file);
  const uri = pathToFileURL(path).href;
  const text = readFileSync(path, 'utf8');
  const stem = /"question"\s*:\s*"/.exec(text);
  if (!stem) throw new Error(`${file} has no question to edit`);
  const position = TextDocument.create(uri, 'json', 0, text).positionAt(stem.index + stem[0].length);

  const server = spawn(process.execPath, [resolve(executable), 'lsp'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const connection = createMessageConnection(server.stdout, server.stdin);
  let waiting;
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    if (params.uri === uri && params.version === waiting.version) waiting.resolve();
  });
  connection.onNotification('window/showMessage', ({ message }) => waiting.reject(new Error(message)));
  connection.onClose(() => connection.dispose());
  connection.listen();

  function diagnosticsAfter(method, params) {
    let timer;
    return new Promise((resolve, reject) => {
      waiting = { version: params.textDocument.version, resolve, reject };
      timer = setTimeout(
        () => reject(new Error(`no diagnostics came: is ${file} one of the quizzes?`)),
        120_000,
      );
      connection.sendNotification(method, params).catch(reject);
    }).finally(() => clearTimeout(timer));
  }

  try {
    const rootUri = pathToFileURL(folder).href;
    await connection.sendRequest('initialize', { processId: process.pid, rootUri, capabilities: {} });
    await connection.sendNotification('initialized', {});
    await diagnosticsAfter('textDocument/didOpen', {
      textDocument: { uri, languageId: 'json', version: 0, text },
    });
    const times = [];
    for (let version = 1; version <= edits; version++) {
      await sleep(KEYSTROKE_MS);
      const start = performance.now();
      await diagnosticsAfter('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges: [{ range: { start: position, end: position }, text: 'x' }],
      });
      times.push(performance.now() - start);
    }
    return times;
  } finally {
    server.kill();
    await exit;
  }
}
