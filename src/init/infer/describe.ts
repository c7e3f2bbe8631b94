// Shows the user how a mapping reads their files.
import type { MappedQuestion } from '../../readers/mapping-parts.js';
import { formatCount, plural, printable } from '../../util/phrase.js';
import { answersOf } from './answers.js';
import { isSound, type Shape } from './shapes.js';

const WIDTH = 100;

/** A long text keeps its end, where a question is usually asked. */
function oneLine(value: unknown): string {
  const characters = [...String(value).replace(/\s+/g, ' ').trim()];
  if (characters.length > WIDTH) characters.splice(WIDTH / 2, characters.length - WIDTH + 3, ' … ');
  return printable(characters.join(''));
}

function questionLines(question: MappedQuestion): string[] {
  const { data, options } = question;
  const answers = answersOf(question);
  return [
    oneLine(data.question),
    ...options.map(({ text }, index) => `  [${answers.includes(index) ? 'x' : ' '}] ${oneLine(text ?? '')}`),
    ...(data.explanation ? [`Explanation: ${oneLine(data.explanation)}`] : []),
  ];
}

export function describeShape(
  { files, mapping, doubts }: Shape,
  globs: readonly string[],
  translated: ReadonlySet<string>,
): string {
  const read = files.flatMap((file) => file.read(mapping).questions.map((question) => ({ file, question })));
  const sound = read.filter(({ question }) => isSound(question));
  const example = sound.find(({ file }) => !translated.has(file.path)) ?? sound[0];
  const all = mapping.where
    ? files.flatMap((file) => file.read({ ...mapping, where: undefined }).questions)
    : read;
  const open = [...doubts];
  if (mapping.distractors === undefined)
    open.push('Whether your site shuffles the options when it shows them. If it does, set "shuffled": true.');
  const name = printable(globs.find((glob) => !glob.startsWith('!')) ?? '');
  return [
    `${name}${globs.filter((glob) => !glob.startsWith('!')).length > 1 ? ' and others' : ''}: ${plural(read.length, 'question')} in ${plural(files.length, 'file')}.` +
      (all.length > read.length
        ? ` "where" leaves out ${formatCount(all.length - read.length)} of other types.`
        : ''),
    ...(example
      ? [
          `Check this one from ${printable(example.file.path)}, in which [x] marks the answer:`,
          '',
          ...questionLines(example.question).map((line) => `  ${line}`),
        ]
      : []),
    ...(open.length > 0
      ? ['', 'What init could not tell (the keys are in the config, under "formats"):']
      : []),
    ...open.map((doubt) => `  - ${printable(doubt)}`),
  ].join('\n');
}
