// Not every edit can be written to a mapped file. This finds out before the fix or the move is offered.
import { BadEdit, EditScopes } from '../model/edit.js';
import type { RuleFinding } from '../model/faults.js';
import { withhold } from '../model/refusal.js';
import type { Edit } from '../model/rule.js';
import type { Document } from '../readers/reader.js';

/**
 * Each try reads the whole file again. After this many, the fixes of a group that failed are withheld. One that
 * overlapped others and was never tried is offered, and refused when it is made if it doesn't fit.
 */
const MAX_TRIES = 24;

/** The message of the `BadEdit` that `work` throws, if it throws one. */
export function reasonAgainst(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof BadEdit) return error.message;
    throw error;
  }
}

/** For each fix, why it can't be written, if it can't. They are tried together, and by halves where that fails. */
export function unwritableReasons(
  document: Document,
  fixes: readonly (readonly Edit[])[],
): (string | undefined)[] {
  const { mapped } = document;
  if (!mapped) return [];
  const reasons = fixes.map((edits) => reasonAgainst(() => mapped.checkEdits(edits)));
  let tries = 0;
  const tryTogether = (indexes: readonly number[], outerReason?: string): void => {
    if (indexes.length === 0) return;
    const isLast = ++tries > MAX_TRIES;
    const reason = isLast
      ? outerReason
      : reasonAgainst(() => document.edit(indexes.map((at) => fixes[at] ?? [])));
    if (reason === undefined) return;
    if (isLast || indexes.length === 1) return indexes.forEach((at) => (reasons[at] = reason));
    tryTogether(indexes.slice(0, indexes.length >> 1), reason);
    tryTogether(indexes.slice(indexes.length >> 1), reason);
  };
  // Fixes that overlap are tried apart: where the first is withheld or unwanted, the next is made in its place.
  let left = [...fixes.keys()].filter((at) => !reasons[at] && fixes[at]?.length);
  while (left.length > 0 && tries < MAX_TRIES) {
    const scopes = new EditScopes();
    const taken = new Set(left.filter((at) => scopes.tryTake(fixes[at] ?? [])));
    tryTogether([...taken]);
    left = left.filter((at) => !taken.has(at));
  }
  return reasons;
}

export function withholdUnwritable(document: Document, findings: RuleFinding[]): RuleFinding[] {
  if (!document.mapped) return findings;
  const reasons = unwritableReasons(
    document,
    findings.map(({ fix }) => fix?.edits ?? []),
  );
  return findings.map((finding, index) => withhold(finding, reasons[index]));
}
