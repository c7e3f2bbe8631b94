import { describe, expect, it } from 'vitest';
import noPlaceholderText from '../../rules/no-placeholder-text.js';
import { mayHaveStrays, straysIn } from '../../src/language/characters/strays.js';
import { buildQuiz } from '../../src/model/build-quiz.js';

describe('mojibake', () => {
  const faultOf = (text: string): string | undefined =>
    mayHaveStrays(text) ? straysIn(text)[0]?.fault : undefined;

  it.each([
    ['中', 'windows-1252', 'Windows-1252'],
    ['Что такое кэш', 'windows-1251', 'Windows-1251'],
    ['It’s late', 'windows-1251', 'Windows-1251'],
    ['我的缓存', 'gbk', 'GBK'],
    ['キャッシュとは', 'shift_jis', 'Shift JIS'],
    ['Un café noir', 'macintosh', 'Mac Roman'],
  ])('is found in %s read as %s', (text, encoding, name) => {
    expect(faultOf(text)).toBeUndefined();
    expect(faultOf(new TextDecoder(encoding).decode(Buffer.from(text)))).toContain(`UTF-8 read as ${name}`);
  });

  it('is found in Windows-1251 read as Windows-1252', () => {
    expect(faultOf('×òî òàêîå êýø?')).toContain('Windows-1251 read as');
  });

  it.each([
    'The letter “Ã”',
    '“Isso é…”',
    'Сёмга и Рёрих',
    'Ђорђе, Сјеница',
    'x√2 ± 1',
    '锛是一种工具',
    '繧繝彩色',
  ])('is not %s', (text) => {
    expect(faultOf(text)).toBeUndefined();
  });
});

describe('placeholder options', () => {
  it.each([
    [['Todo', 'Nada', 'La mitad'], 0],
    [['TODO', 'Nada', 'La mitad'], 1],
    [['todo', 'todo', 'La mitad'], 2],
    [['option1', 'option2', 'option3'], 1],
  ])('%j has %i', (options, findings) => {
    const quiz = buildQuiz([{ question: '¿Cuánto queda?', options, correct: 0 }], { path: 'quiz.json' });
    if (!quiz || noPlaceholderText.collect) throw new Error('cannot run the rule');
    expect([...noPlaceholderText.check({ quiz, options: {} })]).toHaveLength(findings);
  });
});
