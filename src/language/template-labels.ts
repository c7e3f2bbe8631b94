// Texts that name a field in place of filling it: "Placeholder question", "Wrong answer 2", "无关答案1".
import { Pattern } from './words/pattern.js';

const MAX_LABEL_LENGTH = 48;

// Each list has a line for English, one for Chinese, Japanese and Korean, and then other languages.
const FIELD = [
  'question|answer|option|choice|explanation|distractor',
  '问题|問題|题目|題目|答案|选项|選項|解析|解释|解釋|質問|回答|解答|選択肢|解説|질문|문제|답변|답|선택지|보기|해설',
  'pregunta|respuesta|opci[oó]n|explicaci[oó]n|pergunta|questão|resposta|opção|alternativa|explicação',
  'r[eé]ponse|explication|frage|antwort|erklärung|domanda|risposta|opzione|вопрос|ответ|вариант|soru|cevap|seçenek',
];
const STAND_IN = [
  'placeholder|dummy',
  '占位符?|佔位符?|ダミーの?|プレースホルダーの?|仮の|더미|임시|자리 ?표시자?',
  '(?:de )?marcador de posici[oó]n|de relleno|(?:de )?espaço reservado|factice|platzhalter|segnaposto|заглушка|yer tutucu',
];
// These also make real answers, such as "Wrong answer" for a verdict on a program.
const ROLE = [
  'sample|example|test|wrong|incorrect|correct|irrelevant|unrelated|fake|filler|distractor',
  '(?:无关|無關|错误|錯誤|正确|正確|干扰|干擾|示例|测试|測試)的?|サンプルの?|無関係な|間違った|不正解の?|예시|샘플|무관한|관련 없는|틀린',
  '(?:in)?correc?ta|errada|irrelevante|de ejemplo|de prueba|de exemplo|mauvaise|bonne|(?:in)?correcte|d.exemple',
  'falsche|richtige|beispiel|sbagliata|di esempio|неверный|неправильный|правильный|тестовый|пример|yanlış|doğru|ilgisiz|alakasız|örnek',
];
const FILLER =
  'distractor|distrator|distracteur|distraktor|дистрактор|干[扰擾][项項]|誤答|오답|placeholder|dummy|占位符?|ダミー';

const field = `(?:${FIELD.join('|')})`;
const named = (words: readonly string[]): string =>
  `(?:${words.join('|')})[ _-]?${field}|${field}[ _-]?(?:${words.join('|')})`;
const NUMBER = '[ _-]?#?(?:[\\d０-９]{1,3}|[一二三四五]|(?<![a-z])[a-e])';
const OPENING = '^[\\s[<({*]{0,3}';
const whole = (form: string): string => `${OPENING}(?:${form})[\\s\\]>)}*.?？。]{0,4}$`;

const SURE = new Pattern(() =>
  whole(
    `(?:this is an? )?(?:${named(STAND_IN)})(?: text)?(?:${NUMBER})?|(?:${named(ROLE)}|${FILLER})${NUMBER}`,
  ),
);
const LIKELY = new Pattern(() => whole(`(?:this is an? )?(?:${named(ROLE)}|${FILLER})|${field} text`));

// Testing for a label's words first spares most runs the building of the patterns.
const FIELD_WORD = new Pattern(() => [...FIELD, FILLER].join('|'));
const FIRST_WORD = new Pattern(
  () => `${OPENING}(?:this is|${[...FIELD, ...STAND_IN, ...ROLE, FILLER].join('|')})`,
);
const mayBeLabel = (text: string): boolean =>
  text.length <= MAX_LABEL_LENGTH && FIELD_WORD.test(text) && FIRST_WORD.test(text);

/** No course would have this as a question or an option. */
export const isTemplateLabel = (text: string): boolean => mayBeLabel(text) && SURE.test(text);

/** "Sample question": an option may say that, but it asks nothing. */
export const isTemplateStem = (text: string): boolean => mayBeLabel(text) && LIKELY.test(text);
