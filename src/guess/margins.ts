/** One length stands out from another if it is longer by both the ratio and the gap. */
export interface Margin {
  readonly ratio: number;
  readonly gap: number;
}

export const standsOut = (longer: number, shorter: number, { ratio, gap }: Margin): boolean =>
  longer - shorter >= gap && longer / shorter >= ratio;

// The defaults of `option-length-balance`. The report's worklist uses them too.
export const LONG_ANSWER: Margin = { ratio: 1.25, gap: 10 };
export const SHORT_ANSWER: Margin = { ratio: 2, gap: 20 };
