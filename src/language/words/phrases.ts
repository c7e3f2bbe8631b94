import { WORD } from '../slots/labels.js';
import { Pattern } from './pattern.js';

const EDGES: Record<string, string> = { '<': `(?<!${WORD})`, '>': `(?!${WORD})` };

/** A pattern for phrases in several languages. `<` and `>` stand for a word's edges. */
export const phrases = (sources: readonly string[]): Pattern =>
  new Pattern(() => sources.join('|').replace(/\(\?<|\\.|[<>]/g, (token) => EDGES[token] ?? token));
