import { loadSource } from '../build/load-source.js';

const INTRODUCTIONS = {
  recommended: 'Always on.',
  latest:
    '`recommended`, and every later rule that we recommend. It is the one preset that may grow: a new release can report more, so pin the version where that matters. `quiz-lint init` turns it on.',
  strict:
    "Adds the house shape (one `pre`, three `check` and two `post` questions; `option-count` with `min` and `max` 4), and makes every preset's warnings errors.",
  'item-writing':
    'The classic guidelines of Haladyna and the NBME. The word lists are English and can be changed; text in other languages is passed over.',
};

const cell = (text) => text.replaceAll('|', '\\|');
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
const link = (id) => `[\`${id}\`](#${id})`;

export async function rulesPage() {
  const { builtInRules, presets } = await loadSource('rules/index.ts');
  const { FILE_FAULTS } = await loadSource('src/model/faults.ts');
  const { exampleFiles, readableJson } = await loadSource('src/project/example.ts');

  const example = (label, value) =>
    exampleFiles(value).map(
      ([path, data]) =>
        `${label}${data === value ? '' : `, \`${path}\``}:\n\n\`\`\`json\n${readableJson(data)}\n\`\`\``,
    );
  const optionRow = ([name, schema]) => [
    `\`${name}\``,
    `\`${JSON.stringify(schema.default).replaceAll('","', '", "')}\``,
    schema.description,
  ];
  const section = ({ id, docs, options }) => [
    `### ${id}`,
    `${docs.summary} ${docs.why}`,
    ...(options ? [table(['Option', 'Default', 'Meaning'], Object.entries(options).map(optionRow))] : []),
    '<details><summary>Examples</summary>',
    ...example('Bad', docs.bad),
    ...example('Good', docs.good),
    '</details>',
  ];

  const presetOf = (rule) => Object.keys(presets).find((name) => presets[name].rules.includes(rule));
  const groups = [...Object.keys(presets), undefined]
    .map((name) => [name, builtInRules.filter((rule) => presetOf(rule) === name)])
    .filter(([name, rules]) => name || rules.length > 0);

  const blocks = [
    '<!-- Generated from the rules by `npm run generate`. -->',
    '# Rules',
    "`quiz-lint rules` lists these with their levels in your project, and `quiz-lint explain <rule>` shows one. A rule's kind is `broken` where a learner is misled or can't answer, `guessable` where the answer is given away, and `style` otherwise.",
    '## Faults of the file',
    "Always errors. A baseline can't accept the first three.",
    ...[...FILE_FAULTS].flatMap(([id, { summary, why }]) => [`### ${id}`, `${summary} ${why}`]),
    ...groups.flatMap(([name, rules]) => [
      name ? `## The ${name} preset` : '## In no preset',
      INTRODUCTIONS[name] ?? 'Off until you turn them on under `rules`.',
      table(
        ['Rule', 'Level', 'Kind', 'Finds'],
        rules.map(({ id, level, category = 'style', docs }) => [link(id), level, category, docs.summary]),
      ),
      ...rules.flatMap(section),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
