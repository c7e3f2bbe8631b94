import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isWithin, realPath, statOf } from '../project/files/paths.js';
import { attempt } from '../util/errors.js';

const filePath = (uri: string): string | undefined => attempt(() => resolve(fileURLToPath(uri)));

/** Resolves the links in as much of the folder as exists. */
function realFolder(folder: string): string {
  const parent = dirname(folder);
  return statOf(folder) || parent === folder ? realPath(folder) : join(realFolder(parent), basename(folder));
}

/** The path of a `file:` URI as the CLI knows it: with the links among its folders resolved. */
export function pathOf(uri: string): string | undefined {
  const path = filePath(uri);
  return path && join(realFolder(dirname(path)), basename(path));
}

/** The editor's workspace folders. */
export class Folders {
  /** By the path that the editor uses. */
  private readonly realPaths = new Map<string, string>();

  get all(): string[] {
    return [...this.realPaths.values()];
  }

  add(uri: string): void {
    const path = filePath(uri);
    if (path) this.realPaths.set(path, realFolder(path));
  }

  remove(uri: string): void {
    this.realPaths.delete(filePath(uri) ?? '');
  }

  /** The innermost folder that holds the path. */
  around(path: string): string | undefined {
    return this.all.filter((folder) => isWithin(folder, path)).sort((a, b) => b.length - a.length)[0];
  }

  overlap(root: string): boolean {
    return this.all.some((folder) => isWithin(folder, root) || isWithin(root, folder));
  }

  /** Uses the editor's own path of a linked folder. With the real path, it would open the file a second time. */
  uriOf(path: string): string {
    const around = this.around(path);
    const [given, real] = [...this.realPaths].find(([, folder]) => folder === around) ?? [path, path];
    return pathToFileURL(join(given, relative(real, path))).href;
  }
}
