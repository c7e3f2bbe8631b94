import { describe, expect, test } from 'vitest';
import { lintText } from '../../src/index.js';
import { buildQuiz } from '../../src/model/build-quiz.js';
import answerCount from '../../rules/answer-count.js';
import keyMatchesExplanation from '../../rules/key-matches-explanation.js';
import validOptionLabels from '../../rules/valid-option-labels.js';

const ask = (question, options = 'w|x|y|z', correct = 0, explanation = '') => ({
  stage: 'pre',
  question,
  options: options.split('|'),
  correct,
  explanation,
});
const lint = (questions, presets = ['latest']) =>
  lintText(JSON.stringify({ questions }), { presets }).diagnostics;
const found = (id, ...questions) => lint(questions).filter(({ rule }) => rule === id);
const lines = (text) => text.trim().split(/\n\s*/);

/** For what only other formats have: shuffled options, and several answers. */
function checkWith(rule, question, change) {
  const quiz = buildQuiz([question], { path: 'quiz.json' });
  return [...rule.check({ quiz: { ...quiz, ...change(quiz.questions[0]) }, options: {} })];
}

describe('key-matches-explanation', () => {
  const id = 'key-matches-explanation';
  const EN = ['Which planet has the hottest surface?', 'Mercury|Venus|Jupiter|Neptune'];
  const JA = ['表面が最も熱い惑星はどれですか。', '水星|金星|木星|海王星'];
  const KO = ['표면이 가장 뜨거운 행성은 무엇입니까?', '수성|금성|목성|해왕성'];
  const ZH = ['哪颗行星的表面最热？', '水星|金星|木星|海王星'];

  test.each([
    [...EN, 'Mercury is nearer the Sun, but the correct answer is Venus.'],
    [...EN, 'Venus traps heat under thick clouds.'],
    [...EN, 'It is Venus, not Mercury: the answer is "Venus".'],
    [...EN, 'Option B has thick air that traps heat.'],
    [...EN, 'The answer is B because its air does not let heat out.'],
    [...EN, 'Option A is wrong. Option B is correct.'],
    ['Which planet is NOT named after a man?', EN[1], 'The answer is Venus.'],
    ['Is 9 a prime?', 'Yes|No', 'No. It is three squared.'],
    ['How many legs has a spider?', '6|8|10|12', 'A spider has 8 legs.'],
    ['What is the time limit?', '400ms|800ms|2000ms', 'The goal is 800ms. Parsing takes 150ms of it.'],
    ['What is half of a half?', '0.5|0.25|2|1', 'Multiplying gives 0.25.'],
    ['Which operator compares without coercion?', '==|===|=|!=', 'Use === to compare types too.'],
    [...JA, '正解は「金星」です。水星ではありません。'],
    [...JA, '金星は厚い大気が熱を閉じ込めます。'],
    [...JA, '正解はBです。'],
    [...JA, '選択肢2が正しい。'],
    [
      'キャッシュの目的は何ですか。',
      'データを暗号化する|読み込みの待ち時間を短縮する|ログを保存する',
      'よく使う値を手元に置き、読み込みの待ち時間が短縮されます。',
    ],
    ['血液をろ過する臓器はどれですか。', '肝臓|腎臓|心臓|肺', '腎臓のネフロンがろ過を行います。'],
    [...KO, '정답은 금성입니다. 수성은 대기가 없습니다.'],
    [...KO, '금성은 두꺼운 대기가 열을 가둡니다.'],
    [...KO, '정답은 2번입니다.'],
    [
      '캐시의 목적은 무엇입니까?',
      '데이터를 암호화한다|읽기 지연 시간을 줄인다|로그를 저장한다',
      '자주 쓰는 값을 가까이 두어 읽기 지연 시간이 줄어듭니다.',
    ],
    [...ZH, '故选B。'],
    [...ZH, '金星的大气很厚，能留住热量。'],
    ['¿Qué órgano filtra la sangre?', 'El hígado|El riñón|El bazo', 'El riñón la filtra con sus nefronas.'],
    ['Qual órgão filtra o sangue?', 'O fígado|O rim|O baço', 'A resposta correta é o rim.'],
    ['Quel organe filtre le sang ?', 'Le foie|Le rein|La rate', 'Le rein le filtre dans ses néphrons.'],
    ['Welches Organ filtert das Blut?', 'Die Leber|Die Niere|Die Milz', 'Antwort B ist richtig.'],
    ['Какой орган фильтрует кровь?', 'Печень|Почка|Селезёнка', 'Почка фильтрует её в нефронах.'],
  ])('%s %s: "%s" backs the second option', (stem, options, explanation) => {
    const [finding] = found(id, ask(stem, options, 0, explanation));
    expect(finding?.message).toContain(`backs "${options.split('|')[1]}"`);
    expect(finding.fix).toBeUndefined();
    expect(found(id, ask(stem, options, 1, explanation))).toEqual([]);
  });

  test.each([
    [...EN, 'Mercury is nearer the Sun, but it has no air to hold the heat.'],
    [...EN, 'Its air traps heat, unlike that of Mercury.'],
    [...EN, 'Mercury is airless. Jupiter is cold. Neptune is colder.'],
    [...EN, 'Its thick air traps heat. Mercury is airless.'],
    [...EN, 'Option A describes the nearest planet.'],
    [...EN, 'Option A is tempting, but it has no air.'],
    [...EN, 'Option A is partly correct: it gets hot by day.'],
    [...EN, 'A common wrong answer is Mercury.'],
    [...EN, 'The answer is not Mercury.'],
    ['Which of these is not a metal?', 'Copper|Sulfur|Water', 'Copper is a metal.'],
    ['What is 2 squared, plus 1?', '4|5|6', 'The square is 4, and then we add one.'],
    ['Solve 2x + 3 = 7.', '1|2|4|5', 'Subtract 3 to get 2x = 4, then halve.'],
    ['5人から2人を選ぶ方法は何通りか。', '5通り|10通り|20通り', '順列は20通りで、それを2で割る。'],
    [
      'What is the standard of proof in a civil case?',
      'Beyond reasonable doubt|Balance of probabilities|Probable cause',
      'More likely than not. Beyond reasonable doubt is the criminal standard.',
    ],
    [
      '鎌倉幕府を開いたのは誰か。',
      '足利尊氏|源頼朝|徳川家康|平清盛',
      '足利尊氏は室町幕府、徳川家康は江戸幕府を開いた。',
    ],
    ['A heap is sorted.', 'True|False', 'That is true of a search tree.'],
    [
      'Which styles does Python support?',
      'Functional|All of the mentioned styles|Procedural',
      'It has functional features.',
    ],
    [...JA, '水星は太陽に近いが、大気がほとんどありません。'],
    [...JA, '正解は水星ではありません。'],
    ['金属でないものはどれですか。', '水銀|硫黄|鉄', '水銀は金属です。'],
    ['誤っているものはどれか。', '水銀は液体である|鉄は気体である|銅は固体である', '選択肢Aは正しい。'],
    [...KO, '수성은 태양에 가깝지만 대기가 거의 없습니다.'],
    ['금속이 아닌 것은?', '구리|유황|아연', '구리는 금속입니다.'],
    ['下列哪项不是金属？', '水银|硫磺|黄金', '水银是金属。'],
    ['¿Cuál no es un metal?', 'Cobre|Azufre|Agua', 'El cobre es un metal.'],
    ['Hangisi bir metal değildir?', 'Bakır|Kükürt|Demir', 'Bakır bir metaldir.'],
    ['Quale non è un metallo?', 'Rame|Zolfo|Ferro', 'Il rame è un metallo.'],
  ])('%s %s: "%s" leaves the second option keyed', (stem, options, explanation) => {
    expect(found(id, ask(stem, options, 1, explanation))).toEqual([]);
  });

  test('reports a key that the explanation calls wrong', () => {
    expect(found(id, ask(...EN, 0, 'Option A is wrong: it has no air.'))[0].message).toContain(
      'calls it wrong',
    );
  });

  test('reads a letter as the typed label, and ignores it where the site shuffles', () => {
    expect(found(id, ask(EN[0], 'B) Venus|A) Mercury|C) Mars', 0, 'The answer is B.'))).toEqual([]);
    const question = ask(...EN, 0, 'The answer is B.');
    expect(checkWith(keyMatchesExplanation, question, () => ({}))).toHaveLength(1);
    expect(checkWith(keyMatchesExplanation, question, () => ({ isShuffled: true }))).toEqual([]);
  });

  test('says that a file looks off by one, unless other keys are confirmed', () => {
    const keyed = (...keys) =>
      found(
        id,
        ...keys.map((key, slot) =>
          ask(`Which is planet ${slot}?`, EN[1], key, `It is ${EN[1].split('|')[slot]}.`),
        ),
      ).map(({ message }) => message.includes('off by one'));
    expect(keyed(1, 2, 3)).toEqual([true, true, true]);
    expect(keyed(1, 2, 2, 3)).toEqual([false, false]);
    expect(keyed(1, 3, 0)).toEqual([false, false, false]);
  });
});

describe('no-conflicting-keys', () => {
  const count = (...questions) => found('no-conflicting-keys', ...questions).length;
  const stem = '가장 가벼운 기체는?';

  test('compares options in any order, without their labels', () => {
    expect(count(ask(stem, '수소|헬륨|산소', 0), ask(stem, '① 산소|② 수소|③ 헬륨', 0))).toBe(1);
    expect(count(ask(stem, '수소|헬륨|산소', 0), ask(stem, '① 산소|② 수소|③ 헬륨', 1))).toBe(0);
  });

  test('lets questions differ in their code, or in what their letters name', () => {
    expect(
      count(
        { ...ask('What is printed?'), code: 'a' },
        { ...ask('What is printed?', undefined, 1), code: 'b' },
      ),
    ).toBe(0);
    const even = 'Which are even?';
    expect(
      count(
        ask(even, 'two|four|five|Both A and B|Both A and C', 3),
        ask(even, 'two|five|four|Both A and B|Both A and C', 4),
      ),
    ).toBe(0);
  });
});

describe('answer-count', () => {
  test.each(
    lines(`
    Which are primes? (Select all that apply)
    Which are primes? Choose TWO.
    Which are primes? (Pick 3 answers.)
    Which are primes? **Select two.**
    Which two of the following are primes?
    Select all correct statements.
    哪些是质数？（多选）
    哪些是质数？请选择两项。
    素数をすべて選んでください。
    素数を2つ選びなさい。
    素数はどれですか。（複数選択）
    素数はどれか。二つ選べ。
    소수를 모두 고르시오.
    소수를 두 개 고르세요.
    소수는 무엇입니까? (2개 선택)
    ¿Cuáles son primos? Selecciona todas las que correspondan.
    Quais são primos? Escolha duas opções.
    Lesquels sont premiers ? Choisissez deux réponses.
    Welche sind prim? Wählen Sie alle zutreffenden Antworten.
    Какие числа простые? Выберите два варианта.`),
  )('reports %s', (stem) => {
    expect(found('answer-count', ask(stem))).toHaveLength(1);
  });

  test.each(
    lines(`
    How do you select all rows?
    Select all users from the table. Which query does it?
    What is 5 choose 2?
    Pick two cards from a deck. What is the chance of a pair?
    Which input suits a "select all that apply" question?
    Which two ions does aldosterone affect?
    Which are primes? Select one or more.
    Which is a prime? Choose one.
    5人から2つ選ぶ方法は何通りですか。
    素数を1つ選びなさい。
    すべて選択するショートカットはどれですか。
    모두 선택하는 단축키는?
    옳은 것을 모두 고른 것은?
    哪个控件支持多选？`),
  )('passes %s', (stem) => {
    expect(found('answer-count', ask(stem))).toEqual([]);
  });

  test.each(['2 and 3|2 and 4|4 and 6', 'two|three|four|Both A and B', 'ア、イ|ア、ウ|イ、ウ'])(
    'passes the combinations %s',
    (options) => {
      expect(found('answer-count', ask('Which are primes? Choose two.', options))).toEqual([]);
    },
  );

  test.each([
    ['Choose two.', 0],
    ['Select all that apply.', 0],
    ['Choose three.', 1],
    ['Choose one.', 1],
  ])('with two keys, "%s" has %i findings', (stem, count) => {
    const twoKeys = (one) => ({
      questions: [{ ...one, answer: undefined, answers: one.options.value.slice(0, 2) }],
    });
    expect(checkWith(answerCount, ask(stem), twoKeys)).toHaveLength(count);
  });
});

describe('valid-option-labels', () => {
  const messages = (options, stem = 'Which?') =>
    found('valid-option-labels', ask(stem, options)).map(({ message }) => message);

  test.each([
    ['A. Liver|B. Kidney|B. Spleen|D. Lung', 'more than one'],
    ['(i) red|(ii) green|(ii) blue', 'more than one'],
    ['B) red|A) green|C) blue', 'out of order'],
    ['C. Liver|A. Kidney|B. Spleen', 'out of order'],
    ['a) red|b) green|d) blue', 'skip'],
    ['1) 20|2) 24|3) 20', 'both "1)" and "3)"'],
    ['ア．赤|イ．青|イ．緑', 'more than one'],
    ['（Ａ）赤|（Ｃ）青|（Ｂ）緑', 'out of order'],
    ['① 빨강|② 파랑|③ 빨강', 'both "①" and "③"'],
    ['가. 빨강|다. 파랑|나. 초록', 'out of order'],
    ['ㄱ. 빨강|ㄴ. 파랑|ㄴ. 초록', 'more than one'],
    ['A、红|B、蓝|B、绿', 'more than one'],
    ['а) один|в) два|б) три', 'out of order'],
  ])('reports %s', (options, message) => {
    expect(messages(options)).toEqual([expect.stringContaining(message)]);
  });

  test.each(
    lines(`
    A) red|B) green|C) blue
    а) один|б) два|в) три
    B. subtilis|A. thaliana|C. elegans|D. rerio
    A. Turing|A. Church|C. Shannon|E. Dijkstra
    3. Oktober|1. Mai|1. Januar
    2. Normalform|1. Normalform|3. Normalform
    1.5|2.5|2.7
    1:1|1:2|2:1
    (i) only|(ii) only|(i) and (ii)
    1) build 2) test|1) test 2) build
    ①→②→③|②→①→③|①→③→②
    ア、イ|ア、ウ|イ、ウ
    C:\\Users|C:\\Windows|D:\\Data
    (a) + b|(a) * b|(a) - b`),
  )('passes %s', (options) => {
    expect(messages(options)).toEqual([]);
  });

  test('passes the labels of a list in the stem, and any order where the site shuffles', () => {
    expect(
      messages('(b) the lock|(a) the read', 'The steps are (a) read and (b) lock. Which is first?'),
    ).toEqual([]);
    expect(
      checkWith(validOptionLabels, ask('Which?', 'B) red|A) green'), () => ({ isShuffled: true })),
    ).toEqual([]);
  });
});

describe('no-missing-material', () => {
  const id = 'no-missing-material';

  test.each(
    lines(`
    What is the output of the following Python code?
    Consider the following code. What does it print?
    In the diagram below, which part is the nucleus?
    Look at the table above. Which month is wettest?
    What does this code print?
    According to the following passage, why did she leave?
    以下代码的输出是什么？
    如图所示，哪个部分是细胞核？
    次のコードの出力は何ですか。
    以下のプログラムを実行すると何が表示されますか？
    次の図を見て答えなさい。
    다음 코드의 출력은 무엇입니까?
    아래 그림에서 핵은 어느 부분입니까?
    ¿Qué imprime el siguiente código?
    O que imprime o código a seguir?
    Qu'affiche le code suivant ?
    Was gibt der folgende Code aus?
    Что выведет следующий код?`),
  )('reports %s', (stem) => {
    expect(found(id, ask(stem))).toHaveLength(1);
  });

  test.each([
    ...lines(`
    Which of the following code snippets sorts a list?
    Which of the following code is valid?
    What does the following command do: ls
    What does the following command do? ls
    What does the following code print, print(1)?
    What is shown in the figure below? ![cell](cell.png)
    What is the area of the graph below the axis?
    Read the following passage. She left at dawn. Why did she leave?
    以下哪段代码是正确的？
    次のコードのうち、正しいものはどれですか。
    다음 코드 중 올바른 것은?`),
    '次のコードの出力は何ですか。\nputs 1',
  ])('passes %s', (stem) => {
    expect(found(id, ask(stem))).toEqual([]);
  });

  test('passes material in a key of its own, or in an earlier question', () => {
    expect(found(id, { ...ask('What does the following code print?'), code: 'puts 1' })).toEqual([]);
    expect(found(id, ask('What does `f()` do?'), ask('What does the code above return?'))).toEqual([]);
  });
});

describe('valid-markup', () => {
  const id = 'valid-markup';

  test.each([
    'What does `ls do?',
    'What is printed?\n```js\nf()',
    'What is printed?\n~~~\nf()',
    'Is `a`` valid?',
    '`ls は何をしますか。',
  ])('reports %j', (stem) => {
    expect(found(id, ask(stem))).toHaveLength(1);
  });

  test.each([
    'What is `` ` ``?',
    'What is printed? ```js\nf(`a)\n```',
    'Is \\` special?',
    'What does a backtick ` start?',
    'What does "`" start?',
    'Why does MySQL put ` around a name?',
    'Why don`t we?',
    'Is this a definition?\n$$\nexists = 1\n$$',
    "Who said ``hello''?",
  ])('passes %j', (stem) => {
    expect(found(id, ask(stem))).toEqual([]);
  });

  test.each([
    ['Is $x \neq \frac{1}{2}$?', true],
    ['Is $\theta \times 2$ even?', true],
    ['$$\n\\left( a \right)\n$$', true],
    ['\\(\beta\\)는 무엇입니까?', true],
    ['What is \frac{1}{2}?', true],
    ['What is $h\nu$?', false],
    ['Is $a \to b$ a map?', false],
    ['What is 2 \times 3?', false],
  ])('restores %j, safely: %s', (stem, safe) => {
    expect(found(id, ask(stem)).map(({ fix }) => fix.safe)).toEqual([safe]);
  });

  test.each([
    '$$\nu = 1\ne = 2\n$$',
    'It costs $5.\nequal to $6?',
    'echo $a\ne $b',
    '```\n$x\neq$\n```',
    'Name\top\nu\tan',
    'Él\nabla con ella',
  ])('takes %j as it is', (stem) => {
    expect(found(id, ask(stem))).toEqual([]);
  });

  test('has no fix in a question about escapes', () => {
    expect(found(id, ask('Why does JSON break $\theta$?')).map(({ fix }) => fix ?? undefined)).toEqual([
      undefined,
    ]);
  });

  test('takes over from no-stray-characters only where it is on', () => {
    const questions = [ask('Which is an angle?', '\theta|x|y', 0, 'It is Greek.')];
    const rules = (presets) =>
      lint(questions, presets)
        .map(({ rule }) => rule)
        .filter((rule) => /stray|markup/.test(rule));
    expect(rules(['latest'])).toEqual([id]);
    expect(rules(['recommended'])).toEqual(['no-stray-characters', 'no-stray-characters']);
  });
});
