import { contentWords, tokenize } from '../language/words/tokens.js';
import type { AnswerableQuestion, Option } from '../model/quiz.js';
import { cached } from '../util/cache.js';
import type { Cue, View, VisibleOption } from './cues.js';
import { lengthsIn } from './lengths.js';

// Words are read at their first use: most cues need none, and a rule often stops after one question.

export const optionTokens = cached(({ value }: Option) => tokenize(value));

class LazyOption implements VisibleOption {
  readonly text: string;
  private knownWords?: readonly string[];

  constructor(private readonly option: Option) {
    this.text = option.value;
  }

  get tokens(): readonly string[] {
    return optionTokens(this.option);
  }

  get words(): readonly string[] {
    return (this.knownWords ??= [...contentWords(this.tokens)]);
  }
}

/** A question as the cues see it. Without the earlier answers, the cues of position mean nothing. */
export class QuestionView implements View {
  readonly options: readonly LazyOption[];
  readonly lengths: readonly number[];
  private readonly found = new Map<Cue, readonly boolean[]>();
  private knownWords?: ReadonlySet<string>;

  constructor(
    private readonly question: AnswerableQuestion,
    readonly lastSlot?: number,
    readonly slotUses: readonly number[] = [],
  ) {
    this.options = question.options.value.map((option) => new LazyOption(option));
    this.lengths = lengthsIn(question).all;
  }

  has(cue: Cue): readonly boolean[] {
    let found = this.found.get(cue);
    if (!found) this.found.set(cue, (found = cue.find(this)));
    return found;
  }

  get questionWords(): ReadonlySet<string> {
    return (this.knownWords ??= contentWords(tokenize(this.question.question?.value ?? '')));
  }
}

/** A quiz's questions, each with the answers before it. The rules share these, and so look for each cue once. */
export const viewsOf = cached((questions: readonly AnswerableQuestion[]): QuestionView[] => {
  const uses: number[] = [];
  return questions.map((question, index) => {
    const view = new QuestionView(question, questions[index - 1]?.answer.index, uses.slice());
    uses[question.answer.index] = (uses[question.answer.index] ?? 0) + 1;
    return view;
  });
});
