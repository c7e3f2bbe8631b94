import { describe, expect, test } from 'vitest';
import { applySplices } from '../../src/model/splice.js';
import { contentFromBytes, contentFromText } from '../../src/readers/content.js';
import { jsonReader } from '../../src/readers/json/index.js';

const faultOf = (text) => jsonReader.read(contentFromText(text)).fatal;

/** ▶ marks where the diagnostic must start. */
describe('names the cause at its place', () => {
  test.each([
    ['{"a": "say ▶"hi" now"}', 'unescaped "'],
    ['{"a": "▶"hi" she said"}', 'unescaped "'],
    ['["a 5▶" disk", "a 3" disk"]', 'unescaped "'],
    ['[1, 2▶,]', 'trailing comma'],
    ['{"a": "b"▶,\n}', 'trailing comma'],
    ['{"a": "b▶"\n "c": 1}', 'missing comma'],
    ['{"a": "b▶" "c": "d"}', 'missing comma'],
    ['["a▶" "b"]', 'missing comma'],
    ['[{"a": 1▶} {"a": 2}]', 'missing comma'],
    ['["a"▶，"b"]', 'full-width'],
    ['{"a": "b" ▶// see "c"\n}', 'comment'],
    ['▶/* quiz */ []', 'comment'],
    ['{▶“a”: 1}', 'curly quote'],
    ['{"a": "b▶”,\n"c": 1}', 'curly quote'],
    ['["a", ▶\'b\', "c"]', 'single quote'],
    ['{"a": "b", ▶c: "d"}', 'has no quotes'],
    ['{"a": "one▶\ntwo"}', 'raw line break'],
    ['{"a": "one▶\r\ntwo"}', 'raw line break'],
    ['{"a": ▶"one,\n"b": 1}', 'closing quote'],
    ['{"a": "one, ▶"options": []}', 'not closed'],
    ['{"a": "C:▶\\",\n"b": 1}', 'backslash escapes the quote'],
    ['{"a": "x▶\ty"}', 'raw tab'],
    ['["▶\\d+"]', 'bad escape \\d'],
    ['["C:▶\\users"]', 'bad escape: \\u'],
    ['▶```json\n[]\n```', 'code fence'],
    ['Here is the quiz:\n▶```json\n[]\n```', 'code fence'],
    ['[\n▶<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> other\n]', 'merge conflict'],
    ['▶ \n', 'empty'],
    ['{"a": [1, ▶2\n', 'cut off'],
    ['{"a": "unfinishe▶d', 'cut off'],
    ['{"a": ▶True}', 'True is not JSON'],
    ['{"a": ▶01}', 'not a JSON number'],
    ['{"a": ▶B}', 'has no quotes'],
    ['{"a": [1▶}', '] should close'],
    ['[]\n▶[]', 'after the end'],
    ['[1,▶\u00A02]', 'U+00A0'],
    ['{▶\u200F"a": 1}', 'U+200F'],
    ['{"a": "What?"▶；\n"b": 1}', 'where a comma'],
    ['["a"▶."b"]', 'where a comma'],
    ['{"a": "b"▶，"hint"："c"}', 'full-width'],
    ['{"stage": "pre", "question"▶："c"}', 'full-width'],
    ['{"question": "Q?", "explanation" ▶"c"}', 'missing colon'],
    ['["Ein „Cache▶"", "b"]', 'unescaped "'],
    ['["Der „Cache▶", der hilft"]', 'unescaped "'],
    ['{▶&quot;a&quot;: 1}', 'escaped once too often'],
  ])('%j: %s', (marked, cause) => {
    const fault = faultOf(marked.replace('▶', ''));
    expect(fault).toMatchObject({
      rule: 'syntax',
      message: expect.stringContaining(cause),
      span: { start: marked.indexOf('▶') },
    });
  });
});

describe('repairs', () => {
  test.each([
    ['[1, [2,], {"a": ",]",},\n]', '[1, [2], {"a": ",]"}\n]', true],
    ['```json\r\n[1,]\r\n```\r\n', '[1]\r\n', true],
    ['[\u200B1]', '[1]', true],
    ['{"a": "say "hi", then "bye"", "b": 1,}', '{"a": "say \\"hi\\", then \\"bye\\"", "b": 1}', false],
    ['{"a": "a 5" disk", "b": 1}', '{"a": "a 5\\" disk", "b": 1}', false],
    ['["say "a" or "b"", "c"]', '["say \\"a\\" or \\"b\\"", "c"]', false],
  ])('%j', (text, repaired, safe) => {
    const { rewrite } = faultOf(text);
    expect([applySplices(text, rewrite.splices), rewrite.safe]).toEqual([repaired, safe]);
  });

  test.each([
    '["a 5" disk", "a 3" disk", "none"]',
    '["5"x", "3"x"]',
    '["say "a", "b" loudly", "c"]',
    '["a, "b", "c"]',
    '["a, "b, "c"]',
    '["a" "b", "c"]',
    '["a""b", "c"]',
    '["a", b, "c"]',
    '["a"; "b"]',
    '["甲"；"乙", "丙"]',
    '["alpha"."beta", "c"]',
    '["alpha"،"beta", "c"]',
    '["alpha"|"beta", "c"]',
    '{"a": "b"，"hint"："c"}',
    '{"a": "b "c" d"；"hint": "e"}',
    '{"question": "Q?", "explanation" "c"}',
    '{"question": "one, "explanation": "two"}',
    '{"a": "b", c: "d"}',
    'Here it is:\n```json\n[]\n```',
    '[1,] // and a comment',
  ])('offers none where text could be lost or options merged: %j', (text) => {
    expect(faultOf(text)).toMatchObject({ rule: 'syntax', rewrite: undefined });
  });
});

describe('encodings', () => {
  const text = '["caf\u00E9"]';
  const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

  test.each([
    ['with a BOM', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['with no BOM', Buffer.from(text, 'utf16le')],
    ['big-endian', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('UTF-16 %s can be converted', (_, encoded) => {
    expect(contentFromBytes(encoded).text).toBe(text);
    expect(contentFromBytes(encoded).fault).toMatchObject({
      message: expect.stringContaining('UTF-16'),
      rewrite: { splices: [], safe: true },
    });
  });

  test.each([
    ['UTF-32', bytes([0xff, 0xfe, 0, 0, 0x5b, 0, 0, 0])],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['GBK', bytes('["', [0xd6, 0xd0, 0xce, 0xc4, 0xce, 0xca, 0xcc, 0xe2], '"]')],
    ['Shift JIS', bytes('["', [0x82, 0xb1, 0x82, 0xea, 0x82, 0xcd], '"]')],
    ['cut off', bytes('["中文问题很长', [0xe4, 0xb8], '"]')],
    ['binary', bytes('PK', [3, 4, 0, 0, 0xff])],
  ])('%s is refused and not converted', (_, encoded) => {
    const { fault } = contentFromBytes(encoded);
    expect(fault.message).toContain('not UTF-8');
    expect(fault.rewrite).toBeUndefined();
  });

  test('the place is the first bad byte, past a real U+FFFD and an emoji', () => {
    expect(contentFromBytes(bytes('\uFEFF["\uFFFD😀', [0xe9], '"]')).fault.span.start).toBe(5);
  });

  test.each([
    ['\0[1]\r\n', 0],
    ['[\0\0\0]\0\0\0', 1],
  ])('the place is the zero byte in %j, which only starts as UTF-16 does', (start, offset) => {
    expect(contentFromBytes(bytes(start)).fault.span.start).toBe(offset);
  });

  test('16 MiB is the last size that is read', () => {
    expect(contentFromBytes(Buffer.alloc(2 ** 24, ' ')).fault).toBeUndefined();
    expect(contentFromBytes(Buffer.alloc(2 ** 24 + 1, ' ')).fault.rule).toBe('limit');
    expect(contentFromText('中'.repeat(6e6)).fault.rule).toBe('limit');
  });
});
