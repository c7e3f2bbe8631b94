import type { RuleFinding } from '../model/faults.js';
import { STAGES } from '../model/format.js';

const STAGE = new RegExp(String.raw`"stage"\s*:\s*"\s*(?:${STAGES.join('|')})\s*"`, 'i');

/** A stage is the mark of this format. It is looked for in the text, so that a file with a syntax fault counts too. */
export const hasStage = (text: string): boolean => STAGE.test(text);

/** Where no quiz of the project has a stage, another program may read the keys and answers as they are. */
export function allowForOtherFormat(problem: RuleFinding, projectHasStage: () => boolean): RuleFinding {
  if (!problem.assumesFormat || !problem.fix?.safe || projectHasStage()) return problem;
  return {
    ...problem,
    fix: { ...problem.fix, safe: false },
    help: `${problem.help} (the fix is unsafe: no quiz of the project has a "stage", so this may be another program's format)`,
  };
}
