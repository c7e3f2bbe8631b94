import { lazy } from '../../util/cache.js';
import { splitWords } from './find.js';

// The English words that say nothing about a text's subject. The other two sets are built from the first.

const STOP_WORDS = splitWords(`
  a an and are as at be been but by can did do does for from had has have how if in into is it its not of on
  or so than that the their them then there these they this to was were what when where which while who why
  will with would you your`);

export const stopWords = lazy(() => new Set(STOP_WORDS));

const GENERAL_WORDS = `
  about above according across actually add after again against ago all along already also although always
  among another any around ask bad based because become before being below best better between big both
  called cannot cause certain change choose come common compared consider considered contain correct could
  day decrease describe difference different doesn doing don done down due during each effect either else
  end etc even ever every example except explain false far few find first following form found four function
  general get give given goes good got great having help her here high him his however important include
  including increase inside instead involve isn itself just keep kind known large last later least less
  lesson let like likely little long lot low made main major make many matter may mean might more most much
  must name need needed never new next non none nor now number occur off often old once one only onto other
  others our out over own part people per place primary produce provide purpose put question ran rather
  really reason refer require result role run same saw say second see select set several shall she should
  show since six small some specific statement still such system take ten term thing those though three
  through time too top toward true try two type typically under until upon use used uses using usually
  versus very via want way well whether whom whose within without work yes yet`;

export const MIN_KEYWORD_LENGTH = 3;

/** With the words of asking, and those too general for a learner to notice when they are repeated. */
export const commonWords = lazy(
  () =>
    new Set(
      [...STOP_WORDS, ...splitWords(GENERAL_WORDS)].filter((word) => word.length >= MIN_KEYWORD_LENGTH),
    ),
);

// Most of these are also words of another language.
const WEAK_SIGNS = splitWords('a an as at be but can do for in is of on or so them to was while will');
const MORE_SIGNS = splitWords(`
  whom whose those following should could cannot about between called known most true false above except
  because only always never both each`);

/** The words that show a text to be English. */
export const englishOnlyWords = lazy(
  () => new Set([...STOP_WORDS.filter((word) => !WEAK_SIGNS.includes(word)), ...MORE_SIGNS]),
);
