import type { ErrorObject } from 'ajv';
import { childPointer, lastKey, parentPointer, valueAt } from '../../model/pointer.js';
import type { Finding } from '../../model/rule.js';
import { isObject } from '../../util/json.js';
import { closestWord, listOf, quote } from '../../util/phrase.js';

export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

/** What the validator finds, without the errors that only repeat others. */
export function violations(validate: Validator, data: unknown): ErrorObject[] {
  if (validate(data)) return [];
  const errors = (validate.errors ?? []).filter(
    ({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames',
  );
  validate.errors = null;
  return errors.filter(({ schemaPath }) => !/\/(?:anyOf|oneOf)\/\d+\/|\/contains\//.test(schemaPath));
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

function nameOf(pointer: string, whole: string): string {
  if (pointer === '') return whole;
  const key = lastKey(pointer);
  return /^\d+$/.test(key) ? `entry ${key} of ${nameOf(parentPointer(pointer), whole)}` : quote(key);
}

/** "did you mean …?", or else the choices. */
export function suggest(typed: unknown, choices: readonly unknown[]): string | undefined {
  const words = choices.filter((choice) => typeof choice === 'string');
  const completions =
    typeof typed === 'string' && typed.length > 2 ? words.filter((word) => word.includes(typed)) : [];
  const meant =
    typeof typed === 'string'
      ? (closestWord(typed, words) ?? (completions.length === 1 ? completions[0] : undefined))
      : undefined;
  if (meant) return `did you mean ${quote(meant)}?`;
  return choices.length > 0 && choices.length <= 12
    ? `use ${listOf(choices.map(describeValue), 'or')}`
    : undefined;
}

/** Any schema's error in plain words. `whole` names the data itself. */
export function describeViolation(error: ErrorObject, data: unknown, whole: string): Finding {
  const { instancePath: pointer, keyword, params } = error;
  const value = valueAt(data, pointer);
  const name = nameOf(pointer, whole);
  const wrong = (need: string, help?: string): Finding => ({
    pointer,
    variant: keyword,
    message: `${name} is ${describeValue(value)}, but ${need}`,
    help,
  });
  switch (keyword) {
    case 'required':
      return {
        pointer,
        variant: params.missingProperty,
        message: `${quote(params.missingProperty)} is missing`,
      };
    case 'additionalProperties':
    case 'unevaluatedProperties': {
      const key: string = params.additionalProperty ?? params.unevaluatedProperty;
      const help = suggest(key, Object.keys(error.parentSchema?.properties ?? {}));
      return { pointer: childPointer(pointer, key), atKey: true, message: `unknown key ${quote(key)}`, help };
    }
    case 'type': {
      const types = [params.type].flat().map((type: string) => TYPE_NAMES[type] ?? type);
      return wrong(`must be ${listOf(types, 'or')}`);
    }
    case 'enum':
      return wrong('that is not allowed', suggest(value, params.allowedValues));
    case 'const':
      return wrong(`must be ${describeValue(params.allowedValue)}`);
    case 'anyOf':
    case 'oneOf':
      return wrong(
        params.passingSchemas ? 'fits more than one of the allowed forms' : 'fits none of the allowed forms',
      );
    default:
      return wrong((error.message ?? `breaks "${keyword}"`).replace('NOT', 'not'));
  }
}
