// Ajv's compiler is a file of its own in the build, since few runs need it.
import formats from 'ajv-formats';

export { Ajv } from 'ajv';
export { Ajv2019 } from 'ajv/dist/2019.js';
export { Ajv2020 } from 'ajv/dist/2020.js';
export const addFormats = formats.default;
