// Writes the committed files that are made from others. With --check it only fails where one is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { loadSource } from './build/load-source.js';
import { configSchema } from './generate/config-schema.js';
import { rulesPage } from './generate/rules-page.js';
import { strictSchema } from './generate/strict-schema.js';

process.chdir(`${import.meta.dirname}/..`);
const { readableJson } = await loadSource('src/project/example.ts');

const files = {
  'docs/rules.md': await rulesPage(),
  'schema/config.schema.json': `${readableJson(await configSchema())}\n`,
  'schema/quiz.strict.schema.json': `${JSON.stringify(await strictSchema(), null, 2)}\n`,
};

for (const [path, text] of Object.entries(files)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date: run "npm run generate"`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
    console.log(`Wrote ${path}`);
  }
}
