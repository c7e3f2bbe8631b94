import { MAX_FINDINGS, type RuleFinding, shapeFault } from '../../model/faults.js';
import { childPointer, parentPointer } from '../../model/pointer.js';
import type { FormatFeature, QuizFormat } from '../../model/quiz.js';
import { Lines, type Range, type Span } from '../../model/range.js';
import type { Edit } from '../../model/rule.js';
import type { Splice } from '../../model/splice.js';
import { groupBy } from '../../util/group-by.js';
import { quote } from '../../util/phrase.js';
import type { Content } from '../content.js';
import type { Document, FileReader, MappedFile, Place } from '../reader.js';
import type { Syntax, Tree } from '../tree/tree.js';
import { editMapped, splicesFor } from './edit.js';
import { type Mapping, MARKDOWN_MAPPING, type Path, pathsOf } from './mapping.js';
import { childrenOf, find, type Match, nameOf, pointerOf, spread } from './path.js';
import { MappedQuestion, meets, type Reading } from './question.js';

const IN_QUESTION = /^\/(questions|quizzes)\/(\d+)(.*)$/s;
const NOT_A_QUIZ = 'if the file is not a quiz, add it to "ignore" in the config';

function formatOf(mapping: Mapping, isMarkdown: boolean): QuizFormat {
  const lacks: FormatFeature[] = ['metadata', 'fixed-keys'];
  if (mapping.stage === undefined) lacks.push('stage');
  if (mapping.shuffled || mapping.distractors !== undefined) lacks.push('option-order');
  const answerName = isMarkdown ? '"[x]"' : quote(nameOf(mapping.answer ?? ''));
  return { lacks, answerType: mapping.answerType, answerName };
}

/** A file that is read through a mapping. Its data is one list of questions, even if it holds several quizzes. */
export class MappedDocument implements Document, MappedFile {
  readonly data: unknown;
  readonly fatal?: RuleFinding;
  readonly format: QuizFormat;
  readonly questions: MappedQuestion[] = [];
  readonly quizSizes: number[] = [];
  readonly shapeFaults: RuleFinding[];
  readonly foundPaths = new Set<Path>();
  readonly mapping: Mapping;
  private readonly tree: Tree;
  private readonly root?: Match;
  /** The list of questions of each quiz. */
  private readonly quizzes: Match[] = [];
  private lines?: Lines;

  constructor(
    readonly content: Content,
    readonly syntax: Syntax,
    mapping: Mapping,
  ) {
    const isMarkdown = syntax.name === 'Markdown';
    this.mapping = isMarkdown ? { ...MARKDOWN_MAPPING, ...mapping } : mapping;
    this.format = formatOf(this.mapping, isMarkdown);
    this.tree = content.fault ? { faults: [content.fault] } : syntax.parse(content.text);
    this.shapeFaults = this.tree.shapeFaults ?? [];
    if (!this.tree.root) {
      this.fatal = this.tree.faults[0];
      return;
    }
    this.root = { node: this.tree.root, key: '' };
    const { shapeFaults: faults, foundPaths } = this;
    this.readQuestions(this.root, { mapping: this.mapping, isMarkdown, faults, foundPaths });
    this.data = { questions: this.questions.map(({ data }) => data) };
  }

  get mapped(): MappedFile {
    return this;
  }

  private readQuestions(root: Match, reading: Reading): void {
    const { questions: path = '', where = {} } = this.mapping;
    const found = find(root, path, (match) => this.checkDeadEnd(match));
    const entries = spread(found);
    if (found.length > 0) this.foundPaths.add(path);
    for (const match of found)
      if (match.node.kind === 'list' && match.node.items.length === 0) this.addEmpty(match);
    if (found.length === 0 && this.shapeFaults.length === 0) {
      const message = reading.isMarkdown
        ? 'the file has no question: a heading, then options as "- [ ] " and "- [x] "'
        : `the file has no questions at ${quote(path, 80)}`;
      this.shapeFaults.push(
        shapeFault({ pointer: '', span: { start: 0, end: 0 }, message, help: NOT_A_QUIZ }),
      );
    }
    // Beside quizzes or questions under keys of their own, there may be a title.
    const isSetting = ({ node, wildcard, parent }: Match): boolean =>
      node.kind === 'scalar' && wildcard !== undefined && parent?.node.kind === 'map';
    const wanted = entries.filter(
      (entry) => !isSetting(entry) && (entry.node.kind !== 'map' || meets(entry, where, this.foundPaths)),
    );
    for (const [list = root, members] of groupBy(wanted, ({ parent }) => parent)) {
      const before = this.questions.length;
      for (const match of members) {
        if (this.shapeFaults.length > MAX_FINDINGS) break;
        this.questions.push(
          new MappedQuestion(match, childPointer('/questions', this.questions.length), reading),
        );
      }
      this.quizzes.push(list);
      this.quizSizes.push(this.questions.length - before);
    }
  }

  private addEmpty({ node: { start, end } }: Match): void {
    const help = 'add a question, or remove the quiz';
    this.shapeFaults.push(
      shapeFault({ pointer: '', span: { start, end }, message: 'the quiz has no questions', help }),
    );
  }

  /** A chapter may have no quiz. But questions under another key would go unchecked. */
  private checkDeadEnd(holder: Match): void {
    const paths = pathsOf(this.mapping, 'question');
    const stray = childrenOf(holder).find(
      (child) =>
        child.node.kind === 'list' &&
        childrenOf(child).some((entry) =>
          [paths, [this.mapping.answer ?? '']].every((some) =>
            some.some((path) => find(entry, path).length > 0),
          ),
        ),
    );
    if (!stray) return;
    const name = quote(nameOf(this.mapping.questions ?? ''));
    const message = `${name} is missing; ${quote(stray.key)} looks meant for it`;
    this.shapeFaults.push(
      shapeFault({ pointer: '', span: stray.keySpan, message, help: `rename it to ${name}` }),
    );
  }

  faults(): RuleFinding[] {
    return this.tree.faults;
  }

  /** The question that a pointer leads to or into, and the rest of the pointer. */
  questionAt(pointer: string): [MappedQuestion | undefined, string] {
    const [, list, index, rest = ''] = IN_QUESTION.exec(pointer) ?? [];
    return [list === 'questions' ? this.questions[Number(index)] : undefined, rest];
  }

  private matchAt(pointer: string): Match | undefined {
    const [question, rest] = this.questionAt(pointer);
    for (let inner = rest; question; inner = parentPointer(inner)) {
      const match = question.places.get(inner)?.at(-1);
      if (match) return match;
    }
    const [, list, index] = IN_QUESTION.exec(pointer) ?? [];
    return (pointer !== '' && this.quizzes[list === 'quizzes' ? Number(index) : 0]) || this.root;
  }

  rangeOf({ pointer, atKey, span }: Place): Range {
    this.lines ??= new Lines(this.content.text);
    const match = span ? undefined : this.matchAt(pointer);
    const place: Span | undefined = span ?? ((atKey && match?.keySpan) || match?.node);
    return this.lines.rangeOf(place ?? { start: 0, end: 0 });
  }

  pointerInFile(pointer: string): string {
    const match = this.matchAt(pointer);
    return match ? pointerOf(match) : '';
  }

  inOwnNames(message: string, pointer: string): string {
    return message.replace(/"(correct|stage)"/g, (word, key: string) => {
      // The message may be quoting an option that is this very word.
      if (this.questionAt(pointer)[0]?.options.some(({ text }) => text === key)) return word;
      return key === 'correct' ? this.format.answerName : quote(nameOf(this.mapping.stage ?? key));
    });
  }

  checkEdits(edits: readonly Edit[]): void {
    splicesFor(this, edits);
  }

  edit(fixes: readonly (readonly Edit[])[]): Splice[] {
    return editMapped(
      this,
      fixes,
      (text) => new MappedDocument({ text, hasBom: false }, this.syntax, this.mapping),
    );
  }
}

export const mappedReader = (syntax: Syntax, mapping: Mapping): FileReader => ({
  read: (content) => new MappedDocument(content, syntax, mapping),
  hasStage: () => false,
});
