import { Pattern } from '../words/pattern.js';
import { LABEL_CHARACTER, LETTER, NUMBER, WORD } from './labels.js';
import { SLOT_PHRASES, type SlotPhrases } from './phrases.js';

const OPEN = '[(（[「«"“*]{0,2}';
const CLOSE = '[)）\\]」»"”*]{0,2}';
const LEAD = '^(?:<[pb]>)?[\\s*_]{0,3}';
const WORD_EDGE = `(?!(?<=${WORD})${WORD})`;
const PUNCTUATION = '[.,;:!?(—–。，；：！、（]';

/** Turns an entry of the table into the source of a regular expression. The only captures are labels. */
function expand(template: string, language: SlotPhrases): string {
  const placeholders: Record<string, () => string> = {
    letter: () => `(?:${OPEN}(${LETTER})${CLOSE})`,
    number: () => `(?:${OPEN}(${NUMBER})${CLOSE})`,
    start: () => `(?<=^|${PUNCTUATION}\\s{0,2}|\\n)`,
    // The bracket of "B) Caching" ends a clause too.
    stop: () => `(?=(?<=[)）])\\s|\\s?(?:$|</|${PUNCTUATION}|-\\s|${expand(language.because, language)}))`,
  };
  const source = template.replace(/\{([a-z]+)\}|\((?!\?)|[ ~]/g, (token, name?: string) => {
    if (name) return placeholders[name]?.() ?? expand(language[name as 'option'], language);
    return token === '(' ? '(?:' : token === '~' ? '\\s?' : '\\s';
  });
  return `(?:${source})`;
}

const anyOf = (templates: readonly string[], language: SlotPhrases): string =>
  expand(templates.join('|'), language);

const inProse = (templates: readonly string[], language: SlotPhrases): string =>
  `${WORD_EDGE}${anyOf(templates, language)}${WORD_EDGE}`;

/** The phrase opens the option, and only words such as "are correct" come before the end of the clause. */
function wholeOption(templates: readonly string[], language: SlotPhrases): string {
  const tail = expand('(~({option}|{answer}|{verdict}|{filler}|statements?)){0,4}[*_]{0,2}{stop}', language);
  return `${LEAD}${anyOf(templates, language)}${tail}`;
}

function combination(language: SlotPhrases): string {
  const words = '(({option}|{answer}|{verdict}|{filler})[,:]?~){0,4}';
  const label = `[(（*]{0,2}${LABEL_CHARACTER}[)）*]{0,3}[번番]?`;
  const next = `~([,、，&+]~({and})?|{and})~(({option}|{answer}|la)~)?${label}`;
  return expand(`${LEAD}${words}${label}(${next}){1,5}~${words}[*_]{0,2}{stop}`, language);
}

// Not the start of a longer word, as the Portuguese "certa" is of "certain".
const CUE = '({option}|{answer}|{verdict})(?![a-z]{2})';

const SOURCES = {
  cue: (language) => expand(CUE, language),
  noun: (language) => inProse(['{option}'], language),
  ordinal: (language) => expand('{ordinal}', language),
  joiner: (language) => expand('^[)）*번番,]{0,4}~{and}(?![a-z]{2})', language),
  opener: (language) => `${LEAD}${expand(language.opener, language)}`,
  above: (language) => wholeOption(language.above, language),
  closing: (language) => wholeOption(language.closing, language),
  // How a combination begins. It is tried first, so that the full pattern is seldom built.
  leadIn: (language) => expand(`${LEAD}({option}|{answer}|{verdict}|{filler})`, language),
  combination,
  slotName: (language) => expand('^(({option}|{answer})~({letter}|{number})|{letter}~{option})$', language),
  mentions: (language) => inProse(language.mentions, language),
  hints: (language) => inProse(language.hints, language),
  optionHints: (language) => inProse([...language.standIns, ...language.optionHints], language),
  explanationHints: (language) => inProse([...language.standIns, ...language.explanationHints], language),
  lettered: (language) => language.lettered,
} satisfies Record<string, (language: SlotPhrases) => string>;

export type PatternName = keyof typeof SOURCES;

/** One language's patterns. */
export type Patterns = (name: PatternName) => Pattern;

const LANGUAGES = SLOT_PHRASES.map((language) => {
  const built: Partial<Record<PatternName, Pattern>> = {};
  const patterns: Patterns = (name) => (built[name] ??= new Pattern(() => SOURCES[name](language)));
  return { script: language.script, patterns };
});

/** The patterns of the languages that the text could be in. */
export function patternsFor(text: string): Patterns[] {
  return LANGUAGES.filter(({ script }) => script.test(text)).map(({ patterns }) => patterns);
}

const inAnyLanguage = (template: (language: SlotPhrases) => string): string =>
  SLOT_PHRASES.map((language) => expand(template(language), language)).join('|');

// How far a label or an ordinal can be from the noun or verdict that makes it a slot.
const REACH = 20;
const LABEL_LIKE =
  /\b(?:[A-Hb-h1-8]\b|a\b(?! (?!is |ist |est? |é )\w))|[Ａ-Ｈａ-ｈ１-８①-⑧アイウエオ]|(?<![А-я])[А-ДСа-дс](?![А-я])/;
const ANY_CUE = new Pattern(() => inAnyLanguage(() => '{option}|{answer}|{verdict}'));

/** The patterns of the languages in which the text may mention a slot. Those patterns are slow to build. */
export function patternsForMentions(text: string): Patterns[] {
  const found = new Set<Patterns>();
  for (const cue of ANY_CUE.all(text)) {
    const near = text.slice(Math.max(0, cue.offset - REACH), cue.offset + cue.text.length + REACH);
    const hasLabel = LABEL_LIKE.test(near);
    for (const patterns of patternsFor(near)) {
      if (patterns('cue').test(near) && (hasLabel || patterns('ordinal').test(near))) found.add(patterns);
    }
  }
  return [...found];
}

const ANY_OPENER = new Pattern(() => `${LEAD}(?:${inAnyLanguage(({ opener }) => opener)})`);

export const mayBeAboveOrClosing = (text: string): boolean => ANY_OPENER.test(text);

// Of two labels, one at least is not the first of its alphabet.
const LATER_LABEL = /\b[B-Hb-h2-8]\b|[Ｂ-Ｈｂ-ｈ２-８②-⑧Б-ДСб-дсイウエオ]/;

export const mayBeCombination = (text: string): boolean => LATER_LABEL.test(text);
