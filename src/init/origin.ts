import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shortCommit } from '../output/ci-text.js';
import { isWithin, realPath, statOf } from '../project/files/paths.js';
import { VERSION } from '../version.js';
import { tryGit } from './try-git.js';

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

function parseRepository(address: string, cwd: string): string | undefined {
  const url = address.replace(/^git\+/, '').replace(/^github:/, 'https://github.com/');
  // `user@host:path` can't become a URL, because its path is relative to the home folder.
  const short = /^(?:ssh:\/\/)?([\w.-]+@[\w.-]+:(?!\d+\/)[\w.~/+-]+)$/.exec(url)?.[1];
  if (short) return short;
  if (!url.includes('://')) return url && statOf(resolve(cwd, url)) ? resolve(cwd, url) : undefined;
  try {
    const { protocol, username, host, pathname } = new URL(url);
    if (protocol === 'file:') return parseRepository(fileURLToPath(url), cwd);
    if (!/^(?:https?|ssh|git):$/.test(protocol) || !/^[\w.:-]+(?:\/[\w.~%+-]+)+\/?$/.test(host + pathname))
      return undefined;
    const user = protocol === 'ssh:' && /^[\w.-]+$/.test(username) ? `${username}@` : '';
    return `${protocol}//${user}${host}${pathname.replace(/\/$/, '')}`;
  } catch {
    return undefined;
  }
}

/** Reads `URL#REF`, in any form that git or npm accepts. */
export function parseOrigin(text: string, cwd: string): Origin | undefined {
  const [, address = '', ref] = /^(.*)#(\w[\w./+-]*)$/.exec(text) ?? [];
  const repository = parseRepository(address, cwd);
  return repository && ref ? { repository, ref } : undefined;
}

/** npm turns every URL of these hosts into SSH, for which a contributor or a runner may have no key. */
export function preferHttps({ repository, ref }: Origin): Origin {
  const publicHost = /^(?:ssh:\/\/)?git@(github\.com|gitlab\.com|bitbucket\.org)[:/](?!\d+\/)/;
  return { repository: repository.replace(publicHost, 'https://$1/'), ref };
}

/** The origin of an install from a git URL, as npm resolved it. */
export function originOfUrl(resolved: string): Origin | undefined {
  const origin = parseOrigin(resolved, '.');
  return origin && !(isLocal(origin) && isTemporary(origin.repository)) ? preferHttps(origin) : undefined;
}

/** A clone's remote at `ref`, if others can reach that remote. */
export function originOfRemote(folder: string, ref: string): Origin | undefined {
  const remote = tryGit(folder, 'config', 'remote.origin.url');
  const origin = remote ? parseOrigin(`${remote}#${ref}`, folder) : undefined;
  return origin && !isLocal(origin) ? preferHttps(origin) : undefined;
}

/** The remote and commit of a clone, if the commit has been pushed. */
export function originOfClone(folder: string): Origin | undefined {
  if (!statOf(join(folder, '.git'))) return undefined;
  const commit = tryGit(folder, 'rev-parse', 'HEAD');
  const isPublished = tryGit(folder, 'for-each-ref', '--contains=HEAD', 'refs/remotes/origin', 'refs/tags');
  return commit && isPublished ? originOfRemote(folder, commit) : undefined;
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

/** Only a release tag is built already. */
export const releaseAdvice = ({ ref }: Origin): string | false =>
  /^[0-9a-f]{40}$/.test(ref) &&
  `The commit ${shortCommit(ref)} is built at each install. To skip that, put a release tag such as v${VERSION} in its place.`;
