import { MAX_FINDINGS, type RuleFinding, withinLimit } from '../model/faults.js';
import { type FileIdentity, Identities } from '../model/identity.js';
import { withhold } from '../model/refusal.js';
import type { Document } from '../readers/reader.js';
import { type FileDiagnostic, locate } from './locate.js';
import type { ParsedFile } from './parsed-file.js';
import { collectFacts, type FileFacts, type RuleSetting, runFileRules } from './run-rules.js';
import { schemaFaults } from './schema/quiz-faults.js';
import type { Validator } from './schema/violations.js';
import { withholdUnwritable } from './writable.js';

/** The result of checking one file, and for a translation its source too, as plain data. */
export interface FileResult extends FileFacts {
  readonly questions: number;
  readonly identity: FileIdentity;
  /** In the order in which they were found. */
  readonly diagnostics: readonly FileDiagnostic[];
}

/** The user's own schema is for the lesson format, as the built-in one is. */
export const shapeFaultsOf = ({ data, mapped }: Document, ownSchema?: Validator): readonly RuleFinding[] =>
  mapped?.shapeFaults ?? schemaFaults(data, ownSchema);

/** Whether a mapping's `where` leaves out every question of a file that is otherwise sound. */
export const hasOnlyOtherQuestions = ({ fatal, mapped }: Document): boolean =>
  !fatal && mapped?.quizSizes.length === 0 && mapped.shapeFaults.length === 0;

/** Renaming or removing one of two equal keys would only uncover the other. */
function withholdOnDuplicateKeys(findings: RuleFinding[], duplicates: readonly RuleFinding[]): RuleFinding[] {
  if (duplicates.length === 0) return findings;
  const pointers = new Set(duplicates.map(({ pointer }) => pointer));
  return findings.map((finding) =>
    finding.fix?.edits.some(
      ({ op, pointer }) => (op === 'rename' || op === 'remove') && pointers.has(pointer),
    )
      ? withhold(finding, 'the key appears twice')
      : finding,
  );
}

/** `projectRules` are the ids of the project rules that need this file's facts. `source` is what it translates. */
export function checkFile(
  parsed: ParsedFile,
  settings: readonly RuleSetting[],
  projectRules: ReadonlySet<string>,
  ownSchema?: Validator,
  source?: ParsedFile,
): FileResult {
  const { document } = parsed;
  const syntax = document.faults();
  const faults = document.fatal ? syntax : syntax.concat(shapeFaultsOf(document, ownSchema));
  const quiz = faults.length > MAX_FINDINGS ? undefined : parsed.quiz;
  const { findings, ruleErrors } = runFileRules(quiz, settings, source?.quiz);
  const isPastLimit = faults.length + findings.length > MAX_FINDINGS;
  const identities = new Identities(isPastLimit ? undefined : document.data);
  const collected = collectFacts(isPastLimit ? undefined : quiz, settings, projectRules);
  const all = withholdUnwritable(
    document,
    withholdOnDuplicateKeys(withinLimit(faults.concat(findings)), syntax),
  );
  return {
    questions: quiz?.questions.length ?? 0,
    identity: identities.ofFile(),
    diagnostics: locate(all, document, identities, () => source?.document),
    facts: collected.facts,
    ruleErrors: ruleErrors.concat(collected.ruleErrors),
  };
}
