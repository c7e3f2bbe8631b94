import { readFileSync } from 'node:fs';
import { valueAt } from '../model/pointer.js';
import type { Io } from '../process/io.js';

/** The event that started the workflow. */
export interface WorkflowEvent {
  readonly name: string;
  /** The commit that a plain checkout gets. */
  readonly commit?: string;
  /** The payload's text at a JSON Pointer. */
  text(pointer: string): string | undefined;
}

/** Events that run with the repository's secrets, each with the pointer to the repository that its code is from. */
const PRIVILEGED_EVENTS = new Map([
  ['pull_request_target', '/pull_request/head/repo/full_name'],
  ['workflow_run', '/workflow_run/head_repository/full_name'],
]);

function readPayload(path?: string): unknown {
  try {
    return path && JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    // Without a payload everything is linted and no fork is trusted, which is safe.
    return undefined;
  }
}

export function readEvent(env: Io['env']): WorkflowEvent {
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  return {
    name: env.GITHUB_EVENT_NAME ?? 'unknown',
    commit: env.GITHUB_SHA,
    text(pointer) {
      const value = valueAt(payload, pointer);
      return typeof value === 'string' ? value : undefined;
    },
  };
}

/** Whether the checkout may hold a stranger's code while the job holds secrets. */
export function isPrivilegedFork(event: WorkflowEvent): boolean {
  const pointer = PRIVILEGED_EVENTS.get(event.name);
  if (pointer === undefined) return false;
  const origin = event.text(pointer);
  return origin === undefined || origin !== event.text('/repository/full_name');
}
