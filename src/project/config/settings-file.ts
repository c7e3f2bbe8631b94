import type { RuleFinding } from '../../model/faults.js';
import type { Range } from '../../model/range.js';
import type { Content } from '../../readers/content.js';
import { defaultReader } from '../../readers/index.js';
import type { Document, Place } from '../../readers/reader.js';
import { QuizLintError, reasonOf } from '../../util/errors.js';
import { printable } from '../../util/phrase.js';
import { readContent } from '../files/read.js';

const MAX_FAULTS_SHOWN = 10;

type Fault = Place & Pick<RuleFinding, 'message' | 'help'>;

/** The faults of a config, schema or baseline, with their places. */
export class SettingsError extends QuizLintError {
  constructor(
    /** Relative to the working folder. */
    readonly file: string,
    readonly faults: readonly { readonly range: Range; readonly message: string }[],
    advice?: string,
  ) {
    const lines = faults.map(({ range: { start }, message }) =>
      printable(`${file}:${start.line}:${start.column}: ${message}`),
    );
    super([...lines, ...(advice ? [advice] : [])].join('\n'));
  }
}

export function readSettings(path: string, shown: string): Content {
  try {
    return readContent(path);
  } catch (error) {
    throw new QuizLintError(`can't read ${printable(shown)}: ${reasonOf(error)}`);
  }
}

/** A config, schema or baseline. A fault in it stops the run. */
export class SettingsFile {
  private readonly document: Document;

  constructor(
    from: string | Content,
    private readonly shown: string,
    private readonly advice?: string,
  ) {
    this.document = defaultReader.read(typeof from === 'string' ? readSettings(from, shown) : from);
    this.throwIfAny(this.document.faults());
  }

  get data(): unknown {
    return this.document.data;
  }

  /** As `file:line:column`. */
  placeOf(pointer: string): string {
    const { line, column } = this.document.rangeOf({ pointer }).start;
    return `${this.shown}:${line}:${column}`;
  }

  throwIfAny(faults: readonly Fault[]): void {
    if (faults.length > 0) throw this.error(...faults.slice(0, MAX_FAULTS_SHOWN));
  }

  error(...faults: Fault[]): SettingsError {
    const located = faults.map((fault) => ({
      range: this.document.rangeOf(fault),
      message: fault.help ? `${fault.message}; ${fault.help}` : fault.message,
    }));
    return new SettingsError(this.shown, located, this.advice);
  }
}
