import { Writable } from 'node:stream';

/** Keeps standard output for the protocol. Whatever else is printed, as by a plugin, goes to standard error. */
export function reserveStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  return new Writable({ write: (chunk: Buffer, _encoding, done) => void write(chunk, done) });
}
