import { describe, expect, it } from 'vitest';
import { moveOptions, refusalToMove, reorderOptions } from '../../src/engine/moves/options.js';
import { buildQuiz } from '../../src/model/build-quiz.js';

const PLAIN = ['Paging', 'Caching', 'Sharding'];
const four = ['one', 'two', 'three', 'four'];

function quizWith(changes, top = {}) {
  const question = { stage: 'pre', question: 'Which?', options: [...PLAIN, 'Batching'], correct: 1 };
  return buildQuiz(
    { ...top, questions: [{ ...question, explanation: '', ...changes }] },
    { path: 'quiz.json' },
  );
}

function reasonFor(changes, top = {}, order = undefined) {
  const quiz = quizWith(changes, top);
  return refusalToMove(quiz.answerable[0], quiz.extra, order)?.reason;
}

/** Splits lists that are written several to a line. */
const texts = (...lines) => lines.flatMap((line) => line.split(' | '));

describe('reorderOptions', () => {
  it('moves the answer and the parallel lists with the options', () => {
    const order = [1, 2, 0, 3];
    expect(reorderOptions(quizWith({ optionsZh: four, tags: four }).answerable[0], order)).toEqual([
      { op: 'reorder', pointer: '/questions/0/options', order },
      { op: 'set', pointer: '/questions/0/correct', value: 0 },
      { op: 'reorder', pointer: '/questions/0/optionsZh', order },
    ]);
  });

  it('leaves `correct` alone where the answer stays', () => {
    expect(reorderOptions(quizWith({}).answerable[0], [2, 1, 0, 3])).toHaveLength(1);
  });
});

describe('an option', () => {
  it.each(
    texts(
      'The same, but with TLS | Same as B but cached | Everything listed above | Neither of the first two',
      'All but the first | A+C | A + C | A/C | #1 and #2 | Both | Neither | The former | The latter only',
      '**Both** | Both. | Either | All of them | Both, depending on load | Same as 2 but cached | The opposite',
      'Like B, but cached | B plus a cache | B, with TLS | (1) and (3) | (a)+(c) | Only the last one',
      'Everything except the second | None of the previously mentioned | Same but slower | As above, with TLS',
      'The first and the third | Nothing mentioned so far | That, plus a lock | All of the above | Not sure',
      'Same thing with a lock | Either of the two | A, B | Both are true | The one above',
      '两者都是 | 都不是 | 两者皆可 | 前者 | 同上，但使用 TLS | 与 B 相同但有缓存 | 除第一项外都对 | 上面列出的所有内容 | 甲和乙 | 前两项都不对',
      '両方 | どちらでもない | 前者 | 上と同じだがTLSを使う | 最初の2つ以外 | Bと同様だがキャッシュあり | 同じだが、TLSを使う',
      '둘 다 | 둘 다 아님 | 전자 | 위와 같지만 TLS 사용 | 처음 두 개 | 첫 번째를 제외한 모두 | 동일하지만 TLS 사용',
      'Ambas | Ninguna | Lo mismo, pero con TLS | Todas menos la primera | Ninguna de las dos primeras | Todo lo mencionado arriba',
      'Ambos | Nenhuma | O mesmo, mas com TLS | Todas exceto a primeira | Nenhuma das duas primeiras',
      "Les deux | Ni l'un ni l'autre | La même chose, mais avec TLS | Toutes sauf la première | Aucune des deux premières",
      'Beide | Weder noch | Dasselbe, aber mit TLS | Alle außer der ersten | Ersteres | Keine der ersten beiden',
      'Оба | Ни то, ни другое | То же самое, но с TLS | Все, кроме первого | Ни один из первых двух | Как Б, но с кэшем',
      'Hepsi | Hiçbiri | Her ikisi de | Entrambe',
    ),
  )('%s keeps the order', (option) => {
    expect(reasonFor({ options: [...PLAIN, option] })).toMatch(/refers to another|depends on its place/);
  });

  it.each(
    texts(
      'The first layer | The same key | Both ends of the queue | A cache | Vitamin C | C | The last token is masked',
      'First in, first out | 第一层 | 最初の層 | La primera capa | Die erste Schicht | Первый слой | 30 °C',
    ),
  )('%s moves', (option) => expect(reasonFor({ options: [...PLAIN, option] })).toBeUndefined());

  it.each(
    texts(
      'A.%|B.%|C.% | **A.** %|**B.** %|**C.** % | 甲、%|乙、%|丙、% | <b>A)</b> %|<b>B)</b> %|<b>C)</b> %',
      '(i) %|(ii) %|(iii) % | I. %|II. %|III. % | 1.%|2.%|3.% | 一、%|二、%|三、% | 가. %|나. %|다. % | ㄱ. %|ㄴ. %|ㄷ. %',
      'Option A: %|Option B: %|Option C: % | % (A)|% (B)|% (C) | 【A】%|【B】%|【C】% | A %|B %|C % | α) %|β) %|γ) %',
      'B.%|A.%|C.% | Ａ．%|Ｂ．%|Ｃ．% | А.%|Б.%|В.% | 选项A：%|选项B：%|选项C：% | a.%|b.%',
    ),
  )('is labelled in %s', (layout) => {
    const options = layout.split('|').map((text, index) => text.replace('%', PLAIN[index]));
    expect(reasonFor({ options })).toBe('the options have typed labels');
  });
});

describe('an explanation', () => {
  const slots = texts(
    'The first is the capital. | The last two are ports. | Hence, A. | Pick A. | Not B: it is slow. | Go with C here.',
    'The second describes a stack. | Only the third holds. | A confuses the two. | It is not the last. | **B** fits.',
    'Use a cache (B). | Number 2 is slower. | The first and third are myths. | So, b. | The one at index 2 is slow.',
    'The top two are myths. | We can rule out B and D. | (2) is slower. | The first one mixes them up.',
    '最后一项错误 | 第一个是首都。 | 后两项是港口。 | 因此是 A。 | 不是B：它很慢。 | 选甲。 | 第二项不对。',
    '最初のものは首都です。 | 最後の2つは港です。 | よってA。 | 3番目は誤りです。 | ②は遅い。',
    '첫 번째는 수도입니다. | 마지막 두 개는 항구입니다. | 따라서 A. | B는 느립니다.',
    'La primera es la capital. | Las dos últimas son puertos. | Por tanto, A. | Elige la b.',
    'A primeira é a capital. | As duas últimas são portos. | Logo, A.',
    'La première est la capitale. | Les deux dernières sont des ports. | Donc A.',
    'Die erste ist die Hauptstadt. | Die letzten beiden sind Häfen. | Also A.',
    'Первый — столица. | Последние два не подходят. | Значит, А. | Не Б: он медленный.',
    "Doğru cevap B'dir. | İkinci seçenek yavaştır. | Kies B.",
  );

  it.each(slots)('%s keeps the order, wherever it stands', (text) => {
    expect(reasonFor({ explanation: text })).toBe('the explanation names a slot');
    expect(reasonFor({ feedback: { incorrect: text } })).toBe('"feedback" names a slot');
    expect(reasonFor({ hints: [{ text }] })).toBe('"hints" names a slot');
  });

  it('is not excused by a variable or a number in the stem', () => {
    expect(reasonFor({ question: 'What is a + b?', explanation: 'Pick B.' })).toBeDefined();
    expect(reasonFor({ question: 'Add 2 and 3.', explanation: 'Option 2 is slow.' })).toBeDefined();
    expect(reasonFor({ question: 'Multiply A by B.', explanation: 'Option B is slow.' })).toBeDefined();
  });
});

describe('extra keys', () => {
  it.each([
    ['optionsZh', four],
    ['options_pt_BR', four],
    ['zhChoices', four],
    ['feedback', four],
    ['option-explanations', [null, 'two', 'three', 'four']],
    ['isCorrect', [false, true, false, false]],
    ['optionScores', [0, 1, 0, 0]],
  ])('%s: %j moves with the options', (key, value) => {
    const edits = moveOptions(quizWith({ [key]: value }).answerable[0], [3, 1, 2, 0]);
    expect(edits.map(({ pointer }) => pointer)).toEqual(['/questions/0/options', `/questions/0/${key}`]);
  });

  it.each([
    ['hints', ['one']],
    ['tags', four],
    ['references', [{ title: 'Part B', url: 'https://example.com' }]],
    ['feedback', { correct: 'Well done', incorrect: 'Read it again' }],
    ['questionZh', '哪个？'],
    ['i18n', { zh: { question: '哪个？' } }],
    ['correct_explanation', 'Because it is'],
    ['difficulty', 2],
    ['questionId', 2],
    ['timeLimit', 30],
    ['type', 'multiple-choice'],
    ['shuffle', true],
    ['meta', { author: 'Ada', year: 2020 }],
  ])('%s: %j stays behind', (key, value) => {
    expect(moveOptions(quizWith({ [key]: value }).answerable[0], [3, 1, 2, 0])).toHaveLength(1);
  });

  it.each([
    ['alsoAccept', [1]],
    ['whyNotB', 'It is slow'],
    ['explanationSteps', four],
    ['explanationZh', four],
    ['hints', four],
    ['images', four],
    ['points', [0, 1, 0]],
    ['optionsZh', ['one', 'two']],
    ['optionsZh', ['一', '二', '三', '以上都是']],
    ['feedback', ['No', 'Yes', 'Same as above', 'No']],
    ['correctZh', 1],
    ['answerId', 1],
    ['answer', 'B'],
    ['solution', '1, 3'],
    ['correctAnswers', [0, 1, 2, 3]],
    ['optionLabels', ['A', 'B', 'C', 'D']],
    ['feedback', { A: 'one', B: 'two' }],
    ['feedback', { 0: 'one' }],
    ['feedback2', 'two'],
    ['meta', { trap: 2 }],
    ['i18n', { zh: { options: four } }],
    ['translations', [{ lang: 'zh', options: four }]],
    ['zh', 2],
    ['type', 'ordering'],
    ['shuffle', false],
    ['shuffleOptions', 'no'],
    ['fixedOrder', true],
    ['正确答案', 1],
  ])('%s: %j keeps the order', (key, value) => {
    expect(reasonFor({ [key]: value })).toContain(`"${key}"`);
    expect(moveOptions(quizWith({ [key]: value }).answerable[0], [3, 1, 2, 0])).toBeUndefined();
  });

  it.each([
    [{ answerKey: [1] }, 'the quiz has "answerKey", which may depend on the order'],
    [{ answers: 'B' }, 'the quiz has "answers", which may depend on the order'],
    [{ notes: 'The answer is B.' }, 'the quiz has "notes", which may depend on the order'],
    [{ shuffle: false }, 'the quiz has "shuffle": false'],
    [{ $schema: 'quiz.schema.json', description: 'Learn C', passingScore: 70, tags: ['c'] }, undefined],
  ])('at the top level: %j', (top, reason) => expect(reasonFor({}, top)).toBe(reason));
});

describe('with an intended order', () => {
  const last = { options: [...PLAIN, 'All of the above'] };
  const early = { options: ['Paging', 'All of the above', 'Caching', 'Sharding'] };

  it('"All of the above" may keep its place or go last, and nothing may pass it', () => {
    expect(reasonFor(last, {}, [1, 0, 2, 3])).toBeUndefined();
    expect(reasonFor(early, {}, [0, 2, 3, 1])).toBeUndefined();
    expect(reasonFor(last, {}, [0, 1, 3, 2])).toBe('"All of the above" depends on its place');
    expect(reasonFor(early, {}, [2, 1, 0, 3])).toBe('"All of the above" depends on its place');
  });

  it('numbers in order may move, though not at random', () => {
    const scale = { options: ['1', '2', '4', '8'] };
    expect(reasonFor(scale, {}, [1, 0, 2, 3])).toBeUndefined();
    expect(reasonFor(scale)).toBe('the options are numbers in order');
  });
});
