import {
  isAlias,
  isMap,
  isScalar,
  Lexer,
  parseDocument,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { duplicateKey, MAX_FINDINGS, type RuleFinding } from '../../model/faults.js';
import type { Span } from '../../model/range.js';
import { quote } from '../../util/phrase.js';
import {
  badSyntax,
  defineSyntax,
  type MapNode,
  MAX_DEPTH,
  tooDeep,
  type TreeNode,
  trimSpan,
  unparsable,
} from './tree.js';

/** How many values and characters the aliases of one file may stand for. */
const MAX_ALIASED = 2_000_000;
const QUOTE_IT = 'check the indentation, and put a text in quotes if it holds ": " or starts with a sign';

/** Refuses deep nesting before the document is built, which would take long and overflow the stack. */
function checkDepth(text: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document, and the scalar that is being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep('YAML', parser.offset);
  }
}

interface Anchor {
  readonly node: TreeNode;
  readonly size: number;
  readonly depth: number;
}

class Converter {
  readonly faults: RuleFinding[] = [];
  private readonly anchors = new Map<string, Anchor>();
  /** The values and characters so far, with those that aliases stand for. */
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(private readonly text: string) {}

  convert(node: ParsedNode | null, depth: number, at: number): TreeNode {
    if (!node) return { kind: 'scalar', start: at, end: at, text: '', value: null };
    const span = trimSpan(this.text, node.range[0], node.range[1]);
    if (isAlias(node)) return this.resolve(node.source, span, depth);
    const [sizeBefore, deepestBefore] = [this.size++, this.deepest];
    this.deepest = depth;
    let result: TreeNode;
    if (isScalar(node)) result = this.scalar(node, span);
    else if (isMap(node)) result = this.map(node, span, depth);
    else {
      const items = node.items.map((item) => this.convert(item, depth + 1, span.start));
      result = { kind: 'list', ...span, items };
    }
    if (node.anchor) {
      result = { ...result, isShared: true };
      this.anchors.set(node.anchor, {
        node: result,
        size: this.size - sizeBefore,
        depth: this.deepest - depth,
      });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return result;
  }

  private scalar({ source, type, value }: Scalar.Parsed, span: Span): TreeNode {
    this.size += source.length;
    const text = type?.startsWith('BLOCK') ? source.trim() : source;
    const isTyped = value === null || typeof value === 'number' || typeof value === 'boolean';
    return { kind: 'scalar', ...span, text, value: isTyped ? value : undefined };
  }

  private map(node: YAMLMap.Parsed, span: Span, depth: number): MapNode {
    const entries: MapNode['entries'] = new Map();
    const merged: TreeNode[] = [];
    let last = span.start;
    for (const pair of node.items) {
      const key = this.convert(pair.key, depth + 1, span.start);
      const value = this.convert(pair.value, depth + 1, key.end);
      const name = key.kind === 'scalar' ? key.text : this.text.slice(key.start, key.end);
      const earlier = entries.get(name);
      if (earlier && this.faults.length <= MAX_FINDINGS)
        this.faults.push(duplicateKey(name, '', key, earlier.key));
      if (name === '<<') merged.push(value);
      else entries.set(name, { key: { start: key.start, end: key.end }, value });
      last = value.end;
    }
    for (const source of merged.flatMap((value) => (value.kind === 'list' ? value.items : value)))
      for (const [name, { key, value }] of source.kind === 'map' ? source.entries : [])
        if (!entries.has(name)) entries.set(name, { key, value: { ...value, isShared: true } });
    // A block's range takes in the comment after its last value.
    return { kind: 'map', start: span.start, end: node.flow ? span.end : last, entries };
  }

  private resolve(name: string, span: Span, depth: number): TreeNode {
    const anchor = this.anchors.get(name);
    if (!anchor)
      throw unparsable(
        'syntax',
        span.start,
        `the alias ${quote(`*${name}`)} has no anchor before it`,
        QUOTE_IT,
      );
    this.size += anchor.size;
    this.aliased += anchor.size;
    this.deepest = Math.max(this.deepest, depth + anchor.depth);
    if (this.deepest > MAX_DEPTH) throw tooDeep('YAML', span.start);
    if (this.aliased > MAX_ALIASED)
      throw unparsable(
        'limit',
        span.start,
        'the aliases stand for over 2 million values and characters',
        'look for aliases of lists that hold aliases themselves',
      );
    return { ...anchor.node, ...span };
  }
}

export const syntax = defineSyntax('YAML', (typed) => {
  // YAML ends a line at a lone CR too, but the library doesn't.
  const text = typed.replace(/\r(?!\n)/g, '\n');
  checkDepth(text);
  const { contents, errors } = parseDocument(text, {
    // The library's own test for equal keys takes quadratic time.
    uniqueKeys: false,
    // A tag such as !!omap must not turn what is written into a node of another kind.
    schema: 'core',
    resolveKnownTags: false,
    prettyErrors: false,
  });
  const [error] = errors;
  if (error?.code === 'MULTIPLE_DOCS')
    throw unparsable('syntax', error.pos[0], 'a second YAML document starts here', 'give each its own file');
  if (error) throw badSyntax('YAML', text, error.pos[0], error.message, QUOTE_IT);
  const converter = new Converter(text);
  return { root: converter.convert(contents, 0, 0), faults: converter.faults };
});
