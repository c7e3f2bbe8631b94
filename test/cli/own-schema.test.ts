import { describe, expect, test } from 'vitest';
import { compileOwnSchema } from '../../src/project/config/compile-schema.js';
import { tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2019 = 'https://json-schema.org/draft/2019-09/schema';
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';

function compile(schema, files = {}, project = tempProject()) {
  project.write({ 'house/main.json': schema, ...files });
  return compileOwnSchema(project.path('house/main.json'), project.root);
}

describe.each([DRAFT_07, DRAFT_2019, DRAFT_2020, undefined])('a schema of %s', ($schema) => {
  test.each(['../.quiz-lint', 'https://example.invalid'])('can refer to ours in %s', async (folder) => {
    const project = tempProject();
    await project.run('init');
    const basic = await compile({ $schema, $ref: `${folder}/quiz.schema.json` }, {}, project);
    expect([quiz('a'), quiz('a', { 0: { options: 3 } })].map((data) => basic(data))).toEqual([true, false]);

    // The strict schema gives the order of the stages as a draft-07 tuple.
    const strict = await compile({ $schema, $ref: `${folder}/quiz.strict.schema.json` }, {}, project);
    const breaksOrder = (stage) => {
      strict(quiz('a', { 0: { stage } }, 6));
      return (strict.errors ?? []).some(({ schemaPath }) => schemaPath.includes('/items/0/'));
    };
    expect([breaksOrder('pre'), breaksOrder('post')]).toEqual([false, true]);
  });
});

test.each(['https://example.invalid/main.json', 'https://example.invalid/a/b/main#'])(
  'with the $id %s, a relative $ref names a file',
  async ($id) => {
    const validate = await compile(
      { $id, properties: { a: { $ref: '../shared/parts.json#/$defs/a' }, b: { $ref: 'b.json' } } },
      {
        'shared/parts.json': { $id: 'https://other.invalid/parts', $defs: { a: { $ref: 'text.json' } } },
        'shared/text.json': { type: 'string' },
        'house/b.json': { type: 'number' },
      },
    );
    expect([{ a: '', b: 1 }, { a: 1 }, { b: '' }].map((data) => validate(data))).toEqual([
      true,
      false,
      false,
    ]);
  },
);

test('a relative $ref still finds a schema that is embedded under that $id', async () => {
  const validate = await compile({
    $id: 'https://example.invalid/main',
    items: { $ref: 'text' },
    $defs: { text: { $id: 'https://example.invalid/text', type: 'string' } },
  });
  expect([validate(['']), validate([1])]).toEqual([true, false]);
});

test.each([
  [{ pattern: String.raw`^a\_b\-\ \#$` }, 'a_b- #', 'ab'],
  [{ pattern: String.raw`^[\w-.]+{$` }, 'a-.{', '!{'],
  [{ pattern: String.raw`^\p{L}+$` }, 'é字', 'p{L}'],
  [{ pattern: String.raw`^\p{L}\_\\p$` }, 'é_\\p', 'p{L}_\\p'],
  [{ pattern: String.raw`^\_.$` }, '_😀', '_ab'],
  [{ patternProperties: { '^x\\_': false } }, { x: 1 }, { x_: 1 }],
  [{ dependentRequired: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
  [{ dependentSchemas: { a: { required: ['b'] } } }, { a: 1, b: 1 }, { a: 1 }],
  [{ allOf: [{ properties: { a: true } }], unevaluatedProperties: false }, { a: 1 }, { b: 1 }],
  [{ contains: { const: 1 }, minContains: 2 }, [1, 1], [1]],
  [{ prefixItems: [{ const: 1 }], items: { const: 2 } }, [1, 2], [2, 2]],
  [{ prefixItems: [{ const: 1 }], items: false }, [1], [1, 2]],
  [{ prefixItems: [{ const: 1 }], unevaluatedItems: false }, [1], [1, 2]],
  [{ items: [{ const: 1 }], additionalItems: false }, [1], [1, 2]],
  [{ dependencies: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
  [{ items: { $ref: '#one' }, definitions: { a: { $id: '#one', const: 1 } } }, [1], [2]],
  [{ $schema: DRAFT_07, required: ['a'], dependentRequired: { a: ['b'] } }, { a: 1 }, {}],
])('%j accepts %j and refuses %j', async (schema, good, bad) => {
  const validate = await compile(schema);
  expect([validate(good), validate(bad)]).toEqual([true, false]);
});

test.each([
  [{ pattern: String.raw`\Aa\Z` }, {}, 'Invalid regular expression'],
  [{ $schema: DRAFT_2020, items: [{}] }, {}, 'not valid JSON Schema'],
  [{ $ref: 'b.json' }, { type: 'text' }, 'house/b.json:2:11: this is not valid JSON Schema'],
  [{ $schema: DRAFT_07, $ref: 'b.json' }, { $schema: DRAFT_2020 }, 'house/b.json uses a later draft'],
  [{ $id: 'https://example.invalid/a', $ref: 'absent.json' }, {}, 'house/absent.json'],
])('%j is refused', async (schema, other, message) => {
  await expect(compile(schema, { 'house/b.json': other })).rejects.toThrow(message);
});
