import { inEnglish } from '../src/language/prose/english.js';
import { proseOf } from '../src/language/prose/prose.js';
import { anchorsOf } from '../src/language/translation/anchors.js';
import {
  asksAboutWording,
  englishWording,
  hasForeignScript,
  isOtherLatinProse,
  type Wording,
} from '../src/language/translation/untranslated.js';
import {
  defineRule,
  type Field,
  type Finding,
  foldText,
  listOf,
  plural,
  type Question,
  type Quiz,
  quote,
} from '../src/plugin.js';
import { lazy } from '../src/util/cache.js';
import { sample, translatedSample } from './shared/examples.js';
import { atQuestionList, relatedToFirst } from './shared/places.js';

type Text = Field<string>;

/** A file with less than this share of its prose translated counts as a copy. */
const MIN_TRANSLATED = 0.1;

const textsOf = ({ question, options, explanation }: Question): Text[] =>
  [question, ...(options?.value ?? []), explanation].filter((text) => text !== undefined);

function isEnglish({ questions }: Quiz): boolean {
  const prose = (value = '') => ({ value, prose: proseOf(value) });
  const sampled = questions
    .slice(0, 10)
    .map(({ question }) => ({ stem: prose(question?.value), leadIns: [], options: [] }));
  return inEnglish(sampled).length * 2 > sampled.length;
}

/** Compares the texts of a translation with all of its source's, so that it needs no pairs of questions. */
class LeftOvers {
  private readonly originals: Set<string>;
  private readonly translated = lazy(() =>
    this.quiz.questions
      .flatMap(textsOf)
      .flatMap((text) => (this.isCopy(text) ? [] : text.value))
      .join(' '),
  );
  readonly isFromEnglish = lazy(() => isEnglish(this.source));

  constructor(
    private readonly source: Quiz,
    private readonly quiz: Quiz,
  ) {
    this.originals = new Set(source.questions.flatMap(textsOf).map(({ value }) => foldText(value)));
  }

  readonly isCopy = ({ value }: Text): boolean => this.originals.has(foldText(value));

  /** What the text amounts to, if it is prose that was left as it is in the source. */
  readonly wordingOf = (text: Text): Wording | undefined => {
    if (!this.isCopy(text)) return undefined;
    if (this.isFromEnglish()) return englishWording(text.value);
    const isProse = hasForeignScript(text.value, this.translated()) || isOtherLatinProse(text.value);
    return isProse ? 'sentence' : undefined;
  };

  readonly isProse = (text: Text): boolean => (this.wordingOf(text) ?? 'words') !== 'words';

  isWholeFile(): boolean {
    const all = this.quiz.questions.flatMap(textsOf);
    const left = all.filter(this.isProse).length;
    const translated = all.filter((text) => !this.isCopy(text)).length;
    return (
      left > 0 &&
      translated <= MIN_TRANSLATED * (left + translated) &&
      this.quiz.questions.every(({ question }) => !question || this.isCopy(question))
    );
  }

  /** The options that should have been translated. One clear sentence speaks for the phrases beside it. */
  optionsOf({ options, answer }: Question, originalStem = ''): Text[] {
    const all = options?.value ?? [];
    const left = all.filter(this.wordingOf);
    if (all.every(this.isCopy) && asksAboutWording(originalStem)) return [];
    const isOnlyAnswer =
      answer !== undefined && all.every((option) => this.isCopy(option) === (option === answer));
    // Among options in another script, even a term stands out.
    const standsOut = (option: Text): boolean =>
      this.isProse(option) || all.every((other) => other === option || anchorsOf(other.value).isOtherScript);
    if (isOnlyAnswer) return left.filter(standsOut);
    return left.some((option) => this.wordingOf(option) === 'sentence') ? left : [];
  }
}

function findingFor(question: Question, options: readonly Text[], leftOvers: LeftOvers): Finding | undefined {
  const [stem, explanation] = [question.question, question.explanation].map((text) =>
    text && leftOvers.isProse(text) ? text : undefined,
  );
  const places = [stem, ...options, explanation].filter((text) => text !== undefined);
  const [first] = places;
  if (!first) return undefined;
  const { answer } = question;
  const all = question.options?.value ?? [];
  const related = relatedToFirst(places, () => 'not translated either');
  if (answer && options.includes(answer) && all.length > 1 && all.filter(leftOvers.isCopy).length === 1)
    return {
      pointer: answer.pointer,
      variant: 'answer',
      message: `the answer is the only option that is not translated, which gives it away: ${quote(answer.value)}`,
      help: 'translate it',
      related: relatedToFirst(
        [answer, ...places.filter((place) => place !== answer)],
        () => 'not translated either',
      ),
    };
  const parts = [
    stem && 'the question',
    options.length > 0 && (options.length === all.length ? 'the options' : plural(options.length, 'option')),
    explanation && 'the explanation',
  ].filter((part) => typeof part === 'string');
  return {
    // On the list, so that the finding stays the same when the options move.
    ...(!stem && options.length > 1
      ? { pointer: question.options?.pointer ?? '', atKey: true }
      : { pointer: first.pointer, related }),
    message: `${listOf(parts, 'and')} ${places.length > 1 ? 'are' : 'is'} not translated: ${quote(first.value)}`,
    help: `translate ${places.length > 1 ? 'them' : 'it'}`,
  };
}

export default defineRule({
  id: 'no-untranslated-text',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: "A translation still has prose in its source's language.",
    why: 'A learner may not be able to read it, and where only the answer was left, it gives the answer away. A text counts if it is the same as in the source and reads as a sentence. Code, names, short terms and the options of a question about wording pass. A file that is wholly a copy gets one finding.',
    bad: translatedSample({ options: [sample.options[0], '最後に追加されたもの', 'サイズが最も大きいもの'] }),
    good: translatedSample(),
  },
  traits: { followsSource: true },
  *check({ quiz, source }) {
    if (!source || !quiz.translation) return;
    const leftOvers = new LeftOvers(source, quiz);
    if (!quiz.questions.some((question) => textsOf(question).some(leftOvers.wordingOf))) return;
    // British English may well be the same as American.
    if (/^en(?![a-z])/i.test(quiz.translation.language) && leftOvers.isFromEnglish()) return;
    if (leftOvers.isWholeFile()) {
      yield {
        ...atQuestionList(quiz),
        variant: 'file',
        message: "the file is not translated: its questions are the same as its source's",
        help: 'translate it, or remove it until it is translated',
        related: [{ path: source.path, ...atQuestionList(source), message: "the source's questions" }],
      };
      return;
    }
    const stems = new Map(
      source.questions.map(({ options, question }) => [
        foldText(options?.value[0]?.value ?? ''),
        question?.value,
      ]),
    );
    for (const question of quiz.questions) {
      const stem = question.options?.value.map(({ value }) => stems.get(foldText(value))).find(Boolean);
      const finding = findingFor(question, leftOvers.optionsOf(question, stem), leftOvers);
      if (finding) yield finding;
    }
  },
});
