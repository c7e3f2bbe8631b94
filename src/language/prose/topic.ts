import { keywordsOf } from '../words/keywords.js';
import type { ProseQuestion } from './prose.js';

const MAX_LEAD_IN_LENGTH = 400;
const MAX_SUBJECT_WORDS = 4;
// What stands before the subject: "Why does…", "What is the purpose of…", "What problem does…".
const BEFORE_SUBJECT =
  /(?:^|, )(?:(?:what|why|how|when) (?:is|are|was|were)|(?:what|why|how|when|where)(?: [\w-]+){0,2} (?:does|do|did|can|should))(?: (?:the|an?)(?: [\w-]+){1,2} of)? (?!(?:you|we|it|they|\w+ed)\b)(?:(?:the|an?) )?/i;
const AFTER_SUBJECT = /[,;:?]| (?:in|on|for|to|with|by|from|at|of|that|when|if|the|an?|\w+[^e]ed)\b/i;
const COMPARED = /\b(?:differences?|distinction|relationship|trade-?offs?) between (.*)/i;
const NAME = /(?<=[a-z,] )[A-Z][a-z]\w*/g;

function subjectOf(leadIn: string): string {
  const compared = COMPARED.exec(leadIn)?.[1];
  if (compared) return compared;
  const opening = BEFORE_SUBJECT.exec(leadIn);
  if (!opening) return '';
  const [phrase = ''] = leadIn.slice(opening.index + opening[0].length).split(AFTER_SUBJECT, 1);
  const words = phrase.split(' ');
  // After "does" the phrase ends with the verb, which is what is asked and not the topic.
  if (words.length > 1 && !/\b(?:is|are|was|were)\b/i.test(opening[0])) words.pop();
  return words.slice(0, MAX_SUBJECT_WORDS).join(' ');
}

/** The roots of the words for what the question is about: its subject, and the names in it. */
export function topicOf({ stem, leadIns }: ProseQuestion): Set<string> {
  const subjects = leadIns.map((leadIn) => subjectOf(leadIn.slice(-MAX_LEAD_IN_LENGTH)));
  return new Set(keywordsOf([...subjects, ...(stem.prose.match(NAME) ?? [])].join(' ')).keys());
}
