import type { ExtraField } from '../../src/plugin.js';

const MATERIAL_KEY =
  /code|snippet|program|listing|im(?:a?ge?)|pic|photo|fig|diagram|chart|graph|table|media|audio|video|svg|passage|context|scenario|situation|stimulus|exhibit|attach|asset/i;

/** The keys outside the format in which a site may keep the code or the picture that a question is about. */
export const materialFields = (extra: readonly ExtraField[]): ExtraField[] =>
  extra.filter(({ key, value }) => value && MATERIAL_KEY.test(key.replace(/topic/i, '')));
