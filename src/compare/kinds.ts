/** The kinds of change, the gravest first. */
export const CHANGE_KINDS = [
  'answer-changed',
  'question-removed',
  'translation-behind',
  'answer-reworded',
  'question-reworded',
  'options-edited',
  'question-added',
  'options-reordered',
] as const;

export type ChangeKind = (typeof CHANGE_KINDS)[number];
