// What `init` needs to try mappings on a file. It is apart from index.ts, so that a lint run of lessons doesn't load it.
export { answerLookup, namesIn, type NamingType, readFlag } from './mapped/answers.js';
export { MappedDocument } from './mapped/document.js';
export type { Condition, Mapping, Path } from './mapped/mapping.js';
export { childrenOf, escapeKey, find, type Match, spread, wayUp } from './mapped/path.js';
export { MappedQuestion } from './mapped/question.js';
export type { Syntax } from './tree/tree.js';
