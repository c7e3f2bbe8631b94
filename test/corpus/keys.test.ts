import { describe, expect, test } from 'vitest';
import {
  measureMovedKeys,
  measurePlanted,
  measurePublishedKeys,
  PLANTED,
} from '../../scripts/accuracy/keys.js';
import { hasCorpus } from '../support/corpus.js';

describe.skipIf(!hasCorpus)('the rules on keys and markup, on real quizzes', () => {
  test('every published wrong key is reported, and nothing else', async () => {
    expect(await measurePublishedKeys()).toMatchObject({ caught: 4, falseAlarms: 0 });
  });

  test.each([
    ['curriculum', 0.5, 2],
    ['explained', 0.45, 4],
    ['translated', 0.4, 1],
  ])(
    'in %s, a share of %f of moved keys is caught, with at most %i false alarms',
    async (name, share, most) => {
      const { caught, faults, falseAlarms } = await measureMovedKeys(name);
      expect(caught / faults).toBeGreaterThanOrEqual(share);
      expect(falseAlarms).toBeLessThanOrEqual(most);
    },
  );

  test.each(Object.keys(PLANTED))('%s finds most planted faults, with no false alarm', async (rule) => {
    const { caught, faults, falseAlarms } = await measurePlanted(rule);
    expect(caught / faults).toBeGreaterThan(0.75);
    expect(falseAlarms).toBe(0);
  });
});
