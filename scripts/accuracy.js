// Prints the tables of docs/accuracy.md. Arguments choose groups of rules: `npm run accuracy -- keys`.
import { existsSync } from 'node:fs';
import { corpus } from './accuracy/measure.js';

/**
 * Each is a module in accuracy/ whose `measure()` gives the rows of one table:
 * `{ rule, corpus, fault, caught, faults, falseAlarms, questions }`. A row may lack either pair of counts.
 */
const GROUPS = ['keys', 'translations'];

const count = (number) => number.toLocaleString('en-US');

function line({ rule, corpus: name, fault, caught, faults, falseAlarms, questions }) {
  const recall = faults && `${count(caught)} of ${count(faults)} (${((100 * caught) / faults).toFixed(1)}%)`;
  const alarms = questions && `${count(falseAlarms)} in ${count(questions)}`;
  return `| \`${rule}\` | ${name} | ${fault ?? ''} | ${recall || ''} | ${alarms || ''} |`;
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : GROUPS;
const unknown = chosen.find((group) => !GROUPS.includes(group));
if (unknown) fail(`There is no group "${unknown}". The groups are: ${GROUPS.join(', ')}.`);
if (!existsSync(corpus))
  fail(`There is no corpus at ${corpus}. Set QUIZ_LINT_SHARED to the folder above it.`);

for (const group of chosen) {
  const { measure } = await import(`./accuracy/${group}.js`);
  const head = ['| Rule | Corpus | Fault | Caught | False alarms |', '| --- | --- | --- | --- | --- |'];
  console.log([...head, ...(await measure()).map(line), ''].join('\n'));
}
