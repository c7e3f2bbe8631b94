import type { Rule } from '../../src/plugin.js';

export const itemWriting: readonly Rule[] = [];
