import { expect, test } from 'vitest';
import { corpus, hasCorpus } from '../support/corpus.js';
import { runCli } from '../support/project.js';

test.skipIf(!hasCorpus)(
  "at most 3% of the curriculum's 2,026 questions keep their order",
  async () => {
    const { stderr } = await runCli(['shuffle', 'curriculum', '--no-config', '--force', '--diff'], {
      cwd: corpus,
    });
    const kept = stderr.split('\n').filter((line) => line.startsWith('  curriculum/'));
    // A line with no position would be a whole file.
    expect(kept.filter((line) => !/\.json:\d/.test(line))).toEqual([]);
    expect(kept.length).toBeLessThanOrEqual(0.03 * 2026);
    // The three that are known to need it.
    for (const lesson of [/01-[^/]+\/14-/, /18-[^/]+\/07-/, /19-[^/]+\/27-/])
      expect(kept).toContainEqual(expect.stringMatching(lesson));
  },
  60_000,
);
