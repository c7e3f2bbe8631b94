// What JSON, YAML, TOML and Markdown are all parsed into, before a mapping reads them.
import { fatalFault, type RuleFinding } from '../../model/faults.js';
import type { Span } from '../../model/range.js';
import { printable } from '../../util/phrase.js';

interface NodeBase extends Span {
  /** It has a YAML anchor or is an alias, so a change to its text may show in other places. */
  readonly isShared?: boolean;
}

export interface ScalarNode extends NodeBase {
  readonly kind: 'scalar';
  /** As it was typed: `1.10`, `No` and `null` are texts. A block of text has no spaces around it. */
  readonly text: string;
  /** What a program would read, where that is not the text. */
  readonly value?: number | boolean | null;
}

export interface ListNode extends NodeBase {
  readonly kind: 'list';
  readonly items: TreeNode[];
}

export interface MapNode extends NodeBase {
  readonly kind: 'map';
  readonly entries: Map<string, { readonly key: Span; readonly value: TreeNode }>;
}

export type TreeNode = ScalarNode | ListNode | MapNode;

export interface Tree {
  /** Absent where the file can't be parsed. The first fault then says why. */
  readonly root?: TreeNode;
  /** Faults of the syntax, such as a key that appears twice. */
  readonly faults: RuleFinding[];
  /** Parts that parse, but not as their author meant. */
  readonly shapeFaults?: RuleFinding[];
}

export interface Syntax {
  readonly name: 'JSON' | 'YAML' | 'TOML' | 'Markdown';
  parse(text: string): Tree;
}

export const MAX_DEPTH = 64;
/** The parsers of YAML, TOML and Markdown need some hundred times a text's size in memory. */
const MAX_LENGTH = 2_000_000;

/** Thrown to end the parsing of a file. */
class Unparsable extends Error {
  constructor(readonly fault: RuleFinding) {
    super(fault.message);
  }
}

export const unparsable = (
  rule: 'syntax' | 'limit',
  start: number,
  message: string,
  help: string,
): Unparsable => new Unparsable(fatalFault(rule, { message, help, span: { start, end: start + 1 } }));

/** A parser's error, unless the text shows a cause that its message would hide. */
export function badSyntax(
  name: Syntax['name'],
  text: string,
  at: number,
  reason: string,
  help: string,
): Unparsable {
  if (text.startsWith('```'))
    return unparsable('syntax', 0, `Markdown code fence around the ${name}`, 'remove the fence');
  // Only in the indentation or beside a key: in a text, it may be meant.
  const lineStart = at > 0 ? text.lastIndexOf('\n', at - 1) + 1 : 0;
  const before = /^[ \t]*(?:-|(?:- +)?[\w.]+(?::| =| ?(?=\u00A0=)))?(?=\u00A0)/.exec(
    text.slice(lineStart, lineStart + 200),
  );
  if (before) {
    const message = `no-break space (U+00A0) where ${name} needs an ordinary one`;
    return unparsable('syntax', lineStart + before[0].length, message, 'type the spaces of this line again');
  }
  return unparsable('syntax', at, `this is not ${name}: ${printable(reason.slice(0, 200))}`, help);
}

export const tooDeep = (name: Syntax['name'], start: number): Unparsable =>
  unparsable(
    'limit',
    start,
    `the ${name} is nested deeper than ${MAX_DEPTH} levels`,
    'a quiz needs only a few; look for a level that is never closed',
  );

/** A syntax whose parser throws `Unparsable`, and is never given a text that is too long for it. */
export function defineSyntax(name: Syntax['name'], parse: (text: string) => Tree): Syntax {
  return {
    name,
    parse(text) {
      try {
        if (text.length <= MAX_LENGTH) return parse(text);
        throw unparsable('limit', 0, `the ${name} is longer than 2 million characters`, 'split the file');
      } catch (error) {
        if (!(error instanceof Unparsable)) throw error;
        // A parser may stop past the end of the text, or between the two characters of a line end.
        const [start, end] = [error.fault.span?.start, error.fault.span?.end].map((at = 0) =>
          text[at - 1] === '\r' && text[at] === '\n' ? at - 1 : Math.min(at, text.length),
        ) as [number, number];
        return { faults: [{ ...error.fault, span: { start, end } }] };
      }
    },
  };
}

/** The span without the spaces and line ends that close it. */
export function trimSpan(text: string, start: number, end: number): Span {
  while (end > start && text.charCodeAt(end - 1) <= 0x20) end--;
  return { start, end };
}

/** The node as a program would read it. */
export function plainData(node: TreeNode): unknown {
  if (node.kind === 'scalar') return node.value === undefined ? node.text : node.value;
  if (node.kind === 'list') return node.items.map(plainData);
  return Object.fromEntries([...node.entries].map(([key, { value }]) => [key, plainData(value)]));
}
