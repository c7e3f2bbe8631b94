import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapeMarkdown, escapeXml } from '../../src/output/escape.js';

describe('escapeXml', () => {
  it.each([
    ['</td><script>', '&lt;/td&gt;&lt;script&gt;'],
    [`"a" & 'b'`, '&quot;a&quot; &amp; &#39;b&#39;'],
    ['one\n\ttwo', 'one&#10;&#9;two'],
    ['\u001b[31m\0\uD800', '\\u001b[31m\\u0000\\ud800'],
    ['::error ##[error]', '&#58;:error &#35;#[error]'],
    ['缓存 😀', '缓存 😀'],
  ])('writes %j as %j', (text, escaped) => {
    expect(escapeXml(text)).toBe(escaped);
  });

  it('leaves no markup, line break or runner command in any text', () => {
    const unit = fc.constantFrom(...'<>"\'&#[:\n\r a');
    fc.assert(fc.property(fc.string({ unit }), (text) => !/[<>"'\n\r]|##\[|::/.test(escapeXml(text))));
  });
});

describe('escapeMarkdown', () => {
  it.each([
    ['a | b \\| c', 'a \\| b \\\\\\| c'],
    ['<img src=x> &amp;', '&lt;img src=x&gt; &amp;amp;'],
    ['![a](b) *c* _d_ `e` ~f~ $g$', '!\\[a\\](b) \\*c\\* \\_d\\_ \\`e\\` \\~f\\~ \\$g\\$'],
    ['@team #12 GH-3', '@&#8203;team #&#8203;12 GH-&#8203;3'],
    ['https://a.example www.a.example', 'https:&#8203;//a.example www&#8203;.a.example'],
    [':white_check_mark:', ':&#8203;white\\_check\\_mark:'],
    ['    # heading', '\\# heading'],
    ['1. item', '1\\. item'],
    ['::error ##[error]\nx', ':&#8203;:error ##\\[error\\]\\\\nx'],
    ['03-caching/quiz.json:12 is 1.5 times', '03-caching/quiz.json:12 is 1.5 times'],
  ])('writes %j as %j', (text, escaped) => {
    expect(escapeMarkdown(text)).toBe(escaped);
  });
});
