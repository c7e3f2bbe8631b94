import { type Diagnostic, DiagnosticSeverity, type Disposable, languages, type Uri } from 'vscode';
import { isSameFault } from './same-fault.js';

type Show = (uri: Uri, diagnostics: Diagnostic[]) => void;

interface Entry {
  readonly diagnostics: Diagnostic[];
  readonly severities: readonly DiagnosticSeverity[];
  readonly show: Show;
}

/**
 * Shows each fault once. VS Code's JSON validation can't be turned off for one file, so where it reports a fault,
 * ours becomes a hint: no second squiggle or problem, but the cause on hover and the quick fix stay.
 */
export class FaultsOnce implements Disposable {
  private readonly entries = new Map<string, Entry>();
  private readonly listener = languages.onDidChangeDiagnostics(({ uris }) => {
    for (const uri of uris) {
      const entry = this.entries.get(uri.toString());
      if (entry && this.demoteRepeats(uri, entry)) entry.show(uri, entry.diagnostics);
    }
  });

  show(uri: Uri, diagnostics: Diagnostic[], show: Show): void {
    const entry = { diagnostics, severities: diagnostics.map(({ severity }) => severity), show };
    if (diagnostics.length > 0) this.entries.set(uri.toString(), entry);
    else this.entries.delete(uri.toString());
    this.demoteRepeats(uri, entry);
    show(uri, diagnostics);
  }

  /** Call when the server stops. Otherwise its last diagnostics would be shown again. */
  clear(): void {
    this.entries.clear();
  }

  dispose(): void {
    this.listener.dispose();
  }

  /** Turns each diagnostic that VS Code also reports into a hint. Returns whether any severity changed. */
  private demoteRepeats(uri: Uri, { diagnostics, severities }: Entry): boolean {
    const others = languages.getDiagnostics(uri).filter(({ source }) => source !== 'quiz-lint');
    let hasChanged = false;
    diagnostics.forEach((ours, index) => {
      const isReported = others.some((other) => isSameFault(ours, other));
      const severity = isReported ? DiagnosticSeverity.Hint : (severities[index] ?? ours.severity);
      hasChanged ||= severity !== ours.severity;
      ours.severity = severity;
    });
    return hasChanged;
  }
}
