import { describe, expect, it } from 'vitest';
import { explanationReference } from '../../src/language/slots/mentions.js';
import { optionReferences } from '../../src/language/slots/options.js';
import { namesSlotByPosition, orderDependence } from '../../src/language/slots/references.js';

interface Phrasings {
  above: string[];
  /** Each names the second and the third slot. */
  combination: string[];
  mention: string[];
  /** No reference, as an option or as an explanation. */
  innocent: string[];
}

const PHRASINGS: Record<string, Phrasings> = {
  English: {
    above: [
      'All of the above',
      'none of the above.',
      'All the above',
      'Any of the above',
      'All of the above are correct',
      'None of the options above',
      'All three of the above',
      '**All of the above**',
      'All of the above; each one helps',
      'All of the above occur.',
      'All of the above can be used',
      '<p>None of the above</p>',
    ],
    combination: [
      'Both B and C',
      'both b and c are true.',
      'B and C only',
      'Neither B nor C',
      'Either (b) or (c)',
      'Options B and C',
      'Options 2 and 3',
      'B & C',
      'Only B and C are correct',
      'Both option B and option C',
    ],
    mention: [
      'That is the value option (a) names.',
      'Option B is about latency.',
      'See choice **C**.',
      'The second choice mixes them up.',
      'The last option describes a stack.',
      'The correct answer is B.',
      'The answer is A because it is cached.',
      'B is correct: it is cached.',
      'Options A and D are myths.',
      'Option 2 is slower.',
      'The first answer is wrong.',
      'Option a is slower.',
      'The correct answer is B) Caching.',
      'Ans: B',
      'That is why B is correct.',
      'The answer must be B.',
      'B is the best answer.',
      'The correct answer is the second option.',
      'The first choice is too slow.',
    ],
    innocent: [
      'Latency above 200ms',
      'Model A scores higher',
      'P(A) times P(B)',
      'The causes are (a) drift and (b) noise.',
      'All of the above-ground parts',
      'Models answer a question in one pass.',
      'The answer is a cache.',
      'Pass the option -c to it.',
      'It composes the final answer.',
      'Both are linear',
      'A cache and a queue',
      'max(a, b)',
      'It is a vector, and b is too.',
      'It is a good first choice.',
      'The answer is 3.',
      'DHCP option 82 carries it.',
      'C++ and C#',
      'A B-tree index',
      'a + b',
      '1, 2, 3',
    ],
  },
  Chinese: {
    above: [
      '以上都是',
      '以上都不是',
      '以上皆是',
      '以上皆非',
      '以上全部',
      '以上都对',
      '以上均不正确',
      '以上说法都正确',
      '上述所有选项',
      '以上所有',
      '以上选项均不对。',
      '以上三项都是',
      '以上都不對',
      '以上方法都可以',
      '以上都有可能',
      '以上敘述皆正確',
    ],
    combination: ['B 和 C 都正确', 'B和C', 'B、C都对', '选项B和C', '只有 B 与 C', 'Ｂ和Ｃ均正確'],
    mention: [
      '选项A描述的是栈。',
      '选项 (b) 混淆了两者。',
      'C选项忽略了延迟。',
      '第二个选项说的是队列。',
      '正确答案是B。',
      '故选C。',
      'B项错误。',
      '最后一个选项不成立。',
      '选项二忽略了延迟。',
      '本题选B。',
      '【答案】B',
      'B是正确答案。',
    ],
    innocent: [
      '200k以上',
      '占用 60% 以上的时间',
      '模型 A 得分更高',
      '从 50 个选项中随机选择',
      '第二项是正则项',
      '这个选项一般不用',
      '维生素C',

      '答案是 3。',
    ],
  },
  Japanese: {
    above: [
      '上記のすべて',
      '上記すべて',
      '上記のいずれでもない',
      '上記のどれでもない',
      '以上のすべて',
      '上記のすべてが正しい',
      '上記のいずれにも該当しない',
      '上記以外',
      '上記のいずれにも当てはまりません',
    ],
    combination: ['BとCの両方', 'B と C の両方が正しい', 'BもCも正しい', 'イとウ', '選択肢BおよびC'],
    mention: [
      '選択肢Aはスタックの説明です。',
      '正解はBです。',
      '2番目の選択肢は誤りです。',
      '選択肢イは遅延を無視している。',
      'オプション(a)の値です。',
      '正解は3番です。',
      '正解は②です。',
      'したがってBが正解です。',
    ],
    innocent: ['200ms以上', 'モデルAのスコア', '選択肢が4つある', 'アイテムとウイルス', '答えは3です。'],
  },
  Korean: {
    above: [
      '위의 모든 것',
      '위 모두',
      '위의 모든 항목',
      '위 항목 모두 해당',
      '위의 어느 것도 아님',
      '위 보기 중 정답 없음',
      '이상 모두',
      '위의 모두 정답입니다',
      '위의 모든 사항',
      '위 항목 중 없음',
    ],
    combination: ['B와 C 모두', 'B와 C 둘 다 정답', 'B 및 C', '보기 2번과 3번'],
    mention: [
      '선택지 B는 스택을 설명합니다.',
      '정답은 2번입니다.',
      '두 번째 선택지는 틀렸습니다.',
      '정답은 C입니다.',
      '3번 보기는 지연을 무시합니다.',
      '옵션 A는 느립니다.',
      '따라서 B가 정답입니다.',
    ],
    innocent: [
      '200ms 이상',
      '이상 없음',
      '모델 A의 점수',
      '위치 인코딩',
      '선택지 4개 중에서 고른다',
      '답은 3입니다.',
    ],
  },
  Spanish: {
    above: [
      'Todas las anteriores',
      'Ninguna de las anteriores',
      'Todo lo anterior',
      'Todas las opciones anteriores',
      'Todas las anteriores son correctas',
      'Ninguno de los anteriores.',
      'Ninguna de las anteriores es cierta',
      'Todas las anteriores son falsas',
    ],
    combination: ['Tanto B como C', 'B y C son correctas', 'Ni B ni C', 'Las opciones B y C', 'Solo b y c'],
    mention: [
      'La opción B describe una pila.',
      'La respuesta correcta es la C.',
      'La segunda opción ignora la latencia.',
      'El inciso a) es lento.',
      'La correcta es la B.',
    ],
    innocent: [
      'Es la respuesta a la pregunta.',
      'Todas las capas anteriores',
      'El modelo A puntúa más',
      'Por encima de 200 ms',
    ],
  },
  Portuguese: {
    above: [
      'Todas as anteriores',
      'Nenhuma das anteriores',
      'Todas as alternativas acima',
      'Nenhuma das opções acima',
      'Todas as alternativas anteriores estão corretas',
      'N.D.A.',
      'Todas as anteriores são falsas',
    ],
    combination: [
      'Tanto B quanto C',
      'B e C estão corretas',
      'Apenas b e c',
      'Nem B nem C',
      'As alternativas B e C',
    ],
    mention: [
      'A alternativa B descreve uma pilha.',
      'A resposta correta é a letra C.',
      'A segunda opção ignora a latência.',
      'A opção (d) é lenta.',
      'A segunda alternativa descreve uma pilha.',
    ],
    innocent: [
      'Latência acima de 200 ms',
      'É a resposta a uma falha.',
      'Guarda a resposta e a pergunta.',
      'Todas as camadas anteriores',
    ],
  },
  French: {
    above: [
      'Toutes les réponses ci-dessus',
      'Aucune des réponses ci-dessus',
      'Tout ce qui précède',
      'Aucune des réponses précédentes',
      'Rien de ce qui précède',
      'Aucune des réponses ci-dessus n’est correcte',

      'Toutes les options ci-dessus sont correctes',
    ],
    combination: ['À la fois B et C', 'B et C sont correctes', 'Ni B ni C', 'Les réponses B et C'],
    mention: [
      "L'option B décrit une pile.",
      'La bonne réponse est C.',
      'La deuxième option ignore la latence.',
      'Réponse : B.',
      'La proposition B est fausse.',
    ],
    innocent: [
      "La réponse d'un serveur",
      'Cette option a un coût.',
      'Au-dessus de 200 ms',
      'Le modèle A est meilleur',
    ],
  },
  German: {
    above: [
      'Alle oben genannten',
      'Keine der oben genannten',
      'Alle oben genannten Antworten',
      'Nichts von dem oben Genannten',
      'Alle obigen Antworten sind richtig',
      'Keines der obigen',
      'Alle vorangegangenen Antworten',

      'Alles oben Genannte',
    ],
    combination: ['Sowohl B als auch C', 'B und C sind richtig', 'Weder B noch C', 'Nur B und C'],
    mention: [
      'Option B beschreibt einen Stapel.',
      'Die richtige Antwort ist C.',
      'Die zweite Option ignoriert die Latenz.',
      'Antwort A ist falsch.',
      'Richtig ist B.',
      'Daher ist B richtig.',
    ],
    innocent: [
      'Latenz über 200 ms',
      'Adam ist die erste Wahl.',
      'Modell A ist besser',
      'Alle oberen Schichten',
    ],
  },
  Russian: {
    above: [
      'Все вышеперечисленное',
      'Всё перечисленное',
      'Ничего из вышеперечисленного',
      'Все вышеперечисленные варианты',
      'Ни один из перечисленных',
      'Всё перечисленное выше',
      'Все перечисленное верно',
      'Верно всё вышеперечисленное',
      'Все варианты выше',
    ],
    combination: ['И B, и C', 'Верны Б и В', 'Варианты B и C', 'Как B, так и C', 'Ни Б, ни В', 'В и С'],
    mention: [
      'Вариант B описывает стек.',
      'Правильный ответ — Б.',
      'Второй вариант не учитывает задержку.',
      'В варианте (а) ошибка.',
      'Ответ: В.',
      'Правильный ответ — второй.',
    ],
    innocent: [
      'Задержка выше 200 мс',
      'Это вариант с кэшем.',
      'Сервер хранит ответ в кэше.',
      'Модель А лучше',
    ],
  },
};

const ORDINARY = ['Paging', 'Caching', 'Sharding'];
const withOption = (option: string, stem?: string) => ({ stem, options: [...ORDINARY, option] });
const withExplanation = (explanation: string) => ({ options: [...ORDINARY, 'Batching'], explanation });

describe.each(Object.entries(PHRASINGS))('%s', (_, { above, combination, mention, innocent }) => {
  it.each(above)('%s points upwards', (text) => {
    expect(optionReferences(withOption(text))).toMatchObject([{ index: 3, kind: 'above' }]);
    expect(namesSlotByPosition(withOption(text))).toBe(false);
  });

  it.each(combination)('%s names two slots', (text) => {
    expect(optionReferences(withOption(text))).toMatchObject([
      { index: 3, kind: 'combination', certain: true, slots: [{ slot: 1 }, { slot: 2 }] },
    ]);
    expect(namesSlotByPosition(withOption(text))).toBe(true);
  });

  it.each(mention)('%s names a slot', (text) => {
    expect(text).toContain(explanationReference(withExplanation(text)));
    expect(orderDependence(withExplanation(text))).toBe('explanation');
  });

  it.each(innocent)('%s is no reference', (text) => {
    expect(explanationReference(withExplanation(text))).toBeUndefined();
    expect(orderDependence(withExplanation(text))).toBeUndefined();
    expect(orderDependence(withOption(text))).toBeUndefined();
  });
});

describe('letters that are names', () => {
  it.each([
    'Matrices A and B are square. Which is invertible?',
    'A and B are sets. Which is finite?',
    'Statement A: it halts. Statement B: it is fast. Which holds?',
    '矩阵A和B哪个可逆？',
  ])('are defined by %s', (stem) => {
    const question = { ...withOption('Both A and B', stem), explanation: 'B is correct.' };
    expect(orderDependence(question)).toBeUndefined();
    expect(explanationReference(question)).toBeUndefined();
  });

  it.each([
    { stem: 'Which vitamins dissolve in fat?', options: ['A and D', 'Folate', 'Thiamine', 'Niacin'] },
    { stem: 'Which fire classes does foam fight?', options: ['A and B', ...ORDINARY] },
    { stem: 'Which licence category covers cars?', options: ['A', 'B', 'C', 'D'] },
    { stem: 'Which are fastest?', options: ['A and B', 'B and C', 'A and C', 'C and D'] },
    { stem: 'Which short-circuits?', options: ['a and b', 'a | b', 'a ^ b', 'a << b'] },
    { stem: 'Which is valid in C?', options: [...ORDINARY, 'Both A and C'] },
  ])('keep the order but give no certainty in $stem', (question) => {
    expect(optionReferences(question).filter(({ certain }) => certain)).toEqual([]);
    expect(orderDependence(question)).toBe('option');
  });

  it('give no finding where the stem has them in another case', () => {
    const question = { ...withOption('Both A and B', 'Let a and b be lists.'), explanation: 'B is correct.' };
    expect(optionReferences(question)).toEqual([]);
    expect(explanationReference(question)).toBeUndefined();
  });

  it('are not slots where the options are numbers or letters', () => {
    expect(orderDependence({ options: ['1 and 2', '2 and 3', '3 and 4', '5'] })).toBeUndefined();
    expect(
      explanationReference({ options: ['Go', 'C', 'Rust'], explanation: 'The answer is C.' }),
    ).toBeUndefined();
  });

  it('leaves the Cyrillic В open where either alphabet fits', () => {
    expect(optionReferences(withOption('А и В'))[0]?.slots).toEqual([{ label: 'А', slot: 0 }]);
  });
});

describe('doubtful phrases', () => {
  it.each([
    'Unlike (b), it keeps the order.',
    'C confuses latency with throughput.',
    '(a) ignores the cache. (b) ignores the disk.',
    'Adam is the first choice for most models.',
    'The previous option is slower.',
    'The first two are wrong.',
    'Options A-C are myths.',
    'The second one confuses the two.',
    'The last option on the command line wins.',
    'In the formula, b is wrong by a factor of 2.',
    'It is faster, whereas B is slower and D never ends.',
    'The first option is parsed by git.',
    'A browser selects the first option by default.',
    'The first choice is metformin.',
    'A call option A pays at expiry.',
    'Under Option 1 of the treaty, tariffs fall.',
    'The answer is E. coli.',
    'The answer is (a) map and (b) reduce.',

    'The answer is c, the speed of light.',
    '答案B型血',
    '应选B超。',
    'Option (ii) is slower.',
    'It must be C.',
    'This makes B the correct answer.',
    'La risposta corretta è B.',
    '排除A和C。',
  ])('%s keeps the order, and is no finding', (text) => {
    expect(orderDependence(withExplanation(text))).toBe('explanation');
    expect(explanationReference(withExplanation(text))).toBeUndefined();
  });

  it.each([
    'Same as above, with a lock',
    'Neither of the above',
    'All of the above except C',
    'All of the above, except C',
    'All of the following',
    'The first two',
    'Same as B',
    'A + B',
    'A only',
    'AB都对',
    'Both 1 and 2',
    '同上',
    '前两者',
    'Options (i) and (ii)',
    'ABC',
    'A-C',
    'A through C',
    'Both A and B can cause it',
    'A dan B benar',
    '①②',
    'Las dos primeras son correctas',
    'Die ersten beiden',
    'Первые два',
    'Tutte le precedenti',
    'Wszystkie powyższe',
  ])('%s names a slot as an option', (text) => {
    expect(namesSlotByPosition(withOption(text))).toBe(true);
  });

  it.each([
    'Other',
    'All are correct',
    'None of the mentioned',
    'Todas son correctas',
    'Alle Antworten sind richtig',
    'Все ответы верны',
    '都不对',
  ])('%s closes the list', (text) => {
    expect(optionReferences(withOption(text))).toMatchObject([{ index: 3, kind: 'closing' }]);
  });

  it('lets options move that list what the stem sets out', () => {
    expect(orderDependence(withOption('(i) and (ii)', 'Which melt? (i) ice (ii) wax'))).toBeUndefined();
    expect(
      orderDependence(withOption('AB', 'Points A, B and C form a triangle. Which side is longest?')),
    ).toBeUndefined();
  });

  it('finds a slot in the stem', () => {
    expect(orderDependence(withOption('Batching', 'Apart from option D, which is fastest?'))).toBe('stem');
    expect(orderDependence(withOption('Batching', 'Which option is fastest?'))).toBeUndefined();
  });
});

describe('options with labels of their own', () => {
  it.each([
    [['A) Paging', 'B) Caching', 'C) Sharding']],
    [['(b) Caching', '(a) Paging', '(c) Sharding']],
    [['1. Paging', '2. Caching']],
    [['A、分页', 'B、缓存']],
    [['А) Кэш', 'Б) Диск', 'В) Сеть']],
    [['① 캐시', '② 디스크']],
  ])('%j depend on their order', (options) => {
    expect(orderDependence({ options })).toBe('label');
  });

  it.each([
    [['E. coli', 'B. subtilis', 'C. elegans']],
    [['1', '2', '3', '4']],
    [['1.5', '2.5']],
    [['1 - p', '2 - p']],
  ])('%j have none', (options) => {
    expect(orderDependence({ options })).toBeUndefined();
  });

  it('are read past their labels', () => {
    const options = ['A) Paging', 'B) All of the above', 'C) Sharding'];
    expect(optionReferences({ options })).toMatchObject([{ index: 1, kind: 'above' }]);
  });
});
