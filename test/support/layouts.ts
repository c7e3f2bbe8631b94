import fc from 'fast-check';

/** A way to save JSON. */
export const layouts = fc.record({
  indent: fc.constantFrom('', '  ', '    ', '\t'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  bom: fc.boolean(),
  escapes: fc.boolean(),
  reverseKeys: fc.boolean(),
  inlineLists: fc.boolean(),
});

export function save(data, { indent, lineEnd, bom, escapes, reverseKeys, inlineLists }) {
  const write = (value, depth) => {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    const isList = Array.isArray(value);
    const pairs = Object.entries(value).filter(([, entry]) => entry !== undefined);
    const entries = (reverseKeys && !isList ? pairs.reverse() : pairs).map(
      ([key, entry]) =>
        `${isList ? '' : `${JSON.stringify(key)}:${indent && ' '}`}${write(entry, depth + 1)}`,
    );
    const [open, close] = isList ? '[]' : '{}';
    if (!indent || (inlineLists && isList && typeof value[0] === 'string'))
      return open + entries.join(indent ? ', ' : ',') + close;
    return `${open}${entries.map((entry) => lineEnd + indent.repeat(depth + 1) + entry).join(',')}${lineEnd}${indent.repeat(depth)}${close}`;
  };
  const text = write(data, 0);
  return (
    (bom ? '\uFEFF' : '') +
    (escapes
      ? text.replace(/[\x80-\uFFFF]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      : text)
  );
}

export const withoutBom = (text) => text.replace(/^\uFEFF/, '');

/** The text of a diagnostic's range, found without the linter's own line counting. */
export function textAt(text, { start, end }) {
  const lines = withoutBom(text).split(/(?<=\n|\r(?!\n))/);
  const offset = ({ line, column }) => lines.slice(0, line - 1).join('').length + column - 1;
  return withoutBom(text).slice(offset(start), offset(end));
}

/** Property tests run the same cases every time. Set FUZZ_RUNS and FUZZ_SEED for a longer, other run. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
});
