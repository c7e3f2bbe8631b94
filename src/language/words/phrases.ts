import { lazy } from '../../util/cache.js';
import { WORD } from '../slots/labels.js';

/** A pattern for phrases in several languages, compiled at its first use. `<` and `>` stand for a word's edges. */
export function phrases(sources: readonly string[], flags = 'i'): () => RegExp {
  const edges: Record<string, string> = { '<': `(?<!${WORD})`, '>': `(?!${WORD})` };
  return lazy(
    () =>
      new RegExp(
        sources.join('|').replace(/\(\?<|\\.|[<>]/g, (token) => edges[token] ?? token),
        flags,
      ),
  );
}
