import { lazy } from '../util/cache.js';

/** Words that name another question, in the languages of the slot phrases. No part repeats without a bound. */
const OTHER_QUESTION = [
  // English
  String.raw`\b(?:previous|preceding|prior|earlier|last|next|following|later|subsequent|first|second|third|fourth|fifth|final|above|other)\s(?:\w{1,8}\s)?(?:questions?|exercises?)\b`,
  String.raw`\b(?:previous|preceding|prior|earlier|last)\s(?:answer|problem|example|result|scenario|part|item|task|one)\b|\bnext\s(?:problem|one)\b`,
  String.raw`\bquestions?\s(?:above|below|before|after|that follows?|one|two|three|four|five|six)\b|\byou just\b|\bas before\b`,
  String.raw`(?:\b(?:question|exercise|problem|pregunta|ejercicio|pergunta|questão|exercício|exercice|frage|aufgabe)s?|вопрос[а-я]{0,2}|задани[а-я]{1,2}|задач[а-я]{1,2})\s?(?:[#№]|n[or.°º]{1,2})?\s?\d|\bQ\.?\s?#?\d{1,2}\b`,
  // Chinese and Japanese
  '[上下前后後][一两兩二几幾]?[道个個]?小?[题題]|(?:[上下前后後][一两兩][道个個]?|(?:[上前下后後]面|之前|刚才|剛才)的?|上述)[问問]|[上下前]一?[问問](?![题題])',
  String.raw`第\s?[\d一二三四五六七八九十１-９]{1,3}\s?[道个個]?小?[题題问問]|(?:[问問][题題]?|質問|题目|題目)\s?[\d１-９]|[\d１-９]問目|[承接同]上`,
  '(?:前|次|先ほど|先程|さっき|上|上記|最初|最後)の(?:設?問|質問)|次問',
  // Korean
  String.raw`(?:이전|앞|앞의|앞선|위|위의|다음|직전|번째|마지막)\s?(?:문제|질문|문항)|\d\s?번\s?(?:문제|질문|문항)|(?:문제|질문|문항)\s?\d`,
  // Spanish and Portuguese
  String.raw`\b(?:pregunta|pergunta|cuestión|quest(?:ão|ões)|ejercicio|exercício|respuesta|resposta|problema)s?\s(?:anterior|previ|prévi|precedente|siguiente|seguinte|acima|de arriba|a seguir)`,
  String.raw`(?:anterior|siguiente|seguinte|próxima|última|primei?ra|segunda|tercei?ra)s?\s(?:pregunta|pergunta|cuestión|quest(?:ão|ões))`,
  // French
  String.raw`(?:question|exercice|réponse)s?\s(?:précédent|suivant|ci-dess|d['’]avant)|(?:précédente|prochaine|dernière|première|deuxième|troisième)s?\squestion`,
  // German
  String.raw`\b(?:vorig|vorherig|vorhergehend|vorangehend|vorangegangen|letzt|nächst|folgend|obig|erst|zweit|dritt)e[nr]?\s(?:\S{1,8}\s)?(?:frage|aufgabe)|\b(?:frage|aufgabe)\s(?:zuvor|davor|oben)|\bvorfrage`,
  // Russian
  String.raw`(?:предыдущ|прошл|следующ|перв|втор|трет|последн)[а-я]{2,3}\s(?:вопрос|задани|задач)|вопрос[а-я]{0,2}\s(?:выше|ниже)`,
];

/** Words that point to earlier text. In an option or an explanation they mean the question's own options. */
const EARLIER_TEXT = [
  String.raw`\babove\b(?!\s(?:\d|an?\b|the\b|which\b|what\b|zero\b))|\b(?:earlier|previously|aforementioned)\b|^(?:now|then|next|and|continuing|follow.?up)\b`,
  String.raw`\b(?:in|for|with|using|from|given)\s(?:the|that|this)\ssame\b|^(?:the\s)?same\b`,
  '上述|上面|上文|前面|前述|刚才|剛才|上記|先ほど|先程|上の',
  String.raw`(?:^|\s)위(?:의|에서)?\s|앞서|앞의|앞에서|상기`,
  String.raw`\b(?:d?el|l[ao]s?|[dn]?[oa]s?)\s(?:\S{1,20}\s)?anterior|\b(?:anteriormente|arriba|acima)\b(?!\sd[eoa])|ci-dessus|précédent|précédemment|plus haut`,
  String.raw`\b(?:oben|obige[mnrs]?|zuvor|vorhin)\b|выше|ранее|предыдущ`,
];

const anywhere = lazy(() => new RegExp(OTHER_QUESTION.join('|'), 'i'));
const inStem = lazy(() => new RegExp([...OTHER_QUESTION, ...EARLIER_TEXT].join('|'), 'i'));

/** Words that may refer to another question. They stop a reorder, but are too uncertain for a finding. */
export function questionReference(text: string, isStem: boolean): string | undefined {
  return (isStem ? inStem() : anywhere()).exec(text)?.[0].trim();
}
