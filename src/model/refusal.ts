/** Why a change is not made, in words for the user. */
export interface Refusal {
  readonly reason: string;
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'reason' in value;
