import { asksAboutCharacters, hasQuotesOrCode } from '../src/language/characters/exact-text.js';
import { undoMojibake } from '../src/language/characters/mojibake.js';
import { mayHaveStrays, quotesStrays, type Stray, straysIn } from '../src/language/characters/strays.js';
import { isBlank } from '../src/language/fold.js';
import { questionText } from '../src/model/question.js';
import { withhold } from '../src/model/refusal.js';
import { defineRule, type Field, type Finding, foldText, type Option, type Question } from '../src/plugin.js';
import { lazy } from '../src/util/cache.js';
import { repeats } from '../src/util/group-by.js';
import { sample } from './shared/examples.js';
import { findingsOf } from './shared/other-rules.js';
import validMarkup from './valid-markup.js';

const ENCODINGS =
  /mojibake|utf-?8|latin-?1|(?:windows|cp)-?1252|iso-?8859|fffd|replacement char|乱码|亂碼|文字化け|кракозябр/i;

/** A question with these words shows such characters on purpose. */
const SUBJECTS: Record<Stray['kind'], RegExp> = {
  mojibake: ENCODINGS,
  replacement: ENCODINGS,
  control: /control char|escape (?:seq|code)|\bANSI\b|\bbidi|控制字符|制御文字/i,
  'edge-space':
    /white ?space|(?:leading|trailing) (?:space|newline)|(?:strip|trim|pad|just|center)\w{0,5}\(|空格|空白|공백|espacios? en blanco|leerzeichen|пробел/i,
  'zero-width':
    /zero.?width|\bZW(?:SP|N?J)\b|(?:U\+|\\u|0x)(?:200[BCD]|2060|FEFF)|\bBOM\b|byte.order mark|(?:invisible|hidden) (?:unicode|char)|零[宽寬]|不可[见見]字|ゼロ幅|폭 ?없는|제로 ?(?:폭|너비)|너비가? (?:0|없는)|anch(?:o|ura) cero|largura zero|sans chasse|largeur nulle|breitenlos|nullbreit|нулевой ширины/i,
};

const IN_QUOTES = 'in quotes or code, each character may be the point';
const ABOUT_CHARACTERS = 'the question may turn on the exact characters';

function* findingsIn(
  field: Field<string>,
  noun: string,
  isIntended: (stray: Stray) => boolean,
  reasonToKeep?: (stray: Stray) => string | undefined,
): Generator<Finding> {
  const { pointer, value } = field;
  if (isBlank(value)) return;
  const strays = straysIn(value);
  // Trimming also removes invisible characters, so a reason to withhold one fix applies to all.
  const reason = quotesStrays(value)
    ? IN_QUOTES
    : strays.map((stray) => (isIntended(stray) ? ABOUT_CHARACTERS : reasonToKeep?.(stray))).find(Boolean);
  for (const stray of strays) {
    if (isIntended(stray)) continue;
    const finding = { pointer, variant: stray.kind, message: `the ${noun} ${stray.fault}`, help: stray.help };
    if (!stray.repair || isBlank(stray.repair.text)) {
      yield finding;
      continue;
    }
    const { description, safe, text } = stray.repair;
    yield withhold<Finding>(
      { ...finding, fix: { description, safe, edits: [{ op: 'set', pointer, value: text }] } },
      reason,
    );
  }
}

/** The options that only stray characters tell apart. */
function alikeOnceRepaired(options: readonly Option[]): Set<Option> {
  const repaired = ({ value }: Option): string =>
    foldText(undoMojibake(value) ?? value).replace(/[\u200C\u200D]/g, '');
  return new Set(repeats(options, repaired).flat());
}

const needsCheck = (field?: Field<string>): field is Field<string> =>
  field !== undefined && mayHaveStrays(field.value);

function* questionFindings(question: Question): Generator<Finding> {
  const verdicts: Partial<Record<Stray['kind'], boolean>> = {};
  const { stem = '', options: optionTexts, explanation } = questionText(question);
  const wholeText = [stem, ...optionTexts, explanation].join('\n');
  const isIntended = ({ kind }: Stray): boolean => (verdicts[kind] ??= SUBJECTS[kind].test(wholeText));
  const options = question.options?.value ?? [];
  // What one part of the question shows in quotes, another may repeat without them.
  const showsStrays = [stem, ...optionTexts].some(quotesStrays);
  const isExact = showsStrays || asksAboutCharacters(stem);
  if (needsCheck(question.question))
    yield* findingsIn(question.question, 'question', isIntended, () =>
      isExact ? ABOUT_CHARACTERS : undefined,
    );

  const alike = alikeOnceRepaired(options);
  // An option may be what the question's code gives.
  const hasExactOptions = isExact || hasQuotesOrCode(stem);
  for (const option of options.filter(needsCheck)) {
    yield* findingsIn(option, 'option', isIntended, ({ kind }) => {
      if (alike.has(option)) return 'nothing else tells this option from another';
      if (kind === 'edge-space' && hasQuotesOrCode(option.value)) return IN_QUOTES;
      return hasExactOptions ? ABOUT_CHARACTERS : undefined;
    });
  }
  if (needsCheck(question.explanation))
    yield* findingsIn(question.explanation, 'explanation', isIntended, ({ kind }) =>
      showsStrays && kind !== 'edge-space' ? ABOUT_CHARACTERS : undefined,
    );
}

export default defineRule({
  id: 'no-stray-characters',
  level: 'warning',
  docs: {
    summary: 'Text holds invisible, garbled or left-over characters.',
    why: 'Zero-width spaces, control characters, U+FFFD, mojibake (`cafÃ©`) and white space at either end come from pasting and from wrong encodings. Text garbled through Windows-1251, GBK, Shift JIS or Mac Roman is found too, but has no fix. Joiners in Persian, Indic scripts and emoji are text, as are zero-width spaces in Thai or Khmer, and a question about such characters may show them. Removing a zero-width space is a safe fix; trimming and undoing mojibake are unsafe ones. There is no fix inside quotes or code, in a question about characters or output, in the options of a question that has quotes or code, or where it would make two options equal.',
    bad: [{ ...sample, explanation: 'The cache drops the entry thatâ€™s least recently used.' }],
    good: [{ ...sample, explanation: 'The cache drops the entry that’s least recently used.' }],
  },
  *check(context) {
    const { quiz } = context;
    // `valid-markup` names the LaTeX command behind such a character, and restores it.
    const lostLatex = lazy(
      () =>
        new Set(
          findingsOf(validMarkup, context).flatMap(({ variant, pointer }) =>
            variant === 'latex' ? pointer : [],
          ),
        ),
    );
    const isLostLatex = ({ variant, pointer }: Finding): boolean =>
      (variant === 'control' || variant === 'edge-space') && lostLatex().has(pointer);
    if (needsCheck(quiz.lesson)) yield* findingsIn(quiz.lesson, 'lesson name', () => false);
    if (needsCheck(quiz.title)) yield* findingsIn(quiz.title, 'title', () => false);
    for (const question of quiz.questions) {
      const { question: stem, options, explanation } = question;
      if (needsCheck(stem) || options?.value.some(needsCheck) || needsCheck(explanation))
        yield* [...questionFindings(question)].filter((finding) => !isLostLatex(finding));
    }
  },
});
