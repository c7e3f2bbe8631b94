import type { Field, Question, Stage } from '../../src/plugin.js';

export const STAGES: readonly Stage[] = ['pre', 'check', 'post'];

export interface StagedQuestion extends Question {
  readonly stage: Field<Stage>;
}

export function hasStage(question: Question): question is StagedQuestion {
  return question.stage !== undefined;
}
