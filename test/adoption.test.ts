import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commit, runActionIn } from './action/support.js';
import { corpus, hasCorpus } from './support/corpus.js';
import { tempProject } from './support/project.js';

test.skipIf(!hasCorpus)(
  'after a baseline the real course is green, and a newly broken question is all that CLI, hook and Action report',
  async () => {
    const project = tempProject({ 'quiz-lint.config.json': {} }).copy(join(corpus, 'curriculum'));
    project.git('init');
    const unadopted = await project.lint();
    expect(unadopted.summary.errors).toBeGreaterThan(2000);

    expect((await project.run('baseline')).code).toBe(0);
    const before = commit(project);
    expect(await project.lint()).toMatchObject({ code: 0, diagnostics: [] });
    expect(await runActionIn(project.root)).toMatchObject({ code: 0, errors: [], warnings: [] });

    // A file with accepted findings, which must neither hide the new one nor come back with it.
    const { file } = unadopted.diagnostics.find(({ rule }) => rule === 'no-guessable-quiz');
    project.write({ [file]: project.read(file).replace(/"correct": \d/, '"correct": 9') });
    commit(project);

    const cli = await project.lint();
    expect(cli).toMatchObject({ code: 1, diagnostics: [{ file, rule: 'correct-index-in-range' }] });
    const { line, column } = cli.diagnostics[0].range.start;

    const hook = await project.run('--', file);
    expect(hook.code).toBe(1);
    expect(hook.stdout.match(/^(?:error|warning)\[.*?\]/gm)).toEqual(['error[correct-index-in-range]']);
    expect(hook.stdout).toContain(`${file}:${line}:${column}`);
    expect((await project.lint('--', file)).diagnostics).toEqual(cli.diagnostics);

    for (const changedOnly of [false, true]) {
      const action = await runActionIn(
        project.root,
        { 'changed-only': changedOnly },
        { event: 'push', payload: { before } },
      );
      expect(action).toMatchObject({
        code: 1,
        errors: [
          { file, line: String(line), col: String(column), title: 'quiz-lint (correct-index-in-range)' },
        ],
        warnings: [],
        outputs: { errors: '1', warnings: '0' },
      });
    }
  },
);
