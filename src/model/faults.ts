import { quote } from '../util/phrase.js';
import type { Span } from './range.js';
import type { Category, Finding, RelatedPlace, Severity } from './rule.js';
import type { Splice } from './splice.js';

/** A fix as splices, for a file that can't be parsed. */
export interface Rewrite {
  readonly description: string;
  readonly safe: boolean;
  readonly splices: readonly Splice[];
}

/** A finding of a rule or a fault of the file, before it is located. */
export interface RuleFinding extends Finding {
  readonly rule: string;
  readonly severity: Severity;
  /** The place, where no pointer can name it. */
  readonly span?: Span;
  readonly related?: readonly (RelatedPlace & { readonly span?: Span })[];
  readonly rewrite?: Rewrite;
  /** The fix renames a key or retypes the answer, which is safe only if the file is meant to be in this format. */
  readonly assumesFormat?: boolean;
}

export interface FaultInfo {
  readonly category: Category;
  readonly summary: string;
  readonly why: string;
  /** A file with such a fault gives no data, so nothing else is checked and a baseline can't accept it. */
  readonly fatal: boolean;
}

const fault = (fatal: boolean, summary: string, why: string): FaultInfo => ({
  category: 'broken',
  fatal,
  summary,
  why,
});

/** The faults of the file: always errors, whatever the config says. */
export const FILE_FAULTS: ReadonlyMap<string, FaultInfo> = new Map(
  Object.entries({
    encoding: fault(
      true,
      'The file is not UTF-8.',
      'Browsers read JSON as UTF-8, so the quiz fails to load or shows wrong letters. A UTF-8 BOM and any line ends are fine. `--fix` converts UTF-16.',
    ),
    syntax: fault(
      true,
      'The file is not valid JSON, YAML or TOML.',
      'The quiz fails to load. The first fault is reported, with its cause. `--fix` removes trailing commas and a code fence, and `--unsafe-fixes` escapes quotes inside a string; each only where the whole file then parses.',
    ),
    limit: fault(
      true,
      'The file is over 16 MiB, nested deeper than 64, or has over 10,000 findings.',
      'No real quiz comes near these limits. YAML, TOML and Markdown have a lower one, of 2 million characters. A file that is too large or too deep is refused before it is parsed. With too many findings, the check stops there and names the first.',
    ),
    'duplicate-key': fault(
      false,
      'A key appears twice in one object.',
      'A browser keeps the last value and drops the other without a warning, and so do the rules.',
    ),
    schema: fault(
      false,
      'The file has the wrong shape.',
      'A question needs `stage` (`pre`, `check` or `post`), `question`, `options`, `correct` (counted from 0) and `explanation`. The question and its options must not be blank, and a quiz needs at least one question. Faults against your own `schema` are reported here too, and so are those of a file that is read through a mapping.',
    ),
  }),
);

export const isFatal = (ruleId: string): boolean => FILE_FAULTS.get(ruleId)?.fatal ?? false;

export function fatalFault(
  rule: 'encoding' | 'syntax' | 'limit',
  details: Pick<RuleFinding, 'message' | 'help' | 'span' | 'rewrite'>,
): RuleFinding {
  return { rule, severity: 'error', pointer: '', span: { start: 0, end: 0 }, ...details };
}

export function duplicateKey(key: string, pointer: string, span: Span, earlier: Span): RuleFinding {
  return {
    rule: 'duplicate-key',
    severity: 'error',
    pointer,
    span,
    message: `${quote(key)} appears twice in this object, and only the last one counts`,
    help: 'remove the one that is wrong',
    related: [{ pointer, span: earlier, message: 'this one is ignored' }],
  };
}

/** A fault of a mapped file's shape. */
export const shapeFault = (finding: Finding & Pick<RuleFinding, 'span'>): RuleFinding => ({
  ...finding,
  rule: 'schema',
  severity: 'error',
});

export const MAX_FINDINGS = 10_000;

/** Past the limit, one fault stands for all. None is located, since mapping such a file's places takes long. */
export function withinLimit(findings: RuleFinding[]): RuleFinding[] {
  if (findings.length <= MAX_FINDINGS) return findings;
  return [
    fatalFault('limit', {
      message: `the file has over 10,000 findings, so its check was stopped; the first is: ${findings[0]?.message}`,
      help: 'split the file; or run "quiz-lint init --files" if it has another shape, or add it to "ignore" in the config if it is not a quiz',
    }),
  ];
}
