import { compact } from './compact.js';
import { github } from './github.js';
import { gitlab } from './gitlab.js';
import { json } from './json.js';
import { junit } from './junit.js';
import { pretty } from './pretty.js';
import { sarif } from './sarif.js';

/** Each yields its output in pieces, so that a large output is never in memory whole. */
export const FORMATS = { pretty, compact, json, sarif, github, gitlab, junit };

export type FormatName = keyof typeof FORMATS;
