import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin, realPath, statOf } from '../paths.js';
import { askGit } from './ask-git.js';

/** Where others can get this version of quiz-lint. */
export interface Origin {
  /** A URL without credentials, or an absolute path. */
  readonly repository: string;
  readonly ref: string;
}

export const ORIGIN_FILE = 'dist/origin.json';

export const isLocal = ({ repository }: Origin): boolean => isAbsolute(repository);

/** npx unpacks into its cache, which is cleaned like any temporary folder. */
export const isTemporary = (path: string): boolean =>
  isWithin(realPath(tmpdir()), realPath(path)) || /[\\/](?:_npx|_cacache)[\\/]/.test(path);

function repositoryOf(address: string, cwd: string): string | undefined {
  const spelt = address.replace(/^git\+/, '').replace(/^github:/, 'https://github.com/');
  // Git's short form stays as it is: unlike a URL's, its path starts at the home folder.
  const short = /^(?:ssh:\/\/)?([\w.-]+@[\w.-]+:(?!\d+\/)[\w.~/+-]+)$/.exec(spelt)?.[1];
  if (short) return short;
  if (!spelt.includes('://')) return spelt && statOf(resolve(cwd, spelt)) ? resolve(cwd, spelt) : undefined;
  try {
    const { protocol, username, host, pathname } = new URL(spelt);
    if (protocol === 'file:') return repositoryOf(fileURLToPath(spelt), cwd);
    if (!/^(?:https?|ssh|git):$/.test(protocol) || !/^[\w.:-]+(?:\/[\w.~%+-]+)+\/?$/.test(host + pathname))
      return undefined;
    const user = protocol === 'ssh:' && /^[\w.-]+$/.test(username) ? `${username}@` : '';
    return `${protocol}//${user}${host}${pathname.replace(/\/$/, '')}`;
  } catch {
    return undefined;
  }
}

/** Reads `URL#REF`, in the spellings of git and npm. */
export function parseOrigin(text: string, cwd: string): Origin | undefined {
  const [, address = '', ref] = /^(.*)#(\w[\w./+-]*)$/.exec(text) ?? [];
  const repository = repositoryOf(address, cwd);
  return repository && ref ? { repository, ref } : undefined;
}

/** npm turns every URL of these hosts into SSH, for which a contributor or a runner may have no key. */
export function overHttps({ repository, ref }: Origin): Origin {
  const publicHost = /^(?:ssh:\/\/)?git@(github\.com|gitlab\.com|bitbucket\.org)[:/](?!\d+\/)/;
  return { repository: repository.replace(publicHost, 'https://$1/'), ref };
}

/** The origin of an install from a git URL, as npm resolved it. */
export function originOfUrl(resolved: string): Origin | undefined {
  const origin = parseOrigin(resolved, '.');
  return origin && !(isLocal(origin) && isTemporary(origin.repository)) ? overHttps(origin) : undefined;
}

/** The remote and commit of a clone, unless the commit is in this clone alone. */
export function originOfClone(folder: string): Origin | undefined {
  if (!statOf(join(folder, '.git'))) return undefined;
  const remote = askGit(folder, 'config', 'remote.origin.url');
  const commit = askGit(folder, 'rev-parse', 'HEAD');
  const isPublished = askGit(folder, 'for-each-ref', '--contains=HEAD', 'refs/remotes/origin', 'refs/tags');
  const origin = remote && commit && isPublished ? parseOrigin(`${remote}#${commit}`, folder) : undefined;
  return origin && !isLocal(origin) ? overHttps(origin) : undefined;
}

/** What the build recorded, or else what git knows of the package's folder. */
export function originOfPackage(folder: string): Origin | undefined {
  try {
    const { repository, ref } = JSON.parse(readFileSync(join(folder, ORIGIN_FILE), 'utf8')) as Origin;
    return parseOrigin(`${repository}#${ref}`, folder);
  } catch {
    return originOfClone(folder);
  }
}
