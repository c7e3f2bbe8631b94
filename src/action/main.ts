import { processIo } from '../front/io.js';
import { annotation } from '../output/github.js';
import { reasonOf } from '../project/errors.js';
import { runAction } from './run.js';

const io = processIo();

// A plugin can throw from a timer, or wait for ever as it loads: neither may pass for success.
process.on('uncaughtException', (error) => {
  io.stdout.write(annotation('error', [`stopped: ${reasonOf(error)}`]));
  process.exit(2);
});
process.exitCode = 2;
void runAction(io).then((code) => (process.exitCode = code));
