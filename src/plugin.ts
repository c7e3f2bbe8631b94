import type { FileRule, ProjectRule, Rule, RuleDocs } from './model/rule.js';

export type {
  AnswerableQuestion,
  ExtraField,
  Field,
  Option,
  Question,
  Quiz,
  QuizFile,
  Stage,
} from './model/quiz.js';
export type {
  CollectedFile,
  Edit,
  Example,
  Finding,
  Fix,
  Plugin,
  ProjectFinding,
  Rule,
} from './model/rule.js';
export { pairQuestions } from './model/pairing.js';
export { moveOptions } from './engine/moves/options.js';
export { chanceOfAtLeast } from './guess/chance.js';
export { positionBias } from './guess/position-bias.js';
export { foldText } from './language/fold.js';
export { hashText } from './util/hash.js';
export { ascendingIndexes, numericOrder } from './language/numbers.js';
export { closestWord, listOf, plural, quote } from './util/phrase.js';
export { explanationReference } from './language/slots/mentions.js';
export { type OptionReference, optionReferences, type QuestionText } from './language/slots/options.js';
export { namesSlotByPosition } from './language/slots/references.js';
export { textLength } from './language/width.js';

/** @internal A built-in rule has all of its docs. */
type FullDocs = { readonly docs: Required<RuleDocs> };

/** @internal */
export function defineRule<Options, Facts>(rule: ProjectRule<Options, Facts> & FullDocs): Rule & FullDocs;
/** @internal */
export function defineRule<Options>(rule: FileRule<Options> & FullDocs): Rule & FullDocs;
/** Returns the rule as it is. It only gives `options` and `facts` their types, so a plugin can do without it. */
export function defineRule<Options, Facts>(rule: ProjectRule<Options, Facts>): Rule;
export function defineRule<Options>(rule: FileRule<Options>): Rule;
export function defineRule(rule: Rule): Rule {
  return rule;
}
