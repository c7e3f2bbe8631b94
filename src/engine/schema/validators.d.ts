// The types of build/validators.js, which scripts/build.js compiles from schema/ and the rules' options.
import type { Validator } from './violations.js';

/** Leaves the questions to `validateQuestion`. */
export const validateQuiz: Validator;
export const validateQuestion: Validator;
export const validateConfig: Validator;
export const validateBaseline: Validator;
/** By rule id, for the built-in rules that have options. */
export const optionValidators: Readonly<Record<string, Validator | undefined>>;
