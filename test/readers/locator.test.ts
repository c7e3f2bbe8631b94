import fc from 'fast-check';
import { parse } from 'json-source-map';
import { expect, test } from 'vitest';
import { Locator } from '../../src/readers/json/locator.js';
import { seeded } from '../support/layouts.js';

const keys = fc.constantFrom('options', 'questions', 'a', '', ':1,', '"', 'a/b', '~', '7');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 7, 12, 3.5, -1, null, '', ':', 'a\\', '": 5, [', '中😀'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(keys, tie('value'), { maxKeys: 3 }),
  ),
}));

test('the outline gives the places that mapping the whole text does', () => {
  fc.assert(
    fc.property(value, fc.constantFrom(0, 1), (data, indent) => {
      const text = JSON.stringify(data, null, indent);
      const locator = new Locator(text);
      for (const [pointer, { key, keyEnd, value, valueEnd }] of Object.entries(parse(text).pointers)) {
        expect(locator.find(pointer)).toEqual({
          value: { start: value.pos, end: valueEnd.pos },
          key: key && { start: key.pos, end: keyEnd.pos },
        });
        expect(locator.find(`${pointer}/none/0`)).toBeUndefined();
      }
    }),
    seeded(500),
  );
});
