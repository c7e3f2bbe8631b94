import { stringify as toYaml } from 'yaml';
import { describe, expect, test } from 'vitest';
import { tempProject } from './support/project.js';

const CONFIG = 'quiz-lint.config.json';
const SETTINGS = '.vscode/settings.json';

const rows = (...all) =>
  all.map(([q, options, at, why], n) => ({
    q,
    options,
    at,
    why,
    n,
    right: options[at],
    wrong: options.toSpliced(at, 1),
  }));
const ES = rows(
  [
    '¿Qué planeta es el más grande?',
    ['Marte', 'Venus', 'Júpiter'],
    2,
    'Júpiter pesa más que los demás juntos.',
  ],
  ['¿Qué gas respiramos para vivir?', ['Oxígeno', 'Helio', 'Argón'], 0, 'Las células usan el oxígeno.'],
  ['¿Qué metal es líquido?', ['Hierro', 'Mercurio', 'Cobre'], 1, 'El mercurio se funde bajo cero.'],
  ['¿Qué animal pone huevos?', ['Gallina', 'Vaca', 'Perro'], 0, 'La gallina es un ave.'],
);
const JA = rows(
  ['一番大きい惑星を選べ。', ['火星', '金星', '木星'], 2, '木星は他の惑星の合計より重い。'],
  ['呼吸に必要な気体を選べ。', ['酸素', '窒素', '水素'], 0, '細胞は酸素を使う。'],
  ['液体の金属を選べ。', ['鉄', '水銀', '銅'], 1, '水銀は常温で液体である。'],
  ['卵を産む動物を選べ。', ['鶏', '牛', '犬'], 0, '鶏は鳥類である。'],
);
const keyed = (options, keyOf) => Object.fromEntries(options.map((text, at) => [keyOf(at), text]));
const indexed = ES.map(({ q, options, at }) => ({ zz: q, yy: options, xx: at }));
const INDEXED = { questions: '', question: 'zz', options: 'yy', answer: 'xx', answerType: 'index-from-0' };
const toml = (tables) =>
  tables
    .map(
      (table) =>
        `[[soru]]\n${Object.entries(table)
          .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
          .join('')}`,
    )
    .join('\n');

const BANKS = {
  'an index from 1, among other numbers': [
    {
      lista: ES.map(({ q, options, at, why, n }) => ({
        nr: n + 1,
        peso: 1,
        nivel: 1 + (n % 2),
        texto: q,
        ops: options,
        ok: at + 1,
        nota: why,
      })),
    },
    {
      questions: 'lista',
      question: 'texto',
      options: 'ops',
      answer: 'ok',
      answerType: 'index-from-1',
      explanation: 'nota',
      id: 'nr',
    },
  ],
  'Japanese keys, and the answer as a text': [
    JA.map(({ q, options, right, why }) => ({ 本文: q, 選択肢: options, 当たり: right, 補足: why })),
    {
      questions: '',
      question: '本文',
      options: '選択肢',
      answer: '当たり',
      answerType: 'text',
      explanation: '補足',
    },
  ],
  'options under letters': [
    ES.map(({ q, options, at }) => ({ w: q, m: keyed(options, (n) => 'ABC'[n]), k: 'ABC'[at] })),
    { questions: '', question: 'w', options: 'm.*', answer: 'k', answerType: 'key' },
  ],
  'letters as keys of the question': [
    ES.map(({ q, options, at }) => ({ q, ...keyed(options, (n) => 'abc'[n]), r: 'ABC'[at] })),
    { questions: '', question: 'q', options: ['a', 'b', 'c'], answer: 'r', answerType: 'letter' },
  ],
  'numbered keys': [
    ES.map(({ q, options, at }) => ({
      vraag: q,
      ...keyed(options, (n) => `keuze_${n + 1}`),
      goed: `keuze_${at + 1}`,
    })),
    { questions: '', question: 'vraag', options: 'keuze_*', answer: 'goed', answerType: 'key' },
  ],
  'numbered keys with numbered flags': [
    ES.map(({ q, options, at }) => ({
      t: q,
      o: keyed(options, (n) => `v_${'abc'[n]}`),
      f: keyed(
        options.map((_, n) => String(n === at)),
        (n) => `v_${'abc'[n]}_ok`,
      ),
    })),
    { questions: '', question: 't', options: 'o.v_*', answer: 'f.v_*_ok', answerType: 'flag' },
  ],
  'options with ids, and lists of answers by type': [
    ES.map(({ q, options, at, n }) => ({
      art: n % 2 ? 'mehrere' : 'eine',
      satz: q,
      wahl: options.map((wort, i) => ({ kz: `o${i}`, wort })),
      gut: n % 2 ? [`o${at}`, 'o2'] : [`o${at}`],
    })),
    {
      questions: '',
      question: 'satz',
      options: 'wahl.*.wort',
      optionKey: 'wahl.*.kz',
      answer: 'gut',
      answerType: 'key',
      multiple: { art: 'mehrere' },
    },
  ],
  'flags, with feedback, in chapters': [
    {
      luvut: [ES.slice(0, 2), ES.slice(2)].map((part) => ({
        nimi: 'Luku',
        koe: part.map(({ q, options, at, why }) => ({
          k: q,
          v: options.map((s, n) => ({ s, palaute: `${why} (${s})`, ...(n === at && { oikein: true }) })),
        })),
      })),
    },
    { questions: 'luvut.*.koe', question: 'k', options: 'v.*.s', answer: 'v.*.oikein', answerType: 'flag' },
  ],
  'quizzes and questions under keys of their own': [
    {
      banco: {
        cielo: keyed(indexed.slice(0, 2), (n) => `p${n + 1}`),
        tierra: keyed(indexed.slice(2), (n) => `p${n + 1}`),
      },
    },
    { ...INDEXED, questions: 'banco.*.p*' },
  ],
  'distractors with meaningless keys': [
    ES.map(({ q, right, wrong, why }) => ({ tema: 'Ciencia', uu: q, vv: right, ww: wrong, zz: why })),
    { questions: '', question: 'uu', distractors: 'ww', answer: 'vv', explanation: 'zz' },
  ],
  'code with the question, and a stage': [
    ES.map(({ q, options, at, n }) => ({
      fase: n ? 'post' : 'pre',
      p: { cod: `print(${n})`, txt: q },
      o: options,
      s: 'abc'[at],
    })),
    {
      questions: '',
      question: ['p.cod', 'p.txt'],
      options: 'o',
      answer: 's',
      answerType: 'letter',
      stage: 'fase',
    },
  ],
  'every language in one question': [
    ES.map(({ q, options, at }) => ({ t: { es: q, gl: q }, o: { es: options, gl: options }, n: at })),
    { questions: '', question: 't.es', options: 'o.es', answer: 'n', answerType: 'index-from-0' },
  ],
  'one question a file': [{ zz: ES[1].q, yy: ES[1].options, xx: 0 }, INDEXED],
};

async function init(files, ...args) {
  const project = tempProject(files);
  const result = await project.run('init', ...args);
  return { project, ...result, config: result.code === 2 ? undefined : project.readJson(CONFIG) };
}

describe('init --files', { timeout: 60_000 }, () => {
  test.each(Object.entries(BANKS))('%s', async (_, [data, mapping]) => {
    const { config } = await init({ 'b/x.json': data }, '--files', 'b/*.json');
    expect(config?.formats).toEqual([{ files: ['b/*.json'], ...mapping }]);
  });

  test('leaves out other types of question, but not a faulty question', async () => {
    const tables = ES.map(({ q, options, at }) => ({ tur: 'secmeli', zz: q, yy: options, xx: at }));
    const files = {
      'b/a.toml': toml([...tables, { tur: 'secmeli', zz: '¿Y esta?' }]),
      'b/b.toml': toml([{ tur: 'acik', zz: '¿Por qué llueve?', xx: 'Por las nubes' }]),
    };
    const { config, project } = await init(files, '--files', 'b');
    expect(config.formats).toEqual([
      { files: ['b'], ...INDEXED, questions: 'soru', where: { tur: 'secmeli' } },
    ]);
    expect((await project.run()).stdout).toContain('"yy" is missing');
  });

  test('sorts a glob into shapes, broken files and files that are no quizzes', async () => {
    const markdown = ES.map(
      ({ q, options, at }) =>
        `## ${q}\n\n${options.map((text, n) => `- [${n === at ? 'x' : ' '}] ${text}\n`).join('')}`,
    );
    const { config, project, stdout } = await init(
      {
        'b/a.json': indexed,
        'b/b.yaml': toYaml(indexed),
        'b/c.json': BANKS['options under letters'][0],
        'b/broken.json': '[{"zz": ',
        'b/index.json': { names: ['a', 'b'], version: 1 },
        'b/d.md': markdown.join('\n'),
        'b/todo.md': '# Release\n\n- [x] Build\n- [x] Test\n- [ ] Ship\n',
      },
      ...['--files', 'b/*'],
    );
    expect(config.formats.map(({ files }) => files)).toEqual([
      ['b/*', '!b/index.json'],
      ['b/*', '!b/todo.md'],
      ['b/c.json'],
    ]);
    expect(stdout).toContain('no quiz in them: b/index.json and b/todo.md');
    const { summary, diagnostics } = await project.lint();
    expect(summary.questions).toBe(16);
    expect(diagnostics.filter(({ rule }) => /schema|syntax/.test(rule)).map(({ file }) => file)).toEqual([
      'b/broken.json',
    ]);
  });

  test.each([
    [['t/en.json', 't/pt-BR.json'], 't/en.json', 't/{lang}.json'],
    [['t/en/a.json', 't/en/b.json', 't/de/a.json', 't/de/b.json'], 't/en/{path}', 't/{lang}/{path}'],
    [['t/a.json', 't/a.de.json', 't/b.json', 't/b.de.json'], 't/{path}.json', 't/{path}.{lang}.json'],
  ])('pairs the languages of %j', async (names, source, translation) => {
    const { config } = await init(Object.fromEntries(names.map((name) => [name, indexed])), '--files', 't');
    expect(config.translations).toEqual([{ source, translation }]);
  });

  test('takes subjects for no languages where all answers come first', async () => {
    const bank = (some) => some.map(({ q, right, wrong }) => ({ q, correct: right, incorrect: wrong }));
    const { config } = await init({ 't/ml.json': bank(ES), 't/os.json': bank(JA) }, '--files', 't');
    expect(config.formats).toMatchObject([{ distractors: 'incorrect' }]);
    expect(config.translations).toBeUndefined();
  });

  test('guesses the source where no language is English', async () => {
    const { config } = await init({ 't/de.json': indexed, 't/fr.json': indexed }, '--files', 't');
    expect(config.translations).toEqual([{ source: 't/de.json', translation: 't/{lang}.json' }]);
  });

  test('does not take a template for pull requests for a quiz', async () => {
    const text = '## Is this a breaking change?\n\n- [ ] Yes\n- [x] No\n';
    const { config } = await init({ 'docs/pull_request_template.md': text, 'docs/unit.md': text });
    expect(config.formats).toEqual([{ files: ['docs/unit.md'] }]);
  });

  test('writes no layout for a folder with braces in its name', async () => {
    const { config } = await init({ '{t}/en.json': indexed, '{t}/de.json': indexed });
    expect(config.formats).toHaveLength(1);
    expect(config.translations).toBeUndefined();
  });

  const open = { zz: '¿Por qué llueve?' };
  const typed = (key, values) => indexed.map((one, n) => ({ [key]: values[n % values.length], ...one }));
  test.each([
    ['a stray space', [...typed('type', ['mc', 'mc ']), { type: 'open', ...open }], { type: ['mc', 'mc '] }],
    ['an empty type', [...typed('type', ['']), { type: 'open', ...open }], { type: '' }],
    ['mistyped options', [...typed('ww', ['a']), { ww: 'b', ...open, y: ['Sol', 'Mar'], xx: 0 }], undefined],
    ['a level', [...typed('level', ['easy']), { level: 'hard', ...open }], undefined],
  ])('lets "where" hide no multiple-choice question, given %s', async (_, bank, where) => {
    const { config } = await init({ 'a.json': bank }, '--files', 'a.json');
    expect(config.formats[0].where).toEqual(where);
  });

  test.each([1, 4])('leaves out %i short answers beside a question with distractors', async (count) => {
    const [{ q, right, wrong }] = ES;
    const short = ES.slice(-count).map(({ q, right }) => ({ type: 'Short', q, answer: right }));
    const bank = [{ type: 'Choice', q, distractors: wrong, answer: right }, ...short];
    const { config, stdout } = await init({ 'a.json': bank }, '--files', 'a.json');
    expect(config.formats).toMatchObject([{ where: { type: 'Choice' }, answer: 'answer' }]);
    expect(stdout).not.toContain('would fit too');
  });

  test('is advised only for the folder that was named', async () => {
    const project = tempProject({ 'unit/notes.txt': '', 'unit2/bank.json': indexed });
    expect((await project.run('unit2')).stderr).toContain('init --files unit2/bank.json');
    expect((await project.run('unit')).stderr).not.toContain('init --files');
  });

  test('shows a question, and says where counting is unclear', async () => {
    const { stdout } = await init(
      { 'a.json': indexed.map((one, n) => ({ ...one, xx: 2 - (n % 2) })) },
      '--files',
      'a.json',
    );
    expect(stdout).toContain('¿Qué planeta es el más grande?\n    [ ] Marte\n    [ ] Venus\n    [x] Júpiter');
    expect(stdout).toContain('Whether "xx" counts from 0 or from 1');
    expect(stdout).toContain('Whether your site shuffles');
  });

  test.each([
    ['a survey', ES.map(({ q, options, why, n }) => ({ nr: n + 1, peso: 1, zz: q, why, yy: options }))],
    [
      'statements that are true or false',
      { t: 'Un examen', l: ES.map(({ q, at }) => ({ q, ok: at === 2 })) },
    ],
    ['settings', { name: 'app', files: ['dist', 'src'], scripts: { a: 'tsc -b', b: 'vitest run' } }],
    [
      'a title that looks like an option',
      ES.map(({ q, options, n }) => ({ t: ['Cielo', 'Aire', 'Metales', 'Aves'][n], q, options })),
    ],
    ['a syntax error', '{'],
  ])('writes nothing for %s', async (_, data) => {
    const { code, stderr, project } = await init({ 'a.json': data }, '--files', '*.json');
    expect([code, stderr]).toEqual([2, expect.stringContaining('found no mapping')]);
    expect(() => project.read(CONFIG)).toThrow();
  });

  test('adds to a config and an editor setting, once', async () => {
    const { project } = await init({});
    project.write({
      [CONFIG]: '{\n\t"rules": {}\n}\n',
      'quizzes/a.json': indexed,
      'quizzes/b.json': indexed,
    });
    await project.run('init', '--files', 'quizzes/*.json');
    const written = [project.read(CONFIG), project.read(SETTINGS)];
    expect(written[0]).toMatch(/^\{\n\t"rules": \{\},\n\t"formats": \[\n\t\t\{/);
    expect(project.readJson(SETTINGS)['json.schemas'][0].fileMatch.at(-1)).toBe('!quizzes/*.json');
    expect((await project.run('init', '--files', 'quizzes/*.json')).code).toBe(0);
    expect([project.read(CONFIG), project.read(SETTINGS)]).toEqual(written);
  });

  test('the baseline and the hook of the same run use the mapping', async () => {
    const faulty = [...indexed, { zz: '¿Cuál sobra?', yy: ['Uno', 'Uno', 'Dos'], xx: 0 }];
    const { project } = await init(
      { 'b/a.yml': toYaml(faulty) },
      '--files',
      'b/*.yml',
      '--baseline',
      '--hook',
    );
    expect([(await project.run()).code, (await project.run('--no-baseline')).code]).toEqual([0, 1]);
    expect(project.read('.pre-commit-config.yaml')).toContain('\\.(json|yml)$');
  });
});

describe('quizzes in another shape, with no mapping', { timeout: 60_000 }, () => {
  const lettered = ES.map(({ q, options, at }) => ({ question: q, options, correct: 'ABC'[at] }));

  test('plain init maps them, whatever their names', async () => {
    const { config } = await init({ 'datos/a.yml': toYaml(indexed), 'datos/b.yml': toYaml(indexed) });
    expect(config.formats).toEqual([{ files: ['datos/*.yml'], ...INDEXED }]);
  });

  test('a faulty lesson is not one of them', async () => {
    const { config, project } = await init({ 'a/quiz.json': { questions: lettered } });
    expect(config.formats).toBeUndefined();
    expect((await project.run()).stderr).not.toContain('--files');
  });

  test.each([
    [{ 'a/quiz.json': indexed, 'b/quiz.json': indexed }, [], 1, "'**/quiz.json'"],
    [{ 'a.toml': toml(indexed) }, ['a.toml'], 1, 'a.toml'],
    [{ 'datos/a.yml': toYaml(indexed) }, [], 2, 'datos/a.yml'],
  ])('a lint run names the command first (%#)', async (files, args, exitCode, glob) => {
    const { code, stdout, stderr } = await tempProject(files).run(...args);
    expect(code).toBe(exitCode);
    expect((stderr || stdout).split('\n')[1]).toContain(`quiz-lint init --files ${glob}`);
    expect(stdout.split('\n').length).toBeLessThan(8);
  });
});
