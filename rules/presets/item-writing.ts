import type { Rule } from '../../src/plugin.js';
import noAbsoluteTerms from '../no-absolute-terms.js';
import noAllOfTheAbove from '../no-all-of-the-above.js';
import noArticleCue from '../no-article-cue.js';
import noCombinedOptions from '../no-combined-options.js';
import noMidStemBlank from '../no-mid-stem-blank.js';
import noNegativeStem from '../no-negative-stem.js';
import noNoneOfTheAbove from '../no-none-of-the-above.js';
import noPunctuationCue from '../no-punctuation-cue.js';
import noStemEcho from '../no-stem-echo.js';
import noTrueFalse from '../no-true-false.js';
import noVagueTerms from '../no-vague-terms.js';
import numericOptionOrder from '../numeric-option-order.js';

export const itemWriting: readonly Rule[] = [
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
