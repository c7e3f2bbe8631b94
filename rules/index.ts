import type { Rule } from '../src/plugin.js';
import answerCount from './answer-count.js';
import answerPositionBalance from './answer-position-balance.js';
import correctIndexInRange from './correct-index-in-range.js';
import keyMatchesExplanation from './key-matches-explanation.js';
import lessonMetadata from './lesson-metadata.js';
import noAbsoluteTerms from './no-absolute-terms.js';
import noAllOfTheAbove from './no-all-of-the-above.js';
import noArticleCue from './no-article-cue.js';
import noCombinedOptions from './no-combined-options.js';
import noConflictingKeys from './no-conflicting-keys.js';
import noDuplicateIds from './no-duplicate-ids.js';
import noDuplicateLessons from './no-duplicate-lessons.js';
import noDuplicateOptions from './no-duplicate-options.js';
import noDuplicateQuestions from './no-duplicate-questions.js';
import noEmptyExplanation from './no-empty-explanation.js';
import noGuessableCourse from './no-guessable-course.js';
import noGuessableQuiz from './no-guessable-quiz.js';
import noMidStemBlank from './no-mid-stem-blank.js';
import noMissingMaterial from './no-missing-material.js';
import noNegativeStem from './no-negative-stem.js';
import noNoneOfTheAbove from './no-none-of-the-above.js';
import noPaddedOptions from './no-padded-options.js';
import noPlaceholderText from './no-placeholder-text.js';
import noPositionInExplanation from './no-position-in-explanation.js';
import noPredictableQuiz from './no-predictable-quiz.js';
import noPunctuationCue from './no-punctuation-cue.js';
import noSimilarOptions from './no-similar-options.js';
import noStemEcho from './no-stem-echo.js';
import noStrayCharacters from './no-stray-characters.js';
import noStubDistractors from './no-stub-distractors.js';
import noTrueFalse from './no-true-false.js';
import noUnfocusedStem from './no-unfocused-stem.js';
import noUnknownKeys from './no-unknown-keys.js';
import noUntranslatedText from './no-untranslated-text.js';
import noVagueTerms from './no-vague-terms.js';
import numericOptionOrder from './numeric-option-order.js';
import onePreStage from './one-pre-stage.js';
import optionCount from './option-count.js';
import optionLengthBalance from './option-length-balance.js';
import stageMix from './stage-mix.js';
import stageOrder from './stage-order.js';
import translationCoverage from './translation-coverage.js';
import translationMatchesSource from './translation-matches-source.js';
import translationOrder from './translation-order.js';
import translationParity from './translation-parity.js';
import validMarkup from './valid-markup.js';
import validOptionLabels from './valid-option-labels.js';
import validOptionReferences from './valid-option-references.js';

export interface Preset {
  readonly rules: readonly Rule[];
  /** Options by rule id, in place of the rules' defaults. */
  readonly options?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** Makes every preset's warnings errors. */
  readonly warningsAreErrors?: boolean;
}

const recommended: readonly Rule[] = [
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

const strict: readonly Rule[] = [stageMix, lessonMetadata];

const itemWriting: readonly Rule[] = [
  noAllOfTheAbove,
  noNoneOfTheAbove,
  noCombinedOptions,
  noTrueFalse,
  noNegativeStem,
  noMidStemBlank,
  noAbsoluteTerms,
  noVagueTerms,
  noStemEcho,
  noArticleCue,
  noPunctuationCue,
  numericOptionOrder,
];

const latest: readonly Rule[] = [
  ...recommended,
  // Guessable quizzes
  noStubDistractors,
  noPredictableQuiz,
  noPaddedOptions,
  noGuessableCourse,

  // Wrong keys and broken questions
  keyMatchesExplanation,
  noConflictingKeys,
  answerCount,
  validOptionLabels,
  noMissingMaterial,
  validMarkup,

  // Translations
  translationOrder,
  translationMatchesSource,
  noUntranslatedText,
  translationCoverage,
];

/** In no preset: users turn these on by name. */
const optional: readonly Rule[] = [noUnfocusedStem];

/** A released preset is frozen, apart from `latest`. A later rule goes there, or starts off. */
export const presets = {
  recommended: { rules: recommended },
  latest: { rules: latest },
  strict: { rules: strict, options: { 'option-count': { min: 4, max: 4 } }, warningsAreErrors: true },
  'item-writing': { rules: itemWriting },
} satisfies Record<string, Preset>;

export const builtInRules: readonly Rule[] = [
  ...new Set(Object.values(presets).flatMap((preset) => preset.rules)),
  ...optional,
];
