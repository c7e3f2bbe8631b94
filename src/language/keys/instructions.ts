// How many options a stem tells the learner to choose, in the nine languages of `slots/phrases.ts`.
import { proseOf } from '../prose/prose.js';
import { phrases } from '../words/phrases.js';

export interface Instruction {
  readonly text: string;
  readonly count: number | 'several';
}

const NUMBER_WORDS = [
  'one|1|１|一|ひと|하나|한|una|uno|uma|une|eine|один',
  'two|2|２|二|两|兩|ふた|두|둘|dos|duas|dois|deux|zwei|два|две',
  'three|3|３|三|세|셋|tres|três|trois|drei|три',
  'four|4|４|四|네|cuatro|quatro|quatre|vier|четыре',
  'five|5|５|五|다섯|cinco|cinq|fünf|пять',
];
const COUNT = `(${NUMBER_WORDS.join('|')})`;
// An order opens its sentence. "How do you select all rows?" and "5 choose 2" give none.
const START = '(?<=^|[.?!:(\\[\\n¿—–-] ?|please )';
const END = '(?= ?(?:$|[.:)\\]\\n]))';
const CHOOSE = `${START}(?:select|choose|pick|check|mark|tick|identify)`;
const CHOOSE_ROMANCE = `${START}(?:seleccion[ae]|elige|elija|escoge|marca|marque|selecione|escolha|assinale|sélectionnez|choisissez|cochez)`;
const ANSWERS = '(?:answers?|options?|statements?|choices?|responses?)';
const ANSWERS_ROMANCE =
  '(?:respuestas?|opci[oó]n(?:es)?|afirmaciones|respostas?|opç(?:ão|ões)|alternativas?|réponses?|options?|propositions?)';
const JAPANESE_ORDER =
  '(?:選(?:べ(?![るばま])|びなさい|んで(?:ください|下さい)|択(?:せよ|しなさい|して(?:ください|下さい)))|選択(?=[)）]))';
const KOREAN_ORDER =
  '(?:고르(?:시오|세요|십시오|라|면\\?)|골라 ?(?:주세요|보세요|라)|선택(?:하(?:시오|세요|십시오|라)|해 ?주세요|(?=\\))))';

const SEVERAL = phrases([
  '<(?:select|choose|pick|check|mark|tick) all (?:\\w+ )?(?:that|which) appl(?:y|ies)>',
  `${CHOOSE} all(?: of)?(?: the)? (?:(?:correct|true|valid|applicable) ${ANSWERS}|(?:that|which) are|following|${ANSWERS} (?:that|which) are (?:true|correct))>`,
  `(?<=[(\\[]|[?] )(?:(?:select|choose|check) (?:all|multiple)|multiple (?:correct )?answers|multi-?select)${END}`,
  '(?<=[(（【[])(?:可?多[选選][题題]?|[复複][选選][题題]?|多[项項][选選][择擇][题題]?)(?=[)）】\\]])|^多[选選][题題]?[:：]|[选選][出择擇]所有(?:正[确確]|[适適]用|符合)的?(?:[选選][项項]|答案|[说說]法|[项項])',
  `(?:すべて|全て|全部)${JAPANESE_ORDER}|(?<=[(（【])複数(?:選択|回答)可?(?=[)）】])`,
  `모두 ${KOREAN_ORDER}|(?<=[(\\[])(?:복수|다중) ?(?:선택|정답|응답)(?: 가능)?(?=[)\\]])`,
  `${CHOOSE_ROMANCE} (?:tod[ao]s|toutes) (?:(?:l?[ao]s|les) (?:${ANSWERS_ROMANCE}|que|corr?ec?tas|bonnes réponses)|celles qui)>|<plusieurs réponses (?:possibles|attendues)>`,
  '<wählen? (?:sie )?alle (?:zutreffenden|richtigen|korrekten)>|(?<=\\()mehrfach(?:auswahl|nennung)|<mehrere antworten (?:sind )?(?:möglich|richtig)>',
  '<(?:выберите|отметьте|укажите) (?:все (?:верные|правильные|подходящие)|несколько (?:ответов|вариантов))>',
]);

const EXACTLY = phrases([
  `${CHOOSE} (?:the |exactly |only |any )?(?:best )?${COUNT}(?:${END}|(?: (?:best|correct|true))? ${ANSWERS}>| (?:of the following|that apply)>)`,
  `<which ${COUNT} (?:of the following|statements)>`,
  `(?<=^|[请請(（。？?，])[选選][择擇出]?(?:其中)? ?${COUNT} ?(?:[项項](?=$|[。)）])|[个個项項](?:正[确確]的?)?(?:答案|[选選][项項])|[个個](?=[)）]))`,
  `(?<![\\d０-９])${COUNT} ?[つ個](?:だけ)?${JAPANESE_ORDER}`,
  `(?<![\\d가-힣])${COUNT} ?(?:개|가지)?[를을만]? ${KOREAN_ORDER}|(?<=\\()정답 ?${COUNT} ?개(?=\\))`,
  `${CHOOSE_ROMANCE} (?:l?as |les )?${COUNT}(?:${END}| (?:bonnes )?${ANSWERS_ROMANCE}>)`,
  `${START}wählen? (?:sie )?(?:die )?${COUNT}(?:${END}| (?:richtigen? )?(?:antwort(?:en)?|option(?:en)?|aussagen?|aus)>)`,
  `${START}(?:выберите|отметьте|укажите) ${COUNT}(?:${END}| (?:верн\\S+ |правильн\\S+ )?(?:ответа?|варианта?|утверждения)>)`,
]);

// "Select one or more", "choose up to two"
const OPEN_ENDED = phrases([
  '<(?:one or more|at least|up to|if any)>|[1１一]つ以上|하나 이상|一[个個项項]或多|不定[项項]',
]);
// One of these words is in every instruction, and in few other stems.
const MAY_INSTRUCT = phrases([
  '(?:select|choose|pick|check|mark|tick|identify)\\W{1,3}(?:\\w+ ){0,3}\\W{0,2}(?:all|multiple|one|two|three|four|five|\\d)\\b(?!-)',
  'multiple (?:correct )?ans|multi-?sel|which \\S+ (?:of the f|stat)',
  'selecc?ion|sélec|eli[gj][ae] |escog|escolh|marca |marque |assinale|choisis|cochez|plusieurs|wähle|mehr',
  '[选選]|複数|고르|골라|선택|정답|응답|берите|метьте|кажите',
]);

/** The stem's instruction. One in quotes or code is what the question is about, and doesn't count. */
export function instructionIn(stem: string): Instruction | undefined {
  if (!MAY_INSTRUCT.test(stem)) return undefined;
  const prose = proseOf(stem).replace(/「[^「」]*」/g, '…');
  if (OPEN_ENDED.test(prose)) return undefined;
  const exact = EXACTLY.first(prose);
  const word = exact?.captures[0]?.toLowerCase() ?? '';
  if (exact)
    return {
      text: exact.text,
      count: NUMBER_WORDS.findIndex((words) => words.split('|').includes(word)) + 1,
    };
  const several = SEVERAL.first(prose)?.text;
  return several ? { text: several, count: 'several' } : undefined;
}

const LIST = phrases([
  '[,;、，；&+/・]|<(?:and|y|e|et|und|и)>|[和与與及]|\\S[と와과] ?\\S|및|^[A-E]{2,5}$|[①-⑧㉠-㉤].?[①-⑧㉠-㉤]',
]);
// In a sentence, a comma or an "and" lists nothing.
const MAX_LIST_LENGTH = 60;

/** Whether the option may name several things, so that one option answers "choose two". */
export const isList = (option: string): boolean => option.length <= MAX_LIST_LENGTH && LIST.test(option);
