import { type Mapping, parse } from 'json-source-map';
import { parentPointer } from './json.js';
import type { Span } from './range.js';

export interface Place {
  readonly value: Span;
  /** Present for a member of an object. */
  readonly key?: Span;
}

/** Finds the places of pointers in valid JSON. */
export class Locator {
  private readonly pointers: Record<string, Mapping | undefined>;

  constructor(text: string) {
    // Only `pos` is used: the library's own lines and columns miscount tabs and a lone CR.
    this.pointers = parse(text).pointers;
  }

  find(pointer: string): Place | undefined {
    const mapping = pointer === '' || pointer.startsWith('/') ? this.pointers[pointer] : undefined;
    if (!mapping) return undefined;
    const { key, keyEnd, value, valueEnd } = mapping;
    return {
      value: { start: value.pos, end: valueEnd.pos },
      key: key && keyEnd && { start: key.pos, end: keyEnd.pos },
    };
  }

  /** The span of the pointer, or of the nearest value around it that is there. */
  spanOf(pointer: string, atKey = false): Span {
    const place = this.find(pointer);
    if (!place) return this.spanOf(parentPointer(pointer));
    return (atKey && place.key) || place.value;
  }
}
