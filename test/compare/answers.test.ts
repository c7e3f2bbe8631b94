import { describe, expect, test } from 'vitest';
import { differencesOf } from '../../src/compare/question.js';
import { buildQuiz } from '../../src/model/build-quiz.js';

/** The answer is the first option, unless `correct` says otherwise. */
const ask = (options, correct = 0, question = 'Which is right?') =>
  buildQuiz([{ question, options, correct }], { path: 'quiz.json' }).questions[0];
const kinds = (before, after, isShuffled?) =>
  differencesOf(before, after, isShuffled).map(({ kind }) => kind);
const replace = (before, after, distractors = ['Ink', 'Wool']) =>
  differencesOf(ask([before, ...distractors]), ask([after, ...distractors]));

describe('an answer with a new text', () => {
  test.each([
    ['It keeps recent results in memory', 'It signs each request with a key'],
    ['It keeps recent results in memory', 'It does not keep recent results in memory'],
    ['It keeps recent results in memory', "It doesn't keep recent results"],
    ['The cache is never cleared on restart', 'The cache is cleared on restart'],
    ['It blocks reads but not writes', 'It blocks writes but not reads'],
    ['It runs with a lock on the table', 'It runs without a lock on the table'],
    ['It increases the learning rate', 'It decreases the learning rate'],
    ['Strings are mutable objects', 'Strings are immutable objects'],
    ['The client calls the server', 'The server calls the client'],
    ['Parse, check, emit', 'Check, parse, emit'],
    ['About 12 billion parameters', 'About 24 billion parameters'],
    ['12 billion', '12 million'],
    ['120', '12'],
    ['The file takes 4 GB on disk', 'The file takes 4 MB on disk'],
    ['1', '-1'],
    ['5 seconds', '5 minutes'],
    ['It waits 10 ms before it tries again', 'It waits 10 s before it tries again'],
    ['About 120', 'About 12'],
    ['Twenty days', 'Thirty days'],
    ['Once a day', 'Twice a day'],
    ['1/2', '2/1'],
    ['½ cup of flour', '¼ cup of flour'],
    ['10⁴ cells in a dish', '10⁵ cells in a dish'],
    ['٣ أيام في الأسبوع', '٥ أيام في الأسبوع'],
    ['In 44 BC', 'In 44 AD'],
    ['20 °C', '20 °F'],
    ['$5', '€5'],
    ['10 Mb', '10 MB'],
    ['√2', '2'],
    ['1, 2 and 3', '1, 2'],
    ['2', '2 or 3'],
    ['git branch -d', 'git branch -D'],
    ['A lack of vitamin A', 'A lack of vitamin D'],
    ['A type I error', 'A type II error'],
    ['The C language', 'The C++ language'],
    ['Sodium chloride', 'Potassium chloride'],
    ['Reads and writes', 'Reads or writes'],
    ['From the client', 'To the client'],
    ['Declare it inside the loop', 'Declare it outside the loop'],
    ['Turn the cache on', 'Turn the cache off'],
    ['O(n)', 'O(n log n)'],
    ['x > 0', 'x < 0'],
    ['x >= 0', 'x > 0'],
    ['a + b', 'a - b'],
    ['==', '==='],
    ['list.sort()', 'list.reverse()'],
    ['JavaScript', 'Java'],
    ['C++', 'C'],
    ['C++', 'C#'],
    ['True', 'False'],
    ['Paris', 'Rome'],
    ['Der Cache speichert die Ergebnisse', 'Der Cache speichert die Ergebnisse nicht'],
    ['它会缓存最近的结果', '它不会缓存最近的结果'],
    ['提高学习率', '降低学习率'],
    ['它会缓存最近的结果', '用密钥为每个请求签名'],
    ['最近の結果をメモリに保存する', '最近の結果をメモリに保存しない'],
    ['学習率を上げる', '学習率を下げる'],
    ['最近の結果をメモリに保存することができます', '要求に鍵で署名することができます'],
    ['최근 결과를 메모리에 저장한다', '최근 결과를 메모리에 저장하지 않는다'],
    ['결과를 메모리에 저장하지 않는다', '결과를 메모리에 저장'],
    ['학습률이 증가한다', '학습률이 감소한다'],
    ['최근 결과를 메모리에 저장할 수 있다', '모든 요청에 키로 서명할 수 있다'],
    ['5mg', '5ml'],
    ['Na2CO3', 'Na2SO3'],
    ['Nitrous oxide', 'Nitric oxide'],
    ['Server', 'Service'],
    ['der Tisch', 'die Tisch'],
    ['сервер', 'сервис'],
    ['경도', '경로'],
  ])('%s → %s is another answer', (before, after) => {
    expect(replace(before, after)).toMatchObject([
      { kind: 'answer-changed', before: [before], after: [after] },
    ]);
  });

  test.each([
    [
      'It keeps recent results in memory, so they need not be computed again',
      'It keeps recent results in memory',
    ],
    ['It keeps recent results in memory so that repeated calls are fast', 'Keeps results in memory'],
    ['It reads the local file, not the remote one', 'It reads the local file'],
    ['It reads the local copy, not the remote copy', 'Reads the local copy'],
    ['Projects do not conflict', "Projects don't conflict"],
    ['It does not copy the buffer', 'It avoids copying the buffer'],
    ['It runs without a lock', 'It runs with no lock'],
    ['Strings are not mutable', 'Strings are immutable'],
    ['It increases the learning rate', 'It raises the learning rate'],
    ['Cats and dogs', 'Dogs and cats'],
    ['On restart the cache is cleared', 'The cache is cleared on restart'],
    ['Four layers', '4 layers'],
    ['Every upload shares the link, so a GB-sized file is slow', 'Every upload shares one link'],
    ['1,000 rows', '1000 rows'],
    ['10 ms', '10 milliseconds'],
    ['5', '5 kg'],
    ['It runs in 3 steps', 'It runs in 3 short stages'],
    ['4 gb', '4 GB'],
    ['Use a lock', 'Use A Lock'],
    ['It sends logs and traces to the server', 'The server gets its logs or traces'],
    ['O(n^2)', 'O(n ^ 2)'],
    ['list.sort()', '`list.sort()`'],
    ['Graphics processing unit', 'GPU'],
    ['Paris', 'The city of Paris'],
    ['它把最近的结果保存在内存中，因此不需要重新计算', '把最近结果存在内存中'],
    ['隔离依赖，避免项目之间冲突', '隔离依赖，使项目之间不冲突'],
    ['最近の結果をメモリに保存して、再計算しないようにする', '直近の結果をメモリへ保存します'],
    ['データをコピーしない', 'データのコピーを行いません'],
    ['최근 결과를 메모리에 저장하여 다시 계산하지 않도록 한다', '최근의 결과들을 메모리에 저장합니다'],
    ['GPU를 사용해 행렬 연산을 병렬로 처리한다', 'GPU로 행렬을 병렬 처리'],
    ['Tokenisation', 'Tokenization'],
    ['Nearest neighbour', 'Nearest neighbor'],
    ['Enviroment', 'Environment'],
  ])('%s → %s is a rewording', (before, after) => {
    expect(replace(before, after)).toMatchObject([{ kind: 'answer-reworded' }]);
  });

  test('is another answer if it keeps only what the distractors have too', () => {
    const [change] = replace('The river flows through Paris', 'The river flows through Rome', [
      'The river flows through Bern',
    ]);
    expect(change.kind).toBe('answer-changed');
  });

  test('says where it was cut short', () => {
    const [change] = replace(
      'It keeps recent results in memory, which saves time',
      'It keeps recent results.',
    );
    expect(change.summary).toBe('the answer was cut short after "keeps recent results."');
  });
});

describe('options', () => {
  const [memory, disk, key] = [
    'It keeps results in memory',
    'It writes logs to disk',
    'It signs requests with a key',
  ];
  const before = ask([memory, disk, key]);

  test.each([
    ['the key moves', ask([memory, disk, key], 1), ['answer-changed']],
    ['the key follows a shuffle', ask([key, memory, disk], 1), ['options-reordered']],
    ['texts are swapped under the key', ask([disk, memory, key]), ['answer-changed', 'options-reordered']],
    ['the distractors are rewritten', ask([memory, 'It keeps logs in memory', 'Ink']), ['options-edited']],
    [
      'they are rewritten and moved',
      ask(['Ink', memory, 'Wool'], 1),
      ['options-edited', 'options-reordered'],
    ],
    ['a distractor goes', ask([memory, key]), ['options-edited']],
    ['the answer goes', ask([disk, key]), ['answer-changed']],
    ['labels are added', ask([`A) ${memory}`, `B) ${disk}`, `C) ${key}`]), []],
    ['the key is out of range', ask([memory, disk, key], 3), ['answer-changed']],
    [
      'the old answer is a distractor',
      ask(['It keeps results', memory, key]),
      ['answer-changed', 'options-edited'],
    ],
    [
      'all are reworded and the key moves',
      ask(['Keeps results in memory', 'Writes the logs to a disk', 'Signs requests'], 1),
      ['answer-changed', 'options-edited'],
    ],
  ])('%s', (_, after, expected) => {
    expect(kinds(before, after)).toEqual(expected);
  });

  test('a shortened answer may stand among distractors that copy the old one', () => {
    const old = ask(['It keeps recent results in memory for later calls', disk, key]);
    const now = ask(['It keeps results', 'It keeps recent errors in memory for later calls', key]);
    expect(kinds(old, now)).toEqual(['answer-reworded', 'options-edited']);
  });

  test('capitals count where they tell the options apart', () => {
    expect(kinds(ask(['None', 'none', 'NONE']), ask(['None', 'none', 'NONE'], 1))).toEqual([
      'answer-changed',
    ]);
  });

  test('an answer that names other options changes when they move', () => {
    const old = ask(['Red', 'Green', 'Blue', 'Both A and B'], 3);
    expect(kinds(old, ask(['Red', 'Blue', 'Green', 'Both A and B'], 3))).toContain('answer-changed');
    expect(kinds(old, ask(['Red', 'Blue', 'Green', 'Both A and C'], 3))).toEqual(['options-reordered']);
  });

  test('"Both A and B" is not "Neither A nor B"', () => {
    const options = ['Red', 'Green', 'Both A and B', 'Neither A nor B'];
    expect(kinds(ask(options, 2), ask(options, 3))).toEqual(['answer-changed']);
  });

  test('their order means nothing in a quiz that is shuffled when shown', () => {
    expect(kinds(before, ask([key, memory, disk], 1), true)).toEqual([]);
  });

  test('several answers are a set', () => {
    const several = (options, ...keys) => {
      const question = ask(options, -1);
      return { ...question, correct: undefined, answers: keys.map((index) => question.options.value[index]) };
    };
    const old = several([memory, disk, key], 0, 1);
    expect(kinds(old, several([key, disk, memory], 1, 2))).toEqual(['options-reordered']);
    expect(kinds(old, several(['Keeps results in memory', disk, key], 0, 1))).toEqual(['answer-reworded']);
    for (const keys of [[0], [0, 2], [0, 1, 2]])
      expect(kinds(old, several([memory, disk, key], ...keys))).toEqual(['answer-changed']);
  });
});
