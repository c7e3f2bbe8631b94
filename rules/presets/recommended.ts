import type { Rule } from '../../src/plugin.js';
import answerPositionBalance from '../answer-position-balance.js';
import correctIndexInRange from '../correct-index-in-range.js';
import noDuplicateIds from '../no-duplicate-ids.js';
import noDuplicateLessons from '../no-duplicate-lessons.js';
import noDuplicateOptions from '../no-duplicate-options.js';
import noDuplicateQuestions from '../no-duplicate-questions.js';
import noEmptyExplanation from '../no-empty-explanation.js';
import noGuessableQuiz from '../no-guessable-quiz.js';
import noPlaceholderText from '../no-placeholder-text.js';
import noPositionInExplanation from '../no-position-in-explanation.js';
import noSimilarOptions from '../no-similar-options.js';
import noStrayCharacters from '../no-stray-characters.js';
import noUnknownKeys from '../no-unknown-keys.js';
import onePreStage from '../one-pre-stage.js';
import optionCount from '../option-count.js';
import optionLengthBalance from '../option-length-balance.js';
import stageOrder from '../stage-order.js';
import translationParity from '../translation-parity.js';
import validOptionReferences from '../valid-option-references.js';

export const recommended: readonly Rule[] = [
  correctIndexInRange,
  noDuplicateOptions,
  onePreStage,
  optionLengthBalance,
  noGuessableQuiz,
  answerPositionBalance,
  validOptionReferences,
  noPositionInExplanation,
  optionCount,
  noSimilarOptions,
  noEmptyExplanation,
  noPlaceholderText,
  noStrayCharacters,
  noUnknownKeys,
  stageOrder,
  noDuplicateIds,
  noDuplicateQuestions,
  noDuplicateLessons,
  translationParity,
];
