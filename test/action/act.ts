import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { tempProject } from '../support/project.js';

export const ACTION = 'OWNER/quiz-lint@REF';

/** Runs a job on this machine. Nothing but npm's install uses the network. */
export function act(project, ...args) {
  const flags = [
    ['--platform', 'ubuntu-latest=-self-hosted'],
    ['--container-daemon-socket', '-'],
    ['--action-cache-path', tempProject().root],
    ['--secret', 'GITHUB_TOKEN='],
    ['--no-cache-server', '--action-offline-mode'],
  ];
  const { status, stdout, stderr } = spawnSync('act', [...flags.flat(), ...args], {
    cwd: project.root,
    env: { ...process.env, ACT_DISABLE_VERSION_CHECK: '1' },
    encoding: 'utf8',
    timeout: 550_000,
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}
