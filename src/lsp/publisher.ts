import type { Connection, Diagnostic } from 'vscode-languageserver';
import type { Draft } from './draft.js';

/** Sends diagnostics, but none that the editor has already. */
export class Publisher {
  private readonly sent = new Map<string, { draft?: Draft; json: string }>();

  constructor(private readonly connection: Connection) {}

  /** Returns whether they changed though the text did not. */
  publish(uri: string, diagnostics: Diagnostic[], draft?: Draft): boolean {
    const before = this.sent.get(uri);
    const json = JSON.stringify(diagnostics);
    if (before?.json === json && before.draft === draft) return false;
    this.sent.set(uri, { draft, json });
    void this.connection.sendDiagnostics({ uri, version: draft?.version, diagnostics });
    return draft !== undefined && before?.draft === draft;
  }

  clearAllBut(uris: ReadonlySet<string>): void {
    for (const uri of this.sent.keys()) {
      if (uris.has(uri)) continue;
      this.sent.delete(uri);
      void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
  }
}
