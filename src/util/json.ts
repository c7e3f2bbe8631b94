import { attempt } from './errors.js';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The data, or undefined where the text is not JSON. */
export const tryParse = (text: string): unknown => attempt(() => JSON.parse(text));
