import type { Connection, Diagnostic } from 'vscode-languageserver';
import type { EditorBuffer } from './buffer.js';

/** Sends diagnostics, but none that the editor has already. */
export class Publisher {
  private readonly sent = new Map<string, { buffer?: EditorBuffer; json: string }>();

  constructor(private readonly connection: Connection) {}

  /** Returns whether they changed though the text did not. */
  publish(uri: string, diagnostics: Diagnostic[], buffer?: EditorBuffer): boolean {
    const before = this.sent.get(uri);
    const json = JSON.stringify(diagnostics);
    if (before?.json === json && before.buffer === buffer) return false;
    this.sent.set(uri, { buffer, json });
    void this.connection.sendDiagnostics({ uri, version: buffer?.version, diagnostics });
    return buffer !== undefined && before?.buffer === buffer;
  }

  clearAllBut(uris: ReadonlySet<string>): void {
    for (const uri of this.sent.keys()) {
      if (uris.has(uri)) continue;
      this.sent.delete(uri);
      void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
  }
}
