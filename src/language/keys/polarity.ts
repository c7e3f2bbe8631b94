// Words that turn a question or an explanation against an option, in the nine languages of `slots/phrases.ts`.
import { inEnglish } from '../prose/english.js';
import { negationOf } from '../prose/negation.js';
import { leadInsOf, proseOf } from '../prose/prose.js';
import { phrases } from '../words/phrases.js';

// Wider than the English test: any negation in the stem counts, since the cost is only silence.
const NEGATIVE_STEM = phrases([
  '不(?![同断斷仅僅变變])|[没沒]有|[无無]法|[无無][关關效]|[错錯][误誤的]|有[误誤]|除了|除外|以外|例外|并非|並非|最少|最差',
  'ない|ません|なかった|誤[っりれ]|間違|除[くい]|不適',
  '아닌|아니|않|없는|틀린|잘못|못[한하]|제외|거리가 ?먼|부적[절합]|무관|안 ?되',
  '<(?:no|nunca|excepto|salvo|menos|fals[ao]s?|incorr?ec?t[aoe]?s?|err[oó]ne[ao]s?|não|exceto|errad[ao]s?)>',
  "<(?:pas|jamais|sauf|aucune?|moins|faux|fausses?|inexacte?s?|erronée?s?|intrus)>|<n['’]",
  '<(?:nicht|kein\\w{0,2}|nie|niemals|außer|falsch\\w{0,2}|unzutreffend\\w{0,2}|wenigsten)>',
  '<(?:не|нет|нельзя|кроме|наименее|исключением)>|<(?:неверн|неправильн|ошибочн|ложн|лишн)',
]);
// English wordings that `negationOf` lets pass, and in which an explanation still speaks of the other options.
const ODD_ONE_OUT = phrases(['<(?:odd one|myth|misconception|invalid|missing|avoid(?:ed)?|worst)>']);

// Words that no neighbouring language has.
const OTHER_KNOWN_LANGUAGE = phrases([
  '[\\u3040-\\u30FF\\u4E00-\\u9FFF\\uAC00-\\uD7A3ыэ¿]|<(?:что|как\\S{0,3}|это)>',
  '<(?:los|las|cuál|qué|porque|uma|não|são|dos|é|les|une|est|sont|quel(?:le)?s?|das|und|ist|wird|welche\\w?)>',
]);

/** Whether the stem may ask for the option that is wrong. In a language with no word list it always may. */
export function mayBeNegative(stem: string, explanation: string): boolean {
  const prose = proseOf(stem);
  const question = { stem: { value: stem, prose }, leadIns: leadInsOf(prose), options: [] };
  const whole = { ...question, stem: { value: stem, prose: `${prose} ${proseOf(explanation)}` } };
  if (inEnglish([whole]).length > 0)
    return negationOf(question) !== undefined || ODD_ONE_OUT.test(question.leadIns.join(' '));
  return !OTHER_KNOWN_LANGUAGE.test(`${stem} ${explanation}`) || NEGATIVE_STEM.test(stem);
}

const REFUTING = phrases([
  "<(?:not|no|never|neither|nor|cannot|but|however|although|though|yet|unlike|whereas|while|instead|rather|than|wrong|incorrect|false|tempting|trap|distractors?|would|only|merely|fails?|lacks?|ignores?|confus\\w{1,4}|mistak\\w{1,4}|misconception)>|n['’]t>",
  '不(?![同断斷])|[没沒]有|[无無]法|而非|并非|並非|但|然而|[虽雖]然|[错錯][误誤的]|混淆|只是|[则則]是',
  'ない|なく|ません|誤[りっ解]|間違|不正解|しかし|一方|[すだる]が[、，]|異な|混同|より',
  '아니|아닌|아닙|않|없|지만|그러나|반면|달리|오답|틀[린렸립]|잘못|혼동|보다',
  '<(?:nunca|pero|sino|aunque|mientras|diferencia|incorr?ec?t[aoe]s?|confund\\w{1,3}|não|mas|porém|embora|enquanto|contrário|errad[ao])>',
  '<(?:pas|jamais|mais|tandis|contrairement|faux|fausse|confond|nicht|kein\\w{0,2}|aber|sondern|während|gegensatz|falsch|verwechselt)>',
  '<(?:не|нет|но|однако|хотя|отличие|путает)>|<(?:неверн|неправильн|ошиб)',
]);

/** Whether the text denies or contrasts something, so that an option it names may be one that it rejects. */
export const mayRefute = (text: string): boolean => REFUTING.test(text);

const CONCEDING = phrases([
  '<(?:but|however|although|though|yet|tempting|trap|second|pero|aunque|mas|embora|mais|aber|zwar|но|хотя)>',
  '但|然而|[虽雖]然|しかし|[すだるい]が[、，]|けれど|ものの|지만|그러나|으나',
]);

/** Whether the sentence grants a point in order to reject it: "Mercury is nearer, but it has no air." */
export const concedes = (sentence: string): boolean => CONCEDING.test(sentence);
