import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  ErrorCodes,
  type InitializeParams,
  Location,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  TextDocuments,
  TextDocumentSyncKind,
  WorkspaceEdit,
} from 'vscode-languageserver/node';
import { VERSION } from '../version.js';
import { SHOW_REASON } from './add-exception.js';
import { bufferOf } from './buffer.js';
import { type Client, describeClient } from './client.js';
import { ACTION_KINDS, APPLY_EDIT, codeActions } from './code-actions.js';
import { Editor } from './editor.js';
import { Folders } from './folders.js';
import { hover } from './hover.js';
import { inlayHints } from './inlay-hints.js';
import { Lifecycle } from './lifecycle.js';
import { reserveStdout } from './stdio.js';

function commandsFor(client: Client): ServerCapabilities['executeCommandProvider'] {
  if (client.takesActionLiterals) return client.showsDocuments ? { commands: [SHOW_REASON] } : undefined;
  return client.appliesEdits ? { commands: [APPLY_EDIT] } : undefined;
}

const capabilitiesFor = (client: Client): ServerCapabilities => ({
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: client.takesActionLiterals ? { codeActionKinds: ACTION_KINDS } : client.appliesEdits,
  executeCommandProvider: commandsFor(client),
  hoverProvider: true,
  inlayHintProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
});

function foldersOf({ workspaceFolders, rootUri, rootPath }: InitializeParams): Folders {
  const folders = new Folders();
  const root = rootUri ?? (rootPath ? pathToFileURL(rootPath).href : undefined);
  for (const uri of workspaceFolders?.map((folder) => folder.uri) ?? (root ? [root] : [])) folders.add(uri);
  return folders;
}

function followDocuments(connection: Connection, client: Client, editor: Editor): void {
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => editor.edit(bufferOf(document)));
  documents.onDidClose(({ document }) => editor.close(document.uri));
  // Some editors watch no files, and none watches beyond its folders.
  documents.onDidOpen(() => editor.refresh('list'));
  documents.onDidSave(() => editor.refresh(client.watchesFiles ? 'content' : 'list'));
  documents.listen(connection);
}

function followWorkspace(connection: Connection, client: Client, editor: Editor, folders: Folders): void {
  connection.onDidChangeWatchedFiles(({ changes }) =>
    changes.forEach((event) => editor.noticeFileEvent(event)),
  );
  // Everything, since a folder or a plugin can have any name.
  const watchers = [{ globPattern: '**/*' }];
  if (client.watchesFiles)
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
  if (!client.hasFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    for (const { uri } of removed) folders.remove(uri);
    for (const { uri } of added) folders.add(uri);
    editor.refresh();
  });
}

function answerRequests(connection: Connection, editor: Editor): void {
  connection.onCodeAction((params) =>
    editor.ask(params.textDocument.uri, (open) => codeActions(open, params)),
  );
  connection.onExecuteCommand(async ({ command, arguments: [argument] = [] }) => {
    if (command === SHOW_REASON && Location.is(argument)) {
      await connection.window.showDocument({ uri: argument.uri, selection: argument.range, takeFocus: true });
      return;
    }
    if (command !== APPLY_EDIT || !WorkspaceEdit.is(argument))
      throw new ResponseError(
        ErrorCodes.InvalidParams,
        `the commands are ${APPLY_EDIT}, with an edit, and ${SHOW_REASON}, with a location`,
      );
    const { applied, failureReason } = await connection.workspace.applyEdit({ edit: argument });
    if (!applied)
      throw new ResponseError(LSPErrorCodes.RequestFailed, failureReason ?? 'the editor refused the edit');
  });
  connection.onHover(({ textDocument, position }) =>
    editor.ask(textDocument.uri, (open) => hover(open, position)),
  );
  connection.languages.inlayHint.on(({ textDocument, range }) =>
    editor.ask(textDocument.uri, (open) => inlayHints(open, range)),
  );
}

/** Serves on standard input and output, and ends the process when the editor is done. */
export function serve(): Promise<never> {
  const lifecycle = new Lifecycle();
  const connection = createConnection(process.stdin, reserveStdout(), { messageStrategy: lifecycle });
  lifecycle.listen(connection);
  // A plugin can throw from a timer. That ends a run of the CLI, but must not stop the server.
  process.removeAllListeners('uncaughtException');
  process.on('uncaughtException', (error) => console.error('quiz-lint: uncaught error:', error));
  connection.onInitialize((params) => {
    const client = describeClient(params);
    const folders = foldersOf(params);
    const editor = new Editor(connection, client, folders);
    followDocuments(connection, client, editor);
    answerRequests(connection, editor);
    connection.onInitialized(() => followWorkspace(connection, client, editor, folders));
    lifecycle.start();
    return { capabilities: capabilitiesFor(client), serverInfo: { name: 'quiz-lint', version: VERSION } };
  });
  connection.listen();
  return new Promise(() => undefined);
}
