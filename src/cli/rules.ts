import pc from 'picocolors';
import { presets } from '../../rules/index.js';
import { FILE_FAULTS } from '../model/faults.js';
import type { Level } from '../model/rule.js';
import { safeText } from '../output/escape.js';
import { EXIT } from '../process/exit.js';
import { loadConfig } from '../project/config/config.js';
import { COLOR_FLAGS, type Command, CONFIG_FLAGS, RULE_FLAGS, workspaceOptions } from './flags.js';
import { styleOf } from './terminal.js';

interface Row {
  readonly id: string;
  readonly level: Level;
  readonly summary: string;
  readonly group: string;
}

export const rules: Command = {
  name: 'rules',
  summary: 'List the rules, with their levels here',
  flags: { ...CONFIG_FLAGS, ...RULE_FLAGS, ...COLOR_FLAGS },
  examples: [['quiz-lint rules --preset strict', 'See what a preset changes']],
  async run(_operands, flags, io) {
    const config = await loadConfig(workspaceOptions([], flags, io));
    const colors = pc.createColors(styleOf(io.stdout, flags, io.env).color);
    const rows: Row[] = [
      ...[...FILE_FAULTS].map(([id, { summary }]): Row => ({
        id,
        level: 'error',
        summary,
        group: 'faults of the file',
      })),
      ...config.settingsFor().map(({ id, level, rule }) => {
        const preset = Object.entries(presets).find(([, preset]) => preset.rules.includes(rule))?.[0];
        return {
          id,
          level,
          summary: rule.docs.summary,
          group: preset ?? (id.includes('/') ? `plugin ${id.slice(0, id.lastIndexOf('/'))}` : 'in no preset'),
        };
      }),
    ];
    const paint = { error: colors.red, warning: colors.yellow, off: colors.dim };
    const width = Math.max(...rows.map(({ id }) => id.length));
    const lines = rows.map(({ id, level, summary, group }, index) => {
      const heading =
        group === rows[index - 1]?.group ? '' : `${index > 0 ? '\n' : ''}${colors.bold(group)}\n`;
      return `${heading}  ${id.padEnd(width)}  ${paint[level](level.padEnd(7))}  ${safeText(summary)}\n`;
    });
    io.stdout.write(`${lines.join('')}\n"quiz-lint explain <rule>" tells more.\n`);
    return EXIT.passed;
  },
};
