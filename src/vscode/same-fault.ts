interface Position {
  readonly line: number;
  readonly character: number;
}

/** The fields of VS Code's `Diagnostic` that are used here, so that tests run without VS Code. */
export interface EditorDiagnostic {
  readonly range: { readonly start: Position; readonly end: Position };
  readonly message: string;
  readonly source?: string;
  readonly code?: unknown;
}

/** The rules whose findings a JSON Schema reports too, at the same place. */
const SCHEMA_RULES: readonly unknown[] = [
  'schema',
  'settings',
  'correct-index-in-range',
  'lesson-metadata',
  'no-empty-explanation',
  'no-unknown-keys',
  'option-count',
  'stage-mix',
];

/** The codes of vscode-json-languageservice for text that is not JSON, and for a repeated key. */
const SYNTAX_CODES = { first: 0x101, last: 0x210 };
const DUPLICATE_KEY = 0x208;

const compare = (a: Position, b: Position): number => a.line - b.line || a.character - b.character;

/** VS Code's JSON validation names the language as the source of a syntax fault, and none for a schema's. */
const isBuiltIn = ({ source }: EditorDiagnostic): boolean =>
  !source || source === 'json' || source === 'jsonc';

function isSyntaxFault({ code, source }: EditorDiagnostic): boolean {
  if (typeof code !== 'number' || code === DUPLICATE_KEY) return false;
  return code === 0 ? Boolean(source) : code >= SYNTAX_CODES.first && code <= SYNTAX_CODES.last;
}

/** Whether `other` is VS Code's own report of the fault that quiz-lint reports as `ours`. */
export function isSameFault(ours: EditorDiagnostic, other: EditorDiagnostic): boolean {
  if (!isBuiltIn(other)) return false;
  const offset = compare(ours.range.start, other.range.start);
  // The two parsers report the same mistake at different places.
  if (isSyntaxFault(other)) return ours.code === 'syntax' || ours.code === 'settings';
  if (other.code === DUPLICATE_KEY)
    return offset === 0 && (ours.code === 'duplicate-key' || ours.code === 'settings');
  // A schema reports a repeated option at the whole list, and a misnamed key at the object's brace.
  if (ours.code === 'no-duplicate-options')
    return (
      offset > 0 &&
      compare(ours.range.end, other.range.end) < 0 &&
      /duplicate|same|twice/i.test(other.message)
    );
  const missingKey = ours.code === 'schema' && /^("\w+") is missing;/.exec(ours.message)?.[1];
  if (missingKey) return offset === 0 || (offset > 0 && other.message.includes(`property ${missingKey}`));
  return offset === 0 && SCHEMA_RULES.includes(ours.code);
}
