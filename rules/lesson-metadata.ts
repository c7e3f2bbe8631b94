import { isBlank } from '../src/language/fold.js';
import { isPlaceholder } from '../src/language/placeholder.js';
import { lessonPathOf } from '../src/model/translation.js';
import { closestWord, defineRule, type Finding, foldText, type Quiz, quote } from '../src/plugin.js';
import { sample } from './shared/examples.js';

/** The folder that names the lesson. A translation may be kept elsewhere, so it goes by its source. */
function lessonFolder(quiz: Quiz): string | undefined {
  const { path, folder, translation } = quiz;
  const [name, parent] = lessonPathOf(quiz).split('/').reverse();
  if (name?.replace(/\.[^.]*$/, '') !== 'quiz') return undefined;
  if (!translation) return folder;
  if (parent === undefined) return path.includes('/') ? undefined : folder;
  return parent === '..' ? undefined : parent;
}

function missing(quiz: Quiz, key: 'lesson' | 'title', example: string): Finding | undefined {
  const field = quiz[key];
  if (field) {
    if (!isBlank(field.value)) return undefined;
    return { pointer: field.pointer, variant: key, message: `"${key}" is blank`, help: `write ${example}` };
  }
  // `schema` reports a mistyped key, and `no-unknown-keys` a misspelt one.
  if (quiz.mistyped.includes(key) || quiz.extra.some((extra) => closestWord(extra.key, [key])))
    return undefined;
  const wrap = quiz.pointer === '' ? 'wrap the list as { "questions": […] }, and ' : '';
  return {
    pointer: '',
    variant: key,
    message: `the quiz has no "${key}"`,
    help: `${wrap}add "${key}" with ${example}`,
  };
}

function wrongLesson({ lesson }: Quiz, folder: string | undefined): Finding | undefined {
  if (!lesson || !folder || isPlaceholder(lesson.value) || foldText(lesson.value) === foldText(folder))
    return undefined;
  return {
    pointer: lesson.pointer,
    variant: 'folder',
    message: `"lesson" is ${quote(lesson.value, 80)}, but the lesson's folder is ${quote(folder, 80)}`,
    help: "write the folder's name, unless the file is in the wrong folder",
  };
}

export default defineRule({
  id: 'lesson-metadata',
  level: 'error',
  traits: { needs: 'metadata' },
  docs: {
    summary: '`lesson` or `title` is missing, or `lesson` is not the name of the folder.',
    why: 'They say which lesson a quiz belongs to, and a `lesson` that differs from its folder is the mark of a copied or moved file. The folder is checked only for a file named `quiz`, such as `quiz.json`, and its translations.',
    bad: { files: { '03-caching/quiz.json': { lesson: '02-http', title: 'Caching', questions: [sample] } } },
    good: {
      files: { '03-caching/quiz.json': { lesson: '03-caching', title: 'Caching', questions: [sample] } },
    },
  },
  check({ quiz }) {
    const folder = lessonFolder(quiz);
    const name = folder ? `the name of the folder, ${quote(folder, 80)}` : "the lesson's name";
    return [
      missing(quiz, 'lesson', name) ?? wrongLesson(quiz, folder),
      missing(quiz, 'title', "the lesson's title"),
    ].filter((finding) => finding !== undefined);
  },
});
