import { describeAnswer, describeSlots } from '../src/model/answer-wording.js';
import { pairingOf } from '../src/model/pairing.js';
import { partPointer, partsOf } from '../src/model/parts.js';
import { childPointer } from '../src/model/pointer.js';
import type { QuizFormat } from '../src/model/quiz.js';
import {
  type CollectedFile,
  defineRule,
  plural,
  type ProjectFinding,
  quote,
  type Stage,
} from '../src/plugin.js';
import { sample } from './shared/examples.js';
import { atQuestionList } from './shared/places.js';

/** What a question and its translation must share. A part that is broken is absent, and not compared. */
interface Shape {
  readonly id?: string | number;
  readonly stage?: Stage;
  readonly optionCount?: number;
  /** The indexes of the answers. */
  readonly correct?: readonly number[];
}

interface Facts {
  readonly pointer: string;
  readonly shapes: readonly Shape[];
  /** How many questions each quiz of the file has. */
  readonly sizes: readonly number[];
  readonly format?: QuizFormat;
}

type File = CollectedFile<unknown, Facts>;

interface Difference {
  readonly key: 'stage' | 'options' | 'correct';
  readonly message: string;
  readonly help: string;
}

const differ = (a: unknown, b: unknown): boolean => a !== undefined && b !== undefined && a !== b;

function* differences(source: Shape, translation: Shape, format?: QuizFormat): Generator<Difference> {
  if (differ(source.stage, translation.stage)) {
    yield {
      key: 'stage',
      message: `the stage is "${translation.stage}", but "${source.stage}" in the source`,
      help: "check that this is the same question, and give it the source's stage",
    };
  }
  if (differ(source.optionCount, translation.optionCount)) {
    yield {
      key: 'options',
      message: `the question has ${plural(translation.optionCount ?? 0, 'option')}, but ${source.optionCount} in the source`,
      help: "translate the source's options again, in their order",
    };
    return;
  }
  const [theirs, own] = [source.correct, translation.correct];
  if (!theirs || !own) return;
  if (format?.lacks.includes('option-order')) {
    if (own.length === theirs.length) return;
    const message = `the question has ${plural(own.length, 'answer')}, but ${theirs.length} in the source`;
    yield { key: 'correct', message, help: 'check which options are right' };
  } else if (own.join() !== theirs.join()) {
    yield {
      key: 'correct',
      message: `${describeAnswer(format, own)}, but ${describeSlots(format, theirs)} in the source`,
      help: `don't just copy the number: the options may be in an older order. Put them in the source's order, then check which is right. If the source was only reordered, "--since <a commit before that> --fix" does it`,
    };
  }
}

const idsOf = ({ facts }: File): Shape['id'][] => facts.shapes.map(({ id }) => id);
const pointerTo = ({ facts }: File, ...keys: (string | number)[]): string =>
  childPointer(facts.pointer, ...keys);

function otherQuestions(
  source: File,
  translation: File,
  message: string,
  unpaired: readonly number[],
): ProjectFinding {
  return {
    path: translation.path,
    ...atQuestionList(translation.facts),
    variant: 'questions',
    message,
    help: 'translate the questions that the source has gained, and remove those that it has lost',
    related: [{ path: source.path, pointer: source.facts.pointer, message: "the source's questions" }],
    // The file itself is a cause, so that a baseline still accepts it once questions are only missing.
    causes: ['', ...unpaired.map((index) => pointerTo(translation, index))],
  };
}

/** In a file of several quizzes, a missing question concerns only its own quiz. */
function* compareParts(
  source: File,
  translation: File,
  unpaired: readonly number[],
): Generator<ProjectFinding> {
  const strays = new Set(unpaired);
  let end = 0;
  for (const [part, size] of translation.facts.sizes.entries()) {
    const expected = source.facts.sizes[part];
    const offset = (end += size) - size;
    const own = Array.from({ length: size }, (_, at) => offset + at).filter((index) => strays.has(index));
    if (size === expected && own.length === 0) continue;
    const message =
      size === expected
        ? "this quiz has a question whose id is not in the source's"
        : `this quiz has ${plural(size, 'question')}, but ${expected} in the source`;
    const pointer = partPointer(part);
    const related = [{ path: source.path, pointer, message: "the source's questions" }];
    yield { ...otherQuestions(source, translation, message, own), pointer, related };
  }
}

function* compare(source: File, translation: File): Generator<ProjectFinding> {
  const { sizes, format } = translation.facts;
  const [sourceIds, ids] = [idsOf(source), idsOf(translation)];
  if (sizes.length !== source.facts.sizes.length) {
    const message = `the translation has ${plural(sizes.length, 'quiz', 'quizzes')}, but its source has ${source.facts.sizes.length}`;
    yield otherQuestions(source, translation, message, []);
    return;
  }
  const { pairs, isById: byId } = pairingOf(sourceIds, ids);
  const paired = new Set(pairs);
  const unpaired = byId ? [...ids.keys()].filter((index) => !paired.has(index)) : [];
  if (sizes.length > 1) {
    yield* compareParts(source, translation, unpaired);
    if (!byId) return;
  } else if (ids.length !== sourceIds.length) {
    const message = `the translation has ${plural(ids.length, 'question')}, but its source has ${sourceIds.length}`;
    yield otherQuestions(source, translation, message, unpaired);
    // After a missing question, pairing by position would compare the wrong questions.
    if (!byId) return;
  } else if (unpaired[0] !== undefined) {
    const message = `the translation has a question with the id ${quote(String(ids[unpaired[0]]))}, but its source has none`;
    yield otherQuestions(source, translation, message, unpaired);
  }
  for (const [index, shape] of source.facts.shapes.entries()) {
    const pair = pairs[index];
    if (pair === undefined) continue;
    for (const { key, message, help } of differences(shape, translation.facts.shapes[pair] ?? {}, format)) {
      yield {
        path: translation.path,
        pointer: pointerTo(translation, pair, key),
        atKey: key === 'options',
        variant: key,
        message,
        help,
        related: [{ path: source.path, pointer: pointerTo(source, index, key), message: 'in the source' }],
      };
    }
  }
}

const example = (options: readonly string[], correct: number) => ({
  files: {
    'quiz.json': [sample],
    'quiz.zh.json': [
      {
        stage: 'pre',
        question: 'LRU 缓存满了以后会淘汰哪个条目？',
        options,
        correct,
        explanation: 'LRU 即最近最少使用。',
      },
    ],
  },
});

export default defineRule<unknown, Facts>({
  id: 'translation-parity',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: "A translation's question count, stages, option counts or `correct` differ from its source's.",
    why: "The source was edited or shuffled, and the translation was left behind. Questions pair by `id` where both files have ids, else by position. Where the options are in an older order, copying the index would make a wrong option the answer. So there is a fix only with `--since`, which shows how the source's options moved.",
    bad: example(['最近添加的', '最久未用的', '体积最大的'], 1),
    good: example(['最久未用的', '最近添加的', '体积最大的'], 0),
  },
  traits: { followsSource: true, orderKey: 'correct' },
  collect: ({ quiz }) => ({
    pointer: quiz.pointer,
    sizes: partsOf(quiz).map(({ questions }) => questions.length),
    format: quiz.format,
    shapes: quiz.questions.map(({ id, pairingId, stage, options, answers }) => ({
      id: pairingId ?? id?.value,
      stage: stage?.value,
      optionCount: options?.value.length,
      correct: answers.length > 0 ? answers.map(({ index }) => index) : undefined,
    })),
  }),
  *check({ files }) {
    const byPath = new Map(files.map((file) => [file.path, file]));
    for (const file of files) {
      const source = file.translation && byPath.get(file.translation.source);
      if (source) yield* compare(source, file);
    }
  },
});
