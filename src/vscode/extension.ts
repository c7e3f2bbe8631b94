import { commands, type Diagnostic, type ExtensionContext, Range, workspace } from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node';
import { FaultsOnce } from './faults-once.js';

const DOCUMENTS = [
  ...['file', 'untitled'].flatMap((scheme) => ['json', 'jsonc'].map((language) => ({ scheme, language }))),
  // By name, since VS Code has no language for TOML.
  { scheme: 'file', pattern: '**/*.{yaml,yml,toml,md,markdown}' },
];

const ACTION_COMMANDS = {
  'quiz-lint.fixAll': 'source.fixAll.quiz-lint',
  'quiz-lint.moveOptionUp': 'refactor.move.option.up',
  'quiz-lint.moveOptionDown': 'refactor.move.option.down',
};

let client: LanguageClient | undefined;

/** Read at each start. Only the workspace's plugins are trusted, not those of a file opened from elsewhere. */
const serverOptions = (): object => ({
  trustPlugins: workspace.isTrusted ? 'workspace' : false,
  showBaselined: workspace.getConfiguration('quiz-lint').get('showBaselined'),
});

/** A squiggle under a whole question would hide the findings in it. */
function keepToFirstLine(diagnostic: Diagnostic): void {
  const { start, isSingleLine } = diagnostic.range;
  if (!isSingleLine) diagnostic.range = new Range(start, start.translate(0, 1000));
}

export async function activate(context: ExtensionContext): Promise<void> {
  const faults = new FaultsOnce();
  const languageClient = new LanguageClient(
    'quiz-lint',
    { module: context.asAbsolutePath('server.cjs'), transport: TransportKind.stdio },
    {
      documentSelector: DOCUMENTS,
      initializationOptions: serverOptions,
      middleware: {
        handleDiagnostics(uri, diagnostics, show) {
          diagnostics.forEach(keepToFirstLine);
          faults.show(uri, diagnostics, show);
        },
      },
    },
  );
  client = languageClient;

  // One at a time: the client can't be stopped while it starts.
  let lastStart = Promise.resolve();
  const restart = (): Promise<void> =>
    (lastStart = lastStart
      .catch(() => undefined)
      .then(() => (languageClient.isRunning() ? languageClient.restart() : languageClient.start())));

  context.subscriptions.push(
    faults,
    languageClient.onDidChangeState(({ newState }) => newState === State.Stopped && faults.clear()),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('quiz-lint') && restart()),
    commands.registerCommand('quiz-lint.restart', restart),
    ...Object.entries(ACTION_COMMANDS).map(([command, kind]) =>
      commands.registerCommand(command, () =>
        commands.executeCommand('editor.action.codeAction', { kind, apply: 'first' }),
      ),
    ),
  );
  await restart();
}

export function deactivate(): Promise<void> | undefined {
  return client?.isRunning() ? client.stop() : undefined;
}
