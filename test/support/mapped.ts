import { stringify as stringifyToml } from 'smol-toml';
import { stringify as stringifyYaml } from 'yaml';

// A model question is { text, options, right: [indexes], why }. Each shape writes it in another way.

const keyed = (options, name) => Object.fromEntries(options.map((text, index) => [name(index), text]));
const letter = (index) => 'ABCDEFGH'[index];

export const SHAPES = {
  'indexes from 0': {
    mapping: { options: 'choices', answer: 'key', answerType: 'index-from-0' },
    write: ({ options, right }) => ({ choices: options, key: right }),
  },
  'an index from 1, numbered keys': {
    mapping: { options: 'option_*', answer: 'key', answerType: 'index-from-1' },
    write: ({ options, right }) => ({
      ...keyed(options, (index) => `option_${index + 1}`),
      key: right.length === 1 ? right[0] + 1 : right.map((index) => index + 1).join(', '),
    }),
  },
  letters: {
    mapping: { options: 'choices', answer: 'key', answerType: 'letter' },
    write: ({ options, right }) => ({ choices: options, key: right.map(letter).join('') }),
  },
  keys: {
    mapping: { options: 'choices.*', answer: 'key', answerType: 'key' },
    write: ({ options, right }) => ({ key: right.map(letter), choices: keyed(options, letter) }),
  },
  'labelled objects': {
    mapping: { options: 'choices.*.body', optionKey: 'choices.*.id', answer: 'key', answerType: 'key' },
    write: ({ options, right }) => ({
      key: right.map(letter),
      choices: options.map((body, index) => ({ id: letter(index), body })),
    }),
  },
  'objects with ids of their own': {
    mapping: { options: 'choices.*.body', optionKey: 'choices.*.id', answer: 'key', answerType: 'key' },
    write: ({ options, right }) => ({
      key: right.map((index) => `id-${letter(index)}-x`),
      choices: options.map((body, index) => ({ id: `id-${letter(index)}-x`, body })),
    }),
  },
  texts: {
    mapping: { options: 'choices', answer: 'key', answerType: 'text' },
    write: ({ options, right }) => ({ choices: options, key: right.map((index) => options[index]) }),
  },
  flags: {
    mapping: { options: 'choices.*.body', answer: 'choices.*.ok', answerType: 'flag' },
    write: ({ options, right }) => ({
      choices: options.map((body, index) => ({ body, ok: String(right.includes(index)) })),
    }),
  },
  'flags in a list of their own': {
    mapping: { options: 'choices', answer: 'ok', answerType: 'flag' },
    write: ({ options, right }) => ({
      choices: options,
      ok: options.map((_, index) => right.includes(index)),
    }),
  },
};

const SYNTAXES = {
  json: (data) => JSON.stringify(data, null, 2),
  yaml: (data) => `# A bank\n${stringifyYaml(data, { aliasDuplicateObjects: false, lineWidth: 0 })}`,
  toml: (data) => `# A bank\n${stringifyToml(data)}`,
};

const markdown = (questions) =>
  questions
    .map(({ text, options, right, why }, number) => {
      const items = options.map((option, index) => `- [${right.includes(index) ? 'x' : ' '}] ${option}\n`);
      return `## Q${number + 1}. ${text}\n\n${items.join('')}\n${why}\n`;
    })
    .join('\n');

/** Every shape in every syntax, and Markdown. */
export const MAPPED_FORMATS = [
  ...Object.entries(SYNTAXES).flatMap(([extension, save]) =>
    Object.entries(SHAPES).map(([name, { mapping, write }]) => ({
      name: `${extension}: ${name}`,
      extension,
      mapping: { questions: 'bank.items', question: 'text', explanation: 'why', multiple: true, ...mapping },
      save: (questions) =>
        save({ bank: { items: questions.map((one) => ({ text: one.text, why: one.why, ...write(one) })) } }),
    })),
  ),
  { name: 'markdown', extension: 'md', mapping: {}, save: markdown },
];

export const configFor = (mapping, files, more = {}) => ({
  'quiz-lint.config.json': { formats: [{ files: [files], ...mapping }], ...more },
});

/** The questions of a project's file as the rules see them, in the model's shape. */
export function modelOf(workspace, path) {
  const { quiz } = workspace.linter.parse(workspace.files.get(path));
  return quiz.questions.map(({ question, options, answers, explanation }) => ({
    text: question?.value,
    options: options?.value.map(({ value }) => value),
    right: answers.map(({ index }) => index),
    why: explanation?.value,
  }));
}
