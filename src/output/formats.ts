import { compact } from './compact.js';
import type { Formatter } from './format.js';
import { json } from './json.js';
import { pretty } from './pretty.js';

export const FORMATS = { pretty, compact, json } satisfies Record<string, Formatter>;

export type FormatName = keyof typeof FORMATS;
