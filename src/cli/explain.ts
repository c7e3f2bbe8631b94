import pc from 'picocolors';
import type { RuleSetting } from '../engine/run-rules.js';
import { FILE_FAULTS } from '../model/faults.js';
import type { Example } from '../model/rule.js';
import { safeLine } from '../output/escape.js';
import { EXIT } from '../process/exit.js';
import { loadConfig } from '../project/config/config.js';
import { unknownRule } from '../project/config/rule-settings.js';
import { exampleFiles, readableJson } from '../project/example.js';
import { QuizLintError } from '../util/errors.js';
import { COLOR_FLAGS, type Command, CONFIG_FLAGS, RULE_FLAGS, workspaceOptions } from './flags.js';
import { styleOf } from './terminal.js';

type Section = readonly [heading: string, body: string];

const WRAP = /(\S.{0,86})(?: +|$)/gm;
const wrap = (text: string): string =>
  text
    .replace(WRAP, '$1\n')
    .replace(/\n(\n*)/g, (_, more: string) => more || '\n')
    .trimEnd();

function showExample(example: Example): string {
  const files = exampleFiles(example);
  const isNamed = files[0]?.[1] !== example;
  return files.map(([path, data]) => `${isNamed ? `${path}\n` : ''}${readableJson(data)}`).join('\n\n');
}

function ruleSections({ id, rule, level, options }: RuleSetting): Section[] {
  const { summary, why, bad, good } = rule.docs;
  const optionLines = Object.entries(rule.options ?? {}).map(([name, schema]) => {
    const [here, usual] = [options[name], schema.default].map((value) => JSON.stringify(value));
    return `${name}: ${here}${here === usual ? '' : ` (default ${usual})`}\n${wrap(schema.description ?? '').replace(/^/gm, '  ')}`;
  });
  return [
    [`${id} (${level} here)`, wrap(summary)],
    ['Why', wrap(why ?? '')],
    ['Bad', bad ? showExample(bad) : ''],
    ['Good', good ? showExample(good) : ''],
    ['Options', optionLines.join('\n')],
  ];
}

export const explain: Command = {
  name: 'explain',
  operands: '<rule>',
  summary: 'Explain a rule: why, a bad and a good example, options',
  flags: { ...CONFIG_FLAGS, ...RULE_FLAGS, ...COLOR_FLAGS },
  examples: [['quiz-lint explain option-length-balance', 'Read about one rule']],
  async run([id, ...others], flags, io) {
    if (id === undefined || others.length > 0)
      throw new QuizLintError('explain takes one rule id; "quiz-lint rules" lists them');
    const settings = (await loadConfig(workspaceOptions([], flags, io))).settingsFor();
    const setting = settings.find((candidate) => candidate.id === id);
    const fault = FILE_FAULTS.get(id);
    const sections: Section[] | undefined = fault
      ? [
          [`${id} (always an error)`, fault.summary],
          ['Why', wrap(fault.why)],
        ]
      : setting && ruleSections(setting);
    if (!sections) {
      const { message, help } = unknownRule(id, [
        ...FILE_FAULTS.keys(),
        ...settings.map((known) => known.id),
      ]);
      throw new QuizLintError(`${message}; ${help}`);
    }
    const { bold } = pc.createColors(styleOf(io.stdout, flags, io.env).color);
    const indented = (body: string): string =>
      body
        .split('\n')
        .map((line) => line && safeLine(`  ${line}`))
        .join('\n');
    io.stdout.write(
      sections
        .filter(([, body]) => body)
        .map(([heading, body]) => `${bold(heading)}\n${indented(body)}\n`)
        .join('\n'),
    );
    return EXIT.passed;
  },
};
