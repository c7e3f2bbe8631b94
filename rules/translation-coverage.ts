import { normalLanguageCode } from '../src/language/language-code.js';
import { defineRule, plural, quote } from '../src/plugin.js';
import { getOrAdd } from '../src/util/cache.js';
import { sample } from './shared/examples.js';
import { atQuestionList } from './shared/places.js';

interface Options {
  readonly languages: readonly string[];
}

/** One translated lesson is a trial, and no habit of the course. */
const MIN_LESSONS = 2;

const lessons = (...paths: string[]) => ({
  files: Object.fromEntries(paths.map((path) => [path, [sample]])),
});
const TRANSLATED = ['a/quiz.json', 'a/quiz.fr.json', 'b/quiz.json', 'b/quiz.fr.json'];

export default defineRule<Options, { readonly pointer: string }>({
  id: 'translation-coverage',
  level: 'warning',
  category: 'style',
  docs: {
    summary: 'A lesson lacks a translation that most lessons have, or that `languages` names.',
    why: 'Learners of that language get no quiz, or one that they may not be able to read. The finding is in the source, once for each missing language. A translation that is broken still counts as there.',
    bad: lessons(...TRANSLATED, 'c/quiz.json'),
    good: lessons(...TRANSLATED),
  },
  options: {
    languages: {
      type: 'array',
      items: { type: 'string', pattern: '^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4}){0,2}$' },
      default: [],
      description:
        'The languages that every lesson must be translated into. With none, those that over half of the lessons have.',
    },
  },
  collect: ({ quiz }) => (quiz.translation ? undefined : { pointer: quiz.pointer }),
  *check({ files, allFiles = [] }) {
    const sources = new Set(files.map(({ path }) => path));
    const translated = new Map<string, Set<string>>();
    for (const { translation } of allFiles)
      if (translation && sources.has(translation.source))
        getOrAdd(translated, normalLanguageCode(translation.language), () => new Set()).add(
          translation.source,
        );
    const usual = [...translated].flatMap(([language, { size }]) =>
      size >= MIN_LESSONS && size * 2 > files.length ? language : [],
    );
    for (const { path, facts, options } of files) {
      const named = [...new Set(options.languages.map(normalLanguageCode))];
      for (const language of named.length > 0 ? named : usual) {
        const having = translated.get(language);
        if (having?.has(path)) continue;
        const reason =
          named.length > 0
            ? 'the option "languages" asks for'
            : `${having?.size} of ${plural(files.length, 'lesson')} have`;
        yield {
          path,
          ...atQuestionList(facts),
          variant: language,
          message: `the lesson has no ${quote(language)} translation, which ${reason}`,
          help: 'add the translation',
          causes: [''],
        };
      }
    }
  },
});
