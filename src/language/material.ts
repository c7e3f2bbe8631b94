// Stems that point at code, a figure or a passage, in the nine languages of `slots/phrases.ts`.
import { textLength } from './width.js';
import { phrases } from './words/phrases.js';

const CODE =
  '(?:code(?: snippet| block| sample| fragment| example)?|snippet|program|script|function|query|command|listing)';
const PICTURE = '(?:figure|diagram|image|picture|illustration|screenshot|chart|graph|table|circuit)';
const THING = `(?:${CODE}|${PICTURE}|passage|excerpt|paragraph|equation|expression|output|configuration)`;
const LANGUAGE =
  '(?:(?:python|java|javascript|typescript|c|go|rust|ruby|php|sql|html|css|bash|shell|yaml) )?';
// Anything else after the noun may be the material itself: "the following command git stash".
const THEN =
  '(?=$|[,.?:]| (?:do|does|is|are|was|has|will|would|and|when|what|which|to answer|be|(?:print|output|return|produce|show|display|log|run|compute|represent|evaluate|illustrate|fail|contain|depict)s?)>)';

const POINTS_AT_MATERIAL = phrases([
  `(?<!(?:which|one|each|all|none|any) of )<the (?:following|above|below|given) ${LANGUAGE}${THING}${THEN}`,
  `<(?:the|this) ${LANGUAGE}${THING} (?:shown )?(?:below|above)${THEN}`,
  `(?<=(?:what (?:does|will|would)|output of|wrong with) )this ${LANGUAGE}(?:code(?: snippet)?|snippet)${THEN}`,
  '(?:以下|下列|下面|如下|上面|上述)的?(?:这段|這段)? ?(?:[a-z]{1,10} ?)?(?:代码|代碼|程式碼?|程序)(?:片段|段)?(?=的?(?:输出|輸出|运行|運行|执行|執行|作用|功能|时间复杂度)|[会會将將](?:输出|輸出|打印|返回)|[，,。])',
  '如[下上]?[图圖]所示|(?<=^|[据據察看在，,])[下上][图圖表](?=中|所示|显示|顯示|[，,的])',
  '(?:次|以下|下記|上記)の ?(?:[a-z]{1,10} ?)?(?:コード|プログラム|スクリプト|関数|クエリ)(?=の(?:出力|実行|計算量|戻り値)|を(?:実行|見|読)|[はが]何|について)',
  '(?:次|以下|下記?|上記?)の(?:図|表|グラフ|画像|文章)(?=を(?:見|読|参照)|[がはに](?:示|表|何)|において|について|から|の(?!うち|中))|(?<![一-鿿])[下上]図(?=[のにをはで])',
  '(?:다음|아래|위)의? (?:\\S{1,10} )?(?:코드|프로그램|함수|쿼리)(?=의 (?:출력|실행|결과|시간)|[를을] (?:실행|보고|읽고)|[가는이은] (?:출력|무엇|반환)| 실행)',
  '(?:다음|아래|위)의? (?:그림|표|그래프|도표|다이어그램|글|지문)(?=[을를] (?:보고|읽고|참고)|에서|[이가은는] (?:나타|보여|무엇))',
  '<(?:el|la|del) siguiente (?:código|fragmento(?: de código)?|programa|figura|imagen|tabla|diagrama|gráfic[oa])(?=[,.?:]| (?:en|al|y)>)',
  '<(?:[dn]?[oa] seguinte (?:código|programa|figura|imagem|tabela)|[dn]?[oa] (?:código|programa|figura|imagem|tabela|diagrama|gráfico) (?:a seguir|abaixo|acima))(?! d[aeo])>',
  '<(?:le|la|du) (?:code|programme|figure|tableau|schéma|graphique) (?:suivante?|ci-dess[o]?us)>',
  '<(?<!welche\\w? )(?:der |die |das |des |dem |den )?folgende[nrs]? (?:codes?|programms?|abbildung|tabelle|diagramm|grafik)(?![-\\wäöü])',
  '<(?:следующ(?:ий|его|ем|ая|ей)|привед[её]нн\\S{2,3} (?:ниже|выше)) (?:код[ае]?|программ[аые]|фрагмент[ае]?|таблиц[аые]|рисун(?:ок|ке))>|<на рисунке (?:ниже|выше)>',
]);

const POINTS_BACK = phrases(['above|this|上|위|acima|dessus|выше']);
// Code, a formula, a quotation, a link, a picture, or anything after a colon or on another line.
const MAY_BE_MATERIAL =
  /[`=<>{}[\]|$\\*+/_;"“「『«→]|\w\(|\w\.\w|(?<!\w)'|[:：]\s*[^\s?？]|\S[^\S\n]*\n\s*\S|\d\D{1,12}\d|[\u2500-\u27BF\uD800-\uDBFF]/;
const SENTENCE_END = /(?<=[.?!])\s+|(?<=[。？！])/;
const ASKS = /[?？]$|(?:か|なさい|ください|[べえよ]|시오|세요)[.。]?$/;
const MAX_BARE_STEM_LENGTH = 200;

export const holdsMaterial = (stem: string): boolean =>
  stem.length > MAX_BARE_STEM_LENGTH || textLength(stem) > MAX_BARE_STEM_LENGTH || MAY_BE_MATERIAL.test(stem);

/** The words by which a stem points at material that it doesn't hold. With `pointsBack`, an earlier question may. */
export function missingMaterial(stem: string): { text: string; pointsBack: boolean } | undefined {
  const text = stem.length <= MAX_BARE_STEM_LENGTH && POINTS_AT_MATERIAL.first(stem)?.text;
  if (!text || holdsMaterial(stem)) return undefined;
  // Any sentence that neither points nor asks may be the material.
  const others = stem.split(SENTENCE_END).filter((sentence) => sentence.trim() && !sentence.includes(text));
  if (others.length > 1 || !others.every((sentence) => ASKS.test(sentence.trim()))) return undefined;
  return { text, pointsBack: POINTS_BACK.test(text) };
}

const POINTS_AT_LESSON = phrases([
  `<(?:this|these|previous|last|next|today's|our) (?:${THING}|lesson|chapter|module|section|unit|video|course|week|lab|project|exercise|example|algorithm|model)s?>`,
  '<the (?:lesson|chapter|video|passage|figure|diagram|author)>|<(?:above|below|here|shown)[,?.:]',
  '[本该該这這此][一个個]?[课課章节節段]|上[述图圖文]|この(?:レッスン|章|節|講|動画|コード|プログラム|例|図)|上記|本[章課]',
  '(?<![가-힣])(?:이|위|이번|본) ?(?:강의|레슨|수업|단원|장|코드|프로그램|예제|그림)',
  '<(?:n?est[ae]|ce|cette|dies\\w{1,2}|эт(?:от|ом|ой|ого)) (?:lecci|lição|aula|cap[ií]t|c[oó]d|leçon|chapitre|le[ck]tion|kapitel|урок|глав|код)',
]);

/** Whether the same words may ask something else in another lesson: "What does this chapter build?" */
export const dependsOnLesson = (stem: string): boolean =>
  POINTS_AT_LESSON.test(stem) || missingMaterial(stem) !== undefined;
