import { slotOf } from '../slots/labels.js';
import { type Mention, slotMentions } from '../slots/mentions.js';
import type { QuestionText } from '../slots/options.js';
import type { Pattern } from '../words/pattern.js';
import { phrases } from '../words/phrases.js';
import { mayRefute } from './polarity.js';

/** What an explanation says of a slot. `answer` holds in a negative question too, and `correct` doesn't. */
type Verdict = 'answer' | 'correct' | 'wrong' | 'described' | 'unclear';

export interface SlotVerdict {
  readonly slot: number;
  readonly verdict: Verdict;
  /** The words that say it. */
  readonly text: string;
}

const VERDICTS: readonly [Verdict, Pattern][] = [
  [
    'answer',
    phrases([
      '<(?:answer|respuesta|resposta|gabarito|réponse|antwort|lösung|ответ)(?: \\S+)? ?(?::|—|<(?:is|es|é|est|ist|lautet)>)',
      '<(?:correct|right|best) answer>|答案|[故应應][选選]|正解|正答|答え|정답',
    ]),
  ],
  [
    'correct',
    phrases([
      '<(?:(?:is|are) (?:the )?(?:correct|right|best)|(?:correct|right|best) (?:option|choice|one) is)>|正[确確]|正しい|맞[다습]|옳[다습]',
      '<(?:correcta|corret[ao]|correcte|bonne|richtige?|korrekt|верн(?:ый|о)|верен|правильн(?:ый|о))>',
    ]),
  ],
];
const WRONG = phrases([
  '<(?:is|are) (?:wrong|incorrect|not correct)>|不正[确確解]|[错錯][误誤]的?$|不[对對]$|誤り|間違い|오답|틀[렸립]',
  '<(?:incorr?ec?t[ae]|errad[ao]|fausse|falsch|невер(?:ен|но|ный)|неправильн(?:ый|о))>',
]);
const CONCEDING = phrases([
  '<(?:partly|partially|almost|nearly|half|seems?|looks?|sounds?|might|may|if|in (?:that|saying)|about)>',
  '部分|看似|如果|一見|一部|なら|일부|처럼|<(?:parece|semble|scheint|кажется|parcialmente|teilweise)>',
]);
// "Option B correctly…" and "Option B uses…" may praise; "Option B describes a stack" sets it aside.
const SETTING_ASIDE = phrases([
  '<(?:describes|defines|refers|is (?:an?|the|for|what)|too|less|worse|slower|breaks|misses|forgets|omits|skips|assumes|wastes|leaks|risks)>',
  '描述|指的是|说的是|説明|설명|<(?:describe|descreve|décrit|beschreibt|описывает)>',
]);

const CLAUSE_EDGE = /[.!?;,\n。！？；，、]| (?:because|since|as|and|but|while|porque|car|weil) /;
const REACH = 32;

function verdictOn({ text, offset }: Mention, explanation: string): Omit<SlotVerdict, 'slot'> {
  const end = offset + text.length;
  const before =
    explanation
      .slice(Math.max(0, offset - REACH), offset)
      .split(CLAUSE_EDGE)
      .at(-1) ?? '';
  const after = explanation.slice(end, end + REACH).split(CLAUSE_EDGE)[0] ?? '';
  const clause = before + text + after;
  if (CONCEDING.test(clause)) return { verdict: 'unclear', text };
  if (WRONG.test(clause)) return { verdict: 'wrong', text: clause.trim() };
  if (mayRefute(clause)) return { verdict: 'unclear', text };
  const [verdict] = VERDICTS.find(([, pattern]) => pattern.test(clause)) ?? [];
  if (verdict) return { verdict, text: clause.trim() };
  // An explanation that opens with an option, and has nothing against it, is about the answer.
  const praises = offset <= 3 && !mayRefute(explanation) && !SETTING_ASIDE.test(explanation);
  return { verdict: praises ? 'described' : 'unclear', text };
}

/** What the explanation says of each slot that it names by a letter or a number. */
export function slotVerdicts(question: QuestionText): SlotVerdict[] {
  return slotMentions(question).flatMap((mention) => {
    const verdict = verdictOn(mention, question.explanation ?? '');
    return mention.labels.flatMap((label) => {
      const slot = slotOf(label, mention.labels.join(''));
      return slot === undefined ? [] : { slot, ...verdict };
    });
  });
}
