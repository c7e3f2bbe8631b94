import type { Rule } from '../../src/plugin.js';

export const strict: readonly Rule[] = [];
