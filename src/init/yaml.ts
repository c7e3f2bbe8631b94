import { isCollection, isNode, parseDocument, stringify } from 'yaml';
import { appendLines, type Format, syntaxError } from './merge.js';

export const yaml: Format = {
  parse(text) {
    const document = parseDocument(text, { logLevel: 'error' });
    if (document.errors[0]) throw syntaxError(document.errors[0].linePos?.[0].line);
    return document.toJS();
  },
  stringify: (data) => stringify(data, { lineWidth: 0, version: '1.1' }),
  insert(text, path, part) {
    const node = parseDocument(text).getIn(path, true);
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    const line = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
    const block = (indent: number): string => yaml.stringify(part).replace(/^(?=.)/gm, ' '.repeat(indent));
    if (isCollection(node) && node.items.length > 0) {
      const head = text.slice(0, node.flow ? end - 1 : end).replace(/[ \t]+$/, '');
      if (!node.flow) return appendLines(head, block(line.length), text.slice(head.length));
      return `${head}, ${JSON.stringify(part).slice(1, -1)}${text.slice(head.length)}`;
    }
    if (path.length === 0) return appendLines(text, block(0));
    // An empty value, such as `[]`, is replaced by a block below its key.
    const [restOfLine = ''] = /^.*\r?\n?/.exec(text.slice(end)) ?? [];
    const head = (start < end ? text.slice(0, start).trimEnd() : text.slice(0, start)) + restOfLine;
    return appendLines(head, block(line.search(/\S/) + 2), text.slice(end + restOfLine.length));
  },
};
