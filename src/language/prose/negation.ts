import { findWords, splitPhrases, type WordMatch } from '../words/find.js';
import { BLANK, COMMAND, type ProseQuestion } from './prose.js';

export const NEGATIVE_WORDS: readonly string[] = splitPhrases(`
  not, cannot, never, no, unlikely, least, isn't, aren't, wasn't, weren't, doesn't, don't, didn't, hasn't,
  haven't, can't, couldn't, won't, wouldn't, shouldn't, mustn't, except, exception, excluding, all but,
  apart from, other than, false, untrue, incorrect, inaccurate, inappropriate, wrong, incorrectly, wrongly,
  mismatched`);

/** A longer sentence is a passage, and its question is at the end. */
const MAX_LEAD_IN_LENGTH = 400;

const EXCEPTING = /^(?:except|exception|excluding|all but|apart from|other than)$/;
const FALSEHOOD = /^(?:false|untrue|incorrect|inaccurate|inappropriate|wrong)$/;
// Technical terms, and the minimum that a calculation asks for.
const AFTER_HARMLESS_LEAST =
  /^ (?:to (?:the )?(?:most|greatest)|you|count|squares?|privileged?|significant (?:bit|byte|digit|figure)|common (?:multiple|denominator|ancestor)|(?:recently|frequently) used|upper bound|connections?|action|astonishment|developed countr|restrictive (?:environment|means)|(?:possible |positive |whole |natural )?(?:number(?! of)|integer|value(?= of)))/i;
// "Which sort needs the least memory?" asks for the best option.
const COST =
  /^ (?:amount of |number of )?(?:\w+ )?(?:memory|time|cost(?:ly)?|expensive|effort|overhead|latency|downtime|cpu|bandwidth|storage|money|disruption)\b/i;
const SUBORDINATOR =
  /\b(?:if|when|whenever|because|since|although|though|while|whereas|unless|until|despite|whether|why|so|given|assuming|where)\b/i;
const RELATIVE = /\b(?:that|who|whose|which)\b/i;
const NAMING =
  /\b(?:called|termed|named|known as|referred to|term|name (?:of|for|given)|classified as|described as)\b/i;
const AUXILIARY =
  /\b(?:is|are|was|were|be|do|does|did|has|have|had|can|could|will|would|shall|should|may|might|must|need)(?: \w+ly| also| still)? $/i;
// What follows is a clause of its own, about the scenario: "What tells you it is not working?"
const OPENS_CLAUSE =
  /\b(?:(?:tells? (?:you|us)|(?:shows?|indicates?|means?|suggests?|ensures?|proves?|confirms?|guarantees?|makes? sure|know|notice|find))|(?:happens?|occurs?|do) (?:after|before|once)) (?:it|they|you|we|the|an?|your|its|their) (?:[\w\uFFFC-]+ ){0,4}$/i;
const VERDICT = /^(?:true|false|yes|no)\.?$/i;
const QUESTION_WORD =
  /(?:^|[,;:] )(?:(?:in|of|for|to|at|on|by|with|from|under) )?(?:which|what|who|(?:when|where)(?= (?:is|are|do|does|did|should|would|can|will|must|may)\b))\b|\bwhich (?:one|of)\b|\bthat which\b|\bwh(?:at|ich(?: \w+)?)\?$/gi;

/** "…all of these except:" leaves the exception to the learner; "all cells except neurons" names it. */
function leavesExceptionOpen({ word, before, after }: WordMatch, stem: string): boolean {
  if (word === 'exception') {
    return (
      (/\bwith the $/i.test(before) && /^ of(?:[ :.?…_]*$| which)/i.test(after)) ||
      (/\bwith one $/i.test(before) && /\b(?:all|each)\b/i.test(before))
    );
  }
  if (/\btry\b/.test(stem) && !/\b(?:all|each) of\b/i.test(stem)) return false;
  return /^(?: (?:for|that|it|they|when|by|in|to|the|an?))?(?:[ ,:.?…-]*$|:|[ ,]*___| (?:which|what|one\b(?! \w+ (?:is|are)\b)|the following))/i.test(
    after,
  );
}

function asksForLeast(before: string, after: string): boolean {
  if (/\b(?:at|not|does|(?:of|to|from|and|or)(?: the)?) $/i.test(before)) return false;
  // In "Which queue holds the least urgent jobs?" it describes the jobs, and not the options.
  const describesObject =
    /(?<!\b(?:is|are|was|were|be|has|have)) the $/i.test(before) &&
    !COMMAND.test(before) &&
    /^(?: (?!(?:of|on|in|to|for|at|from|with|by|per|when|during)\b)\w+){2}/i.test(after);
  return !describesObject && !AFTER_HARMLESS_LEAST.test(after) && !COST.test(after);
}

/** Whether the word, wherever it stands, has the sense that makes a question negative. */
function hasNegativeSense({ text, word, before, after }: WordMatch): boolean {
  if (word === 'least') return asksForLeast(before, after);
  if (word === 'no') return /^ (?:\w+ )?(?:effect|role|part|influence|bearing|impact)\b/i.test(after);
  if (FALSEHOOD.test(word)) {
    // With a capital it is a value in code, unless it is said of a statement.
    const isValue =
      text === 'False' && !/\b(?:statements?|following)\b/i.test(before) && !after.startsWith(' statement');
    if (isValue || /^ with\b(?! re)/.test(after)) return false;
    const isPredicate =
      /\b(?:is|are|be|was|were)(?: \w+ly| considered)? $/i.test(before) &&
      /^(?:$|[^ ]| (?:about|regarding|concerning|of|for|in|with|when|as|according|[(_]))/i.test(after);
    return (
      isPredicate ||
      /^ (?:statement|claim|assertion|pair|match|combination|description|definition|option|one|sentence)/i.test(
        after,
      )
    );
  }
  if (word === 'incorrectly' || word === 'wrongly') {
    return (
      /^ (?:match|pair|describe|state|define|label|spel)/i.test(after) ||
      /(?:matched|paired|spelled|spelt|stated) $/i.test(before)
    );
  }
  if (word === 'mismatched') return AUXILIARY.test(before) || /^ pair/i.test(after);
  if (word !== 'not') return true;
  const isOperator =
    /^ (?:[Gg]ates?|operators?|operations?|keyword|NULL|EXISTS|IN|LIKE)\b/.test(after) &&
    !/^ IN [A-Z]{2}/.test(after);
  return (
    !isOperator &&
    !/^ (?:only|just)\b/i.test(after) &&
    !/(?:\b(?:or(?: may| might| does| do| is| will)?|why|the|a|logical|bitwise)|,) $/i.test(before)
  );
}

/** The clause that the learner completes: it holds the question word, the blank, or the open end. */
function askingClause(leadIn: string): string {
  if (COMMAND.test(leadIn) || /^one of (?:these|the following)\b/i.test(leadIn))
    return leadIn.split(SUBORDINATOR)[0] ?? '';
  const asked =
    leadIn.endsWith('?') || /^wh/i.test(leadIn) || /\bwhich of\b/i.test(leadIn)
      ? [...leadIn.matchAll(QUESTION_WORD)]
      : [];
  const questionWord =
    asked.find((match) => match.index === 0 || /which (?:one|of)/i.test(match[0])) ?? asked.at(-1);
  const blank = leadIn.indexOf(BLANK);
  if (!questionWord && blank < 0 && /[^.]\.$|\?$/.test(leadIn)) return '';
  // In "A warrant is not needed when:" the options are the condition.
  const open = leadIn.replace(/[:…]$/, '').replace(/ (?:when|if)(?=(?: ___)?\.*$)/, '');
  const anchor = questionWord
    ? questionWord.index + questionWord[0].length
    : blank < 0
      ? open.length
      : open.indexOf(BLANK);
  const segment =
    open
      .slice(0, anchor)
      .split(/[,;:] /)
      .at(-1) ?? '';
  const opensWithCondition = !questionWord && segment.search(SUBORDINATOR) === 0;
  if (opensWithCondition) return '';
  const head = /^wh\w+$/i.test(segment)
    ? segment
    : (segment.split(SUBORDINATOR).at(-1) ?? '').replace(/^.* that (?=which$)/, '');
  return head + (open.slice(anchor).split(SUBORDINATOR)[0] ?? '');
}

/** Whether the word negates what is asked, and not a thing that the clause merely describes. */
function negatesClause(match: WordMatch, clause: string): boolean {
  const before = clause.slice(
    0,
    clause.lastIndexOf(match.before + match.text + match.after) + match.before.length,
  );
  // Without its own question word, any "which" or "who" that is left opens a relative clause.
  const body = before.replace(/^(?:\w+ )?(?:which|what|who)\b|^.*?\bwhich(?= (?:one )?of\b)/i, '');
  if (match.word !== 'least' && OPENS_CLAUSE.test(body)) return false;
  if (RELATIVE.test(body)) {
    const picksOne =
      (COMMAND.test(clause) && /\b(?:that|which|who) (?:\w+ (?:an? )?)?$/i.test(body)) ||
      /^ (?:one )?of (?:the following|these) (?:is|are) (?:an?|the) (?:\w+ ){1,2}(?:that|which|who) (?:\w+ )?$/i.test(
        body,
      );
    const namesOneOut =
      /^(?:the|an?|one) (?:\w+ ){1,4}(?:that|which|who) (?:\w+ )?$/i.test(before) &&
      /\b(?:is|are)[ _.]*$/.test(clause);
    return picksOne || namesOneOut;
  }
  if (/\b(?:and|but|yet)(?: (?:is|are|do|does|can))? $/i.test(before)) return false;
  // A second verb belongs to a clause of its own: "What is the reason the sky is not green?"
  if (/^ (?:is|are|was|were) .*\b(?:is|are|was|were|do|does|did|can|will|would)\b/i.test(body)) return false;
  if (match.word !== 'not' || (before === '' && /^ (?:true|correct|an?|seen)\b/.test(match.after)))
    return true;
  const subject = /\b(?:do|does|did|can|could|will|would|should|must|may) (.*)$/i.exec(body)?.[1] ?? '';
  const isInverted =
    /^(?:\S+ ){1,4}$/.test(subject) &&
    !/\b(?:of|by|for|to|about) $/i.test(subject) &&
    !/^ (?:to|\w+ing)\b/.test(match.after);
  const isPassive = /^(?:where|when|(?:in|under|for|at) wh\w+ \w+) (?:is|are|was|were) (?:\S+ ){1,4}$/i.test(
    before,
  );
  const lacksVerb =
    /^which\b/i.test(clause) &&
    /^ (?:an?|part|true|correct)\b/i.test(match.after) &&
    !/\b(?:is|are)\b/i.test(body);
  return AUXILIARY.test(before) || isInverted || isPassive || lacksVerb || COMMAND.test(clause);
}

function isStressed({ text }: WordMatch, stem: string): boolean {
  if (/^[A-Z']+$/.test(text)) return /[a-z]/.test(stem);
  return [`*${text}*`, `_${text}_`, `>${text}</`].some((marked) => stem.includes(marked));
}

function negationIn(sentence: string, stem: string, words: readonly string[]): WordMatch | undefined {
  const leadIn = sentence
    .slice(-MAX_LEAD_IN_LENGTH)
    .replace(/ \([^()]*\)/g, '')
    .replace(/ ?(?:[–—]|--| - ) ?(?=(?:which|what|who|why|how)\b)/gi, ', ');
  const matches = findWords(leadIn, words);
  if (matches.length === 0) return undefined;
  const exception = matches.find((match) => EXCEPTING.test(match.word) && leavesExceptionOpen(match, stem));
  if (exception) return exception;
  // Under "why" or "how" the negative is the fact to explain, and under "is called" part of a definition.
  if (/(?:^|[,;:] )(?:why|how)\b/i.test(leadIn)) return undefined;
  const isDefinition = NAMING.test(leadIn) && !/\bwhich\b/i.test(leadIn);
  if (isDefinition) return undefined;

  const isNegative = (match: WordMatch): boolean => !EXCEPTING.test(match.word) && hasNegativeSense(match);
  const clause = askingClause(leadIn);
  const inClause = findWords(clause, words).find(
    (match) => isNegative(match) && negatesClause(match, clause),
  );
  if (inClause) return inClause;
  // A word in capitals or bold is very likely the negation, so the test for it is less strict.
  const isAside = ({ before }: WordMatch): boolean =>
    /\b(?:(?:if|because|when (?:the|an?|it|you|they))\b.*|(?:that|who) (?:\w+ ){0,2})$/i.test(before) &&
    !/\bwhich (?:one )?of\b/i.test(leadIn);
  return clause === ''
    ? undefined
    : matches.find((match) => isNegative(match) && isStressed(match, stem) && !isAside(match));
}

/** The word by which the stem asks for the option that is wrong, absent or worst. */
export function negationOf(
  { stem, leadIns, options }: ProseQuestion,
  words = NEGATIVE_WORDS,
): WordMatch | undefined {
  // Under a claim to judge, no option is the odd one out.
  if (options.length > 1 && options.every(({ prose }) => VERDICT.test(prose))) return undefined;
  // Before the last question, "Name lookups do not work." only looks like a command.
  const last = leadIns.findLastIndex(
    (leadIn) => /^(?:wh|how)|\bwhich\b/i.test(leadIn) && leadIn.endsWith('?'),
  );
  const asking = leadIns.filter(
    (leadIn, index) =>
      index >= last || /\bwhich\b.*\?$|\bexcept(?: one)?\W?$/i.test(leadIn.slice(-MAX_LEAD_IN_LENGTH)),
  );
  // The question comes last, or before a short list of statements.
  for (const leadIn of asking.slice(-4)) {
    const match = negationIn(leadIn, stem.value, words);
    if (match) return match;
  }
  return undefined;
}
