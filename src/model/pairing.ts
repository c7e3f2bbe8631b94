type Id = string | number | undefined;

const allDistinct = (ids: readonly Id[]): boolean =>
  !ids.includes(undefined) && new Set(ids.map(String)).size === ids.length;

/**
 * For each question of a source, the index of its counterpart in a translation, if it has one.
 * Takes the questions' ids: they pair by id where both files have ids, else by position.
 */
export function pairQuestions(source: readonly Id[], translation: readonly Id[]): (number | undefined)[] {
  if (allDistinct(source) && allDistinct(translation)) {
    const indexOfId = new Map(translation.map((id, index) => [String(id), index]));
    const pairs = source.map((id) => indexOfId.get(String(id)));
    // Ids with nothing in common (`q1` and `q1-zh`) say nothing about pairs.
    if (pairs.some((index) => index !== undefined)) return pairs;
  }
  return source.map((_, index) => (index < translation.length ? index : undefined));
}
