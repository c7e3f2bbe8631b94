import { expect, test } from 'vitest';
import { BadEdit } from '../../src/model/edit.js';
import { applySplices } from '../../src/model/splice.js';
import { editJson } from '../../src/readers/json/edit.js';

const applyEdits = (text, fixes) => applySplices(text, editJson(text, fixes));

test.each([
  ['{ "a" :  1.50 , "b":2 }', [{ op: 'set', pointer: '/b', value: 3 }], '{ "a" :  1.50 , "b":3 }'],
  [
    '["\\u00e9\\u200b\\/é\\u200b\\u00E9"]',
    [{ op: 'set', pointer: '/0', value: 'é/éé' }],
    '["\\u00e9\\/é\\u00E9"]',
  ],
  ['["caf\\u00c3\\u00a9"]', [{ op: 'set', pointer: '/0', value: 'café' }], '["caf\\u00e9"]'],
  ['{"q"\t: "x"}', [{ op: 'rename', pointer: '/q', key: 'question' }], '{"question"\t: "x"}'],
  ['["a",  "b\\n",\r\n"c"]', [{ op: 'reorder', pointer: '', order: [1, 2, 0] }], '["b\\n",  "c",\r\n"a"]'],
  ['{\r\n\t"a": 1\r\n}', [{ op: 'insert', pointer: '/b', value: [] }], '{\r\n\t"a": 1,\r\n\t"b": []\r\n}'],
  ['[1, 3]', [{ op: 'insert', pointer: '/1', value: 2 }], '[1, 2, 3]'],
  ['{}', [{ op: 'insert', pointer: '/__proto__', value: 1 }], '{"__proto__": 1}'],
  ['{"2": 0, "a/b": 1, "1": 2}', [{ op: 'remove', pointer: '/a~1b' }], '{"2": 0, "1": 2}'],
  ['[\n  1,\n  2\n]', [{ op: 'remove', pointer: '/1' }], '[\n  1\n]'],
  ['[ 1 ]', [{ op: 'remove', pointer: '/0' }], '[]'],
  ['{"a": 1, "a": 2}', [{ op: 'set', pointer: '/a', value: 3 }], '{"a": 1, "a": 3}'],
  [
    '{"a": ["x", "y"]}',
    [
      { op: 'rename', pointer: '/a', key: 'b' },
      { op: 'reorder', pointer: '/b', order: [1, 0] },
      { op: 'set', pointer: '/b/0', value: 'z' },
    ],
    '{"b": ["z", "x"]}',
  ],
])('%j with %j', (text, edits, expected) => {
  expect(applyEdits(text, [edits])).toBe(expected);
});

test.each([
  ['[1]', { op: 'set', pointer: '/1', value: 2 }],
  ['[1]', { op: 'set', pointer: '/0', value: undefined }],
  ['[1, 2]', { op: 'reorder', pointer: '', order: [0, 0] }],
  ['{"a": 1, "b": 2}', { op: 'rename', pointer: '/a', key: 'b' }],
  ['{"a": 1}', { op: 'insert', pointer: '/a', value: 2 }],
  ['{"a": 1}', { op: 'move', pointer: '/a' }],
  ['{"a": 1, "a": 2, "b": 3}', { op: 'remove', pointer: '/a' }],
])('%j refuses %j', (text, edit) => {
  expect(() => applyEdits(text, [[edit]])).toThrow(BadEdit);
});
