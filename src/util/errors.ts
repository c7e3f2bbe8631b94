/** The job can't be done as asked. The message is for the user, and may have several lines. */
export class QuizLintError extends Error {
  override readonly name = 'QuizLintError';
}

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ESPIPE: 'it is not a regular file',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the file system is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Whatever was thrown, as a few plain words. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error))
    return typeof error === 'string' ? error : 'it threw a value that is not an Error';
  return ('syscall' in error ? REASONS[errorCode(error) ?? ''] : undefined) ?? error.message;
}

/** The result of `work`, or undefined if it throws. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
