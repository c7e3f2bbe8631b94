// Finds the places in an object that could hold a question's options.
import { childrenOf, escapeKey, find, type Match, type Path, spread } from '../../readers/mapping-parts.js';
import { mean } from '../../util/arithmetic.js';
import { groupBy } from '../../util/group-by.js';
import { best, type Field, fieldsOf, isNamed, joinPath, membersOf, share, textOf } from './fields.js';

const MAX_OPTIONS = 26;
/** A number, a letter that stands alone, or a last letter: `option_1`, `answer_a_text`, `choiceB`, `選択肢ア`. */
const LABEL = /\p{Nd}+|(?<!\p{L})\p{L}(?!\p{L})|(?<=\p{Ll})\p{Lu}(?!\p{Ll})|[\p{L}\p{No}]$/gu;
const FIRST_LABEL = /^(?:0*[01]|[aаαあアא甲가１①أا])$/iu;

/** A path that leads to several values. For keys that differ by a label, `members` has the path of each. */
export interface Series {
  readonly path: Path;
  readonly members?: readonly Path[];
}

function numberedKeys(holder: Match, prefix: Path): Series[] {
  const labelled = childrenOf(holder).flatMap(({ key, node }) =>
    [...(node.kind === 'list' ? '' : key.slice(0, 100)).matchAll(LABEL)].map(({ 0: label, index }) => ({
      key,
      label,
      pattern: `${escapeKey(key.slice(0, index))}*${escapeKey(key.slice(index + label.length))}`,
    })),
  );
  const rank = (label: string): number => (/^\d+$/.test(label) ? Number(label) : (label.codePointAt(0) ?? 0));
  return [...groupBy(labelled, ({ pattern }) => pattern)].flatMap(([pattern, keys]) => {
    const sorted = keys.toSorted((a, b) => rank(a.label) - rank(b.label));
    const run = sorted.slice(
      Math.max(
        0,
        sorted.findIndex(({ label }) => FIRST_LABEL.test(label)),
      ),
    );
    // `q` beside `a`, `b` and `c` is no option. Kana are two code points apart.
    const gap = run.findIndex(({ label }, at) => at > 0 && rank(label) - rank(run[at - 1]?.label ?? '') > 2);
    const members = (gap < 0 ? run : run.slice(0, gap)).map(({ key }) => joinPath(prefix, escapeKey(key)));
    const isSeries = members.length > 1 && FIRST_LABEL.test(run[0]?.label ?? '');
    return isSeries ? { path: joinPath(prefix, pattern), members } : [];
  });
}

/** The lists in an object, its objects of like values, and its numbered keys. */
export function seriesIn(object: Match): Series[] {
  const members = membersOf(object);
  if (members.length < 2) return [];
  const inner = members.flatMap(([path, member]): Series[] => {
    const children = childrenOf(member);
    if (children.length === 0 || children.length > MAX_OPTIONS) return [];
    if (member.node.kind === 'list') return [{ path }];
    const isAlike = children.length > 1 && children.every(({ node }) => node.kind === children[0]?.node.kind);
    const numbered = numberedKeys(member, path).filter((series) => series.path !== `${path}.*` || !isAlike);
    return [...(isAlike ? [{ path: `${path}.*` }] : []), ...numbered];
  });
  return [...inner, ...numberedKeys(object, '')];
}

/** One way to read the options. */
export interface OptionPaths {
  readonly options: Path | readonly Path[];
  /** Where options are objects, the paths to their other values: one may be a flag, or a key. */
  readonly siblings: readonly Path[];
}

/** Undefined where the series, which each of the objects has, holds no texts. */
export function optionPaths(objects: readonly Match[], series: readonly Series[]): OptionPaths | undefined {
  const { path, members } = series[0] as Series;
  const listed = [...new Set(series.flatMap((one) => one.members ?? []))];
  const items = objects.flatMap((object) =>
    members ? listed.flatMap((member) => find(object, member)) : spread(find(object, path)),
  );
  // `answer*` would take in `answer` as well as `answer1`.
  const isExact = !members || objects.flatMap((object) => find(object, path)).length === items.length;
  if (share(items, ({ node }) => node.kind === 'scalar') > 0.5)
    return items.some(textOf) ? { options: isExact ? path : listed, siblings: [] } : undefined;

  const each = members || path.endsWith('.*') ? path : `${path}.*`;
  const fields = fieldsOf(items);
  // What holds a list of its own is a question or a quiz.
  if (!isExact || fields.some(({ isList, coverage }) => isList && coverage > 0.5)) return undefined;
  const isFlag = ({ texts }: Field): boolean => texts.every((one) => /^(?:true|false|0|1)$/i.test(one));
  const texts = fields.filter((field) => !isFlag(field));
  const text = best(
    // The options may be "true" and "false" themselves.
    (texts.length > 0 ? texts : fields).filter(({ coverage }) => coverage > 0.5),
    (field) =>
      2 * field.coverage +
      0.5 * field.variety -
      share(field.texts, (one) => /^(?:\p{L}|[\w-]{0,40}\d[\w-]{0,40})$/u.test(one)) -
      0.3 * share(field.texts, (one) => /^[a-z_-]+$/.test(one)) -
      // Feedback is longer than the option, and comes after it.
      Math.min(0.3, mean(field.texts, ({ length }) => length) / 300) -
      0.1 * fields.indexOf(field) +
      (isNamed(field.path, 'option') ? 0.2 : 0),
  );
  return (
    text && {
      options: `${each}.${text.path}`,
      siblings: fields.filter((field) => field !== text).map((field) => `${each}.${field.path}`),
    }
  );
}
