import { type InitializeParams, MarkupKind } from 'vscode-languageserver';
import { isObject } from '../util/json.js';

/** What the editor can do, and what its user asked for. */
export interface Client {
  /** `workspace` trusts only a config in or above a workspace folder. */
  readonly trustPlugins: boolean | 'workspace';
  readonly showBaselined: boolean;
  readonly watchesFiles: boolean;
  readonly hasFolders: boolean;
  readonly refreshesHints: boolean;
  readonly takesVersionedEdits: boolean;
  readonly takesActionLiterals: boolean;
  readonly appliesEdits: boolean;
  readonly createsFiles: boolean;
  readonly showsDocuments: boolean;
  readonly showsDisabledActions: boolean;
  readonly showsMarkdown: boolean;
}

export function describeClient({ capabilities, initializationOptions }: InitializeParams): Client {
  const { workspace, textDocument } = capabilities;
  const { trustPlugins = true, showBaselined } = isObject(initializationOptions) ? initializationOptions : {};
  return {
    // A misspelt value must not count as trust.
    trustPlugins: trustPlugins === 'workspace' ? trustPlugins : trustPlugins === true,
    showBaselined: showBaselined !== false,
    watchesFiles: workspace?.didChangeWatchedFiles?.dynamicRegistration ?? false,
    hasFolders: workspace?.workspaceFolders ?? false,
    refreshesHints: workspace?.inlayHint?.refreshSupport ?? false,
    takesVersionedEdits: workspace?.workspaceEdit?.documentChanges ?? false,
    takesActionLiterals: Boolean(textDocument?.codeAction?.codeActionLiteralSupport),
    appliesEdits: workspace?.applyEdit ?? false,
    createsFiles: Boolean(
      workspace?.workspaceEdit?.documentChanges &&
      workspace.workspaceEdit.resourceOperations?.includes('create'),
    ),
    showsDocuments: capabilities.window?.showDocument?.support ?? false,
    showsDisabledActions: textDocument?.codeAction?.disabledSupport ?? false,
    showsMarkdown: textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false,
  };
}
