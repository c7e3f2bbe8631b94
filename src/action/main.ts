import { annotation } from '../output/github.js';
import { EXIT } from '../process/exit.js';
import { processIo } from '../process/io.js';
import { reasonOf } from '../util/errors.js';
import { runAction } from './run.js';

const io = processIo();

let exitCode: number | undefined;
let cause = 'a plugin ended the process, or never finished loading';

// A plugin can throw from a timer, exit, or never finish loading. None of these may look like success.
process.on('uncaughtException', (error) => {
  [exitCode, cause] = [undefined, reasonOf(error)];
  process.exit();
});
process.on('exit', () => {
  if (exitCode === undefined) io.stdout.write(annotation('error', [`stopped: ${cause}`]));
  process.exitCode = exitCode ?? EXIT.incomplete;
});
void runAction(io).then((code) => (exitCode = code));
