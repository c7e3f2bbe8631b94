import { LATIN } from './generate.js';

/** Made-up words, cut to exactly this length. */
export function textOfLength(length, draw) {
  let text = '';
  while (text.length < length) text += `${LATIN.word(draw)} `;
  return `${text.slice(0, length - 1)}x`;
}

/** Options of random lengths that meet a worklist entry's target. Where there is a rank, no two are as long. */
export function followTarget({ options, correct, target: { length, answerRank } }, draw) {
  const [low, high] = length;
  const free = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const lengths = options.map(() => (answerRank ? free.splice(draw(free.length), 1)[0] : low));
  const answer = lengths.indexOf(lengths.toSorted((a, b) => b - a)[(answerRank ?? 1) - 1]);
  [lengths[answer], lengths[correct]] = [lengths[correct], lengths[answer]];
  return lengths.map((size) => textOfLength(size, draw));
}
