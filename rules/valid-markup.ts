import { codeSpans } from '../src/language/markup/code-spans.js';
import { eatenLatex } from '../src/language/markup/eaten-latex.js';
import type { Pattern } from '../src/language/words/pattern.js';
import { phrases } from '../src/language/words/phrases.js';
import { questionText } from '../src/model/question.js';
import { withhold } from '../src/model/refusal.js';
import { defineRule, type Field, type Finding, type Question, quote } from '../src/plugin.js';
import { firstFew } from '../src/util/phrase.js';
import { example } from './shared/examples.js';

const ABOUT_BACKTICKS = phrases([
  'back.?(?:tick|quote)|grave|template (?:literal|string)|markdown|code (?:fence|span)|fenced|powershell',
  '反引[号號]|バック(?:クォート|ティック)|テンプレート(?:リテラル|文字列)|백틱|템플릿 리터럴|comillas? invertida|crase|обратн\\S+ (?:кавыч|апостроф)',
]);
const ABOUT_ESCAPES = phrases([
  '<escap(?:e (?:seq|char|code)|ing|ed)|backslash|<json>|control char|转义|轉義|反斜|エスケープ|バックスラッシュ|이스케이프|백슬래시|экранир',
]);

function isAbout(subject: Pattern, question: Question): boolean {
  const { stem = '', options, explanation = '' } = questionText(question);
  return [stem, explanation, ...options].some((text) => subject.test(text));
}

function unclosedCode(
  { pointer, value }: Field<string>,
  noun: string,
  question: Question,
): Finding | undefined {
  const { unclosed, spans } = codeSpans(value);
  // An option of a few symbols is a character that the question asks about.
  if (!unclosed || !/[\p{L}\p{N}]/u.test(value)) return undefined;
  const { start, end } = unclosed;
  const mark = value.slice(start, end);
  const isFence = mark.length >= 3;
  const [before, after] = [value.charAt(start - 1), value.charAt(end)];
  const isQuoted = ['""', "''", '()', '“”', '「」', '（）'].includes(before + after);
  const opensBlock = isFence && /^[\w+#-]*\r?\n\s*\S/.test(value.slice(end, end + 80));
  // "MySQL puts ` around names": a backtick that opens or closes code touches it.
  const standsAlone = !isFence && before + after === '  ';
  if (isQuoted || standsAlone || (!opensBlock && isAbout(ABOUT_BACKTICKS, question))) return undefined;
  // With one backtick missing, the others pair up wrongly, so the last one need not be the fault.
  const place = spans.length > 1 && !isFence ? '' : `: ${quote(value.slice(Math.max(0, start - 12)), 36)}`;
  return {
    pointer,
    variant: 'code',
    message: `the ${noun} has ${isFence ? 'a code fence that is never closed' : 'a backtick with no partner'}${place}`,
    help: isFence
      ? `end the code with ${mark} on a line of its own`
      : 'put a backtick at both ends of the code',
  };
}

function lostBackslash(
  { pointer, value }: Field<string>,
  noun: string,
  question: Question,
): Finding | undefined {
  const eaten = eatenLatex(value);
  if (!eaten) return undefined;
  const { commands, restored, isCertain } = eaten;
  const [first = ''] = commands;
  const finding: Finding = {
    pointer,
    variant: 'latex',
    message: `the ${noun} has lost the LaTeX ${commands.length === 1 ? 'command' : 'commands'} ${firstFew(commands)}: the file's ${first.slice(0, 2)} is read as an escape`,
    help: `double the backslash: \\${first}`,
    fix: {
      description: 'double the backslash',
      safe: isCertain,
      edits: [{ op: 'set', pointer, value: restored }],
    },
  };
  if (isAbout(ABOUT_ESCAPES, question)) return withhold(finding, 'the question may be about this escape');
  const makesCopy = noun === 'option' && question.options?.value.some((option) => option.value === restored);
  return withhold(finding, makesCopy ? 'it would make two options equal' : undefined);
}

// eslint-disable-next-line no-control-regex
const MAY_HAVE_MARKUP = /[`\x08-\r]/;
const ROOTS = ['1', '2', '4'];

export default defineRule({
  id: 'valid-markup',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'A backtick or a code fence is left open, or an escape has eaten a LaTeX command.',
    why: 'An open backtick shows as it is, and an open fence turns the rest into code. In a JSON string, `\\neq` is a line break and "eq", and `\\frac` a form feed and "rac": the file is valid, and the formula is broken. Doubling the backslash is a safe fix where the text has no other reading: the command is in a formula, and its rest is no word or variable. Otherwise (`\\nu`, `\\to`, no dollar signs) the fix is unsafe. Code is left alone, and a question about backticks may show one. While this rule is on, `no-stray-characters` does not report the same character.',
    bad: example('What is $\frac{4}{2}$?', ROOTS, 1),
    good: example('What is $\\frac{4}{2}$?', ROOTS, 1),
  },
  *check({ quiz }) {
    for (const question of quiz.questions) {
      for (const field of [question.question, ...(question.options?.value ?? []), question.explanation]) {
        if (!field || !MAY_HAVE_MARKUP.test(field.value)) continue;
        const noun =
          field === question.question
            ? 'question'
            : field === question.explanation
              ? 'explanation'
              : 'option';
        for (const find of [unclosedCode, lostBackslash]) {
          const finding = find(field, noun, question);
          if (finding) yield finding;
        }
      }
    }
  },
});
