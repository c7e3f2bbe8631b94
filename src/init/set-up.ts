// Loads the YAML and TOML parsers: import this module only to run `init`.
import { setUpConfig } from './config.js';
import { type Context, type InitOptions, loadContext } from './context.js';
import { setUpEditor } from './editor.js';
import { type Outcome, withNextSteps } from './files.js';
import { setUpHook } from './hook.js';
import { allowGitStep } from './npm.js';
import { copySchemas } from './schemas.js';
import { setUpWorkflow } from './workflow.js';

/** A step that fails does not stop the others. */
export async function setUp(options: InitOptions): Promise<{ context: Context; outcomes: Outcome[] }> {
  const context = await loadContext(options);
  const outcomes = [
    withNextSteps(setUpConfig(context, options.presets), allowGitStep(context)),
    ...copySchemas(context),
    setUpEditor(context),
  ];
  if (options.hook) outcomes.push(setUpHook(context));
  if (options.workflow) outcomes.push(setUpWorkflow(context));
  return { context, outcomes };
}
