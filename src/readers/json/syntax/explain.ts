import { fatalFault, type Rewrite, type RuleFinding } from '../../../model/faults.js';
import { applySplices } from '../../../model/splice.js';
import { tryParse } from '../../../util/json.js';
import { listOf } from '../../../util/phrase.js';
import { cause } from './causes.js';
import { TolerantParser } from './tolerant-parser.js';

function rewriteWith(text: string, repairs: readonly Rewrite[]): Rewrite | undefined {
  const splices = repairs.flatMap((repair) => repair.splices);
  if (tryParse(applySplices(text, splices)) === undefined) return undefined;
  return {
    description: listOf([...new Set(repairs.map((repair) => repair.description))], 'and'),
    safe: repairs.every((repair) => repair.safe),
    splices,
  };
}

/** The first fault of a text that `JSON.parse` refused, with a repair where that makes the whole text parse. */
export function explainSyntax(text: string): RuleFinding {
  if (text.trim() === '')
    return fatalFault('syntax', { message: 'the file is empty', help: 'write the JSON, or delete the file' });
  const marker = /(?<![^\r\n])(?:<{7}|={7}|>{7})(?![^ \r\n])/.exec(text);
  if (marker)
    return fatalFault(
      'syntax',
      cause(
        marker.index,
        7,
        'merge conflict marker',
        'finish the merge: keep one side and remove the marker lines',
      ),
    );
  const parser = new TolerantParser(text);
  const rewrite = parser.parse() ? rewriteWith(text, parser.repairs) : undefined;
  return fatalFault('syntax', { message: 'the file is not JSON', ...parser.firstCause, rewrite });
}
