import { parse, stringify, type TomlError } from 'smol-toml';
import { appendLines, type Format, nest, syntaxError } from './merge.js';

export const toml: Format = {
  parse(text) {
    try {
      // The clone has ordinary prototypes, so it can be compared with other data.
      return structuredClone(parse(text));
    } catch (error) {
      throw syntaxError((error as TomlError).line);
    }
  },
  stringify,
  insert(text, path, part) {
    // `[[key]]` can't add to `key = []`.
    const head = Array.isArray(part)
      ? text.replace(new RegExp(`^${path.at(-1)} *= *\\[\\s*\\] *`, 'm'), '')
      : text;
    return appendLines(head, `\n${stringify(nest(path, part))}`);
  },
};
