import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openWorkspace } from '../../src/project/workspace.js';
import { textAt } from '../support/layouts.js';
import { configFor, modelOf } from '../support/mapped.js';
import { checkout, tempProject } from '../support/project.js';

const INDEXED = {
  questions: 'items',
  question: 'q',
  options: 'choices',
  answer: 'key',
  answerType: 'index-from-1',
};
const FLAGGED = { ...INDEXED, options: 'choices.*.text', answer: 'choices.*.ok', answerType: 'flag' };
const item = (changes = {}) => ({
  q: 'Which colour?',
  choices: ['Amber', 'Green', 'Black'],
  key: 2,
  ...changes,
});
const bank = (mapping, name, content, more = {}) =>
  tempProject({ ...configFor(mapping, name, more), [name]: content });
const read = async (project, name) => modelOf(await openWorkspace({ cwd: project.root }), name);

/** Each finding's rule and message, and the first line of the text that it marks. */
async function findings(project) {
  const { diagnostics, failures } = await project.lint();
  expect(failures).toEqual([]);
  return diagnostics.map(({ rule, message, file, range }) => [
    rule,
    message,
    textAt(project.read(file), range).split('\n')[0],
  ]);
}

const page = readFileSync(join(checkout, 'docs/mappings.md'), 'utf8');
const examples = [...page.matchAll(/^`(\S+)`:\n\n```\w+\n([^]*?)^```\n\n```json\n([^]*?)^```$/gm)];

test.each([
  [0, ['TCP', 'UDP']],
  [1, ['A disk']],
  [2, ['Three times']],
  [3, ['`git diff --staged`']],
])('example %i of the manual is read with its answer, and passes', async (index, answers) => {
  const [, name, content, config] = examples[index];
  const project = tempProject({ [name]: content, 'quiz-lint.config.json': config });
  expect(await project.lint('--preset', 'latest')).toMatchObject({
    code: 0,
    diagnostics: [],
    summary: { questions: 1 },
  });
  const [{ options, right }] = await read(project, name);
  expect(right.map((at) => options[at])).toEqual(answers);
});

describe('reading', () => {
  test.each([
    [
      'a.yaml',
      'items:\n- q: Which?\n  choices: [No, 1.10, null, 0x1F, ~]\n  key: 1\n',
      ['No', '1.10', 'null', '0x1F', '~'],
    ],
    [
      'a.toml',
      '[[items]]\nq = "Which?"\nchoices = [1.10, true, 1_000]\nkey = 1\n',
      ['1.10', 'true', '1_000'],
    ],
    [
      'a.json',
      '{"items": [{"q": "Which?", "choices": [1.10, null, 1e3], "key": 1}]}',
      ['1.10', 'null', '1e3'],
    ],
    ['a.yaml', 'items:\r- q: Which?\r  choices:\r  - One\r  - Two\r  key: 1\r', ['One', 'Two']],
    ...['omap', 'pairs', 'set', 'timestamp', 'binary', 'other'].flatMap((tag) =>
      ['', '%YAML 1.1\n---\n'].map((head) => [
        'a.yaml',
        `${head}meta: !!${tag}\n  - a: 1\nitems:\n- {q: Which?, choices: [One, Two], key: 1}\n`,
        ['One', 'Two'],
      ]),
    ),
    ['a.yaml', 'base: &b {choices: [One, Two]}\nitems:\n- {<<: *b, q: Which?, key: 1}\n', ['One', 'Two']],
    ['a.yaml', 'items:\n- q: |\n    Which?\n  choices:\n  - >\n    One\n  - Two\n  key: 1\n', ['One', 'Two']],
  ])('%s keeps texts as typed: %j', async (name, content, options) => {
    const project = bank(INDEXED, name, content);
    expect(await read(project, name)).toMatchObject([{ text: 'Which?', options, right: [0] }]);
    expect(await findings(project)).toEqual([]);
  });

  test('a file may be one question, with unused keys for options', async () => {
    const mapping = { ...FLAGGED, questions: '', options: 'a.opt_*', answer: 'b.opt_*_ok' };
    const data = {
      q: 'Which?',
      a: { opt_a: 'One', opt_b: 'Two', opt_c: null },
      b: { opt_b_ok: 'true', opt_a_ok: 'false' },
    };
    expect(await read(bank(mapping, 'a.json', data), 'a.json')).toMatchObject([
      { options: ['One', 'Two'], right: [1] },
    ]);
  });

  test('an option in Markdown takes the code below it, and the explanation takes the rest', async () => {
    const code = (text) => `\`\`\`\n${text}\n\`\`\``;
    const text = `# Loops\n\n## 1. Which?\n\n${code('# go')}\n\n- [ ] A\n\n${code('x')}\n\n- [X] B\n\n${code('y')}\n\nSo.\n`;
    expect(await read(bank({}, 'a.md', text), 'a.md')).toEqual([
      { text: `Which?\n\n${code('# go')}`, options: [code('x'), code('y')], right: [1], why: 'So.' },
    ]);
  });

  test('a second BOM in Markdown shifts nothing', async () => {
    const project = bank({}, 'a.md', '\uFEFF\uFEFF## Which?\n\n- [ ] One\n- [x] Two\n');
    expect(await read(project, 'a.md')).toEqual([{ text: 'Which?', options: ['One', 'Two'], right: [1] }]);
  });

  test('an index may be written as 2.0, as data frames export it', async () => {
    const text = JSON.stringify({ items: [item()] }).replace('"key":2', '"key":2.0');
    expect(await read(bank(INDEXED, 'a.json', text), 'a.json')).toMatchObject([{ right: [1] }]);
  });

  test('a lesson beside mapped files is as strict as before', async () => {
    const project = bank(INDEXED, 'a.json', { items: [item()] }).write({
      'quiz.json': [{ ...item(), correct: [0] }],
    });
    const { diagnostics } = await project.lint();
    expect(new Set(diagnostics.map(({ file }) => file))).toEqual(new Set(['quiz.json']));
  });
});

describe('faults', () => {
  const flags = (...values) => values.map((ok, index) => ({ text: ['Amber', 'Green', 'Black'][index], ok }));
  test.each([
    [INDEXED, { key: 0 }, 'correct-index-in-range', '"key" is 0, but the 3 options are numbered 1 to 3', '0'],
    [
      INDEXED,
      { key: [1, 2] },
      'schema',
      '2 options are marked as the answer, but the question takes one',
      '[',
    ],
    [INDEXED, { key: [] }, 'schema', '"key" is empty, so the question has no answer', '[]'],
    [INDEXED, { key: undefined }, 'schema', '"key" is missing, so the question has no answer', '{'],
    [INDEXED, { key: 1.5 }, 'schema', '"key" is "1.5", but no option matches that', '1.5'],
    [INDEXED, { q: ' ' }, 'schema', '"q" is blank', '" "'],
    [INDEXED, { choices: undefined }, 'schema', '"choices" is missing', '{'],
    [INDEXED, { choices: ['Amber', { a: 1 }] }, 'schema', 'this option is an object, but must be text', '{'],
    [
      { ...INDEXED, multiple: true },
      { key: [1, 4] },
      'schema',
      '"key" has "4", but no option matches that',
      '4',
    ],
    [{ ...INDEXED, multiple: true }, { key: [1, 1] }, 'schema', '"key" has "1" twice', '1'],
    [
      { ...INDEXED, multiple: true },
      { key: [1, 2], choices: ['Red', 'Tan', 'Tan'] },
      'no-duplicate-options',
      'the answer "Tan" is listed twice',
      '"Tan"',
    ],
    [
      { ...INDEXED, answerType: 'text' },
      { key: 'green' },
      'schema',
      '"key" is "green", but no option matches that',
      '"green"',
    ],
    [
      { ...INDEXED, shuffled: true },
      { choices: ['Red', 'Tan', 'All of the above'] },
      'valid-option-references',
      '"All of the above" relies on the order of the options, but the site shuffles them',
      '"All of the above"',
    ],
    [FLAGGED, { choices: flags(false, false) }, 'schema', 'no option is marked as the answer', '['],
    [
      FLAGGED,
      { choices: flags(true, 'ture') },
      'schema',
      '"ok" is "ture", but must be true or false',
      '"ture"',
    ],
    [
      FLAGGED,
      { choices: [...flags(true, false), { txet: 'Black' }] },
      'schema',
      'this option has no text in "text"',
      '{',
    ],
  ])('%#: a fault is named in the words of the file', async (mapping, changes, ...expected) => {
    const sound = item({
      q: 'Which one?',
      ...(mapping === FLAGGED && { choices: flags(true, false) }),
      ...(mapping.answerType === 'text' && { key: 'Amber' }),
    });
    expect(await findings(bank(mapping, 'a.json', { items: [sound, item(changes)] }))).toEqual([expected]);
  });

  const SOUND = '## Q1. Which?\n\n- [x] One\n- [ ] Two\n';
  test.each([
    ['- [] Three\n', 'this is not read as an option', '- [] Three'],
    ['\n## Q2. And?\n', 'the question has no options', 'Q2. And?'],
    ['\n```\ncode\n', 'this block of code is never closed', '```'],
    ['\n```\n## Q2. And?\n- [x] One\n```\n', 'this question is inside a block of code', '## Q2. And?'],
    [
      '\n  ## Q2. And?\n  - [x] Red\n',
      'this question is indented, so it shows as part of the option above',
      '## Q2. And?',
    ],
    ['[ ] Three\n', 'this is not read as an option', '[ ] Three'],
    ['- Three\n- [ ] Four\n', 'this is not read as an option', '- Three'],
    ['\n# Heat\n\n##Why?\n\n- [x] Sun\n- [ ] Ice\n', 'this is not read as a heading', '##Why?'],
    ['- [ ]\n', 'this option is blank', '[ ]'],
    ...['- [\u00A0] Pink', '-\u00A0[ ] Pink', '– [ ] Pink', '3. [] Pink', '- ［ ］ Pink', '- [√] Pink'].map(
      (line) => [`\n${line}\n`, 'this is not read as an option', line],
    ),
    ...['##\u00A0Why?', '##Why?', '**Q2. Why?**', '2. Why?', 'Why?'].map((line) => [
      `\n${line}\n\n- [x] Heat\n- [ ] Cold\n`,
      'this is not read as a heading, so two questions run together',
      line,
    ]),
  ])('Markdown: %j', async (more, message, marked) => {
    expect(await findings(bank({}, 'a.md', SOUND + more))).toContainEqual(['schema', message, marked]);
  });

  test.each([
    '\n- A note\n- [A link](a.md)\n',
    '\n[x] is a list of one value.\n',
    '\nOr is it?\n\n- [ ] Three\n',
    '\n## Heat\n\n**Q2. Why?**\n\n- [x] Sun\n- [ ] Ice\n',
  ])('Markdown that only looks mistyped: %j', async (more) => {
    expect((await findings(bank({}, 'a.md', SOUND + more))).filter(([rule]) => rule === 'schema')).toEqual(
      [],
    );
  });

  test.each([
    ['a.yaml', '```yaml\nitems:\n- q: a\n```\n', 'Markdown code fence around the YAML', '`'],
    ['a.toml', '```toml\n[[items]]\n```\n', 'Markdown code fence around the TOML', '`'],
    ['a.yaml', 'title:\u00A0A\nitems: []\n', 'no-break space (U+00A0) where YAML needs', '\u00A0'],
    ['a.toml', '[[items]]\nq =\u00A0"a"\n', 'no-break space (U+00A0) where TOML needs', '\u00A0'],
    ['a.toml', '[[items]]\nq\u00A0= "a"\n', 'no-break space (U+00A0) where TOML needs', '\u00A0'],
    ['a.yaml', 'q: Quoi\u00A0: a: b\n', 'this is not YAML', 'Q'],
    ['a.toml', '[[items]]\r\nq = "a\r\n', 'this is not TOML', ''],
  ])('a syntax fault names its cause: %s %j', async (name, content, message, marked) => {
    expect(await findings(bank(INDEXED, name, content))).toEqual([
      ['syntax', expect.stringContaining(message), marked],
    ]);
  });

  const bomb = [
    'a0: &a0 [x, x]',
    ...Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`),
  ];
  test.each([
    ['a.json', '{\n"items": [,]}', 'syntax', 2],
    ['a.yaml', 'items:\n  - q: a: b\n', 'syntax', 2],
    ['a.yaml', 'items: &a\n  - *a\n', 'syntax', 2],
    ['a.toml', '[[items]]\nq = "a\n', 'syntax', 2],
    ['a.toml', 'a = 1\na = 2\n', 'syntax', 2],
    ['a.yaml', bomb.join('\n'), 'limit', 19],
    ['a.yaml', `a: 1\nb: ${'['.repeat(100_000)}`, 'limit', 2],
    ['a.toml', `a = 1\nb = ${'['.repeat(70)}${']'.repeat(70)}`, 'limit', 2],
    ['a.toml', `a = 1\n${'b.'.repeat(70)}c = 1`, 'limit', 2],
    ['a.md', `# A\n${'> '.repeat(100_000)}`, 'limit', 2],
    ['a.md', 'a'.repeat(2_000_001), 'limit', 1],
  ])('%#: what can not be parsed in %s is located', async (name, content, rule, line) => {
    const { code, diagnostics } = await bank(name === 'a.md' ? {} : INDEXED, name, content).lint();
    expect({ code, diagnostics }).toMatchObject({
      code: 1,
      diagnostics: [{ rule, range: { start: { line } } }],
    });
  });

  test.each([
    [{ files: ['b/*.json'] }, '[', 'no .json file is read with this entry'],
    [{ questions: 'itmes' }, '"itmes"', '"itmes" matches nothing in a.json'],
    [{ explanation: 'why' }, '"why"', '"why" matches nothing in a.json'],
    [{ question: ['q', 'code'] }, '"code"', '"code" matches nothing in a.json'],
    [{ where: { q: 'other' } }, '{', 'this matches no question in a.json'],
    [{ answerType: undefined }, '{', 'the mapping needs "answerType"'],
    [{ files: ['*.md'] }, '"*.md"', 'Markdown is read without paths'],
  ])('the mapping %j stops the run', async (changes, marked, message) => {
    const project = bank({ ...INDEXED, ...changes }, 'a.json', { items: [item()] });
    const { code, stderr } = await project.run();
    expect({ code, stderr }).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    const [, line, column] = /config\.json:(\d+):(\d+)/.exec(stderr);
    const lines = project.read('quiz-lint.config.json').split('\n');
    expect(lines[line - 1].slice(column - 1)).toContain(marked);
  });
});

describe('several quizzes in a file', () => {
  const mapping = { ...INDEXED, questions: '*.items' };
  const quizzes = (...keys) =>
    keys.map((list, part) => ({
      items: list.map((key, at) => item({ key, q: `Which has ${part} and ${at}?` })),
    }));

  test('a question that a translation lacks hides nothing in the other quizzes, and shifts nothing', async () => {
    const translations = [{ source: 'en.json', translation: '{lang}.json' }];
    const project = bank(mapping, 'en.json', quizzes([1, 2, 3], [3, 1]), { translations });
    project.write({ 'fr.json': quizzes([2, 3], [3, 2]) });
    expect((await project.lint()).diagnostics).toMatchObject([
      { message: 'this quiz has 2 questions, but 3 in the source', pointer: '/0/items' },
      { message: '"key" is 2, but 1 in the source', pointer: '/1/items/1/key' },
    ]);
    await project.run('shuffle', '--force');
    expect(project.readJson('en.json')[0]).toEqual(quizzes([1, 2, 3])[0]);
  });

  test('a bias in one quiz is found there, and a shuffle clears it', async () => {
    const project = bank(mapping, 'a.json', quizzes([2, 3, 3, 2, 1, 2, 2, 3, 3, 1, 3, 2], Array(9).fill(1)));
    expect((await project.lint()).diagnostics).toMatchObject([
      { pointer: '/1/items', message: expect.stringContaining('"key" is 1 in 9 of 9') },
    ]);
    await project.run('shuffle');
    expect(await findings(project)).toEqual([]);
  });

  test('questions under a misspelt key are not passed over', async () => {
    const project = bank(mapping, 'a.json', [
      { items: [item()] },
      { title: 'No quiz here' },
      { itmes: [item()] },
    ]);
    expect(await findings(project)).toEqual([
      ['schema', '"items" is missing; "itmes" looks meant for it', '"itmes"'],
    ]);
  });
});

describe('changes', () => {
  test.each(['\n', '\r\n', '\r'])(
    'comments move with their options, and nothing else moves: %j',
    async (lineEnd) => {
      const yaml = (options, key) =>
        `# Top\nitems:\n  - q: Which?  # asked\n    choices:\n${options.join('')}    key: ${key} # from 1\n`.replaceAll(
          '\n',
          lineEnd,
        );
      const [all, red, tan] = [
        '      - All of the above\n',
        "      # Checked\n      - 'Red' # right\n",
        '      - Tan\n',
      ];
      const project = bank(INDEXED, 'a.yaml', yaml([all, red, tan], 2));
      await project.run('--unsafe-fixes');
      expect(project.read('a.yaml')).toBe(yaml([red, tan, all], 1));
    },
  );

  test.each([
    ['items:\n- {q: &q "Whi\u200Bch?", choices: [Red, Tan], key: 1}\ncopy: *q\n', 'a YAML anchor or alias'],
    ['items:\n- q: >\n    Whi\u200Bch\n    one?\n  choices: [Red, Tan]\n  key: 1\n', 'folded lines'],
    ['items:\n- {q: Which?, choices: [All of the above, Red, Tan], key: 2, pozycja: 3}\n', '"pozycja"'],
  ])('a fix that is in doubt is withheld with its reason: %j', async (content, reason) => {
    const project = bank(INDEXED, 'a.yaml', content);
    const { diagnostics, failures } = await project.lint('--unsafe-fixes');
    expect(diagnostics).toMatchObject([{ help: expect.stringContaining(reason) }]);
    expect([diagnostics[0].fix, failures, project.read('a.yaml')]).toEqual([undefined, [], content]);
  });

  test('a fix that overlaps another is tried before it is offered too', async () => {
    const content = '## Which?\n\n- [ ] All of the above\n- [ ] Red\n\u200B# Tan\n- [x] Pink\n';
    const project = bank({}, 'a.md', content);
    expect((await project.lint('--fix')).failures).toEqual([]);
    expect(project.read('a.md')).toBe(content);
  });

  test('a fix does not turn a YAML text into a truth value', async () => {
    const project = bank(INDEXED, 'a.yaml', 'items:\n- {q: Which?, choices: [No\u200B, Tan], key: 1}\n');
    await project.run('--unsafe-fixes');
    expect(project.read('a.yaml')).toContain('["No", Tan]');
  });

  test('a baseline accepts a finding after its question has moved', async () => {
    const faulty = item({ choices: ['Red', 'Tan', 'Tan'] });
    const project = bank(INDEXED, 'a.json', { items: [faulty] });
    await project.run('baseline');
    project.write({ 'a.json': { items: [item({ q: 'Which one?' }), faulty] } });
    expect(await project.lint()).toMatchObject({ code: 0, summary: { baselined: 1 } });
  });

  test('where the site shuffles, positions are neither judged nor changed', async () => {
    const items = Array.from({ length: 30 }, (_, at) => item({ q: `Which has ${at}?` }));
    const project = bank({ ...INDEXED, shuffled: true }, 'a.json', { items });
    expect(await findings(project)).toEqual([]);
    await project.run('shuffle', '--force');
    expect(project.readJson('a.json')).toEqual({ items });
    const report = JSON.parse((await project.run('report', '--format', 'json')).stdout);
    expect(report.positions).toEqual([]);
    expect(report.strategies.map(({ id }) => id).join()).not.toMatch(/position|slot/);
  });
});
