import type { MeasuredQuestion } from './lessons.js';

/** A token, or two in a row. */
export interface Ngram {
  readonly tokens: readonly string[];
  /** The questions where some options have it and some don't, with those that do. */
  readonly uses: { readonly question: MeasuredQuestion; readonly holders: number[] }[];
}

interface Counter {
  count: number;
  ngram?: Ngram;
  followers?: Map<string, Counter>;
}

const MIN_QUESTIONS = 3;

function countIn(counters: Map<string, Counter>, token: string): Counter {
  let counter = counters.get(token);
  if (!counter) counters.set(token, (counter = { count: 0, ngram: undefined, followers: undefined }));
  counter.count++;
  return counter;
}

function countNgrams(questions: readonly MeasuredQuestion[]): Map<string, Counter> {
  const words = new Map<string, Counter>();
  for (const { tokens } of questions.flatMap((question) => question.options)) {
    let previous: Counter | undefined;
    for (const token of tokens) {
      if (previous) countIn((previous.followers ??= new Map()), token);
      previous = countIn(words, token);
    }
  }
  return words;
}

/** The n-grams that tell options apart in several questions. It ignores which option is right. */
export function collectNgrams(questions: readonly MeasuredQuestion[]): Ngram[] {
  // Most n-grams occur once. Counting first saves building a list for each.
  const words = countNgrams(questions);
  const ngrams: Ngram[] = [];
  for (const question of questions) {
    question.options.forEach(({ tokens }, option) => {
      const note = (counter: Counter | undefined, start: number, end: number): void => {
        if (!counter || counter.count < MIN_QUESTIONS) return;
        if (!counter.ngram) ngrams.push((counter.ngram = { tokens: tokens.slice(start, end), uses: [] }));
        const { uses } = counter.ngram;
        const use = uses.at(-1);
        if (use?.question !== question) uses.push({ question, holders: [option] });
        else if (use.holders.at(-1) !== option) use.holders.push(option);
      };
      let previous: Counter | undefined;
      tokens.forEach((token, at) => {
        note(previous?.followers?.get(token), at - 1, at + 1);
        note((previous = words.get(token)), at, at + 1);
      });
    });
  }
  return ngrams
    .map(({ tokens, uses }) => ({
      tokens,
      uses: uses.filter(({ question, holders }) => holders.length < question.options.length),
    }))
    .filter(({ uses }) => uses.length >= MIN_QUESTIONS);
}
