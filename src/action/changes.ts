import { spawnSync } from 'node:child_process';
import { shortCommit } from '../output/ci-text.js';
import { changedSince, type GitChanges } from '../project/git/changes.js';
import { git, ownerRefusal } from '../project/git/git.js';
import { QuizLintError } from '../util/errors.js';
import type { WorkflowEvent } from './event.js';

export interface Changes {
  /** The commit that is checked out. */
  readonly head?: string;
  /** What the event changes. Absent if git can't tell. */
  readonly diff?: GitChanges;
  readonly whyNoDiff?: string;
  /** Set if git refuses the checkout because another user owns it. */
  readonly refusal?: string;
}

const COMMIT_ID = /^(?!0+$)(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const FETCH_TIMEOUT_MS = 120_000;

/** Reads the raw commit, because in a shallow clone other git commands show no parents. */
function parentsOf(commit: string, folder: string): string[] {
  const [header = ''] = (git(folder, 'cat-file', 'commit', commit) ?? '').split('\n\n', 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

function pullRequestBase(event: WorkflowEvent, head: string, folder: string): string | undefined {
  const tip = event.text('/pull_request/head/sha');
  const isTarget = event.name === 'pull_request_target';
  const [first, second] = parentsOf(head, folder);
  // The payload's base can be older than the one that GitHub merged into.
  const isTestMerge = second !== undefined && (second === tip || (!isTarget && head === event.commit));
  if (isTestMerge && head !== tip) return first;
  if (isTarget && head !== tip) throw new QuizLintError('the checkout is not the pull request');
  return event.text('/pull_request/base/sha');
}

function baseOf(event: WorkflowEvent, head: string, folder: string): string | undefined {
  switch (event.name) {
    case 'pull_request':
    case 'pull_request_target':
      return pullRequestBase(event, head, folder);
    case 'merge_group':
      return event.text('/merge_group/base_sha');
    case 'push':
      if (/^0+$/.test(event.text('/before') ?? ''))
        throw new QuizLintError('the push creates its branch or tag, so there is no commit to compare with');
      return event.text('/before');
    default:
      return undefined;
  }
}

/** Fetches the commit if it is missing. Makes no ref, and does not make a full clone shallow. */
function fetchCommit(commit: string, folder: string): void {
  const isPresent = (): boolean => git(folder, 'cat-file', '-e', `${commit}^{commit}`) !== undefined;
  if (isPresent()) return;
  const isShallow = git(folder, 'rev-parse', '--is-shallow-repository')?.trim() === 'true';
  const flags = ['--no-tags', '--no-recurse-submodules', '--no-auto-gc', ...(isShallow ? ['--depth=1'] : [])];
  spawnSync('git', ['fetch', ...flags, 'origin', commit], {
    cwd: folder,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0' },
    stdio: 'ignore',
    timeout: FETCH_TIMEOUT_MS,
  });
  if (!isPresent())
    throw new QuizLintError(
      `the base commit ${shortCommit(commit)} can't be fetched (it was force-pushed away, or the checkout kept no credentials)`,
    );
}

export function findChanges(event: WorkflowEvent, folder: string): Changes {
  let head: string | undefined;
  try {
    head = git(folder, 'rev-parse', '--verify', '--quiet', 'HEAD')?.trim();
    if (!head)
      return { whyNoDiff: 'git finds no repository here that it can use', refusal: ownerRefusal(folder) };
    const base = baseOf(event, head, folder);
    if (!base || !COMMIT_ID.test(base))
      throw new QuizLintError(`this ${event.name} event names no commit to compare with`);
    fetchCommit(base, folder);
    return { head, diff: changedSince(base, folder) };
  } catch (error) {
    if (error instanceof QuizLintError) return { head, whyNoDiff: error.message };
    throw error;
  }
}
