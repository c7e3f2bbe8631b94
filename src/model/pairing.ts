type Id = string | number | undefined;

export interface Pairing {
  /** For each question of the source, the index of its counterpart in the translation, if it has one. */
  readonly pairs: (number | undefined)[];
  /** False if any pair is matched by position alone. A missing question would shift such pairs. */
  readonly isById: boolean;
}

const allDistinct = (ids: readonly Id[]): boolean =>
  !ids.includes(undefined) && new Set(ids.map(String)).size === ids.length;

/** Takes the questions' ids: they pair by id where both files have ids, else by position. */
export function pairingOf(source: readonly Id[], translation: readonly Id[]): Pairing {
  if (allDistinct(source) && allDistinct(translation)) {
    const indexOfId = new Map(translation.map((id, index) => [String(id), index]));
    const pairs = source.map((id) => indexOfId.get(String(id)));
    // Ids with nothing in common (`q1` and `q1-zh`) say nothing about pairs.
    if (pairs.some((index) => index !== undefined)) return { pairs, isById: true };
  }
  return {
    pairs: source.map((_, index) => (index < translation.length ? index : undefined)),
    isById: source.every(
      (id, index) =>
        index >= translation.length || (id !== undefined && String(id) === String(translation[index])),
    ),
  };
}

/**
 * For each question of a source, the index of its counterpart in a translation, if it has one.
 * Takes the questions' ids: they pair by id where both files have ids, else by position.
 */
export function pairQuestions(source: readonly Id[], translation: readonly Id[]): (number | undefined)[] {
  return pairingOf(source, translation).pairs;
}
