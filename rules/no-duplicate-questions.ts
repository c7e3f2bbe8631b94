import { copyKey } from '../src/language/copies.js';
import { normalLanguageCode } from '../src/language/language-code.js';
import { isPlaceholder } from '../src/language/placeholder.js';
import { childPointer } from '../src/model/pointer.js';
import { questionText } from '../src/model/question.js';
import { defineRule, hashText, plural, type ProjectFinding, type Question } from '../src/plugin.js';
import { groupCopies, NOT_COMPARED } from './shared/copies.js';
import { sample, sampleLesson } from './shared/examples.js';
import { fewOthers } from './shared/places.js';

interface Facts {
  readonly pointer: string;
  /** One for each question. */
  readonly hashes: readonly number[];
}

type Copy = Pick<ProjectFinding, 'path' | 'pointer'>;

function hashOf(question: Question, language: string): number {
  const { question: stem, answers } = question;
  if (!stem || answers.length === 0 || isPlaceholder(stem.value)) return NOT_COMPARED;
  const keys = answers.map(({ index }) => copyKey(questionText(question), index));
  return hashText(`${language} ${keys.sort().join('\n')}`);
}

function* findingsFor(copies: readonly Copy[]): Generator<ProjectFinding> {
  const otherFiles = new Set(copies.map(({ path }) => path)).size - 1;
  const times = copies.length === 2 ? 'twice' : plural(copies.length, 'time');
  const where = otherFiles === 0 ? `${times} in this file` : `in ${plural(otherFiles, 'other file')} too`;
  // Copies in one file get one finding. Copies in several files get one each.
  for (const copy of otherFiles === 0 ? copies.slice(1, 2) : copies) {
    yield {
      ...copy,
      message: `this question is asked ${where}, with the same answer`,
      help: 'keep one, and ask something else in place of the rest',
      causes: otherFiles === 0 ? copies.map(({ pointer }) => pointer) : undefined,
      related: fewOthers(copies, copy).map((other) => ({ ...other, message: 'the same question' })),
    };
  }
}

export default defineRule<unknown, Facts>({
  id: 'no-duplicate-questions',
  level: 'warning',
  docs: {
    summary: 'The same question is asked twice, in a file or across the project.',
    why: 'It is usually a quiz that was copied as a template and not rewritten. Questions are the same when their text and their answer are, whatever the distractors. Files are compared within one language, so a translation is no copy of its source.',
    bad: { files: { 'caching/quiz.json': [sample], 'http/quiz.json': [sample] } },
    good: { files: { 'caching/quiz.json': [sample], 'http/quiz.json': sampleLesson(['pre']) } },
  },
  collect({ quiz }) {
    const language = normalLanguageCode(quiz.translation?.language ?? '');
    return { pointer: quiz.pointer, hashes: quiz.questions.map((question) => hashOf(question, language)) };
  },
  *check({ files }) {
    const groups = groupCopies(files, ({ path, facts }, index) => ({
      path,
      pointer: childPointer(facts.pointer, index, 'question'),
    }));
    for (const copies of groups) yield* findingsFor(copies);
  },
});
