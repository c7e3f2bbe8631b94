import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ascendingIndexes, numericOrder } from '../../src/language/numbers.js';

const split = (row: string): string[] => row.split(' | ');

describe('numericOrder', () => {
  it.each([
    '2 | 9 | 10',
    '-80 mV | −45 mV | 0 mV | +30 mV',
    '.05 | 0.25 | 0.5 | 1',
    '0,25 | 0,5 | 1,75 | 10',
    '999 | 1,000 | 12,500.5 | 1,000,000',
    '999 | 1.000,5 | 1.000.000',
    "900 | 10 000 | 20'000 | 1,00,000",
    '0.1% | 5 percent | 50 % | 99 per cent',
    '-$5 | $0.99 | $1,200 | $3m | $2 billion',
    '5,50 € | 12 € | 100 €',
    '1/8 | ¼ | 0.4 | 1 1/2 | 2½',
    '1 in 1,000 | 1 in 100 | 1 in 4',
    '1:3 | 1:1 | 3:1 | 20:1',
    '1e-8 | 10^-3 | 2.5 × 10² | 6.02 x 10^23',
    '2^4 | 100 | 2**8',
    '$10^{-3}$ | $2 \\times 10^{2}$ | $500$',
    '5-10% | 20–30% | 40% to 60%',
    '1914–18 | 1939–1945 | 1950–53',
    'Less than 5 | 5 | Between 6 and 10 | More than 10',
    '<1% | 1-5% | 10% or more',
    'About 7 | ~20 | roughly 100 | 1,000+',
    '900 | 8k | 1.5M | 7B | 1T',
    '17,000 | 1.5 million | 2 bn',
    '1-2 million | 5 million | 1 billion',
    '200ms | 2 seconds | 1 min | 3 hours | 2 days',
    '30 seconds to 2 minutes | 5-10 minutes | 1 hour',
    '512 bytes | 4 KB | 1 MiB | 2 GB',
    '500 mcg/kg | 5 mg/kg | 1 g/kg',
    '10 μM | 5 mM | 0.1 M',
    '2 m/s² | 9.8 m/s² | 20 m/s²',
    '0 | 5 J | 2 kJ',
    '-40 °C | 0 °C | 37°C',
    'None | One | two | Twelve | twenty-one | a hundred',
    'One quarter | a third | Half | two-thirds',
    'Once | Twice | Three times',
    '1 step | 2 steps | 10 steps.',
    '1 Tag | 2 Tage | 10 Tage',
    '1st century | 2nd century | 18th century',
    'The First Amendment | The Fourth Amendment | The 14th Amendment',
    '500 BC | 44 B.C. | AD 14 | 476 CE',
    'x = -2 | x = 3 | x = 10',
    'pH 2.5 | pH 7.4 | pH 10.1',
    'Layer 2 | Layer 3 | Layer 7',
    '1 mol of H2O | 2 mol of H2O | 10 mol of H2O',
    '3 层 | 6 层 | 12 层',
    '約5秒 | 約３０秒 | 約2分',
    '5000个 | 2万个 | 1亿个',
    '٢ | ٩ | ١٠',
  ])('ranks %s', (row) => {
    const options = split(row);
    expect(ascendingIndexes(options)).toEqual([...options.keys()]);
    expect(numericOrder(options)).toBe('ordered');
    expect(numericOrder(options.toReversed())).toBe('ordered');
    expect(numericOrder([...options.slice(1), ...options.slice(0, 1)])).toBe('unordered');
  });

  it.each([
    'red | green | blue',
    '5',
    '5 | 5.0 | five',
    'about 80 | fewer than 80 | more than 80',
    '1 | 2 | It depends',
    '5 kg | 2 m | 9 s',
    '5 cats | 2 dogs | 9 mice',
    '5% | 2 | 9%',
    '$5 | €2 | £9',
    'Th2 | Th1 | Th17',
    'Carbon-14 | Carbon-12 | Carbon-13',
    'Python 3.9 | Python 3.10 | Python 3.11',
    '1.2.3 | 1.0.0 | 2.0.1',
    '10.0.0.1 | 127.0.0.1 | 8.8.8.8',
    'O(n^2) | O(n^3) | O(n^1)',
    '2x + 1 | 5x + 1 | 3x + 1',
    '(2, 3) | (3, 2) | (1, 3)',
    '224x224 | 74x74 | 112x112',
    '1:2:1 | 3:1:1 | 2:2:1',
    '11:30 | 12:15 | 1:45',
    '11 am | 1 pm | 3 pm',
    '1/2/2020 | 3/1/2020 | 2/9/2020',
    '1 and 3 | 2 and 3 | 1 and 2',
    '1, 2, 3 | 3, 2, 1 | 2, 1, 3',
    '0 to 1 | -5 to 5 | 2 to 3',
    'From 61% to 2% | From 99% to 50% | From 30% to 25%',
    '1/0 | 1 | 2',
  ])('does not compare %s', (row) => {
    expect(numericOrder(split(row))).toBeUndefined();
  });

  it('has no verdict on no options', () => {
    expect(numericOrder([])).toBeUndefined();
  });

  it('lets equal values stand side by side', () => {
    expect(numericOrder(split('1/4 | 0.5 | 1/2 | 1'))).toBe('ordered');
  });

  it('reads a point as grouping thousands where that puts the options in order', () => {
    expect(numericOrder(split('500 | 1.000 | 2.000'))).toBe('ordered');
    expect(numericOrder(split('1,000 | 10 | 100'))).toBe('unordered');
  });

  it('ranks any integers as arithmetic does', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.integer(), { minLength: 2 }), (numbers) => {
        const ranked = ascendingIndexes(numbers.map((number) => number.toLocaleString('en-US')));
        expect(ranked?.map((index) => numbers[index])).toEqual(numbers.toSorted((a, b) => a - b));
      }),
    );
  });

  it('copes with very many options and very long ones', () => {
    expect(numericOrder(Array.from({ length: 100_000 }, (_, index) => `${index} ms`))).toBe('ordered');
    expect(numericOrder(['1'.repeat(5_000_000), '2'])).toBeUndefined();
  });
});
