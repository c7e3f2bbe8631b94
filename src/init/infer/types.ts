// Finds the field that gives a question's type: which have options at all, and which take several answers.
import { type Condition, find, type MappedQuestion, type Mapping } from '../../readers/mapping-parts.js';
import { groupBy } from '../../util/group-by.js';
import { plural } from '../../util/phrase.js';
import { answersOf, hasOptions } from './answers.js';
import { best, type Field, fieldsOf, isNamed, share } from './fields.js';
import { seriesIn } from './options.js';
import type { Guess } from './texts.js';

const MAX_TYPES = 12;

/** Each field with a few short values, and the questions that have each value. */
function splitsOf(questions: readonly MappedQuestion[], { answer }: Mapping) {
  return fieldsOf(questions.map(({ match }) => match))
    .filter(
      ({ path, isList, texts }) =>
        path !== answer &&
        !isList &&
        (isNamed(path, 'type') || !isNamed(path, 'category')) &&
        texts.every(({ length }) => length <= 40),
    )
    .map((field) => {
      const indexes = groupBy([...questions.keys()], (index) => field.values[index] as string);
      const groups = [...indexes].map(([value, members]) => ({
        value,
        members: members.map((index) => questions[index] as MappedQuestion),
      }));
      return { field, groups, hasName: isNamed(field.path, 'type') };
    })
    .filter(({ groups }) => groups.length > 1 && groups.length <= MAX_TYPES);
}

/** With the values as they are written, since a group may hold "mc" and "mc ", or "" and a missing key. */
function conditionOn({ path }: Field, groups: readonly { members: readonly MappedQuestion[] }[]): Condition {
  const written = groups.flatMap(({ members }) =>
    members.map(({ match }) => {
      const node = find(match, path)[0]?.node;
      if (node?.kind !== 'scalar' || node.value === null) return null;
      return node.text === 'true' ? true : node.text;
    }),
  );
  const values = [...new Set(written)];
  return { [path]: values.length === 1 ? (values[0] ?? null) : values };
}

const isAnswered = (question: MappedQuestion): boolean => answersOf(question).length > 0;

/** Leaves out the types that are not multiple choice. A question that is merely faulty must stay in. */
export function inferWhere(questions: readonly MappedQuestion[], mapping: Mapping): Condition | undefined {
  const answered = questions.filter(isAnswered).length;
  if (answered === questions.length) return undefined;
  const choices = splitsOf(questions, mapping).flatMap(({ field, groups, hasName }) => {
    const isOtherType = ({ value, members }: (typeof groups)[number]): boolean =>
      !members.some(isAnswered) &&
      (!members.some(hasOptions) || (hasName && value !== '' && members.length > 1));
    const kept = groups.filter((group) => !isOtherType(group));
    const dropped = groups.filter(isOtherType).flatMap(({ members }) => members);
    const isType =
      kept.length === 1 || hasName || (kept.length <= 3 && dropped.length > 1 && answered >= 2 * kept.length);
    // A lone question is merely faulty if it lacks the key, or has its options under a mistyped name.
    const isLoneFault =
      dropped.length === 1 &&
      !hasName &&
      (groups.some((group) => isOtherType(group) && group.value === '') ||
        dropped.some(({ match }) => seriesIn(match).length > 0));
    const score = dropped.length - kept.length / MAX_TYPES + (hasName ? 0.5 : 0);
    return dropped.length > 0 && isType && !isLoneFault ? { where: conditionOn(field, kept), score } : [];
  });
  return best(choices, ({ score }) => score)?.where;
}

export function inferMultiple(questions: readonly MappedQuestion[], mapping: Mapping): Guess {
  const hasSeveral = (question: MappedQuestion): boolean => answersOf(question).length > 1;
  const count = questions.filter(hasSeveral).length;
  if (count === 0) return { mapping: {}, doubts: [] };
  const choices = splitsOf(questions, mapping).flatMap(({ field, groups, hasName }) => {
    const several = groups.filter(
      ({ value, members }) => value !== '' && share(members, hasSeveral) >= (hasName ? 0.5 : 0.8),
    );
    const covered = several.flatMap(({ members }) => members).filter(hasSeveral).length;
    const isType =
      several.length === 1 &&
      (hasName ? covered >= count / 2 : covered > 1 && covered >= 0.8 * count && groups.length <= 3);
    return isType ? { multiple: conditionOn(field, several), score: covered + (hasName ? 0.5 : 0) } : [];
  });
  const byType = best(choices, ({ score }) => score)?.multiple;
  if (byType) return { mapping: { multiple: byType }, doubts: [] };
  // A list of answers is written on purpose, but a second flag is easily left on.
  if (mapping.answerType !== 'flag') return { mapping: { multiple: true }, doubts: [] };
  const isMeant = count > 1 && count >= 0.05 * questions.length;
  const doubt = `Whether a question may have several answers, as ${plural(count, 'question does', 'questions do')}.`;
  return isMeant
    ? { mapping: { multiple: true }, doubts: [`${doubt} If not, remove "multiple".`] }
    : { mapping: {}, doubts: [`${doubt} That is now an error; to allow it, set "multiple": true.`] };
}
