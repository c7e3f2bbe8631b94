import { LETTER, NUMBER, WORD } from './slot-labels.js';
import { SLOT_PHRASES, type SlotPhrases } from './slot-phrases.js';

const OPEN = '[(（[「«"“*]{0,2}';
const CLOSE = '[)）\\]」»"”*]{0,2}';
const WORD_EDGE = `(?:(?<!${WORD})|(?!${WORD}))`;
const PUNCTUATION = '[.,;:!?(—–。，；：！、（]';

/** Turns an entry of the table into the source of a regular expression. The only captures are labels. */
function expand(template: string, language: SlotPhrases): string {
  const placeholders: Record<string, () => string> = {
    letter: () => `(?:${OPEN}(${LETTER})${CLOSE})`,
    number: () => `(?:${OPEN}(${NUMBER})${CLOSE})`,
    start: () => `(?<=^|${PUNCTUATION}\\s{0,2}|\\n)`,
    stop: () => `(?=\\s?(?:$|${PUNCTUATION}|-\\s|${expand(language.because, language)}${WORD_EDGE}))`,
  };
  const source = template.replace(/\{([a-z]+)\}|\((?!\?)|[ ~]/g, (token, name?: string) => {
    if (name) return placeholders[name]?.() ?? expand(language[name as 'option'], language);
    return token === '(' ? '(?:' : token === '~' ? '\\s?' : '\\s';
  });
  return `(?:${source})`;
}

const anyOf = (templates: readonly string[], language: SlotPhrases): string =>
  expand(templates.join('|'), language);

const inProse = (templates: readonly string[], language: SlotPhrases): RegExp =>
  new RegExp(`${WORD_EDGE}${anyOf(templates, language)}${WORD_EDGE}`, 'gi');

/** The phrase opens the option, and only words such as "are correct" come before the end of the clause. */
function wholeOption(templates: readonly string[], language: SlotPhrases): RegExp {
  const tail = expand('(~({option}|{answer}|{verdict}|{filler}|statements?)){0,4}[*_]{0,2}{stop}', language);
  return new RegExp(`^[\\s*_]{0,3}${anyOf(templates, language)}${tail}`, 'i');
}

function combination(language: SlotPhrases): RegExp {
  const words = '(({option}|{answer}|{verdict}|{filler})[,:]?~){0,4}';
  const label = '({letter}|{number})(번|番)?';
  const next = `~([,、，&+]~({and})?|{and})~(({option}|{answer}|la)~)?${label}`;
  return new RegExp(
    expand(`^[\\s*_]{0,3}${words}${label}(${next}){1,5}~${words}[*_]{0,2}{stop}`, language),
    'i',
  );
}

const BUILDERS = {
  cue: (language) => new RegExp(expand('{option}|{answer}|{verdict}', language), 'i'),
  noun: (language) => inProse(['{option}'], language),
  and: (language) => inProse(['{and}'], language),
  above: (language) => wholeOption(language.above, language),
  closing: (language) => wholeOption(language.closing, language),
  combination,
  slotName: (language) =>
    new RegExp(expand('^(({option}|{answer})~({letter}|{number})|{letter}~{option})$', language), 'i'),
  mentions: (language) => inProse(language.mentions, language),
  hints: (language) => inProse(language.hints, language),
  optionHints: (language) => inProse(language.optionHints, language),
  lettered: (language) => new RegExp(language.lettered, 'i'),
} satisfies Record<string, (language: SlotPhrases) => RegExp>;

export type PatternName = keyof typeof BUILDERS;

/** One language's patterns. Each is built when first asked for: most runs need few of them. */
export type Patterns = (name: PatternName) => RegExp;

const LANGUAGES = SLOT_PHRASES.map((language) => {
  const built: Partial<Record<PatternName, RegExp>> = {};
  const patterns: Patterns = (name) => (built[name] ??= BUILDERS[name](language));
  return { script: language.script, patterns };
});

/** The patterns of the languages that the text could be in. */
export function patternsFor(text: string): Patterns[] {
  return LANGUAGES.filter(({ script }) => script.test(text)).map(({ patterns }) => patterns);
}

/** One quick test for all languages, to run before theirs. */
function gate(source: () => string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(source(), 'i')).test(text);
}

const inAnyLanguage = (template: (language: SlotPhrases) => string): string =>
  SLOT_PHRASES.map((language) => expand(template(language), language)).join('|');

export const mayMentionSlot = gate(() => inAnyLanguage(() => '{option}|{answer}|{verdict}'));

export const mayBeAboveOrClosing = gate(
  () => `^[\\s*_]{0,3}(?:${inAnyLanguage(({ above, closing }) => [...above, ...closing].join('|'))})`,
);

export const mayBeCombination = gate(() => {
  const label = `(?:${LETTER}|${NUMBER})`;
  return `^[^]{0,40}?${label}[^]{1,24}?${label}`;
});
