import type { Diagnostic, RelatedLocation } from '../model/diagnostic.js';
import { MAX_FINDINGS, type RuleFinding, withinLimit } from '../model/faults.js';
import type { FindingKey } from '../model/identity.js';
import type { Quiz } from '../model/quiz.js';
import { withhold } from '../model/withhold.js';
import type { Document } from '../readers/json/document.js';
import { digest } from '../util/hash.js';
import { type OnRuleError, type RuleSetting, runFileRules } from './run-rules.js';
import { schemaFaults } from './schema/quiz-faults.js';
import type { Validator } from './schema/violations.js';

/** Everything that one file shows by itself. */
export function checkFile(
  { document, quiz }: { document: Document; quiz?: Quiz },
  settings: readonly RuleSetting[],
  ownSchema: Validator | undefined,
  onError: OnRuleError,
): RuleFinding[] {
  const faults = document.faults();
  if (document.fatal) return faults;
  const repeated = new Set(faults.map(({ pointer }) => pointer));
  // Renaming or removing one of two equal keys would only uncover the other.
  const isUpset = ({ fix }: RuleFinding): boolean =>
    fix?.edits.some(({ op, pointer }) => (op === 'rename' || op === 'remove') && repeated.has(pointer)) ??
    false;
  const shape = faults.concat(schemaFaults(document.data, ownSchema));
  const problems = withinLimit(
    quiz && shape.length <= MAX_FINDINGS ? shape.concat(runFileRules(quiz, settings, onError)) : shape,
  );
  return repeated.size === 0
    ? problems
    : problems.map((problem) => (isUpset(problem) ? withhold(problem, 'the key stands twice') : problem));
}

/** A parsed file under its two names: `path` from the root, and `shown` from the working folder. */
export interface NamedDocument {
  readonly path: string;
  readonly shown: string;
  readonly document: Document;
}

const NO_PLACES: readonly RelatedLocation[] = Object.freeze([]);

const texts = new Map<string, string>();
const TEXTS_KEPT = 20_000;

/** A text built from parts holds on to them all, and most diagnostics say what another has said. */
function shared(text: string): string {
  const known = texts.get(text);
  if (known !== undefined) return known;
  if (texts.size >= TEXTS_KEPT) texts.clear();
  texts.set(text, text);
  return text;
}

/** Empty where the run has no use for keys, and so made none. */
function fingerprint(path: string, rule: string, keys: readonly FindingKey[]): string {
  if (keys.length === 0) return '';
  const identity = `${rule} ${keys.toSorted().join()}`;
  return digest(`${path} ${identity}`, 10) + digest(identity, 6);
}

export function locate(
  problem: RuleFinding,
  keys: readonly FindingKey[],
  here: NamedDocument,
  elsewhere?: (path: string) => NamedDocument | undefined,
): Diagnostic {
  const related = problem.related?.flatMap((place): RelatedLocation[] => {
    const there = place.path === undefined || place.path === here.path ? here : elsewhere?.(place.path);
    return there
      ? [
          {
            file: there.shown,
            message: place.message,
            pointer: place.pointer,
            range: there.document.rangeOf(place),
          },
        ]
      : [];
  });
  const fix = problem.fix ?? problem.rewrite;
  return {
    file: here.shown,
    rule: problem.rule,
    severity: problem.severity,
    message: shared(problem.message),
    help: problem.help && shared(problem.help),
    pointer: shared(problem.pointer),
    range: here.document.rangeOf(problem),
    related: related ?? NO_PLACES,
    fingerprint: fingerprint(here.path, problem.rule, keys),
    fix: fix && { description: fix.description, safe: fix.safe },
  };
}
