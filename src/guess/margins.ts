/** One length stands out from another if it is longer by both the ratio and the gap. */
export interface Margin {
  readonly ratio: number;
  readonly gap: number;
}

export const standsOut = (longer: number, shorter: number, { ratio, gap }: Margin): boolean =>
  longer - shorter >= gap && longer / shorter >= ratio;

/** The greatest length that does not stand out from `shorter`. */
export function longestBeside(shorter: number, margin: Margin): number {
  const limit = Math.ceil(Math.max(shorter * margin.ratio, shorter + margin.gap)) - 1;
  // The product can be a rounding error above a whole number.
  return standsOut(limit, shorter, margin) ? limit - 1 : limit;
}

// The defaults of `option-length-balance`.
export const LONG_ANSWER: Margin = { ratio: 1.25, gap: 10 };
export const SHORT_ANSWER: Margin = { ratio: 2, gap: 20 };
