import { readFileSync } from 'node:fs';
import { loadSource } from '../build/load-source.js';

const level = { $ref: '#/definitions/level' };

const setting = (options) => ({
  if: { type: 'array' },
  then: { type: 'array', items: [level, options], minItems: 1, additionalItems: false },
  else: level,
});

/** The config schema, with its definitions made from the rules so that editors complete ids and options. */
export async function configSchema() {
  const { builtInRules } = await loadSource('rules/index.ts');
  const entries = builtInRules.map(({ id, docs, options = {} }) => [
    id,
    {
      description: docs.summary,
      ...setting({ type: 'object', properties: options, additionalProperties: false }),
    },
  ]);
  return {
    ...JSON.parse(readFileSync('schema/config.schema.json', 'utf8')),
    definitions: {
      level: { enum: ['off', 'warning', 'error'] },
      rules: {
        description: "A level, or a level and options, by rule id. A plugin's rules are name/id.",
        type: 'object',
        properties: Object.fromEntries(entries),
        patternProperties: { '/': setting({ type: 'object' }) },
        additionalProperties: false,
      },
    },
  };
}
