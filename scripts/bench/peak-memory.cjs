const { readFileSync, writeSync } = require('node:fs');

// On Linux maxRSS starts at the size of the parent process, so the kernel's own mark for this one is read.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => writeSync(3, String(peak())));
