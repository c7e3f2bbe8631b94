import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chanceOfAtLeast, positionBias } from '../../src/plugin.js';

function byEnumeration(hits: number, [count, ...rest]: readonly number[]): number {
  if (count === undefined) return hits <= 0 ? 1 : 0;
  return byEnumeration(hits - 1, rest) / count + byEnumeration(hits, rest) * (1 - 1 / count);
}

describe('chanceOfAtLeast', () => {
  it('agrees with listing every outcome', () => {
    const optionCounts = fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 10 });
    fc.assert(
      fc.property(fc.nat(11), optionCounts, (hits, counts) => {
        expect(chanceOfAtLeast(hits, counts)).toBeCloseTo(byEnumeration(hits, counts), 12);
      }),
      { seed: 1 },
    );
  });

  it('does not underflow in a long quiz', () => {
    // With an odd number of fair tries, a majority is as likely as not.
    expect(chanceOfAtLeast(10_001, new Array(20_001).fill(2))).toBeCloseTo(0.5, 10);
    const mixed = Array.from({ length: 20_000 }, (_, index) => (index % 2 === 0 ? 4 : 5));
    expect(chanceOfAtLeast(4_500, mixed)).toBeCloseTo(0.5, 1);
    expect(chanceOfAtLeast(5_000, mixed)).toBeLessThan(1e-15);
  });
});

describe('positionBias', () => {
  const answers = (slots: number[], optionCount = 4) => slots.map((slot) => ({ slot, optionCount }));

  it.each([
    [[1, 1, 1, 1, 1, 1], { slot: 1, count: 6 }],
    [[3, 3, 3, 0, 3, 3, 3], { slot: 3, count: 6 }],
    [[1, 1, 1, 1, 1, 0], undefined],
    [[1, 1, 1, 1], undefined],
    [[1, 1, 1, 1, 1, -1], undefined],
    [[-1, -1, -1, -1, -1, -1], undefined],
    [[], undefined],
  ])('judges %j', (slots, bias) => {
    expect(positionBias(answers(slots), 0.01)).toEqual(bias);
  });

  it('needs more evidence where there are fewer options', () => {
    expect(positionBias(answers([0, 0, 0, 0, 0, 0], 2), 0.01)).toBeUndefined();
  });

  it('judges a slot only on the questions that have it', () => {
    const mixed = [...answers([0, 1, 0, 1, 0, 1, 0, 1], 2), ...answers([3, 3, 3, 3, 3])];
    expect(positionBias(mixed, 0.01)).toEqual({ slot: 3, count: 5 });
  });
});
