// Loads the YAML and TOML parsers: import this module only to run `init`.
import { openWorkspace } from '../project/workspace.js';
import { setUpConfig } from './config.js';
import { type Context, type InitOptions, loadContext } from './context.js';
import { setUpEditor } from './editor.js';
import { type Outcome, withNextSteps } from './files.js';
import { setUpHook } from './hook.js';
import { inferForGlobs, inferForProject } from './infer/index.js';
import { allowGitStep } from './npm.js';
import { copySchemas } from './schemas.js';
import { setUpWorkflow } from './workflow.js';

/** A step that fails does not stop the others. */
export async function setUp(
  options: InitOptions,
): Promise<{ context: Context; outcomes: Outcome[]; paragraphs: readonly string[] }> {
  let context = await loadContext(options);
  const { files, presets } = options;
  const { workspace } = context;
  const inference = await (files.length > 0 ? inferForGlobs(workspace, files) : inferForProject(workspace));
  const config = setUpConfig(context, presets, inference);
  // The other steps go by the files that the new mappings make quizzes.
  if (inference.formats.length > 0)
    context = { ...context, workspace: await openWorkspace({ cwd: workspace.cwd, presets }) };
  const outcomes = [
    withNextSteps(config, allowGitStep(context)),
    ...copySchemas(context),
    setUpEditor(context),
  ];
  if (options.hook) outcomes.push(setUpHook(context));
  if (options.workflow) outcomes.push(setUpWorkflow(context));
  return { context, outcomes, paragraphs: inference.paragraphs };
}
