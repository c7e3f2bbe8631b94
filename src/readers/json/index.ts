import { fatalFault, type RuleFinding } from '../../model/faults.js';
import { STAGES } from '../../model/format.js';
import { Lines, type Range } from '../../model/range.js';
import type { Edit } from '../../model/rule.js';
import type { Splice } from '../../model/splice.js';
import { tryParse } from '../../util/json.js';
import type { Content } from '../content.js';
import type { Document, Place, Reader } from '../reader.js';
import { MAX_DEPTH } from '../tree/tree.js';
import { editJson } from './edit.js';
import { Locator } from './locator.js';
import { duplicateKeys, passesQuickCheck, tooDeepAt } from './structure.js';
import { explainSyntax } from './syntax/explain.js';

/** Parsing a longer text before its depth is known could take too much memory. */
const SAFE_TO_PARSE = 2 ** 17;

function depthFault(text: string): RuleFinding | undefined {
  const start = tooDeepAt(text);
  if (start === undefined) return undefined;
  return fatalFault('limit', {
    message: `the JSON is nested deeper than ${MAX_DEPTH} levels`,
    help: 'a quiz needs four; look for brackets that are never closed',
    span: { start, end: start + 1 },
  });
}

/** A parsed JSON file. Places are worked out only when asked for, as they cost more than the parsing. */
class JsonDocument implements Document {
  readonly data: unknown;
  readonly fatal?: RuleFinding;
  private readonly passedQuickCheck: boolean = false;
  private locator?: Locator;
  private lines?: Lines;

  constructor(readonly content: Content) {
    const { text, fault } = content;
    const isLong = text.length > SAFE_TO_PARSE;
    this.fatal = fault ?? (isLong ? depthFault(text) : undefined);
    if (this.fatal) return;
    const data = tryParse(text);
    this.passedQuickCheck = data !== undefined && passesQuickCheck(text, data);
    if (!this.passedQuickCheck && !isLong) this.fatal = depthFault(text);
    if (data === undefined) this.fatal ??= explainSyntax(text);
    if (!this.fatal) this.data = data;
  }

  faults(): RuleFinding[] {
    if (this.fatal) return [this.fatal];
    return this.passedQuickCheck ? [] : duplicateKeys(this.content.text);
  }

  rangeOf(place: Place): Range {
    this.lines ??= new Lines(this.content.text);
    if (place.span || this.fatal) return this.lines.rangeOf(place.span ?? { start: 0, end: 0 });
    const { text } = this.content;
    if (place.pointer === '')
      return this.lines.rangeOf({ start: text.length - text.trimStart().length, end: text.trimEnd().length });
    this.locator ??= new Locator(text);
    return this.lines.rangeOf(this.locator.spanOf(place.pointer, place.atKey));
  }

  edit(fixes: readonly (readonly Edit[])[]): Splice[] {
    return editJson(this.content.text, fixes);
  }
}

const STAGE = new RegExp(String.raw`"stage"\s*:\s*"\s*(?:${STAGES.join('|')})\s*"`, 'i');

export const jsonReader: Reader = {
  extensions: ['.json'],
  read: (content) => new JsonDocument(content),
  looksLikeQuiz: (text) =>
    /"(?:question|q|prompt)"\s*:/.test(text) && /"(?:options|choices)"\s*:\s*\[/.test(text),
  hasStage: (text) => STAGE.test(text),
};
