import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Diagnostic } from '../../src/index.js';
import { corpus, hasCorpus } from '../support/corpus.js';
import { runCli } from '../support/project.js';

async function lint(folder: string, ...flags: string[]): Promise<Diagnostic[]> {
  const { stdout } = await runCli([folder, '--no-config', '--format', 'json', ...flags], { cwd: corpus });
  return JSON.parse(stdout).diagnostics;
}

function countsByRule(diagnostics: readonly Diagnostic[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { rule } of diagnostics) counts[rule] = (counts[rule] ?? 0) + 1;
  return counts;
}

/** Long answers, short answers and long distractors. */
const lengthFaults = (diagnostics: readonly Diagnostic[]): number[] =>
  ['as the longest', 'as the shortest', 'one distractor'].map(
    (words) => diagnostics.filter(({ message }) => message.includes(words)).length,
  );

const questionOf = ({ file, pointer }: Diagnostic): string => `${file} ${/\d+/.exec(pointer)?.[0]}`;

const SLOT_RULES = ['valid-option-references', 'no-position-in-explanation'];
const SAMENESS_RULES = ['no-duplicate-options', 'no-similar-options'];
const NAIVE_RULES: Record<string, string[]> = {
  'above-below-not-positional': SLOT_RULES,
  'both-neither-refers-to-stem': SLOT_RULES,
  'inline-enumeration': SLOT_RULES,
  'letter-is-a-name': [...SLOT_RULES, 'no-placeholder-text'],
  'ordinal-answer-not-positional': SLOT_RULES,
  'length-ratio-on-tiny-options': ['option-length-balance'],
  'looks-like-html': ['no-stray-characters', 'no-placeholder-text'],
  'looks-truncated': ['no-placeholder-text'],
  'placeholder-is-the-topic': ['no-placeholder-text'],
  'option-is-substring': SAMENESS_RULES,
  'same-without-punctuation': SAMENESS_RULES,
  'same-words-other-order': SAMENESS_RULES,
};

describe.skipIf(!hasCorpus)('the rules on real quizzes', { timeout: 60_000 }, () => {
  let curriculum: Diagnostic[];
  beforeAll(async () => {
    curriculum = await lint('curriculum');
  }, 60_000);

  it.each(['recommended', 'strict'])('find nothing in the reference lessons under %s', async (preset) => {
    expect(await lint('reference', '--preset', preset)).toEqual([]);
  });

  it('find the known faults of the curriculum, and no others', () => {
    expect(countsByRule(curriculum)).toEqual({
      'one-pre-stage': 260,
      'option-length-balance': 1699,
      'no-guessable-quiz': 245,
      'answer-position-balance': 3,
      'no-empty-explanation': 524,
      'valid-option-references': 1,
      'no-position-in-explanation': 1,
    });
    expect(lengthFaults(curriculum)).toEqual([1697, 1, 1]);
    expect(curriculum.filter(({ rule }) => SLOT_RULES.includes(rule)).map(questionOf)).toEqual([
      expect.stringMatching(/\/18-[^/]+\/07-.* 2$/),
      expect.stringMatching(/\/19-[^/]+\/27-.* 1$/),
    ]);
  });

  it('find little in a textbook', async () => {
    const textbook = await lint('textbook');
    expect(countsByRule(textbook)).toEqual({
      'no-duplicate-options': 2,
      'option-length-balance': 82,
      'no-empty-explanation': 1379,
      'no-duplicate-questions': 4,
    });
    // Seven more answers are short, but only because they are "all of the above" or "both a and c".
    expect(lengthFaults(textbook)).toEqual([75, 1, 6]);
  });

  it('find the translations in step, and no copies of their sources', async () => {
    expect(Object.keys(countsByRule(await lint('translated'))).sort()).toEqual([
      'answer-position-balance',
      'no-guessable-quiz',
      'one-pre-stage',
      'option-length-balance',
    ]);
  });

  it('report no near miss for the reason that it is listed', () => {
    const rows = readFileSync(join(corpus, 'near-misses.tsv'), 'utf8').trim().split('\n').slice(1);
    const reported = new Set(curriculum.map((found) => `${found.rule} ${questionOf(found)}`));
    const tripped = rows.filter((row) => {
      const [kind, file, index] = row.split('\t');
      return NAIVE_RULES[kind].some((rule) => reported.has(`${rule} ${file} ${index}`));
    });
    expect(rows).toHaveLength(121);
    expect(tripped).toEqual([]);
  });
});
