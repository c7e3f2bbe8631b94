import { normalLanguageCode } from '../src/language/language-code.js';
import { dependsOnLesson } from '../src/language/material.js';
import { isPlaceholder } from '../src/language/placeholder.js';
import { refersToOptions } from '../src/language/slots/options.js';
import { unlabelled } from '../src/language/slots/typed-labels.js';
import { childPointer } from '../src/model/pointer.js';
import { questionText } from '../src/model/question.js';
import {
  defineRule,
  foldText,
  hashText,
  type ProjectFinding,
  type Question,
  type Quiz,
} from '../src/plugin.js';
import { groupBy } from '../src/util/group-by.js';
import { groupCopies, NOT_COMPARED } from './shared/copies.js';
import { sample } from './shared/examples.js';
import { materialFields } from './shared/material.js';
import { MAX_RELATED } from './shared/places.js';

/** Each list has an entry for each question. */
interface Facts {
  readonly pointer: string;
  /** Of the stem and the options. */
  readonly hashes: readonly number[];
  /** Which options are right, by their rank in sorted order, so that the order in the file doesn't count. */
  readonly keys: readonly string[];
  /** The slot of the first right option. */
  readonly slots: readonly number[];
}

interface Copy {
  readonly path: string;
  readonly pointer: string;
  readonly key: string;
  readonly slot: number;
}

function summarize(question: Question, quiz: Quiz): { hash: number; key: string } {
  const text = questionText(question);
  const { stem, options: written } = text;
  if (!stem || question.answers.length === 0 || isPlaceholder(stem)) return { hash: NOT_COMPARED, key: '' };
  const options = unlabelled(written, stem).map(foldText);
  const sorted = options.toSorted();
  // "Both A and B" means something else in another order.
  const namesSlots = question.answers.some(
    ({ index, value }) => /\b[A-H1-8]\b/.test(value) && refersToOptions(text, index),
  );
  const material = [...materialFields(question.extra), ...materialFields(quiz.extra)].map(
    ({ value }) => value,
  );
  const scope = dependsOnLesson(stem) ? quiz.path : normalLanguageCode(quiz.translation?.language ?? '');
  const parts = [scope, material.length > 0 ? JSON.stringify(material) : '', foldText(stem)];
  const ranks = question.answers.map(({ index }) => sorted.indexOf(options[index] ?? ''));
  return {
    hash: hashText([...parts, ...(namesSlots ? options : sorted)].join('\0')),
    key: ranks.sort().join(),
  };
}

function* findingsFor(copies: readonly Copy[]): Generator<ProjectFinding> {
  const firstOfEachKey = [...groupBy(copies, ({ key }) => key).values()].flatMap((group) =>
    group.slice(0, 1),
  );
  if (firstOfEachKey.length < 2) return;
  const isOneFile = copies.every(({ path }) => path === copies[0]?.path);
  // Either key may be the wrong one, so each file gets a finding. In one file, one finding shows both.
  for (const { path, pointer, key } of isOneFile ? firstOfEachKey.slice(1) : copies) {
    const others = firstOfEachKey.slice(0, MAX_RELATED + 1).filter((other) => other.key !== key);
    const where = others.every((other) => other.path === path) ? 'this file' : 'another file';
    yield {
      path,
      pointer: childPointer(pointer, 'correct'),
      message: `${where} has the same question and options, with another answer marked right`,
      help: 'correct the key that is wrong, or reword one question so that they differ',
      related: others.slice(0, MAX_RELATED).map((other) => ({
        path: other.path,
        pointer: childPointer(other.pointer, 'options', other.slot),
        message: 'the answer there',
      })),
    };
  }
}

export default defineRule<unknown, Facts>({
  id: 'no-conflicting-keys',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'One question with the same options is keyed in two ways, in a file or across the project.',
    why: 'One of the keys is wrong. The order of the options and their typed labels don\'t count. Files are compared within one language. Questions differ if a key such as `code` or `image` does, and one that speaks of "this lesson" or "the code above" is compared only within its file.',
    bad: { files: { 'caching/quiz.json': [sample], 'review/quiz.json': [{ ...sample, correct: 1 }] } },
    good: {
      files: {
        'caching/quiz.json': [sample],
        'review/quiz.json': [{ ...sample, options: sample.options.toReversed(), correct: 2 }],
      },
    },
  },
  collect({ quiz }) {
    const summaries = quiz.questions.map((question) => summarize(question, quiz));
    return {
      pointer: quiz.pointer,
      hashes: summaries.map(({ hash }) => hash),
      keys: summaries.map(({ key }) => key),
      slots: quiz.questions.map(({ answers }) => answers[0]?.index ?? 0),
    };
  },
  *check({ files }) {
    const groups = groupCopies(files, ({ path, facts }, index) => ({
      path,
      pointer: childPointer(facts.pointer, index),
      key: facts.keys[index] ?? '',
      slot: facts.slots[index] ?? 0,
    }));
    for (const copies of groups) yield* findingsFor(copies);
  },
});
