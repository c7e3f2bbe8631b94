// Loads a YAML parser: import this module only to run `init`.
import { setUpConfig } from './config.js';
import { setUpEditor } from './editor.js';
import { setUpHook } from './hook.js';
import type { Outcome } from './outcome.js';
import { copySchemas } from './schemas.js';
import { type Site, type SiteOptions, survey } from './site.js';
import { setUpWorkflow } from './workflow.js';

export interface SetUpOptions extends SiteOptions {
  readonly hook: boolean;
  readonly workflow: boolean;
}

/** One step that fails stops no other. */
export async function setUp(options: SetUpOptions): Promise<{ site: Site; outcomes: Outcome[] }> {
  const site = await survey(options);
  const outcomes = [setUpConfig(site, options.presets), ...copySchemas(site), setUpEditor(site)];
  if (options.hook) outcomes.push(setUpHook(site));
  if (options.workflow) outcomes.push(setUpWorkflow(site));
  return { site, outcomes };
}
