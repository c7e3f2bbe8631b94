import { createRequire } from 'node:module';
import { type Config, loadConfig } from '../project/config/config.js';
import { Discovery } from '../project/files/discover.js';
import { realPath } from '../project/files/paths.js';
import { Workspace } from '../project/workspace.js';
import { QuizLintError } from '../util/errors.js';
import type { ProjectLocation } from './location.js';

const PLUGIN_TIMEOUT_SECONDS = 30;

/** Node keeps a CommonJS module by its path, whatever query it is imported with. */
function forgetModules(paths: readonly string[]): void {
  const { cache } = createRequire(import.meta.url);
  for (const path of paths) Reflect.deleteProperty(cache, realPath(path));
}

/** Gives up on a plugin that never finishes loading, which would hold up every other project. */
export function loadProjectConfig(
  location: ProjectLocation,
  plugins: readonly string[],
  trustPlugins: boolean,
): Promise<Config> {
  forgetModules(plugins);
  return new Promise((resolve, reject) => {
    const giveUp = (): void =>
      reject(new QuizLintError(`a plugin did not finish loading in ${PLUGIN_TIMEOUT_SECONDS} seconds`));
    const timer = setTimeout(giveUp, PLUGIN_TIMEOUT_SECONDS * 1000);
    loadConfig({ cwd: location.root, config: location.config ?? false, trustPlugins })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Finds the quizzes as the CLI does, and adds those that are not saved yet. Reads none of them. */
export async function searchProject(
  location: ProjectLocation,
  config: Config,
  unsaved: readonly string[],
): Promise<Workspace> {
  const discovery = new Discovery(config, location.root);
  const { files } = discovery;
  // A file counts as a translation only if its source is known when it is added.
  const isTranslation = (path: string): number => (config.translations.parsePath(files.pathOf(path)) ? 1 : 0);
  for (const path of unsaved.toSorted((a, b) => isTranslation(a) - isTranslation(b)))
    files.addWithRelatives(path);
  if (location.only) files.addWithRelatives(location.only);
  else if (config.file) await discovery.findProject();
  else await discovery.select([location.root]);
  return new Workspace(location.root, config, discovery);
}
