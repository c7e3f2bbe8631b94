import type { Finding } from '../../src/plugin.js';
import { MAX_RELATED } from './places.js';

/** A fault that several options share is reported at the first; this points at the others. */
export function relatedToFirst<Place extends { readonly pointer: string }>(
  places: readonly Place[],
  describe: (place: Place) => string,
): Finding['related'] {
  return places
    .slice(1, 1 + MAX_RELATED)
    .map((place) => ({ pointer: place.pointer, message: describe(place) }));
}
