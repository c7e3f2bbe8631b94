import { isAbsolute } from 'node:path';
import type { Linter } from '../../engine/linter.js';
import type { Config } from '../config/config.js';
import { isWithin, realPath, repositoryTop } from '../files/paths.js';
import { DiskCache } from './disk-cache.js';

/** The project's cache. There is none where the folder is inside the project, since a commit could then supply it. */
export function openCache(folder: string, config: Config, { projectRules }: Linter): DiskCache | undefined {
  const top = realPath(repositoryTop(config.root) ?? config.root);
  if (!isAbsolute(folder) || isWithin(top, folder) || isWithin(top, realPath(folder))) return undefined;
  return new DiskCache(folder, JSON.stringify([config.root, config.inputs, [...projectRules].sort()]));
}
