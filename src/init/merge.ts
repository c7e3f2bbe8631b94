import { attempt } from '../util/errors.js';
import { isObject } from '../util/json.js';
import { isDeepStrictEqual } from 'node:util';

/**
 * A format of settings files. Text is only inserted: the editing functions of jsonc-parser and yaml
 * would indent the user's lines anew and move their comments.
 */
export interface Format {
  /** Throws on a syntax error. */
  parse(text: string): unknown;
  stringify(data: object): string;
  /** Adds the one key or item of `part` to the object or array at `path`. */
  insert(text: string, path: readonly string[], part: object): string;
}

export const syntaxError = (line?: number): Error => new Error(`it has a syntax error on line ${line}`);

/** `value` inside objects with these keys. */
export const nest = (path: readonly string[], value: object): object =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

/** The value at `path`, or undefined where there is none or the text is invalid. */
export function readSetting(format: Format, text: string, ...path: string[]): unknown {
  const parsed = attempt(() => format.parse(text));
  return path.reduce((data, key) => (isObject(data) ? data[key] : undefined), parsed);
}

/** Adds the keys and array items that the text lacks. Throws unless the result parses to the merged data. */
export function mergeSettings(format: Format, original: string, settings: object): string {
  let text = original;
  function merge(old: unknown, added: object, path: string[]): unknown {
    const name = path.length > 0 ? `"${path.join('.')}"` : 'the top level';
    if (Array.isArray(added)) {
      if (!Array.isArray(old)) throw new Error(`${name} must be an array`);
      const items = added.filter((item) => !old.includes(item));
      for (const item of items) text = format.insert(text, path, [item]);
      return [...old, ...items];
    }
    // An object with indexes as its keys adds to those items.
    if (Array.isArray(old) && Object.keys(added).every((key) => /^\d+$/.test(key)))
      return old.map((item, index) =>
        index in added ? merge(item, Reflect.get(added, index), [...path, String(index)]) : item,
      );
    if (!isObject(old)) throw new Error(`${name} must be an object`);
    const merged = { ...old };
    for (const [key, value] of Object.entries(added)) {
      if (!(key in old)) text = format.insert(text, path, { [key]: value });
      const empty = Array.isArray(value) ? [] : {};
      merged[key] = key in old ? merge(old[key] ?? empty, value, [...path, key]) : value;
    }
    return merged;
  }
  const expected = merge(format.parse(original) ?? {}, settings, []);
  if (isDeepStrictEqual(readSetting(format, text), expected)) return text;
  throw new Error("its layout can't be edited safely");
}

/** `lines` go on a new line after `head`, with the line endings of the text. */
export function appendLines(head: string, lines: string, tail = ''): string {
  const added = /(?:^|\n)$/.test(head) ? lines : `\n${lines}`;
  return head + ((head + tail).includes('\r\n') ? added.replaceAll('\n', '\r\n') : added) + tail;
}
