// Reads one question through a mapping.
import { firstIndexOf } from '../../model/answer-wording.js';
import { NOT_BLANK } from '../../model/build-quiz.js';
import { type RuleFinding, shapeFault } from '../../model/faults.js';
import { STAGES } from '../../model/format.js';
import { childPointer } from '../../model/pointer.js';
import type { Stage } from '../../model/quiz.js';
import type { JsonObject } from '../../util/json.js';
import { listOf, plural, quote } from '../../util/phrase.js';
import { plainData, type ScalarNode, type TreeNode } from '../tree/tree.js';
import {
  answerHelp,
  answerLookup,
  type MappedOption,
  namesIn,
  type NamingType,
  readFlag,
} from './answers.js';
import { type Condition, type Mapping, type Path, type PathKey, pathsOf } from './mapping.js';
import { childrenOf, find, forkOf, type Match, nameOf, spread, wayUp } from './path.js';

/** What the questions of one file share. */
export interface Reading {
  readonly mapping: Mapping;
  readonly isMarkdown: boolean;
  readonly faults: RuleFinding[];
  /** The mapping's paths that led to something. */
  readonly foundPaths: Set<Path>;
}

export const JOINER = '\n\n';

const isAbsent = ({ node }: Match): boolean =>
  node.kind === 'scalar' && (node.value === null || node.text === '');
const describe = (node: TreeNode): string =>
  node.kind === 'scalar' ? quote(node.text) : node.kind === 'list' ? 'a list' : 'an object';

export function meets(question: Match, condition: Condition, foundPaths: Set<Path>): boolean {
  const results = Object.entries(condition).map(([path, wanted]) => {
    const values = spread(find(question, path)).map(({ node }) =>
      node.kind === 'scalar' && node.value !== null ? node.text : null,
    );
    if (values.length > 0) foundPaths.add(path);
    const allowed = [wanted].flat().map((value) => (value === null ? null : String(value)));
    return (values.length > 0 ? values : [null]).some((value) => allowed.includes(value));
  });
  return !results.includes(false);
}

export class MappedQuestion {
  /** In the shape of a lesson's question. `correct` is a list for several answers, and `other` has the unmapped keys. */
  readonly data: JsonObject = {};
  /** Where each part of `data` is, by its pointer within the question. A joined text has several places. */
  readonly places = new Map<string, readonly Match[]>();
  readonly options: MappedOption[] = [];
  /** The scalars that name the answers, each with the index of its option. */
  readonly answerNames: { readonly match: Match; readonly index: number }[] = [];
  private readonly used: Match[] = [];

  constructor(
    readonly match: Match,
    private readonly pointer: string,
    private readonly reading: Reading,
  ) {
    this.places.set('', [match]);
    if (match.node.kind !== 'map') {
      this.fault(
        '',
        `this entry is ${describe(match.node)}, not a question`,
        'write a question, or remove it',
      );
      return;
    }
    this.readTexts();
    this.readOptions();
    this.readOtherKeys();
  }

  private fault(place: string, message: string, help: string, variant?: string, at?: Match): void {
    const span = at && { start: at.node.start, end: at.node.end };
    this.reading.faults.push(shapeFault({ pointer: this.pointer + place, message, help, variant, span }));
  }

  private name(key: PathKey): string {
    return listOf(
      pathsOf(this.reading.mapping, key).map((path) => quote(nameOf(path))),
      'or',
    );
  }

  private find(key: PathKey, onDeadEnd?: (match: Match) => void): Match[] {
    return pathsOf(this.reading.mapping, key).flatMap((path) => {
      const matches = find(this.match, path, onDeadEnd);
      if (matches.length > 0) this.reading.foundPaths.add(path);
      for (const match of matches) this.used.push(match);
      return matches;
    });
  }

  /** Undefined where a part is not text, which is then reported. */
  private readText(key: 'question' | 'explanation' | 'id' | 'stage'): string | undefined {
    const all = spread(this.find(key));
    const parts = all.filter((match) => !isAbsent(match));
    if (all.length > 0) this.places.set(`/${key}`, parts.length > 0 ? parts : all);
    const wrong = parts.find(({ node }) => node.kind !== 'scalar');
    if (wrong) {
      const message = `${quote(wrong.key)} is ${describe(wrong.node)}, but must be text`;
      this.fault(`/${key}`, message, 'put the text in quotes', undefined, wrong);
      return undefined;
    }
    const texts = parts.map(({ node }) => (node as ScalarNode).text);
    return this.isJoined(key) ? texts.map((text) => text.trim()).join(JOINER) : texts.join('');
  }

  /** Whether the text is made of several, each without the spaces around it. */
  isJoined(key: string): boolean {
    return (this.places.get(`/${key}`)?.length ?? 0) > 1;
  }

  private readTexts(): void {
    const { data } = this;
    const { mapping, isMarkdown } = this.reading;
    const question = (data.question = this.readText('question'));
    if (question !== undefined && !NOT_BLANK.test(question)) {
      const state = this.places.has('/question') ? 'blank' : 'missing';
      const message = isMarkdown ? 'these options have no question' : `${this.name('question')} is ${state}`;
      this.fault(
        '/question',
        message,
        isMarkdown ? 'write it as a heading above them' : 'write the text of the question',
      );
    }
    const explanation = this.readText('explanation');
    // In Markdown, what follows the options is optional, and may be just a link.
    if (explanation || (mapping.explanation !== undefined && !isMarkdown)) data.explanation = explanation;
    data.id = this.readText('id') || undefined;
    const stage = mapping.stage === undefined ? undefined : (data.stage = this.readText('stage'));
    if (stage !== undefined && !STAGES.includes(stage as Stage))
      this.fault(
        '/stage',
        `${this.name('stage')} is ${stage ? quote(stage) : 'missing'}`,
        'write "pre", "check" or "post"',
      );
  }

  private addOptions(key: 'options' | 'distractors' | 'answer'): Match[] {
    const textless: Match[] = [];
    const found = this.find(key, (item) => textless.push(item));
    // `options.*` that leads to a list has found one option that is not text, not several options.
    const matches = found.flatMap((match) => (match.wildcard === undefined ? spread([match]) : match));
    // A form with a key for each option leaves the last ones empty.
    const isUnused = (match?: Match): boolean =>
      match?.node.kind === 'scalar' &&
      isAbsent(match) &&
      (forkOf(match, this.match) ?? match).parent?.node.kind === 'map';
    while (isUnused(matches.at(-1))) matches.pop();
    const all =
      textless.length > 0 ? [...matches, ...textless].sort((a, b) => a.node.start - b.node.start) : matches;
    const ownKeys = this.byFork(this.find('optionKey'));
    for (const match of all) {
      const item = forkOf(match, this.match) ?? match;
      const ownKey = ownKeys.get(item.wildcard)?.node;
      const keys = ownKey?.kind === 'scalar' ? [ownKey.text] : [item.key, item.wildcard ?? item.key];
      this.options.push({
        match,
        item,
        keys,
        text: match.node.kind === 'scalar' ? match.node.text : undefined,
      });
    }
    return found.concat(textless);
  }

  /** By what the `*` stood for, which ties a flag or a key to its option. */
  private byFork(matches: readonly Match[]): Map<string | undefined, Match> {
    return new Map(spread(matches).map((match) => [forkOf(match, this.match)?.wildcard ?? match.key, match]));
  }

  private readOptions(): void {
    const { mapping, isMarkdown } = this.reading;
    const key = mapping.distractors === undefined ? 'options' : 'distractors';
    const answers = key === 'distractors' ? this.addOptions('answer') : [];
    const answerCount = this.options.length;
    const [first] = this.addOptions(key);
    if (!first)
      return this.fault('/options', `${this.name(key)} is missing`, 'list the options of the question');
    const holder = forkOf(first, this.match)?.parent;
    this.places.set('/options', [holder && holder !== this.match ? holder : first]);
    this.data.options = this.options.map(({ text }) => text ?? null);
    this.options.forEach(({ match, item, text }, index) => {
      const place = `/options/${index}`;
      this.places.set(place, [isMarkdown && !text ? item : match]);
      if (text === undefined) {
        const hasTextKey = this.name(key) !== quote(item.parent?.key ?? '') && item.node.kind === 'map';
        if (hasTextKey) this.fault(place, `this option has no text in ${this.name(key)}`, 'write its text');
        else
          this.fault(
            place,
            `this option is ${describe(match.node)}, but must be text`,
            'put the text in quotes',
          );
      } else if (!NOT_BLANK.test(text))
        this.fault(place, 'this option is blank', 'write its text, or remove it');
    });
    if (answers[0]) this.places.set('/correct', [answers[0]]);
    const type = mapping.answerType;
    if (this.options.length === 0) return;
    if (!type) this.setAnswers([...Array(answerCount).keys()]);
    else this.setAnswers(type === 'flag' ? this.readFlags() : this.readNames(type));
  }

  private readFlags(): number[] | undefined {
    const flags = this.byFork(this.find('answer'));
    const marked: number[] = [];
    let isBroken = false;
    for (const [index, option] of this.options.entries()) {
      const flag = (option.flag = flags.get(option.item.wildcard ?? option.item.key));
      const isMarked = flag ? readFlag(flag) : false;
      if (isMarked) marked.push(index);
      if (!flag || isMarked !== undefined) continue;
      isBroken = true;
      const message = `${this.name('answer')} is ${describe(flag.node)}, but must be true or false`;
      this.fault(
        `/options/${index}`,
        message,
        'write true for a right option, and false for the others',
        'flag',
        flag,
      );
    }
    const first = this.options[marked[0] ?? -1];
    const place = first && (this.reading.isMarkdown ? first.item : first.flag);
    this.places.set('/correct', place ? [place] : (this.places.get('/options') ?? []));
    return isBroken ? undefined : marked;
  }

  private readNames(type: NamingType): number[] | undefined {
    const found = this.find('answer');
    if (found[0]) this.places.set('/correct', [found[0]]);
    const indexOf = answerLookup(type, this.options);
    const names = spread(found)
      .filter((match) => !isAbsent(match) || (type === 'text' && indexOf(textOf(match)) !== undefined))
      .flatMap((match) =>
        match.node.kind === 'scalar' ? namesIn(match.node, type).map((node) => ({ ...match, node })) : match,
      );
    const seen = new Set<number>();
    for (const match of names) {
      const index = match.node.kind === 'scalar' ? indexOf(match.node.text) : undefined;
      // A lone number that is out of range is for `correct-index-in-range`.
      const isForRule = names.length === 1 && firstIndexOf({ answerType: type }) !== undefined;
      if (index !== undefined && !seen.has(index) && (isForRule || this.options[index])) {
        seen.add(index);
        this.answerNames.push({ match, index });
        continue;
      }
      const [what, help] = seen.has(index ?? -1)
        ? ['twice', 'remove one, or write the option that was meant']
        : ['but no option matches that', answerHelp(type, this.options, textOf(match))];
      const verb = names.length > 1 ? 'has' : 'is';
      this.fault(
        '/correct',
        `${this.name('answer')} ${verb} ${describe(match.node)}${what === 'twice' ? '' : ','} ${what}`,
        help,
        'unknown',
        match,
      );
      return undefined;
    }
    return [...seen].sort((a, b) => a - b);
  }

  private setAnswers(indexes?: readonly number[]): void {
    if (!indexes) return;
    const { mapping, isMarkdown, foundPaths } = this.reading;
    const { multiple = false, answerType } = mapping;
    const allowsSeveral = typeof multiple === 'boolean' ? multiple : meets(this.match, multiple, foundPaths);
    if (indexes.length === 0) {
      const state = this.places.has('/correct') ? 'is empty' : 'is missing';
      const mark = isMarkdown ? '"[x]"' : `${this.name('answer')} set to true`;
      if (answerType === 'flag')
        this.fault('/correct', 'no option is marked as the answer', `give the right one ${mark}`, 'none');
      else
        this.fault(
          '/correct',
          `${this.name('answer')} ${state}, so the question has no answer`,
          'write the answer',
          'none',
        );
    } else if (indexes.length > 1 && !allowsSeveral) {
      const second = this.options[indexes[1] as number];
      this.fault(
        '/correct',
        `${plural(indexes.length, 'option')} are marked as the answer, but the question takes one`,
        'keep one; if the question may have several, set "multiple" in its entry of "formats"',
        'several',
        isMarkdown ? second?.item : second?.flag,
      );
    } else this.data.correct = indexes.length === 1 ? indexes[0] : indexes;
  }

  /** No rule reads these, but one of them may depend on the order of the options. */
  private readOtherKeys(): void {
    const { where, multiple } = this.reading.mapping;
    const conditions = Object.keys({ ...where, ...(typeof multiple === 'object' && multiple) });
    const used = this.used.concat(conditions.flatMap((path) => find(this.match, path)));
    const whole = new Set([...used, ...this.options.map(({ item }) => item)].map(({ node }) => node));
    const partly = new Set(used.flatMap((match) => wayUp(match, this.match)).map(({ node }) => node));
    const othersIn = (parent: Match): Match[] =>
      childrenOf(parent).flatMap((child) =>
        whole.has(child.node) ? [] : partly.has(child.node) ? othersIn(child) : child,
      );
    const others = othersIn(this.match).map((match) => {
      const name = wayUp(match, this.match)
        .map(({ key }) => key)
        .reverse()
        .join('.');
      this.places.set(childPointer('/other', name), [match]);
      return [name, plainData(match.node)];
    });
    this.data.other = Object.fromEntries(others);
  }
}

const textOf = ({ node }: Match): string => (node.kind === 'scalar' ? node.text : '');
