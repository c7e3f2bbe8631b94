import { type Location, type Mapping, parse } from 'json-source-map';
import { isPointer, parentPointer } from '../../model/pointer.js';
import type { Span } from '../../model/range.js';
import { Outline } from './outline.js';

export interface Spans {
  readonly value: Span;
  /** Present for a member of an object. */
  readonly key?: Span;
}

type Pointers = Record<string, Mapping | undefined>;

// Mapping a text costs many times as much as parsing it, so files with one outline share a map.
const knownOutlines = new Map<string, Pointers>();
const MAX_OUTLINES = 256;
const MAX_OUTLINE_LENGTH = 8000;

function pointersOf(outline: string): Pointers {
  let pointers = knownOutlines.get(outline);
  if (pointers) return pointers;
  pointers = parse(outline).pointers;
  if (knownOutlines.size >= MAX_OUTLINES) knownOutlines.clear();
  if (outline.length <= MAX_OUTLINE_LENGTH) knownOutlines.set(outline, pointers);
  return pointers;
}

/** Finds the places of pointers in valid JSON. */
export class Locator {
  private readonly outline: Outline;
  private readonly pointers: Pointers;

  /** For the lists and objects that the outline leaves empty, by pointer. */
  private readonly inner = new Map<string, Locator>();

  /** `offset` is where the text starts in its file. */
  constructor(
    private readonly text: string,
    private readonly offset = 0,
  ) {
    this.outline = new Outline(text);
    this.pointers = pointersOf(this.outline.text);
  }

  find(pointer: string): Spans | undefined {
    if (!isPointer(pointer)) return undefined;
    const mapping = this.pointers[pointer];
    if (!mapping) return this.findInside(pointer);
    const { key, keyEnd, value, valueEnd } = mapping;
    return { value: this.span(value, valueEnd), key: key && keyEnd && this.span(key, keyEnd) };
  }

  private findInside(pointer: string): Spans | undefined {
    let outer = parentPointer(pointer);
    while (!this.pointers[outer]) outer = parentPointer(outer);
    let locator = this.inner.get(outer);
    if (!locator) {
      const { value, valueEnd } = this.pointers[outer] as Mapping;
      if (outer === '' || !['[]', '{}'].includes(this.outline.text.slice(value.pos, valueEnd.pos)))
        return undefined;
      const { start, end } = this.span(value, valueEnd);
      locator = new Locator(this.text.slice(start - this.offset, end - this.offset), start);
      this.inner.set(outer, locator);
    }
    return locator.find(pointer.slice(outer.length));
  }

  // Only `pos` is used: the library's own lines and columns miscount tabs and a lone CR.
  private span(start: Location, end: Location): Span {
    return {
      start: this.offset + this.outline.original(start.pos),
      end: this.offset + this.outline.original(end.pos),
    };
  }

  /** The span of the pointer, or of the nearest value around it that is there. */
  spanOf(pointer: string, atKey = false): Span {
    const place = this.find(pointer);
    if (!place) return this.spanOf(parentPointer(pointer));
    return (atKey && place.key) || place.value;
  }
}
