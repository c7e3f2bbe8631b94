import { groupBy } from '../util/group-by.js';

interface Placed {
  /** As it is shown. */
  readonly file: string;
  readonly quiz: { readonly path: string };
}

interface Located {
  readonly input: Placed;
  readonly folders: readonly string[];
}

const MIN_FILES_PER_FOLDER = 3;
const FEW_FOLDERS = 12;
const MAX_FOLDERS = 100;
const LARGE_SHARE = 1 / 4;

/** The folder at this depth of the file's path in the project, as seen from the working folder. */
function folderName({ input, folders }: Located, depth: number): string {
  const shown = input.file.split('/').slice(0, -1);
  for (let level = folders.length; level > depth; level--) {
    if (shown.length === 0 || shown.at(-1) === '..') shown.push('..');
    else shown.pop();
  }
  return shown.join('/') || '.';
}

/**
 * The folder to count each file under: a course's parts rather than its lessons. Past the common prefix,
 * a folder is split while it holds much of the project and its subfolders hold several files each.
 */
export function chooseFolders(inputs: readonly Placed[]): Map<Placed, string> {
  const chosen = new Map<Placed, string>();
  const assign = (files: readonly Located[], depth: number): void => {
    for (const file of files) chosen.set(file.input, folderName(file, depth));
  };
  const split = (files: readonly Located[], depth: number): void => {
    const children = groupBy(files, (file) => file.folders[depth]);
    const isWholeProject = files.length === inputs.length;
    const worthSplitting =
      files.length > LARGE_SHARE * inputs.length &&
      children.size <= MAX_FOLDERS &&
      (files.length >= MIN_FILES_PER_FOLDER * children.size ||
        (isWholeProject && children.size <= FEW_FOLDERS));
    if (!worthSplitting) return assign(files, depth);
    for (const [name, child] of children) {
      if (name === undefined) assign(child, depth);
      else split(child, depth + 1);
    }
  };
  split(
    inputs.map((input) => ({ input, folders: input.quiz.path.split('/').slice(0, -1) })),
    0,
  );
  return chosen;
}
