import { Locator } from './locator.js';
import { fatalFault, type Problem } from './problem.js';
import { Lines, type Range, type Span } from './range.js';
import type { Source } from './source.js';
import { countKeys, duplicateKeys, MAX_DEPTH, scanStructure } from './structure.js';
import { explainSyntax } from './syntax/explain.js';

/** A parsed JSON file. Places are worked out only when asked for, as they cost more than the parsing. */
export class Document {
  /** Undefined where there is a `fatal` fault. */
  readonly data: unknown;
  readonly fatal?: Problem;
  private writtenKeys = 0;
  private locator?: Locator;
  private lines?: Lines;

  constructor(readonly source: Source) {
    this.fatal = source.fault ?? this.checkDepth();
    if (this.fatal) return;
    try {
      this.data = JSON.parse(source.text);
    } catch {
      this.fatal = explainSyntax(source.text);
    }
  }

  private checkDepth(): Problem | undefined {
    const { keys, tooDeepAt } = scanStructure(this.source.text);
    this.writtenKeys = keys;
    if (tooDeepAt === undefined) return undefined;
    return fatalFault('limit', {
      message: `the JSON is nested deeper than ${MAX_DEPTH} levels`,
      help: 'a quiz needs four; look for brackets that are never closed',
      span: { start: tooDeepAt, end: tooDeepAt + 1 },
    });
  }

  /** Whatever is wrong with the file as JSON. */
  faults(): Problem[] {
    if (this.fatal) return [this.fatal];
    return countKeys(this.data) === this.writtenKeys ? [] : duplicateKeys(this.source.text);
  }

  rangeOf(place: { pointer: string; atKey?: boolean; span?: Span }): Range {
    this.lines ??= new Lines(this.source.text);
    if (place.span || this.fatal) return this.lines.rangeOf(place.span ?? { start: 0, end: 0 });
    this.locator ??= new Locator(this.source.text);
    return this.lines.rangeOf(this.locator.spanOf(place.pointer, place.atKey));
  }
}
