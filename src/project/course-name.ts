import { basename, dirname } from 'node:path';
import { isWithin, relativePath, upwards } from './files/paths.js';
import type { Workspace } from './workspace.js';

/** The name of the project's folder, such as "my-course". With `isPart`, also the selected part: "my-course/unit-2". */
export function courseName({ config, cwd, selected }: Workspace, isPart: boolean): string {
  const root = config.file ? config.root : cwd;
  const holdsAll = (folder: string): boolean => selected.every(({ absolute }) => isWithin(folder, absolute));
  const common = [...upwards(dirname(selected[0]?.absolute ?? root))].find(holdsAll) ?? root;
  if (!isWithin(root, common)) return basename(common);
  return [basename(root), isPart && relativePath(root, common)].filter(Boolean).join('/');
}
