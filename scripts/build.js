// Builds dist/. `--no-types` leaves out the declarations, which take longer than all the rest.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { writeBuildId } from './build/build-id.js';
import { buildBundles } from './build/bundles.js';
import { licenseNotices } from './build/licenses.js';
import { buildValidators } from './build/validators.js';

process.chdir(`${import.meta.dirname}/..`);
rmSync('dist', { recursive: true, force: true });
writeBuildId();
await buildValidators();
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenseNotices(await buildBundles()));
execFileSync(process.execPath, ['scripts/build/code-cache.js'], { stdio: 'inherit' });
if (!process.argv.includes('--no-types')) (await import('./build/types.js')).buildTypes();
