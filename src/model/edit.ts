import { isObject, type JsonObject } from '../util/json.js';
import { childPointer, lastKey, parentPointer, valueAt } from './pointer.js';
import type { Edit } from './rule.js';

/** An edit that doesn't fit the data. */
export class BadEdit extends Error {}

// Plain assignment would take `__proto__` for the prototype.
const put = (object: object, key: string, value: unknown): unknown =>
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });

function asJson(value: unknown): unknown {
  const json = JSON.stringify(value) as string | undefined;
  if (json === undefined) throw new BadEdit('its value is not JSON');
  return JSON.parse(json);
}

function reorder(list: unknown, order: readonly number[]): void {
  const isPermutation =
    Array.isArray(list) &&
    Array.isArray(order) &&
    order.length === list.length &&
    new Set(order).size === list.length &&
    order.every((index) => Number.isInteger(index) && index in list);
  if (!isPermutation) throw new BadEdit('its order must hold each index of a list once');
  const before = [...list];
  order.forEach((from, to) => (list[to] = before[from]));
}

function insert(parent: unknown, key: string, value: unknown): void {
  if (Array.isArray(parent) && /^\d+$/.test(key) && Number(key) <= parent.length)
    parent.splice(Number(key), 0, value);
  else if (isObject(parent) && !Object.hasOwn(parent, key)) put(parent, key, value);
  else throw new BadEdit('there is no free place at its pointer');
}

/** Changes `data` in place, and returns it or what replaces it. A reader checks its text edits against this. */
export function editData(data: unknown, edit: Edit): unknown {
  const { pointer } = edit;
  const parent = valueAt(data, parentPointer(pointer));
  const key = lastKey(pointer);
  const value = valueAt(data, pointer);
  if (edit.op !== 'insert' && value === undefined) throw new BadEdit(`there is nothing at ${pointer}`);
  if (edit.op === 'reorder') reorder(value, edit.order);
  else if (pointer === '' && edit.op === 'set') return asJson(edit.value);
  else if (pointer === '') throw new BadEdit('the whole file can only be set or reordered');
  else if (edit.op === 'insert') insert(parent, key, asJson(edit.value));
  else if (edit.op === 'set') put(parent as JsonObject, key, asJson(edit.value));
  else if (edit.op === 'remove' && Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (edit.op === 'remove') Reflect.deleteProperty(parent as JsonObject, key);
  else if (edit.op === 'rename' && isObject(parent) && typeof edit.key === 'string') {
    insert(parent, edit.key, value);
    Reflect.deleteProperty(parent, key);
  } else throw new BadEdit(`"${edit.op}" can't be done at ${pointer}`);
  return data;
}

/** Equal as JSON, whatever the order of keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameData(a[key], b[key]))
  );
}

/** The parts of the file that an edit changes or moves. */
function scopesOf(edit: Edit): string[] {
  if (edit.op === 'insert' || edit.op === 'remove') return [parentPointer(edit.pointer)];
  return edit.op === 'rename'
    ? [edit.pointer, childPointer(parentPointer(edit.pointer), edit.key)]
    : [edit.pointer];
}

/** The parts of a file that edits have taken, so that no two in one pass touch the same. */
export class EditScopes {
  private readonly taken = new Set<string>();
  private readonly ancestorsOfTaken = new Set<string>();

  /** Takes what the edits need, unless some of it is taken. */
  tryTake(edits: readonly Edit[]): boolean {
    const scopes = edits.flatMap(scopesOf);
    const isTaken = (scope: string): boolean =>
      this.ancestorsOfTaken.has(scope) || withAncestors(scope).some((pointer) => this.taken.has(pointer));
    if (scopes.some(isTaken)) return false;
    for (const scope of scopes) {
      this.taken.add(scope);
      for (const pointer of withAncestors(scope)) this.ancestorsOfTaken.add(pointer);
    }
    return true;
  }
}

const withAncestors = (pointer: string): string[] =>
  pointer === '' ? [''] : [pointer, ...withAncestors(parentPointer(pointer))];
