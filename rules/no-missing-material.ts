import { holdsMaterial, missingMaterial } from '../src/language/material.js';
import { defineRule, quote } from '../src/plugin.js';
import { example } from './shared/examples.js';
import { materialFields } from './shared/material.js';

const OUTPUTS = ['2', '3', '4'];

export default defineRule({
  id: 'no-missing-material',
  level: 'warning',
  category: 'broken',
  docs: {
    summary: 'A question points at code, a figure or a passage that is not there.',
    why: 'Nobody can answer "What does the following code print?" without the code, which is often lost when a quiz is generated or converted. The question passes if anything in it could be the material, or if it or its file has a key such as `code` or `image`. "The code above" passes after a question that has some. "Which of the following code snippets…" points at the options. The wordings are those of the nine languages of `valid-option-references`.',
    bad: example('What does the following code print?', OUTPUTS, 1),
    good: example('What does the following code print?\n```python\nprint(len("abc"))\n```', OUTPUTS, 1),
  },
  *check({ quiz }) {
    if (materialFields(quiz.extra).length > 0) return;
    let followsMaterial = false;
    for (const { question: stem, extra } of quiz.questions) {
      if (!stem) continue;
      const hasField = materialFields(extra).length > 0;
      const missing = hasField ? undefined : missingMaterial(stem.value);
      if (missing && !(missing.pointsBack && followsMaterial)) {
        yield {
          pointer: stem.pointer,
          message: `the question refers to ${quote(missing.text)}, but shows none`,
          help: 'add it to the question, or reword the question so that it stands alone',
        };
      }
      followsMaterial ||= hasField || holdsMaterial(stem.value);
    }
  },
});
