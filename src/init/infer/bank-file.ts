import { resolve } from 'node:path';
import { readContent } from '../../project/files/read.js';
import type { Content } from '../../readers/content.js';
import { type Extension, extensionOf, loadSyntax } from '../../readers/index.js';
import {
  childrenOf,
  MappedDocument,
  type Mapping,
  type Match,
  type Syntax,
} from '../../readers/mapping-parts.js';
import { attempt } from '../../util/errors.js';
import { type Series, seriesIn } from './options.js';

/** An object that may be a question, with a series that may be its options. */
export interface Holder {
  readonly file: BankFile;
  readonly object: Match;
  readonly depth: number;
  readonly series: Series;
}

/** A file that may hold quizzes. It is parsed once, however many mappings are tried on it. */
export class BankFile {
  /** Undefined where the file can't be read or parsed. */
  readonly root?: Match;
  readonly isMarkdown: boolean;
  private readonly syntax: Syntax;
  private found?: Holder[];

  constructor(
    /** Relative to the config's folder. */
    readonly path: string,
    private readonly content: Content | undefined,
    syntax: Syntax,
  ) {
    const tree = content && !content.fault ? syntax.parse(content.text) : { faults: [] };
    this.root = tree.root && { node: tree.root, key: '' };
    this.isMarkdown = syntax.name === 'Markdown';
    // A document adds to the list of faults.
    this.syntax = { name: syntax.name, parse: () => ({ ...tree, shapeFaults: tree.shapeFaults?.slice() }) };
  }

  read(mapping: Mapping): MappedDocument {
    return new MappedDocument(this.content ?? { text: '', hasBom: false }, this.syntax, mapping);
  }

  get holders(): readonly Holder[] {
    if (this.found) return this.found;
    const found: Holder[] = [];
    const visit = (object: Match, depth: number): void => {
      for (const series of seriesIn(object)) found.push({ file: this, object, depth, series });
      for (const child of childrenOf(object)) if (child.node.kind !== 'scalar') visit(child, depth + 1);
    };
    if (this.root) visit(this.root, 0);
    return (this.found = found);
  }
}

/** Each path must have an extension that a mapping can read. */
export async function openFiles(root: string, paths: readonly string[]): Promise<BankFile[]> {
  const files: BankFile[] = [];
  for (const path of paths) {
    const content = attempt(() => readContent(resolve(root, path)));
    files.push(new BankFile(path, content, await loadSyntax(extensionOf(path) as Extension)));
  }
  return files;
}
