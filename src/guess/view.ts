import { textLength } from '../language/width.js';
import { contentWords, tokenize } from '../language/words/tokens.js';
import type { AnswerableQuestion } from '../model/quiz.js';
import type { View, VisibleOption } from './cues.js';

// Words are read at their first use: most cues need none, and a rule often stops after one question.

class LazyOption implements VisibleOption {
  readonly length: number;
  private knownTokens?: readonly string[];
  private knownWords?: readonly string[];

  constructor(readonly text: string) {
    this.length = textLength(text);
  }

  get tokens(): readonly string[] {
    return (this.knownTokens ??= tokenize(this.text));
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
    this.options = question.options.value.map(({ value }) => new LazyOption(value));
  }

  get questionWords(): ReadonlySet<string> {
    return (this.knownWords ??= contentWords(tokenize(this.question.question?.value ?? '')));
  }
}
