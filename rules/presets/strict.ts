import type { Rule } from '../../src/plugin.js';
import lessonMetadata from '../lesson-metadata.js';
import stageMix from '../stage-mix.js';

export const strict: readonly Rule[] = [stageMix, lessonMetadata];
