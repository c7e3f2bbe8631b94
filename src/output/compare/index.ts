import type { Comparison } from '../../compare/types.js';
import type { Style } from '../format.js';
import { json } from './json.js';
import { markdown } from './markdown.js';
import { pretty } from './pretty.js';

export const COMPARE_FORMATS = {
  pretty,
  markdown: (comparison) => [markdown(comparison)],
  json,
} satisfies Record<string, (comparison: Comparison, style: Style) => Iterable<string>>;

export type CompareFormat = keyof typeof COMPARE_FORMATS;
