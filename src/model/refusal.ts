/** Why a change is not made, in words for the user. */
export interface Refusal {
  readonly reason: string;
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'reason' in value;

/** The finding or diagnostic without its fix, if there is a reason to withhold it. */
export function withhold<Fixable extends { readonly help?: string; readonly fix?: unknown }>(
  fixable: Fixable,
  reason: string | undefined,
): Fixable {
  if (reason === undefined) return fixable;
  const help = `${fixable.help ?? 'change it by hand'} (no automatic fix: ${reason})`;
  return { ...fixable, fix: undefined, help };
}
