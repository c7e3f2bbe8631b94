import { surelyDistinct } from '../src/language/fold.js';
import { defineRule, foldText, type Option, quote } from '../src/plugin.js';
import { repeats } from '../src/util/group-by.js';
import { sample } from './shared/examples.js';
import { sortByPreference } from './shared/places.js';

const ABOUT_CASE =
  /(?:upper|lower|title|swap|camel|pascal|letter)[ _-]?case|case[ -](?:in)?sensitiv|casefold|capitali[sz]|\.(?:upper|lower|title)\(|to_?(?:upper|lower)|大小写|[大小][写寫]|[大小]文字|[대소]문자|m[aá]y[uú]scul|mai[uú]scul|majuscul|min[uú]scul|(?:groß|klein)(?:schreib|buchstab)|регистр/i;

// Flags and format codes (-r, %Y), genotypes (AaBb, X^H) and units of data (Mb).
const CASE_MATTERS = /^(?:[-%\\][a-z]{1,4}|(?:([a-z])\1){1,8}|\d{0,6}[kmgt]i?b(?:ps)?)$/i;

// The exact text is the point: what code prints, or how something is written.
const ABOUT_EXACT_TEXT =
  /```|<pre\b|\b(?:output of|(?:is|be|gets?) (?:printed|output|logged|displayed)|(?:code|program|script|snippet|this) (?:print|output|log|display)s?|spell(?:ed|ing|t)?|syntax|keyword|naming|(?:way|how) (?:to|do you|would you) (?:write|name|declare)|(?:correctly|properly) (?:written|named)|written correctly|which (?:line of |piece of )?(?:code|snippet)|(?:valid|recommended|correct|conventional) (?:\w+ )?name)\b/i;
// A code span, a tag, a call, a member, an assignment, or a name such as `onClick` or `my_list`.
const CODE =
  /`|<\/?\w[^<>]{0,80}>|\w\((?!s\))|\w\[|[A-Za-z]{2}\.[A-Za-z]{2}|\w_\w|::|->|[={}\\]|(?:^|\s)[$@#.][A-Za-z]|\b[a-z]{2,}[A-Z]/;
const DECLARATION =
  /^(?:class|interface|struct|enum) \w+ (?:extends|implements) \w|^(?:def|fn|func|const|var) \w/;
// In a sentence that mentions code, the first capital is still only a capital.
const SENTENCE = /^[A-Z][a-z]* (?:[a-z]+ ){2}|^(?:The|An?|It) /;
const PASCAL_CASE = /^[A-Z][a-z]+[A-Z]\w*$/;

function withoutFullStop(text: string): string {
  const hasStop =
    text.endsWith('。') || (text.endsWith('.') && /[\p{L}\p{N})\]"'”]\.$/u.test(text.slice(-3)));
  return hasStop ? text.slice(0, -1) : text;
}

const trimmedText = ({ value }: Option): string => withoutFullStop(foldText(value));

function withoutMeaninglessCase(option: Option): string {
  const text = trimmedText(option);
  if (text.length === 1 || PASCAL_CASE.test(text) || DECLARATION.test(text)) return text;
  if (CODE.test(text)) return SENTENCE.test(text) ? text.charAt(0).toLowerCase() + text.slice(1) : text;
  return text.replace(/[^\s*`,;/()]+/g, (word) => (CASE_MATTERS.test(word) ? word : word.toLowerCase()));
}

function difference(a: Option, b: Option): string {
  if (trimmedText(a) === trimmedText(b)) return 'a final full stop';
  const sameStop = foldText(a.value).toLowerCase() === foldText(b.value).toLowerCase();
  return sameStop ? 'letter case' : 'letter case and a final full stop';
}

export default defineRule({
  id: 'no-similar-options',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'Two options differ only in letter case or a final full stop.',
    why: 'They are most often one option written twice. Case passes where it is plainly the point: in code (`onClick`, `onclick`), in a question about upper and lower case, spelling or what a program prints, and in single letters, flags (`-r`, `-R`), genotypes (`Aa`, `aa`) and units of data (`Mb`, `MB`). Elsewhere it is sometimes meant too (`True`, `TRUE`), which is why this is a warning.',
    bad: [
      {
        ...sample,
        options: ['The least recently used', 'The most recently added', 'the least recently used.'],
      },
    ],
    good: [sample],
  },
  *check({ quiz }) {
    for (const { question, options, answer } of quiz.questions) {
      if (!options || surelyDistinct(options.value)) continue;
      const alike = repeats(options.value, (option) => trimmedText(option).toLowerCase());
      if (alike.length === 0) continue;
      const stem = question?.value ?? '';
      const keyOf =
        ABOUT_CASE.test(stem) || ABOUT_EXACT_TEXT.test(stem) ? trimmedText : withoutMeaninglessCase;
      for (const group of repeats(alike.flat(), keyOf)) {
        const [first, ...others] = sortByPreference(group, answer);
        // Exact copies are for `no-duplicate-options`.
        const text = foldText(first.value);
        const similar = others.find(({ value }) => foldText(value) !== text);
        if (!similar) continue;
        yield {
          pointer: similar.pointer,
          message: `${quote(similar.value)} differs from ${quote(first.value)} only in ${difference(first, similar)}`,
          help: 'replace one of them, unless that difference is what the question tests',
          related: [{ pointer: first.pointer, message: 'the similar option' }],
        };
      }
    }
  },
});
