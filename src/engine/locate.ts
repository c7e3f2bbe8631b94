import type { Diagnostic, RelatedLocation } from '../model/diagnostic.js';
import { FILE_FAULTS, type Rewrite, type RuleFinding } from '../model/faults.js';
import type { Identities, KeyedFinding } from '../model/identity.js';
import type { Fix, GiveAwayKind } from '../model/rule.js';
import type { Document } from '../readers/reader.js';
import { digest } from '../util/hash.js';
import type { ProjectFile, ProjectFiles } from './snapshot.js';

/** A diagnostic as the engine keeps it: plain data that doesn't depend on the working folder. */
export interface FileDiagnostic
  extends KeyedFinding, Pick<Diagnostic, 'severity' | 'message' | 'help' | 'pointer' | 'range'> {
  /** For a mapped file, where `pointer` leads into the data that rules see. */
  readonly pointerInFile?: string;
  /** One with no `path` is in the same file. */
  readonly related: readonly (Omit<RelatedLocation, 'file'> & { readonly path?: string })[];
  readonly causes?: readonly string[];
  readonly giveAway?: GiveAwayKind;
  readonly fix?: Fix | Rewrite;
  readonly assumesFormat?: boolean;
}

const NONE: readonly never[] = Object.freeze([]);

const interned = new Map<string, string>();
const MAX_INTERNED = 20_000;

/** Interns messages: most are repeats, and a concatenated string keeps its parts alive. */
function intern(text: string): string {
  const known = interned.get(text);
  if (known !== undefined) return known;
  if (interned.size >= MAX_INTERNED) interned.clear();
  interned.set(text, text);
  return text;
}

/** Gives each finding its range and its keys. `documentAt` is for related places in other files. */
export function locate(
  findings: readonly RuleFinding[],
  document: Document,
  identities: Identities,
  documentAt: (path: string) => Document | undefined = () => undefined,
): FileDiagnostic[] {
  const reword = (text: string, { rule, pointer }: RuleFinding): string =>
    intern(document.mapped && !FILE_FAULTS.has(rule) ? document.mapped.inOwnNames(text, pointer) : text);
  return findings.map((finding) => ({
    rule: finding.rule,
    severity: finding.severity,
    message: reword(finding.message, finding),
    help: finding.help && reword(finding.help, finding),
    pointer: intern(finding.pointer),
    pointerInFile: document.mapped?.pointerInFile(finding.pointer),
    range: document.rangeOf(finding),
    related:
      finding.related?.flatMap((place) => {
        const { path, message, pointer } = place;
        const other = path === undefined ? document : documentAt(path);
        if (!other) return [];
        const inFile = other.mapped?.pointerInFile(pointer) ?? pointer;
        return { path, message: reword(message, finding), pointer: inFile, range: other.rangeOf(place) };
      }) ?? NONE,
    keys: identities.keysOf(finding),
    isFileWide: finding.causes !== undefined,
    causes: finding.causes,
    giveAway: finding.giveAway,
    fix: finding.fix ?? finding.rewrite,
    assumesFormat: finding.assumesFormat,
  }));
}

/** The diagnostic as users and programs see it. */
export function toDiagnostic(diagnostic: FileDiagnostic, file: ProjectFile, files: ProjectFiles): Diagnostic {
  const { rule, severity, message, help, pointer, range, related, keys, fix } = diagnostic;
  const identity = `${rule} ${keys.toSorted().join()}`;
  return {
    file: file.shown,
    rule,
    severity,
    message,
    help,
    pointer: diagnostic.pointerInFile ?? pointer,
    range,
    related:
      related.length === 0
        ? NONE
        : related.map(({ path, ...place }) => ({
            file: (files.get(path ?? file.path) ?? file).shown,
            ...place,
          })),
    fingerprint: [digest(`${file.path} ${identity}`, 10), digest(identity, 6)].join(''),
    fix: fix && { description: fix.description, safe: fix.safe },
  };
}
