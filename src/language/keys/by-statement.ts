import { phrases } from '../words/phrases.js';
import { comparable, quotations } from './quoting.js';

// These read `comparable` text, in which quotes are gone and full-width punctuation is ASCII.
const ANSWER_WORD = phrases(['answer|correct|答|正[解确確]|답|resp[ou]|réponse|antwort|richtig|ответ']);
const ANSWER_IS = phrases([
  `(?:${[
    '(?:^|[.,;!] |<(?:the|so) )(?:(?:correct|right|best) )?answer(?: is:?|:)(?: the| an?)?',
    '(?:correct|right) (?:option|choice) is',
    '(?<![错錯][误誤]的?)答案[应應]?[该該]?[是为為:]:?',
    '(?<![不の])(?:正解|正答|答え)[は:]、?',
    '정답[은:]|(?<![가-힣])답은',
    '(?:respuesta|resposta|réponse)(?: corr?ec?t[ae])? ?(?:es|é|est|:)(?: [el][lae]| [oa])?',
    '(?<!falsche )antwort(?: ist| lautet|:)|(?<!не\\S{5,10} )ответ(?::| [—–-])',
  ].join('|')}) ?'?$`,
]);
const ENDS_ANSWER = phrases([
  `^'? ?(?:$|[.,;:!(。、—–]|(?:because|since|as|which|porque|pois|car|weil|потому)>|です|である|だ[。が]|で[、,]|입니다|이다|이며|예요|이에요|다\\.)`,
]);
const STARTS_CLAUSE = phrases([
  `(?:^|[.,;:!。、]|<(?:so|thus|therefore|only)|したがって|よって|所以|因此|따라서) ?'?$`,
]);
const IS_ANSWER = phrases([
  `^'? ?(?:${[
    'is the (?:correct |right )?answer(?! to)',
    '才?是正[确確]答案',
    'が(?:正解|正答)(?:です|である|だ|。|$)',
    '[이가] 정답(?:입니다|이다|이며|\\.|$)',
    'es la respuesta correcta|é a resposta correta|est la bonne réponse|ist die richtige antwort',
  ].join('|')})`,
]);

const TRUTH_VALUE = phrases([
  '^(?:true|false|yes|no|正[确確]|[错錯][误誤]?|[对對是否真假]|はい|いいえ|正しい|誤り|[○×ox]|참|거짓|예|네|아니[오요]|verdade[i]?ro|falso|s[ií]m?|não|vrai|faux|oui|non|wahr|richtig|falsch|ja|nein|да|нет|(?:не)?верно)$',
]);

/** Whether the options are "True" and "False" or the like, which any explanation may use as plain words. */
export const areTruthValues = (options: readonly string[]): boolean =>
  options.filter((option) => TRUTH_VALUE.test(option)).length >= Math.max(2, options.length - 1);

const CONTEXT = 40;

/** The slots of the `comparable` options that the explanation calls the answer: "The answer is Venus", "False. …". */
export function statedAnswers(options: readonly string[], explanation: string): number[] {
  const opensWithVerdict = areTruthValues(options);
  if (!opensWithVerdict && !ANSWER_WORD.test(explanation)) return [];
  const text = comparable(explanation);
  const stated = options.flatMap((option, slot) => {
    const isStated = quotations(text, option).some((at) => {
      const before = text.slice(Math.max(0, at - CONTEXT), at);
      const after = text.slice(at + option.length, at + option.length + CONTEXT);
      if (at === 0 && opensWithVerdict && /^[.!。:]/.test(after)) return true;
      return ANSWER_IS.test(before)
        ? ENDS_ANSWER.test(after)
        : IS_ANSWER.test(after) && STARTS_CLAUSE.test(before);
    });
    return isStated ? slot : [];
  });
  // "The answer is red, green and blue" doesn't state "Red".
  const isPartOf = (slot: number, other: number): boolean =>
    other !== slot && options[other]?.includes(options[slot] ?? '') === true;
  return stated.filter((slot) => !stated.some((other) => isPartOf(slot, other)));
}
