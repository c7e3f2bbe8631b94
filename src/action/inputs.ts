import { resolve } from 'node:path';
import type { Io } from '../process/io.js';
import { statOf } from '../project/files/paths.js';
import { QuizLintError } from '../util/errors.js';
import { quote } from '../util/phrase.js';

export interface Inputs {
  /** Absolute. The other paths are relative to it. */
  readonly workingDirectory: string;
  readonly paths: readonly string[];
  readonly config?: string;
  readonly changedOnly: boolean;
  readonly maxWarnings?: number;
  readonly maxScore?: number;
  readonly sarifFile?: string;
}

const LONGEST_QUOTE = 200;
const WORD = /"([^"]+)"(?!\S)|'([^']+)'(?!\S)|(\S+)/g;

function refuse(name: string, need: string, text: string): never {
  throw new QuizLintError(`the input "${name}" takes ${need}, not ${quote(text, LONGEST_QUOTE)}`);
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

export function readInputs({ env, cwd }: Io): Inputs {
  const text = (name: string): string | undefined =>
    env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() || undefined;
  const number = (name: string, need: string, isValid: (value: number) => boolean): number | undefined => {
    const given = text(name);
    if (given === undefined) return undefined;
    return isValid(Number(given)) ? Number(given) : refuse(name, need, given);
  };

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
    maxWarnings: number(
      'max-warnings',
      'a whole number from 0',
      (value) => Number.isInteger(value) && value >= 0,
    ),
    maxScore: number('max-score', 'a share from 0 to 1, such as 0.4', (value) => value >= 0 && value <= 1),
    sarifFile: text('sarif-file'),
  };
}
