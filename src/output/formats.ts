import { compact } from './compact.js';
import type { Formatter } from './format.js';
import { github } from './github.js';
import { gitlab } from './gitlab.js';
import { json } from './json.js';
import { junit } from './junit.js';
import { pretty } from './pretty.js';
import { sarif } from './sarif.js';

export const FORMATS = { pretty, compact, json, sarif, github, gitlab, junit } satisfies Record<
  string,
  Formatter
>;

export type FormatName = keyof typeof FORMATS;
