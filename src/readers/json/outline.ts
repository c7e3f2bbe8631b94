import { lastAtMost } from '../../model/range.js';
import { containerEnd, stringEnd } from './structure.js';

const isSpace = (unit: number): boolean => unit <= 0x20;
const isDigit = (unit: number): boolean => unit >= 0x30 && unit <= 0x39;

const isMappedWhole = (key: string): boolean => key === 'options' || key === 'questions';

/**
 * Valid JSON with its one-digit values made 0 and its string values emptied, and so too the lists and objects
 * under keys outside the format. Most files of a course have one of a few outlines.
 */
export class Outline {
  text = '';
  /** For each emptied value: the offset here of its closing mark, and how much has been left out by then. */
  private readonly cuts: number[] = [0];
  private readonly shifts: number[] = [0];
  private kept = 0;

  constructor(private readonly json: string) {
    for (let start = json.indexOf('"'); start >= 0;) {
      const end = stringEnd(json, start);
      let next = end + 1;
      while (isSpace(json.charCodeAt(next))) next++;
      if (json.charCodeAt(next) === 0x3a) next = this.member(start, end, next + 1);
      else this.empty(start, end);
      start = json.indexOf('"', next);
    }
    this.text += json.slice(this.kept);
  }

  /** Returns the offset at which to continue. */
  private member(keyStart: number, keyEnd: number, start: number): number {
    const { json } = this;
    while (isSpace(json.charCodeAt(start))) start++;
    const unit = json.charCodeAt(start);
    if (isDigit(unit) && !isDigit(json.charCodeAt(start + 1))) {
      this.text += `${json.slice(this.kept, start)}0`;
      this.kept = start + 1;
    } else if ((unit === 0x5b || unit === 0x7b) && !isMappedWhole(json.slice(keyStart + 1, keyEnd))) {
      this.empty(start, containerEnd(json, start));
      return this.kept;
    }
    return start;
  }

  private empty(opening: number, closing: number): void {
    this.text += this.json.slice(this.kept, opening + 1);
    this.kept = closing;
    this.cuts.push(this.text.length);
    this.shifts.push(closing - this.text.length);
  }

  /** The offset in the JSON of an offset in the outline. */
  original(offset: number): number {
    return offset + (this.shifts[lastAtMost(this.cuts, offset)] ?? 0);
  }
}
