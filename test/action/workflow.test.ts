import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { commandsIn } from '../output/runner.js';
import { checkout, hasProgram, tempProject } from '../support/project.js';
import { quiz } from '../support/quizzes.js';
import { act, ACTION } from './act.js';
import { commit, pullRequest } from './support.js';

const read = (name) => readFileSync(join(checkout, name), 'utf8');

/** The project as GitHub serves it, with nothing installed or built. */
function freshCopy() {
  const copy = tempProject();
  const filter = (path) => !/^(?:\.git|\.ci|node_modules|dist|build)$/.test(relative(checkout, path));
  cpSync(checkout, copy.root, { recursive: true, filter });
  return copy;
}

describe('run.sh', () => {
  function runWith(programs) {
    const job = tempProject(
      Object.fromEntries(
        Object.entries(programs).map(([name, body]) => [`bin/${name}`, `#!/bin/sh\n${body}\n`]),
      ),
    );
    for (const name of Object.keys(programs)) chmodSync(job.path(`bin/${name}`), 0o755);
    const env = {
      PATH: job.path('bin') + delimiter + process.env.PATH,
      RUNNER_TEMP: job.root,
      GITHUB_ACTION_PATH: tempProject({ 'package.json': {} }).root,
    };
    const { status, stdout } = spawnSync('bash', [join(checkout, 'src/action/run.sh')], {
      env,
      encoding: 'utf8',
    });
    return { status, error: commandsIn(stdout).find(({ name }) => name === 'error')?.message };
  }
  const needs = `needs Node ${JSON.parse(read('package.json')).engines.node.slice(2)} or later`;

  test.each([
    ['echo v18.20.4', `${needs}, and this job has v18.20.4. Add actions/setup-node`],
    ['echo v20.9.0', `${needs}, and this job has v20.9.0.`],
    ['exit 127', `${needs}, and this job has none.`],
    ['echo v22.1.0', 'could not be built'],
  ])('with a node that does "%s" and an npm that fails, says what is wrong', (node, message) => {
    expect(runWith({ node, npm: 'exit 1' })).toEqual({ status: 2, error: expect.stringContaining(message) });
  });
});

test('every input reaches the step through its environment, and is in the manual', () => {
  const { inputs, outputs, runs } = parse(read('action.yml'));
  const [{ env, run }] = runs.steps;
  expect(run).not.toContain('${{');
  for (const name of Object.keys(inputs))
    expect(env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]).toBe(`\${{ inputs.${name} }}`);
  for (const name of Object.keys({ ...inputs, ...outputs }))
    expect(read('docs/github-action.md')).toContain(`| \`${name}\` |`);
});

test.skipIf(!hasProgram('actionlint'))(
  "actionlint accepts our workflows, the manual's, and the Action",
  () => {
    const manuals = read('docs/github-action.md') + read('docs/output.md');
    const examples = [...manuals.matchAll(/```yaml\n(name: .*?)```/gs)].map(([, text], index) => [
      `.github/workflows/example-${index}.yml`,
      // actionlint reads only a local action's inputs and outputs.
      text.replaceAll(ACTION, './'),
    ]);
    expect(examples.length).toBeGreaterThan(1);
    const project = freshCopy().write(Object.fromEntries(examples));
    project.git('init');
    const { status, stdout } = spawnSync('actionlint', ['-no-color'], {
      cwd: project.root,
      encoding: 'utf8',
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  },
);

describe.skipIf(!hasProgram('act'))('under act', { timeout: 600_000 }, () => {
  test("a fork's pull request to a repository with no package.json", () => {
    const request = pullRequest(
      { 'my course/old/quiz.json': quiz('old', { 1: { correct: 4 } }), 'docs/quiz.json': quiz('docs') },
      { 'my course/new/quiz.json': quiz('new', { 2: { correct: 9, explanation: '' } }) },
    );
    const results = tempProject();
    const lint = (id, inputs) => ({ id, uses: ACTION, with: inputs, 'continue-on-error': true });
    const steps = [
      {
        run: `git init -q && git remote add origin "$ORIGIN" && git fetch -q --depth=1 origin merge && git checkout -q FETCH_HEAD
          echo "$PATH" > "$RESULTS/path-before"`,
      },
      lint('changed', {
        'working-directory': 'my course',
        'changed-only': true,
        'sarif-file': results.path('sarif'),
      }),
      lint('untouched', { paths: 'docs\nmy course/old\n', 'changed-only': true }),
      lint('refused', { 'max-score': '$(touch injected)' }),
      {
        run: `echo "$STEPS" > "$RESULTS/steps"
          echo "$PATH" > "$RESULTS/path-after"
          git status --porcelain --ignored > "$RESULTS/status"`,
        env: { STEPS: '${{ toJSON(steps) }}' },
      },
    ];
    // Many jobs set NODE_ENV, which keeps npm from installing what the build needs.
    const env = { ORIGIN: request.url, RESULTS: results.root, NODE_ENV: 'production' };
    const project = tempProject({
      '.github/workflows/lint.yml': stringify({
        on: 'pull_request',
        jobs: { lint: { 'runs-on': 'ubuntu-latest', env, steps } },
      }),
      'event.json': request.payload,
    });
    project.git('init');
    commit(project);
    const action = freshCopy();
    const before = readdirSync(action.root);

    const log = act(
      project,
      'pull_request',
      '--eventpath',
      'event.json',
      '--local-repository',
      `${ACTION}=${action.root}`,
    );
    expect(results.readJson('steps')).toMatchObject({
      changed: { outcome: 'failure', outputs: { errors: '1', warnings: '1', files: '1' } },
      untouched: { outcome: 'success', outputs: { errors: '0', warnings: '0', files: '0' } },
      refused: { outcome: 'failure' },
    });
    expect(log).toMatch(/::error file=my course\/new\/quiz.json,line=\d+/);
    expect(log).not.toContain('old/quiz.json');
    expect(log).toContain('the input "max-score" takes a share');
    expect(log.match(/::group::Build quiz-lint/g)).toHaveLength(1);
    expect(results.readJson('sarif').runs[0].results).toHaveLength(2);
    expect(results.read('status')).toBe('');
    expect(results.read('path-after')).toBe(results.read('path-before'));
    expect(readdirSync(action.root)).toEqual(before);
  });

  test('our own workflow lints the example lesson', () => {
    const project = freshCopy();
    project.git('init');
    commit(project);
    // act copies the folder in place of this step; the stand-in keeps it from ever fetching the real one.
    const [{ uses }] = parse(read('.github/workflows/ci.yml')).jobs.action.steps;
    const standIn = ['--local-repository', `${uses}=${tempProject().root}`];
    expect(act(project, 'push', '--job', 'action', ...standIn)).toContain('No findings in 1 file');
  });
});
