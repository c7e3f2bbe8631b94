import { type Location, type Mapping, parse } from 'json-source-map';
import { parentPointer } from './json.js';
import { Outline } from './outline.js';
import type { Span } from './range.js';

export interface Place {
  readonly value: Span;
  /** Present for a member of an object. */
  readonly key?: Span;
}

type Pointers = Record<string, Mapping | undefined>;

// Mapping a text costs many times as much as parsing it, so files with one outline share a map.
const knownOutlines = new Map<string, Pointers>();
const OUTLINES_KEPT = 256;
const LONGEST_KEPT = 8000;

function pointersOf(outline: string): Pointers {
  let pointers = knownOutlines.get(outline);
  if (pointers) return pointers;
  pointers = parse(outline).pointers;
  if (knownOutlines.size >= OUTLINES_KEPT) knownOutlines.clear();
  if (outline.length <= LONGEST_KEPT) knownOutlines.set(outline, pointers);
  return pointers;
}

/** Finds the places of pointers in valid JSON. */
export class Locator {
  private readonly outline: Outline;
  private readonly pointers: Pointers;

  constructor(text: string) {
    this.outline = new Outline(text);
    this.pointers = pointersOf(this.outline.text);
  }

  find(pointer: string): Place | undefined {
    const mapping = pointer === '' || pointer.startsWith('/') ? this.pointers[pointer] : undefined;
    if (!mapping) return undefined;
    const { key, keyEnd, value, valueEnd } = mapping;
    return { value: this.span(value, valueEnd), key: key && keyEnd && this.span(key, keyEnd) };
  }

  // Only `pos` is used: the library's own lines and columns miscount tabs and a lone CR.
  private span(start: Location, end: Location): Span {
    return { start: this.outline.original(start.pos), end: this.outline.original(end.pos) };
  }

  /** The span of the pointer, or of the nearest value around it that is there. */
  spanOf(pointer: string, atKey = false): Span {
    const place = this.find(pointer);
    if (!place) return this.spanOf(parentPointer(pointer));
    return (atKey && place.key) || place.value;
  }
}
