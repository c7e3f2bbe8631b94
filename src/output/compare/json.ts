import type { Comparison, SideScore } from '../../compare/types.js';
import { safeJson } from '../escape.js';
import { jsonList } from '../json.js';
import { messageOf } from './wording.js';

function sideOf(side?: SideScore): object | undefined {
  if (!side) return undefined;
  const { questions, chance, best } = side;
  return { questions, chance, strategy: best.id, score: best.score, interval: best.interval };
}

/** As schema/compare.schema.json describes it, with one change a line. */
export function* json({ changes, blindScores, failures }: Comparison): Iterable<string> {
  yield '{\n  "version": 1,\n  "changes": ';
  yield* jsonList(
    changes.map((change) => {
      const { kind, file, pointer, range } = change;
      return { kind, file, pointer, range, message: messageOf(change) };
    }),
    '  ',
  );
  yield ',\n  "blindScores": ';
  yield* jsonList(
    blindScores.map(({ language, before, after }) => ({
      language,
      before: sideOf(before),
      after: sideOf(after),
    })),
    '  ',
  );
  yield `,\n  "failures": ${safeJson(failures, 0)}\n}\n`;
}
