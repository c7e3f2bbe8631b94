import type { Rule } from '../../src/plugin.js';
import correctIndexInRange from '../correct-index-in-range.js';

export const recommended: readonly Rule[] = [correctIndexInRange];
