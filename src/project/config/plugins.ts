import { resolve as resolveModule } from 'import-meta-resolve';
import { isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { guardRule } from '../../engine/guard-rule.js';
import { describeValue } from '../../engine/schema/violations.js';
import type { Plugin } from '../../model/rule.js';
import { isObject } from '../../util/json.js';
import { quote } from '../../util/phrase.js';
import { statOf } from '../files/paths.js';
import { importModule } from './import-module.js';
import type { KnownRule } from './rule-settings.js';

const NAME = /^(?:@[\w.-]+\/)?[\w.-]+$/;

function urlOf(specifier: string, root: string): string {
  const path = resolve(root, specifier);
  const stats = statOf(path);
  // Node caches a module forever; the query lets a long-running editor see the plugin's later versions.
  if (stats?.isFile()) return `${pathToFileURL(path).href}?${stats.mtimeMs}`;
  if (specifier.startsWith('.') || isAbsolute(specifier)) throw new Error('there is no such file');
  try {
    return resolveModule(specifier, pathToFileURL(resolve(root, 'config.json')).href);
  } catch {
    throw new Error('it is neither a file nor an installed package');
  }
}

function checkPlugin(plugin: unknown): asserts plugin is Plugin {
  if (!isObject(plugin)) throw new Error('its default export must be { name, apiVersion: 1, rules }');
  if (plugin.apiVersion !== 1)
    throw new Error(
      `its "apiVersion" is ${describeValue(plugin.apiVersion)}, but this quiz-lint has version 1`,
    );
  if (typeof plugin.name !== 'string' || !NAME.test(plugin.name))
    throw new Error('it needs a "name" of letters, digits and dashes');
  if (!Array.isArray(plugin.rules)) throw new Error('its "rules" must be a list of rules, each with an "id"');
}

/** Adds a plugin's rules to the known ones. Throws with the reason where it can't. */
export async function loadPlugin(
  specifier: string,
  root: string,
  known: Map<string, KnownRule>,
): Promise<void> {
  const { default: exported } = await importModule(urlOf(specifier, root));
  // For a module compiled to CommonJS, Node gives all of `exports` as the default.
  const plugin =
    isObject(exported) && !('apiVersion' in exported) ? (exported.default ?? exported) : exported;
  checkPlugin(plugin);
  for (const rule of plugin.rules.map(guardRule)) {
    const id = `${plugin.name}/${rule.id}`;
    if (known.has(id)) throw new Error(`there is already a rule ${quote(id)}`);
    known.set(id, {
      rule,
      validateOptions: rule.options && (await import('./compile-schema.js')).compileOptions(rule),
    });
  }
}
