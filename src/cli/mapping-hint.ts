import { shellQuote } from '../init/installation.js';
import type { LintResult } from '../model/diagnostic.js';
import type { Workspace } from '../project/workspace.js';
import { printable } from '../util/phrase.js';

const MAX_GLOBS = 4;

/** What to say first where a run has met only quizzes that need a mapping. */
export async function mappingHint(workspace: Workspace, result: LintResult): Promise<string | undefined> {
  const { selected, config, notFound } = workspace;
  const misread = new Set(
    result.diagnostics.filter(({ rule }) => rule === 'schema' || rule === 'syntax').map(({ file }) => file),
  );
  const isSuspect =
    selected.length > 0
      ? selected.every(({ path, shown }) => misread.has(shown) && !config.formats.readerFor(path))
      : [...notFound.keys()].some(({ file }) => file === undefined);
  if (!isSuspect) return undefined;
  const globs = await (await import('../init/infer/index.js')).globsToMap(workspace);
  if (globs.length === 0) return undefined;
  const flags = globs.length > MAX_GLOBS ? ["'GLOB'"] : globs.map((glob) => printable(shellQuote(glob)));
  const subject =
    selected.length === 0
      ? 'There are quizzes here, but they are'
      : selected.length === 1
        ? `${printable(selected[0]?.shown ?? '')} is`
        : 'These files are';
  return (
    `${subject} not in the lesson format, and the config has no mapping for that shape.\n` +
    `To work one out and write it, run: quiz-lint init ${flags.map((glob) => `--files ${glob}`).join(' ')}\n`
  );
}
