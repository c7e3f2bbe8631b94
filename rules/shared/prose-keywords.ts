import { wordSet } from './prose-terms.js';

// Words of grammar, of asking, and words too general for a learner to notice twice.
const commonWords = wordSet(`
  about above according across actually after again against all along already also although always among and
  another any are around based because become been before being below best better between both but called can
  cannot cause certain change choose come common compared consider considered contain correct could describe
  did difference different does doing done down during each effect either else even ever every example except
  explain false find first following for form found four from function general give given goes good great has
  have having help here high how however important include including increase decrease inside instead into
  involve its itself just keep kind known large last later least less lesson like likely little long low made
  main major make many matter may mean might more most much must name need needed never new next none not
  number occur off often once one only onto other others our out over own part people per place primary produce
  provide purpose question rather really reason refer require result role same second see select several shall
  should show since small some specific statement still such system take term than that the their them then
  there these they thing this those though three through time too toward true two type typically under until
  upon use used uses using usually versus very want was way well were what when where whether which while who
  whom whose why will with within without work would you your
  add ago ask bad big day don due end etc far few get got had her him his isn doesn let lot non nor now old put ran run
  saw say set she six ten top try via yes yet`);

const ENDING =
  /(?:ations?|atory|ators?|at(?:e[sd]?|ing)|ically|ical|ings?|ions?|ments?|ness|it(?:y|ies)|ive|ous|ies|ied|ers?|ors?|ed|ly|al|ar|ic|es|(?<![su])s|[ey])$/;
const SHORTEST_ROOT = 4;
const SHORTEST_WORD = 3;
const LONGEST_WORD = 40;

/** What the forms of a word share: "filters", "filtering" and "filtered" have one root. */
function rootOf(word: string): string {
  let root = word;
  for (let pass = 0; pass < 2; pass++) {
    const shorter = root.replace(ENDING, '');
    if (shorter.length >= SHORTEST_ROOT) root = shorter;
    else if (root.length > SHORTEST_WORD) root = root.replace(/(?<![su])s$/, '');
  }
  return root.replace(/(?<=...)([^lsf])\1$/, '$1');
}

export function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z\u00C0-\u024F\u0370-\u052F]+/g) ?? [];
}

const isCommon = (word: string): boolean =>
  [
    word,
    word.replace(/s$/, ''),
    word.replace(/d$/, ''),
    word.replace(/(?:ed|ing)$/, ''),
    word.replace(/ing$/, 'e'),
  ].some((form) => commonWords().has(form));

/** The words that carry the subject, by root, each as first written. */
export function keywordsOf(prose: string): Map<string, string> {
  const keywords = new Map<string, string>();
  for (const written of wordsOf(prose)) {
    if (written.length < SHORTEST_WORD || written.length > LONGEST_WORD) continue;
    const word = written.toLowerCase();
    if (isCommon(word)) continue;
    const root = rootOf(word);
    if (!keywords.has(root)) keywords.set(root, written);
  }
  return keywords;
}
