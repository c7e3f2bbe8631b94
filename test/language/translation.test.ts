import { describe, expect, test } from 'vitest';
import { anchorsOf, sharedSounds } from '../../src/language/translation/anchors.js';
import { findMisorder } from '../../src/language/translation/option-order.js';
import { findMismatch } from '../../src/language/translation/other-question.js';

/** Each question is "stem | answer | distractors | explanation", in English, Japanese and Korean. */
const LESSON = [
  [
    'Why do leaves look green?|They reflect green light|They absorb only water|They are warmer than the air|Chlorophyll absorbs red and blue, and reflects green light.',
    '葉が緑に見えるのはなぜですか。|緑の光を反射するから|水だけを吸収するから|空気より温かいから|葉緑素は赤と青を吸収し、緑の光を反射します。',
    '잎이 초록색으로 보이는 이유는?|초록빛을 반사한다|물만을 흡수한다|공기보다 따뜻하다|엽록소는 빨강과 파랑을 흡수하고 초록빛을 반사합니다.',
  ],
  [
    'What happens to the price when demand rises?|It increases|It decreases|It does not change|Buyers compete for the same goods.',
    '需要が高まると価格はどうなりますか。|上がる|下がる|変わらない|買い手が同じ商品を奪い合います。',
    '수요가 늘면 가격은 어떻게 됩니까?|증가한다|감소한다|변화하지 않는다|구매자들이 같은 상품을 두고 경쟁합니다.',
  ],
  [
    'Which part spreads requests over servers?|A load balancer|A compiler|A text editor|It picks a healthy server for each request.',
    'リクエストをサーバーに振り分けるのは？|ロードバランサー|コンパイラ|テキストエディタ|リクエストごとに正常なサーバーを選びます。',
    '요청을 서버에 나누어 주는 것은?|로드 밸런서|컴파일러|텍스트 에디터|요청마다 정상인 서버를 고릅니다.',
  ],
  [
    'What is a vaccine for?|Training the immune system to recognise a germ before an infection|Killing germs directly|Lowering a fever|It shows the immune system a harmless part of the germ.',
    'ワクチンは何のためのものですか。|感染する前に、免疫系に病原体を覚えさせる|病原体を直接殺す|熱を下げる|病原体の無害な一部を免疫系に見せます。',
    '백신의 목적은 무엇입니까?|감염되기 전에 면역계가 병원체를 알아보도록 훈련한다|병원체를 직접 죽인다|열을 낮춘다|병원체의 무해한 일부를 면역계에 보여 줍니다.',
  ],
  [
    'What does a transaction guarantee?|All changes are saved, or none|Queries always run faster|Old rows are deleted automatically|A failure in the middle undoes the earlier changes.',
    'トランザクションは何を保証しますか。|変更がすべて保存されるか、まったくされない|クエリが常に速くなる|古い行が自動で削除される|途中で失敗すると、それまでの変更は取り消されます。',
    '트랜잭션은 무엇을 보장합니까?|변경이 모두 저장되거나 전혀 저장되지 않는다|쿼리가 항상 더 빠르다|오래된 행이 자동으로 삭제된다|중간에 실패하면 앞선 변경이 취소됩니다.',
  ],
  [
    'The moon makes its own light.|False|True|It reflects the sun.',
    '月は自ら光を出す。|誤り|正しい|太陽の光を反射しています。',
    '달은 스스로 빛을 낸다.|거짓|참|태양의 빛을 반사합니다.',
  ],
].map((versions) =>
  versions.map((line) => {
    const parts = line.split('|');
    return { stem: parts[0], options: parts.slice(1, -1), explanation: parts.at(-1) };
  }),
);

describe.each([
  ['English to Japanese', 0, 1],
  ['English to Korean', 0, 2],
  ['Japanese to English', 1, 0],
  ['Korean to English', 2, 0],
])('%s, with no word in common', (_, from, to) => {
  const sources = LESSON.map((versions) => versions[from]);
  const cases = LESSON.map((versions, index) => ({
    index,
    source: versions[from],
    translation: versions[to],
  }));

  test.each(cases)('question $index is in step', ({ index, source, translation }) => {
    expect(findMisorder(source, translation, [0, 0])).toBeUndefined();
    expect(findMismatch(sources, index, translation)).toBeUndefined();
  });

  test.each(cases)('question $index is seen with its answer moved', ({ source, translation }) => {
    const { options } = translation;
    for (let other = 1; other < options.length; other++) {
      const swapped = options.with(0, options[other]).with(other, options[0]);
      const order = findMisorder(source, { ...translation, options: swapped }, [0, 0])?.order;
      expect(order?.map((index) => swapped[index])).toEqual(options);
    }
  });
});

test.each([
  ['cache', 'キャッシュ'],
  ['database', 'データベースサーバー'],
  ['transaction', '트랜잭션을'],
  ['compiler', 'компилятор'],
])('hears %s in %s', (word, loanword) => {
  expect(sharedSounds(anchorsOf(word), anchorsOf(loanword))).toHaveLength(1);
  expect(sharedSounds(anchorsOf('window'), anchorsOf(loanword))).toEqual([]);
});

test('gives no clear order where two options look the same', () => {
  const source = { options: ['In 1989', 'Oak', 'Elm'] };
  expect(findMisorder(source, { options: ['Orme', 'Chêne', 'En 1989'] }, [0, 0])).toMatchObject({
    isClear: false,
  });
});
