import { setFlagsFromString } from 'node:v8';

/**
 * V8's defaults suit a server. In a run of under a second, much of the time goes into optimising code that
 * is about to finish, and into compiling each pattern twice. These flags change no result.
 */
export function tuneV8(): void {
  // V8 complains about a flag that it doesn't know, so each is set only for the versions that have it.
  const major = parseInt(process.versions.v8);
  if (major <= 13) setFlagsFromString('--no-regexp-tier-up');
  // Left alone, the heap of a very large run grows to three times what is alive before it is swept.
  if (major <= 13) setFlagsFromString('--heap-growing-percent=50');
  if (major === 11) setFlagsFromString('--interrupt-budget=700000');
}
