import { cached, lazy } from '../../util/cache.js';
import { OF_THE_NOUNS_ABOVE } from '../slots/phrases.js';
import { NOT_PROSE, type ProseOption, type ProseQuestion } from './prose.js';

/** How many of the other options an option stands for. */
export type CatchAll = 'all' | 'none' | 'some';

const MAX_CATCH_ALL_LENGTH = 200;

const patterns = lazy(() => {
  const count = '(?: (?:two|three|four|five|[2-5]))?';
  const quantifier =
    `(all|any|each|every(?: one)?|both|either|none|neither|no(?: one)?|not any|not one|nothing|everything|` +
    `some|two|three|any two|more than one|two or more|one or more)${count}`;
  const place = '(?:above|below|foregoing|preceding|aforementioned|aforesaid|abovementioned)';
  const listed = `(?:${place}|previous|other|following|listed|mentioned|given|stated|provided|shown|here)`;
  const noun = '(?:answer choices?|answers?|options?|choices?|alternatives?|statements?|responses?)';
  const right = '(?:correct|true|right|valid|accurate|applicable|possible|acceptable)';
  const wrong = `(?:incorrect|false|wrong|untrue|not ${right})`;
  const verdict = `(?:(?:is|are)(?: all| equally)? (?:${right}|${wrong})(?: ${noun})?|appl(?:y|ies)|${right})`;
  const whole = (...forms: string[]): RegExp => new RegExp(`^(?:${forms.join('|')})$`);
  return {
    quantifier: new RegExp(`\\b${quantifier}\\b`),
    denial: new RegExp(` (?:is|are)(?: all)? ${wrong}(?: ${noun})?$`),
    /** Can only mean the other options. */
    certain: whole(
      `(?:(?:it is|it can be|in|by|to|for|with|from|at|on) )?${quantifier}(?: of| from)? the ${place}(?! (?:average|ground|knee|day|week|month|year)).*`,
      `${quantifier}(?: of| from)?(?: the)?(?: ${listed}){0,2} ${place}(?: ${listed})?(?: ${noun})?(?: ${verdict})?`,
      `${quantifier}(?: of)?(?: the)? (?:listed|mentioned)(?: here)?(?: ${verdict})?`,
      `${quantifier} of (?:these|those|the following|the others|the previous)(?: ${listed})?(?: ${verdict})?`,
      `(?:all|none|any|each|both|neither)${OF_THE_NOUNS_ABOVE}(?: ${verdict})?`,
      `(?:all|any) these(?: ${verdict})?`,
      `${quantifier}(?: of)?(?: the| these| those)?${count}(?: ${listed})? ${noun}(?: ${listed}){0,2} ${verdict}`,
      `${quantifier} (?:of the|of these|of those|the|these)${count}(?: ${listed})? (?!statement|response)${noun}(?: ${listed}){0,2}`,
      `${quantifier}(?: of)?(?: the)? \\w+(?: ${listed}) (?:above|here)(?: ${verdict})?`,
      `(?:all${count}|none)(?: of them)? (?:(?:is|are) (?:correct|true|right|incorrect|false|wrong)|appl(?:y|ies))`,
      `(?:these|they|the above) are all (?:correct|true|incorrect|false)`,
      `(?:there is )?no (?:correct|right) ${noun}(?: (?:is )?${listed})?`,
      `aota|nota`,
    ),
    unlisted: whole(
      `the (?:correct |right )?answer is not (?:${listed}|among .*)(?: ${listed})?`,
      `not (?:listed|given) (?:here|above)`,
    ),
    /** Means the other options only under a stem that points at them. */
    likely: whole(
      `(?:all|none|any|neither) of (?:these|those) .*`,
      `(?:all${count}|none|any|each) of them(?: (?:is|are|do|does|can))?`,
      `(?:all|none) of the(?: ${listed})? (?:answers|options|choices)(?: ${listed})? (?:is|are) .*`,
      `these are all .*`,
      `all${count}|none`,
    ),
  };
});

const plain = (prose: string): string =>
  prose
    .toLowerCase()
    .replace(/^\(?[a-h][.)] /, '')
    .replace(/(?:[,:;(–—.!]| -+ | because | since ).*/s, '')
    .replaceAll('-', ' ')
    .replace(/ of of | off? (?=the)/, ' of ')
    .trim();

function kindOf(text: string): CatchAll {
  const { quantifier, denial } = patterns();
  const word = quantifier.exec(text)?.[1] ?? (text === 'aota' ? 'all' : 'none');
  if (/^(?:no|neither)/.test(word)) return denial.test(text) ? 'all' : 'none';
  // "Both statements are true" is about two statements in the stem.
  if (/some|two|three|more/.test(word) || /^both (?:\w+ ){0,2}statements/.test(text)) return 'some';
  return denial.test(text) ? 'none' : 'all';
}

const POINTS_AT_OPTIONS = /\bwhich (?:one )?(?:of|among) (?:the following|these|the below)\b|\bexcept\b/i;
// Here "None" or "All" is a value of its own.
const VALUE = /^(?:-?\d|(?:true|false|null|nil|undefined|nan|some|one|any|half|most|auto)\b)/i;

const ASKS_FOR_VALUE = /\b(?:returns?|returned|keywords?|values?|outputs?|prints?|printed|variants?)\b/i;
const LANGUAGE_WITH_NONE = /\b(?:python|rust|css|scala|ocaml)\b/i;
// Here "None" says "nothing", which is an answer about the subject.
const ASKS_FOR_AMOUNT =
  /\bhow\b|\b(?:effects?|impact|changes?|differences?|risks?|amount|number|level|degree|default|needed|required|happens?|mode|setting|policy|type)\b/i;
const CLOSES_LIST = /^(?:both|all|either)(?:$| of th| the above| [a-d] (?:and|or) [a-d]$)/;

/** Whether a bare "None" or "All" is about the other options, and not a value or an amount. */
function isBareCatchAll({ stem, options }: ProseQuestion, option: ProseOption, word: string): boolean {
  if (option.index < options.length - 2 || ASKS_FOR_VALUE.test(stem.prose)) return false;
  if (options.some(({ value }) => VALUE.test(value))) return false;
  if (options.some((other) => other !== option && CLOSES_LIST.test(plain(other.prose)))) return true;
  if (LANGUAGE_WITH_NONE.test(stem.prose)) return false;
  if (POINTS_AT_OPTIONS.test(stem.prose)) return true;
  const hasCode = [stem, ...options].some(({ prose }) => prose.includes(NOT_PROSE));
  const isLast = option.index === options.length - 1;
  return (
    word === 'none' &&
    /^none\.?$/i.test(option.prose) &&
    isLast &&
    !hasCode &&
    !ASKS_FOR_AMOUNT.test(stem.prose)
  );
}

function findCatchAlls(question: ProseQuestion): ReadonlyMap<ProseOption, CatchAll> {
  const { stem, options } = question;
  const { certain, likely, unlisted } = patterns();
  const found = new Map<ProseOption, CatchAll>();
  const doubtful: [option: ProseOption, text: string][] = [];
  for (const option of options) {
    if (option.prose.length > MAX_CATCH_ALL_LENGTH) continue;
    const text = plain(option.prose);
    if (unlisted.test(text)) found.set(option, 'none');
    else if (certain.test(text)) found.set(option, kindOf(text));
    else if (likely.test(text)) doubtful.push([option, text]);
  }
  // If several options start the same way, they refer to things in the stem, not to other options.
  if (doubtful.length === 0 || new Set(doubtful.map(([, text]) => kindOf(text))).size < doubtful.length)
    return found;

  const pointsAtOptions = POINTS_AT_OPTIONS.test(stem.prose);
  for (const [option, text] of doubtful) {
    const meansOptions = /\b(?:th[eo]se|answers|choices|listed)\b/.test(text)
      ? pointsAtOptions || !/\b(?:these|those|common|share)\b/i.test(stem.prose)
      : text.includes(' ')
        ? pointsAtOptions
        : isBareCatchAll(question, option, text);
    if (meansOptions) found.set(option, kindOf(text));
  }
  return found;
}

/** The options that are about the other options, such as "All of these", rather than about the subject. */
export const catchAllsOf = cached(findCatchAlls);
