import { annotation } from '../output/github.js';
import { processIo } from '../process/io.js';
import { reasonOf } from '../util/errors.js';
import { runAction } from './run.js';

const io = processIo();

let verdict: number | undefined;
let cause = 'a plugin ended the process, or never finished loading';

// A plugin can throw from a timer, exit, or wait for ever as it loads: none may pass for success.
process.on('uncaughtException', (error) => {
  [verdict, cause] = [undefined, reasonOf(error)];
  process.exit();
});
process.on('exit', () => {
  if (verdict === undefined) io.stdout.write(annotation('error', [`stopped: ${cause}`]));
  process.exitCode = verdict ?? 2;
});
void runAction(io).then((code) => (verdict = code));
