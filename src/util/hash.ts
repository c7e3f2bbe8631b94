/**
 * A 53-bit hash of a text. It is not cryptographic, and it never changes: baselines store it.
 * It is written here because a call into node:crypto costs more than hashing a whole question.
 */
export function hashText(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let offset = 0; offset < text.length; offset++) {
    const unit = text.charCodeAt(offset);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  low = scramble(low ^ text.length);
  high = scramble(high + low);
  return (high >>> 11) * 2 ** 32 + (scramble(low + high) >>> 0);
}

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** The last digits of a whole number in base 36. `toString(36)` is slow for any above 2^31. */
export function base36(value: number, length: number): string {
  let text = '';
  for (let rest = value; text.length < length; rest = Math.floor(rest / 36))
    text = DIGITS.charAt(rest % 36) + text;
  return text;
}

/** The hash as up to ten letters and digits. */
export function digest(text: string, length: number): string {
  return base36(hashText(text), length);
}
