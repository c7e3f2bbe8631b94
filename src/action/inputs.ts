import { resolve } from 'node:path';
import { CHANGE_KINDS, type ChangeKind } from '../compare/kinds.js';
import type { Io } from '../process/io.js';
import { parseLimit } from '../process/limits.js';
import { statOf } from '../project/files/paths.js';
import { QuizLintError } from '../util/errors.js';
import { listOf, quote } from '../util/phrase.js';

export interface Inputs {
  /** Absolute. The other paths are relative to it. */
  readonly workingDirectory: string;
  readonly paths: readonly string[];
  readonly config?: string;
  readonly changedOnly: boolean;
  readonly maxWarnings?: number;
  readonly maxScore?: number;
  readonly failOn: readonly ChangeKind[];
  readonly sarifFile?: string;
}

const MAX_QUOTE_LENGTH = 200;
const WORD = /"([^"]+)"(?!\S)|'([^']+)'(?!\S)|(\S+)/g;

function refuse(name: string, expected: string, text: string): never {
  throw new QuizLintError(`the input "${name}" takes ${expected}, not ${quote(text, MAX_QUOTE_LENGTH)}`);
}

function wordsOf(line: string): string[] {
  return [...line.matchAll(WORD)].map(([word, inDouble, inSingle, bare]) => {
    if (bare && /^["']/.test(bare)) refuse('paths', 'paths that are bare or wholly in quotes', line);
    return inDouble ?? inSingle ?? word;
  });
}

/** A line that names a file or folder is one path. Any other is split at the spaces outside quotes. */
function splitPaths(text: string, folder: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .flatMap((line) => (line && statOf(resolve(folder, line)) ? [line] : wordsOf(line)));
}

function splitKinds(text: string): ChangeKind[] {
  return (text.match(/[^\s,]+/g) ?? []).map(
    (word) =>
      CHANGE_KINDS.find((kind) => kind === word) ?? refuse('fail-on', listOf(CHANGE_KINDS, 'or'), word),
  );
}

export function readInputs({ env, cwd }: Io): Inputs {
  const text = (name: string): string | undefined =>
    env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() || undefined;

  const folder = text('working-directory') ?? '.';
  const workingDirectory = resolve(cwd, folder);
  if (!statOf(workingDirectory)?.isDirectory()) refuse('working-directory', 'a folder that exists', folder);
  const changedOnly = text('changed-only') ?? 'false';
  if (!/^(?:true|false)$/i.test(changedOnly)) refuse('changed-only', 'true or false', changedOnly);
  return {
    workingDirectory,
    paths: splitPaths(text('paths') ?? '', workingDirectory),
    config: text('config'),
    changedOnly: changedOnly.toLowerCase() === 'true',
    maxWarnings: parseLimit('max-warnings', 'the input "max-warnings"', text('max-warnings')),
    maxScore: parseLimit('max-score', 'the input "max-score"', text('max-score')),
    failOn: splitKinds(text('fail-on') ?? ''),
    sarifFile: text('sarif-file'),
  };
}
