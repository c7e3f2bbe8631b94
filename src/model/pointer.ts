// JSON Pointers into a quiz's canonical data. They are built and taken apart here, whatever the file's format.

const escapeKey = (key: string | number): string | number =>
  typeof key === 'string' && /[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key;

export function childPointer(parent: string, ...keys: readonly (string | number)[]): string {
  let pointer = parent;
  for (const key of keys) pointer += `/${escapeKey(key)}`;
  return pointer;
}

export function parentPointer(pointer: string): string {
  return pointer.slice(0, Math.max(0, pointer.lastIndexOf('/')));
}

const unescapeKey = (key: string): string => key.replaceAll('~1', '/').replaceAll('~0', '~');

export const pointerKeys = (pointer: string): string[] => pointer.split('/').slice(1).map(unescapeKey);

export function lastKey(pointer: string): string {
  return unescapeKey(pointer.slice(pointer.lastIndexOf('/') + 1));
}

/** `inner` starts at the value that `outer` names. */
export const joinPointers = (outer: string, inner: string): string => outer + inner;

export const isPointer = (value: unknown): boolean =>
  typeof value === 'string' && (value === '' || value.startsWith('/'));

/** The value that the pointer names, or undefined where there is none. */
export function valueAt(data: unknown, pointer: string): unknown {
  if (!isPointer(pointer)) return undefined;
  let value = data;
  for (const key of pointerKeys(pointer)) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    if (Array.isArray(value) && key === 'length') return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}
