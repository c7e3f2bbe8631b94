import { isBlank } from '../src/language/fold.js';
import { isPlaceholder } from '../src/language/placeholder.js';
import type { Field } from '../src/model/quiz.js';
import { defineRule, foldText, plural, quote } from '../src/plugin.js';
import { repeats } from '../src/util/group-by.js';
import { sample, sampleLesson } from './shared/examples.js';
import { fewOthers } from './shared/places.js';

const example = (secondLesson: string) => ({
  files: {
    'caching/quiz.json': { lesson: 'caching', questions: [sample] },
    'http/quiz.json': { lesson: secondLesson, questions: sampleLesson(['pre']) },
  },
});

export default defineRule<unknown, Field<string>>({
  id: 'no-duplicate-lessons',
  level: 'warning',
  docs: {
    summary: 'Two quizzes have one `lesson`.',
    why: "It is usually a copied file whose `lesson` was not changed, and a site that keeps progress by lesson mixes the two up. A translation shares its source's `lesson`, and passes.",
    bad: example('caching'),
    good: example('http'),
  },
  collect({ quiz: { lesson, translation } }) {
    if (translation || !lesson || isBlank(lesson.value) || isPlaceholder(lesson.value)) return undefined;
    return lesson;
  },
  *check({ files }) {
    for (const group of repeats(files, ({ facts }) => foldText(facts.value))) {
      for (const file of group) {
        yield {
          path: file.path,
          pointer: file.facts.pointer,
          message: `the lesson ${quote(file.facts.value)} is named in ${plural(group.length - 1, 'other file')} too`,
          help: 'give each quiz the name of its own lesson',
          related: fewOthers(group, file).map(({ path, facts }) => ({
            path,
            pointer: facts.pointer,
            message: 'the same lesson',
          })),
        };
      }
    }
  },
});
