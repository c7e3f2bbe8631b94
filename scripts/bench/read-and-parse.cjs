// The least that any checker must do.
const { readdirSync, readFileSync } = require('node:fs');

(function visit(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) visit(`${folder}/${entry.name}`);
    else if (entry.name === 'quiz.json') JSON.parse(readFileSync(`${folder}/${entry.name}`, 'utf8'));
  }
})('.');
