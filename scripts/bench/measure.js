import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

// With extra certificates Node takes three times as long to start, which would flatter every ratio.
const environment = () => ({
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  NODE_OPTIONS: undefined,
  FORCE_COLOR: undefined,
  LC_ALL: 'C',
});

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function checkStatus({ args, status: expected = 0 }, { status, stderr }) {
  if (status !== expected)
    throw new Error(`node ${args.join(' ')} ended with ${status}, not ${expected}:\n${stderr.slice(-500)}`);
}

/** Whole-process times in ms, from bash, since Node can't ask for a child's. */
function time(job) {
  job.before?.();
  const script = 'TIMEFORMAT="%3U %3S %3R"; time "$@" >/dev/null 2>&1';
  const result = spawnSync('bash', ['-c', script, 'bash', process.execPath, ...job.args], {
    cwd: job.cwd,
    env: environment(),
    encoding: 'utf8',
  });
  checkStatus(job, result);
  const [user, system, wall] = result.stderr
    .trim()
    .split(' ')
    .map((seconds) => 1000 * Number(seconds));
  return { cpu: user + system, wall };
}

/** Peak memory in MiB, from a run of its own so that the probe is in no timing. */
function peakMemory(job) {
  const args = ['--require', join(import.meta.dirname, 'peak-memory.cjs'), ...job.args];
  const result = spawnSync(process.execPath, args, {
    cwd: job.cwd,
    env: environment(),
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  checkStatus(job, result);
  return Number(result.output[3]) / 1024;
}

/** Runs the jobs in turn, round after round, so that a busy spell hits all alike. A job is { args, cwd, status, before }. */
export function measure(jobs, rounds) {
  const names = Object.keys(jobs);
  const memory = names.map((name) => peakMemory(jobs[name]));
  const runs = Array.from({ length: rounds }, () => names.map((name) => time(jobs[name])));
  const figure = (index, key) => median(runs.map((run) => run[index][key]));
  return Object.fromEntries(
    names.map((name, index) => [
      name,
      {
        cpu: figure(index, 'cpu'),
        wall: figure(index, 'wall'),
        memory: memory[index],
        walls: runs.map((run) => run[index].wall),
      },
    ]),
  );
}

/** The median of the ratios of wall time within each round. */
export const ratio = (job, other) => median(job.walls.map((wall, round) => wall / other.walls[round]));
