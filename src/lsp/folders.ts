import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { inRealFolders, isWithin } from '../project/files/paths.js';
import { attempt } from '../util/errors.js';

const filePath = (uri: string): string | undefined => attempt(() => resolve(fileURLToPath(uri)));

/** The path of a `file:` URI as the CLI knows it: with the links among its folders resolved. */
export function pathOf(uri: string): string | undefined {
  const path = filePath(uri);
  return path && join(inRealFolders(dirname(path)), basename(path));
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
    if (path) this.realPaths.set(path, inRealFolders(path));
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
