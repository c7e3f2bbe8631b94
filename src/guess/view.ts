import { textLength } from '../language/width.js';
import { contentWords, tokenize } from '../language/words/tokens.js';
import type { AnswerableQuestion, Option } from '../model/quiz.js';
import { cached } from '../util/cache.js';
import type { View, VisibleOption } from './cues.js';

// Words are read at their first use: most cues need none, and a rule often stops after one question.

export const optionTokens = cached(({ value }: Option) => tokenize(value));

class LazyOption implements VisibleOption {
  readonly length: number;
  readonly text: string;
  private knownWords?: readonly string[];

  constructor(private readonly option: Option) {
    this.text = option.value;
    this.length = textLength(option.value);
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
  private knownWords?: ReadonlySet<string>;

  constructor(
    private readonly question: AnswerableQuestion,
    readonly lastSlot?: number,
    readonly slotUses: readonly number[] = [],
  ) {
    this.options = question.options.value.map((option) => new LazyOption(option));
  }

  get questionWords(): ReadonlySet<string> {
    return (this.knownWords ??= contentWords(tokenize(this.question.question?.value ?? '')));
  }
}
