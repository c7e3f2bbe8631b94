import { pathToFileURL } from 'node:url';
import { runAction } from '../../src/action/run.js';
import { commandsIn } from '../output/runner.js';
import { tempProject } from '../support/project.js';

/** Runs the Action in this process, as a runner would start it. */
export async function runActionIn(
  cwd,
  inputs = {},
  { event = 'workflow_dispatch', payload = {}, env = {} } = {},
) {
  const runner = tempProject({ output: '', summary: '', event: payload });
  const capture = () => ({
    text: '',
    write(text) {
      this.text += text;
    },
  });
  const [stdout, stderr] = [capture(), capture()];
  const variables = Object.entries(inputs).map(([name, value]) => [
    `INPUT_${name.toUpperCase().replaceAll('-', '_')}`,
    String(value),
  ]);
  const code = await runAction({
    cwd,
    stdout,
    stderr,
    env: {
      GITHUB_OUTPUT: runner.path('output'),
      GITHUB_STEP_SUMMARY: runner.path('summary'),
      GITHUB_EVENT_PATH: runner.path('event'),
      GITHUB_EVENT_NAME: event,
      ...Object.fromEntries(variables),
      ...env,
    },
  });
  const commands = commandsIn(stdout.text);
  const named = (wanted) => commands.filter(({ name }) => name === wanted);
  return {
    code,
    stdout: stdout.text,
    stderr: stderr.text,
    errors: named('error'),
    warnings: named('warning'),
    notices: named('notice').map(({ message }) => message),
    summary: runner.read('summary'),
    outputs: Object.fromEntries(
      [...runner.read('output').matchAll(/^(\w+)=(.*)$/gm)].map((match) => match.slice(1)),
    ),
  };
}

/** Commits everything, with these files written first, and returns the commit's id. */
export function commit(project, files = {}) {
  project.write(files).git('add', '--all');
  project.git('commit', '--allow-empty', '--message', 'Change');
  return project.git('rev-parse', 'HEAD').trim();
}

/** A repository as GitHub holds it for a pull request. `later` lands on main after the branch has left it. */
export function pullRequest(files, changes, later = {}) {
  const origin = tempProject();
  origin.git('init', '--initial-branch=main');
  const forkPoint = commit(origin, files);
  origin.git('switch', '--create', 'topic');
  const head = commit(origin, changes);
  origin.git('switch', 'main');
  const base = commit(origin, later);
  origin.git('switch', '--create', 'merge');
  origin.git('merge', '--no-ff', '--no-edit', 'topic');
  return {
    origin,
    url: pathToFileURL(origin.root).href,
    forkPoint,
    base,
    head,
    merge: origin.git('rev-parse', 'HEAD').trim(),
    // GitHub doesn't always move the payload's base along with main.
    payload: { pull_request: { base: { sha: forkPoint }, head: { sha: head } } },
  };
}

/** One commit and none of its history, as actions/checkout fetches it. */
export function shallowCheckout(url, commitId) {
  const checkout = tempProject();
  checkout.git('init');
  checkout.git('remote', 'add', 'origin', url);
  checkout.git('fetch', '--no-tags', '--depth=1', 'origin', commitId);
  checkout.git('checkout', '--detach', commitId);
  return checkout;
}
