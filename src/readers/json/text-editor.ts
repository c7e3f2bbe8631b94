import { BadEdit } from '../../model/edit.js';
import { childPointer, lastKey, parentPointer, valueAt } from '../../model/pointer.js';
import type { Span } from '../../model/range.js';
import type { Edit } from '../../model/rule.js';
import type { Splice } from '../../model/splice.js';
import { Locator, type Spans } from './locator.js';
import { respell } from './respell.js';

const startOf = (place: Spans): number => (place.key ?? place.value).start;

/** Turns edits into splices that touch no more of the text than they must. */
export class TextEditor {
  private readonly locator: Locator;
  /** Parsed only for the edits that need a container's entries. */
  private data?: unknown;

  constructor(private readonly text: string) {
    this.locator = new Locator(text);
  }

  splicesFor(edit: Edit): Splice[] {
    switch (edit.op) {
      case 'set':
        return [this.replace(this.place(edit.pointer).value, edit.value)];
      case 'rename':
        return [this.replace(this.place(edit.pointer).key as Span, edit.key)];
      case 'reorder': {
        const entries = this.entries(edit.pointer);
        const spanAt = (index: number): Span => (entries[index] as Spans).value;
        return edit.order.flatMap((from, to) =>
          from === to ? [] : [{ ...spanAt(to), text: this.slice(spanAt(from)) }],
        );
      }
      case 'insert':
        return [this.insert(edit.pointer, edit.value)];
      case 'remove':
        return [this.remove(edit.pointer)];
    }
  }

  private place(pointer: string): Spans {
    const place = this.locator.find(pointer);
    if (!place) throw new BadEdit(`there is nothing at ${pointer}`);
    return place;
  }

  private slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The members of an object or the items of a list, in the order of the text. */
  private entries(pointer: string): Spans[] {
    this.data ??= JSON.parse(this.text);
    return Object.keys(valueAt(this.data, pointer) as object)
      .map((key) => this.place(childPointer(pointer, key)))
      .sort((a, b) => a.value.start - b.value.start);
  }

  private replace(span: Span, value: unknown): Splice {
    const written = this.slice(span);
    const isString = typeof value === 'string' && written.startsWith('"');
    return { ...span, text: isString ? respell(written, value) : JSON.stringify(value) };
  }

  /** The new entry copies the spacing of its neighbours. */
  private insert(pointer: string, value: unknown): Splice {
    const parent = parentPointer(pointer);
    const container = this.place(parent).value;
    const isList = this.text[container.start] === '[';
    const entries = this.entries(parent);
    const last = entries.at(-1);
    const colon = last?.key ? this.text.slice(last.key.end, last.value.start) : ': ';
    const entry = (isList ? '' : JSON.stringify(lastKey(pointer)) + colon) + JSON.stringify(value);
    const at = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });
    if (!last) return at(container.start + 1, entry);
    const before = this.text.slice(entries.at(-2)?.value.end ?? container.start + 1, startOf(last));
    const separator = entries.length > 1 ? before : `,${before || ' '}`;
    const next = isList ? entries[Number(lastKey(pointer))] : undefined;
    return next ? at(startOf(next), entry + separator) : at(last.value.end, separator + entry);
  }

  private remove(pointer: string): Splice {
    const place = this.place(pointer);
    const entries = this.entries(parentPointer(pointer));
    const index = entries.findIndex((entry) => entry.value.start === place.value.start);
    const [previous, next] = [entries[index - 1], entries[index + 1]];
    if (next) return { start: startOf(place), end: startOf(next), text: '' };
    if (previous) return { start: previous.value.end, end: place.value.end, text: '' };
    const container = this.place(parentPointer(pointer)).value;
    return { start: container.start + 1, end: container.end - 1, text: '' };
  }
}
