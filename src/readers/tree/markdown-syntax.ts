// Task lists under headings, as a list of { question, options: [{ text, checked }], explanation }.
import { type RuleFinding, shapeFault } from '../../model/faults.js';
import type { Span } from '../../model/range.js';
import { type Block, blocksOf } from './markdown-blocks.js';
import { defineSyntax, type MapNode, type ScalarNode, type TreeNode } from './tree.js';

/** "Q12. " is no part of a question: renumbering must not make it another one. */
const NUMBER = /^(?:(?:\p{Lu}|Question )\d+[.):]|\d+[.)])\s+(?=\S)/u;
/** "B" or "B:", as the name of an option whose text is the block below it. */
const LABEL = /^[A-H][.:)]?(?=[ \t]*(?:[\r\n]|$))/;
const MISTYPED_TASK =
  /^[\t\p{Zs}]{0,8}(?:[-*+–—•]|\d{1,2}[.)])[\t\p{Zs}]{0,4}[[［][\t\p{Zs}]{0,4}[xX*✓✔√хХ]?[\t\p{Zs}]{0,4}[\]］](?![([]).*/mu;
/** A box with no bullet, on a later line of an option. */
const BARE_BOX = /(?<=[\r\n])\[[ xX]\] .*/;
/** "##Which", and "##" before a no-break space. */
const MISTYPED_HEADING = /^(?:#{1,6}(?! )\p{Zs}|#{2,6}[\p{L}\d]).*/mu;
/** "**Q2.", which may stand below a heading, but not between options. */
const NUMBERED_LINE = /^(?:\S{0,12}# ?|[*_]{0,2})Q\d+[.):].*/mu;
const ASKS = /[?？][*_]{0,2}$/;
const HIDDEN_QUESTION = /^#{1,6} \p{Lu}?\d+[.)] .*/mu;

interface Section {
  readonly heading?: Block;
  readonly blocks: Block[];
}

const isTask = ({ type }: Block): boolean => type === 'task';

/** A plain item between two options. One before or after them may belong to the question or the explanation. */
const lacksBox = (blocks: readonly Block[], index: number): boolean =>
  [-1, 0, 1].map((step) => blocks[index + step]?.type).join() === 'task,listItem,task';

function sectionsOf(blocks: readonly Block[]): Section[] {
  const sections: Section[] = [{ blocks: [] }];
  for (const block of blocks) {
    if (block.type === 'heading') sections.push({ heading: block, blocks: [] });
    else if (block.type !== 'thematicBreak') sections.at(-1)?.blocks.push(block);
  }
  return sections;
}

function mapOf(span: Span, values: Record<string, TreeNode | undefined>): MapNode {
  const entries: MapNode['entries'] = new Map();
  for (const [name, value] of Object.entries(values)) if (value) entries.set(name, { key: value, value });
  return { kind: 'map', start: span.start, end: span.end, entries };
}

/** Each task with the blocks after it. The last takes only blocks like those of the others: the rest explain. */
function groupOptions(blocks: readonly Block[]): { groups: Block[][]; rest: Block[] } {
  const groups: Block[][] = [];
  for (const block of blocks) {
    if (isTask(block)) groups.push([block]);
    else groups.at(-1)?.push(block);
  }
  const last = groups.at(-1) as Block[];
  const models = groups.slice(0, -1).filter((group) => group.length > 1);
  const fits = (at: number): boolean => models.some((group) => group[at]?.type === last[at]?.type);
  let count = 1;
  while (count < last.length && fits(count)) count++;
  return { groups, rest: last.splice(count) };
}

class QuizParser {
  readonly faults: RuleFinding[] = [];

  constructor(private readonly text: string) {}

  question({ heading, blocks }: Section, below: readonly Section[]): MapNode {
    const first = blocks.findIndex(isTask);
    const { groups, rest } = groupOptions(blocks.slice(first));
    const stem = [...(heading ? [heading] : []), ...blocks.slice(0, first)];
    const start = (stem[0] ?? (blocks[0] as Block)).start;
    const number = heading && NUMBER.exec(this.slice(heading))?.[0];
    const items = groups.map((group) => this.option(group));
    const explanation = rest.concat(below.flatMap((section) => section.blocks));
    const options = { start: (items[0] as MapNode).start, end: (items.at(-1) as MapNode).end };
    return mapOf(
      { start, end: explanation.at(-1)?.end ?? options.end },
      {
        question: this.scalar(start + (number?.length ?? 0), stem.at(-1)?.end ?? start),
        options: { kind: 'list', ...options, items },
        explanation: explanation[0] && this.scalar(explanation[0].start, (explanation.at(-1) as Block).end),
      },
    );
  }

  private option(group: readonly Block[]): MapNode {
    const { start } = group[0] as Block;
    const { end } = group.at(-1) as Block;
    const whole = this.scalar(start + 3, end);
    const name = LABEL.exec(whole.text)?.[0];
    const label =
      name && name !== whole.text ? this.scalar(whole.start, whole.start + name.length) : undefined;
    const mark = { start: start + 1, end: start + 2 };
    return mapOf(
      { start, end },
      {
        checked: { kind: 'scalar', ...mark, text: String(this.slice(mark) !== ' ') },
        label,
        text: label ? this.scalar(label.end, end) : whole,
      },
    );
  }

  /** Finds options and questions that their author typed, but that a reader of the page doesn't see as such. */
  checkSection({ heading, blocks }: Section): void {
    const before = this.faults.length;
    const [firstTask, lastTask] = [blocks.findIndex(isTask), blocks.findLastIndex(isTask)];
    const isMarked = (block: Block): boolean => isTask(block) && this.text[block.start + 1] !== ' ';
    const [firstMarked, lastMarked] = [blocks.findIndex(isMarked), blocks.findLastIndex(isMarked)];
    for (const [index, block] of blocks.entries()) {
      const typed = this.slice(block);
      if (block.type === 'nestedQuestion')
        this.add(
          block,
          null,
          'this question is indented, so it shows as part of the option above',
          'remove the indentation',
        );
      if (block.type === 'code') {
        const hidden = MISTYPED_TASK.test(typed) && HIDDEN_QUESTION.exec(typed);
        if (hidden)
          this.add(block, hidden, 'this question is inside a block of code', 'close the block above it');
        else if (isOpenFence(typed))
          this.add(
            block,
            /.*/.exec(typed),
            'this block of code is never closed',
            'close it with the same fence',
          );
        continue;
      }
      if (/```|~~~/.test(typed)) continue;
      const isAmongOptions = index >= firstTask && index < lastTask;
      const isBetweenAnswers = index > firstMarked && index < lastMarked && !isTask(block);
      const lostHeading =
        (index < lastTask && MISTYPED_HEADING.exec(typed)) ||
        (isAmongOptions && NUMBERED_LINE.exec(typed)) ||
        (isBetweenAnswers && ASKS.test(typed) && /.*/.exec(typed));
      if (lostHeading)
        this.add(
          block,
          lostHeading,
          `this is not read as a heading${isAmongOptions ? ', so two questions run together' : ''}`,
          'start its line with "#" marks and an ordinary space',
        );
      const mistyped =
        MISTYPED_TASK.exec(typed) ||
        (isTask(block) && BARE_BOX.exec(typed)) ||
        (!lostHeading && lacksBox(blocks, index) && /.*/.exec(typed));
      const help = 'start its line with "- [ ] " or "- [x] ", and leave a blank line after HTML';
      if (mistyped) this.add(block, mistyped, 'this is not read as an option', help);
    }
    const isNumbered = heading && /^Q\d/.test(this.slice(heading)) && NUMBER.test(this.slice(heading));
    if (isNumbered && !blocks.some(isTask) && this.faults.length === before)
      this.add(heading, null, 'the question has no options', 'list them below it, as "- [ ] " and "- [x] "');
  }

  private add(block: Block, match: RegExpExecArray | null, message: string, help: string): void {
    const start = block.start + (match?.index ?? 0);
    const span = { start, end: match ? start + match[0].length : block.end };
    this.faults.push(shapeFault({ pointer: '', span, message, help, variant: this.slice(span) }));
  }

  private slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  private scalar(from: number, end: number): ScalarNode {
    const text = this.text.slice(from, end).replace(/^[ \t\r\n]+/, '');
    return { kind: 'scalar', start: end - text.length, end, text: text.replace(/\r\n?/g, '\n') };
  }
}

function isOpenFence(code: string): boolean {
  const fence = /^(?:```|~~~)/.exec(code)?.[0];
  return fence !== undefined && !(code.endsWith(fence) && /[\r\n]/.test(code));
}

export const syntax = defineSyntax('Markdown', (text) => {
  const parser = new QuizParser(text);
  const questions: { section: Section; below: Section[] }[] = [];
  let open: (typeof questions)[number] | undefined;
  for (const section of sectionsOf(blocksOf(text))) {
    parser.checkSection(section);
    if (section.blocks.some(isTask)) questions.push((open = { section, below: [] }));
    // A lower heading, such as "Explanation", goes on with the question.
    else if ((section.heading?.depth ?? 0) > (open?.section.heading?.depth ?? 6)) open?.below.push(section);
    else open = undefined;
  }
  const items = questions.map(({ section, below }) => parser.question(section, below));
  return {
    root: { kind: 'list', start: 0, end: text.length, items },
    faults: [],
    shapeFaults: parser.faults,
  };
});
