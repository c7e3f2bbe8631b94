import type { FileRule, ProjectRule, Rule, RuleDocs } from './core/rule.js';

export type {
  AnswerableQuestion,
  ExtraField,
  Field,
  Option,
  Question,
  Quiz,
  QuizFile,
  Stage,
} from './core/quiz.js';
export type {
  CollectedFile,
  Edit,
  Example,
  Finding,
  Fix,
  Plugin,
  ProjectFinding,
  Rule,
} from './core/rule.js';
export { pairQuestions } from './core/pair-questions.js';
export { moveOptions } from './core/reorder-options.js';
export { chanceOfAtLeast } from './guess/chance.js';
export { positionBias } from './guess/position-bias.js';
export { foldText } from './text/fold.js';
export { hashText } from './text/hash.js';
export { ascendingIndexes, numericOrder } from './text/ordered-numbers.js';
export { closestWord, listOf, plural, quote } from './text/phrase.js';
export { explanationReference } from './text/slot-mentions.js';
export { type OptionReference, optionReferences, type QuestionText } from './text/slot-options.js';
export { namesSlotByPosition } from './text/slot-references.js';
export { textLength } from './text/width.js';

type FullDocs = { readonly docs: Required<RuleDocs> };

/** Returns the rule as it is. It only gives `options` and `facts` their types, so a plugin can do without it. */
export function defineRule<Options, Facts>(rule: ProjectRule<Options, Facts> & FullDocs): Rule & FullDocs;
export function defineRule<Options>(rule: FileRule<Options> & FullDocs): Rule & FullDocs;
export function defineRule<Options, Facts>(rule: ProjectRule<Options, Facts>): Rule;
export function defineRule<Options>(rule: FileRule<Options>): Rule;
export function defineRule(rule: Rule): Rule {
  return rule;
}
