import { lastAtMost } from './range.js';
import { stringEnd } from './structure.js';

const isSpace = (unit: number): boolean => unit <= 0x20;
const isDigit = (unit: number): boolean => unit >= 0x30 && unit <= 0x39;

/**
 * Valid JSON with its string values emptied and its one-digit values made 0. It has the same keys in the same
 * places, and most files of a course have one of a few outlines.
 */
export class Outline {
  readonly text: string;
  /** For each emptied string: the offset here of its closing quote, and how much has been left out by then. */
  private readonly cuts: number[] = [0];
  private readonly shifts: number[] = [0];

  constructor(json: string) {
    let text = '';
    let kept = 0;
    for (let start = json.indexOf('"'); start >= 0;) {
      const end = stringEnd(json, start);
      let next = end + 1;
      while (isSpace(json.charCodeAt(next))) next++;
      if (json.charCodeAt(next) !== 0x3a) {
        text += json.slice(kept, start + 1);
        kept = end;
        this.cuts.push(text.length);
        this.shifts.push(end - text.length);
      } else {
        do next++;
        while (isSpace(json.charCodeAt(next)));
        if (isDigit(json.charCodeAt(next)) && !isDigit(json.charCodeAt(next + 1))) {
          text += `${json.slice(kept, next)}0`;
          kept = next + 1;
        }
      }
      start = json.indexOf('"', next);
    }
    this.text = text + json.slice(kept);
  }

  /** The offset in the JSON of an offset in the outline. */
  original(offset: number): number {
    return offset + (this.shifts[lastAtMost(this.cuts, offset)] ?? 0);
  }
}
