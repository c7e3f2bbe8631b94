import {
  courseStrategies,
  excessOf,
  isClear,
  leaningLessons,
  type LessonScores,
  lessonsToBlame,
  questionsWon,
  scoreLesson,
  scoreTogether,
} from '../src/guess/course.js';
import { chooseFolders } from '../src/guess/folders.js';
import type { CueStrategy } from '../src/guess/winning-cues.js';
import { normalLanguageCode } from '../src/language/language-code.js';
import { type CollectedFile, defineRule, plural, type ProjectFinding } from '../src/plugin.js';
import { groupBy } from '../src/util/group-by.js';
import { firstFew, printable } from '../src/util/phrase.js';
import { sampleLesson, USUAL_STAGES } from './shared/examples.js';
import { atQuestionList, MAX_RELATED } from './shared/places.js';

type Lesson = CollectedFile<unknown, LessonScores & { readonly pointer: string }>;

/** Where one strategy clearly beats chance, in one language. */
interface GiveAway {
  readonly strategy: CueStrategy;
  readonly language: string;
  readonly lessons: readonly Lesson[];
  readonly blamed: readonly Lesson[];
  /** The parts that hold them. Absent where it is the whole project. */
  readonly parts?: readonly string[];
  readonly hasAccepted: boolean;
}

const byLanguage = (files: readonly Lesson[]): Map<string, Lesson[]> =>
  groupBy(files, ({ translation }) => normalLanguageCode(translation?.language ?? ''));

function partsOf(lessons: readonly Lesson[]): Map<string, Lesson[]> {
  const inputs = lessons.map((quiz) => ({ file: quiz.path, quiz }));
  const folders = chooseFolders(inputs);
  const parts = groupBy(inputs, (input) => folders.get(input) ?? '.');
  return new Map([...parts].map(([name, part]) => [name, part.map(({ quiz }) => quiz)]));
}

const areSelected = (lessons: readonly Lesson[]): boolean =>
  !lessons.some(({ isUnselected }) => isUnselected);

function* giveAwaysIn(language: string, all: readonly Lesson[]): Generator<GiveAway> {
  const parts = partsOf(all);
  const selected = [...parts].filter(([, part]) => part.length > 1 && areSelected(part));
  const isWhole = areSelected(all);
  if (!isWhole && selected.length === 0) return;
  for (const strategy of courseStrategies()) {
    const { id } = strategy;
    const open = (lessons: readonly Lesson[]): Lesson[] =>
      lessons.filter(({ accepted }) => !accepted?.includes(id));
    const clear = selected.filter(([, part]) => isClear(open(part), id, parts.size));
    const inParts = new Set(clear.flatMap(([, part]) => part));
    const rest = all.filter((lesson) => !inParts.has(lesson));
    const isEverywhere = isWhole && (rest.length === 0 || isClear(open(rest), id, 1));
    if (!isEverywhere && clear.length === 0) continue;
    const groups = [...clear.map(([, part]) => part), isEverywhere ? rest : []];
    const blamed = groups.flatMap((group) => lessonsToBlame(open(group), id));
    const scope = isEverywhere ? all : [...inParts];
    const lessons = open(scope);
    const names = isEverywhere ? undefined : clear.map(([name]) => name);
    yield { strategy, language, lessons, blamed, parts: names, hasAccepted: lessons.length < scope.length };
  }
}

const giveAways = (files: readonly Lesson[]): GiveAway[] =>
  [...byLanguage(files)].flatMap(([language, lessons]) => [...giveAwaysIn(language, lessons)]);

const method = ({ cue, marks }: CueStrategy): string =>
  `${marks === 'answer' ? 'picking the' : 'avoiding each'} option that ${cue.description}`;

const helpFor = ({ cue }: CueStrategy): string =>
  cue.kind === 'position'
    ? 'run `quiz-lint shuffle`, which moves the options and keeps each answer, and lists what it may not move'
    : 'run `quiz-lint report`, which lists the questions to rewrite and a target for each';

function describe({ strategy, language, lessons, parts, hasAccepted }: GiveAway): string {
  const { questions, byLuck, excess } = scoreTogether(lessons, strategy.id);
  const percent = (hits: number): string => `${Math.round((100 * hits) / questions)}%`;
  const which = plural(lessons.length, language ? `"${printable(language)}" translation` : 'lesson');
  const place = parts
    ? firstFew(
        parts.map((part) => (part === '.' ? 'the top folder' : `${printable(part)}/`)),
        3,
      )
    : 'the project';
  return `${method(strategy)} scores ${percent(byLuck + excess)} in ${which} of ${place}${hasAccepted ? ' that are not accepted yet' : ''}, where chance is ${percent(byLuck)}`;
}

function findingFor(giveAway: GiveAway): ProjectFinding[] {
  const { strategy, language, blamed } = giveAway;
  const excessIn = excessOf(strategy.id);
  const worst = blamed.toSorted((a, b) => excessIn(b) - excessIn(a)).slice(0, MAX_RELATED);
  const related = worst.map((lesson) => ({
    path: lesson.path,
    ...atQuestionList(lesson.facts),
    message: `that gets ${Number((lesson.facts.byLuck + excessIn(lesson)).toFixed(1))} of ${lesson.facts.questions} right here`,
  }));
  return worst.slice(0, 1).map(({ path, facts }) => ({
    path,
    ...atQuestionList(facts),
    variant: `${strategy.id} ${language}`,
    message: describe(giveAway),
    help: helpFor(strategy),
    related,
  }));
}

const example = (slots: readonly (readonly number[])[]): { files: Record<string, object[]> } => ({
  files: Object.fromEntries(
    slots.map((own, index) => [`0${index + 1}/quiz.json`, sampleLesson(USUAL_STAGES, [...own])]),
  ),
});

export default defineRule<unknown, Lesson['facts']>({
  id: 'no-guessable-course',
  level: 'error',
  category: 'guessable',
  docs: {
    summary:
      'A strategy that needs no knowledge clearly beats chance over the project, or over one of its parts.',
    why: 'B in four questions of six is luck in one lesson, and a give-away in twelve. The rule tries the [strategies](report.md#strategies) that need no training, each slot and each rank by length, on each language and on each folder of the report. A strategy must be beyond luck, and go 15% of the way from chance to a full score (36% with four options), also without any one lesson. There is one finding for each strategy and language. It belongs to no lesson: it is shown on the config file, and only in a run on all of the part, so a commit of one lesson never fails for it. With no config it is shown on the worst lesson. An exception takes whole lessons out of the count, and [so does a baseline](baseline.md#findings-about-the-whole-course).',
    bad: example([
      [1, 1, 0, 1, 1, 1],
      [1, 2, 1, 1, 1, 1],
      [1, 1, 1, 1, 3, 1],
      [0, 1, 1, 1, 1, 1],
    ]),
    good: example([
      [1, 1, 0, 3, 2, 0],
      [3, 2, 2, 1, 0, 3],
    ]),
  },
  traits: {
    course: {
      leaning: (files) =>
        [...byLanguage(files as Lesson[]).values()].flatMap((lessons) =>
          [...leaningLessons(lessons)].flatMap(([variant, some]) =>
            some.map(({ path }) => ({ path, variant })),
          ),
        ),
      behind: (files) =>
        giveAways(files as Lesson[]).flatMap(({ strategy, blamed }) =>
          blamed.map(({ path }) => ({
            path,
            isAboutOrder: strategy.cue.kind === 'position',
            isEvenSpread: strategy.id === 'least-used-slot',
            findingIn: (quiz) => ({
              ...atQuestionList(quiz),
              message: `${method(strategy)} beats chance over many lessons`,
              causes: questionsWon(quiz, strategy).map(({ pointer }) => pointer),
              giveAway: { cue: strategy.cue.id },
            }),
          })),
        ),
    },
  },
  collect: ({ quiz }) =>
    quiz.answerable.length > 0 ? { ...scoreLesson(quiz), pointer: quiz.pointer } : undefined,
  check: ({ files }) => giveAways(files).flatMap(findingFor),
});
