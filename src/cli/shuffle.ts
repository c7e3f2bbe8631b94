import type { ShufflePlan } from '../engine/shuffle.js';
import { slotName } from '../language/slots/labels.js';
import { safeText } from '../output/escape.js';
import { exitCode } from '../process/exit.js';
import { openWorkspace } from '../project/workspace.js';
import { sum } from '../util/arithmetic.js';
import { plural } from '../util/phrase.js';
import { COLOR_FLAGS, type Command, CONFIG_FLAGS, switchFlag, valueFlag, workspaceOptions } from './flags.js';
import { print, printFailures } from './terminal.js';

const SLOTS_SHOWN = 8;

function slotShares(counts: readonly number[]): string {
  const total = sum(counts, Number);
  return counts
    .slice(0, SLOTS_SHOWN)
    .map((count, slot) => `${slotName(slot)} ${String(Math.round((100 * count) / total)).padStart(2)}%`)
    .join('  ');
}

function keptLines({ kept }: ShufflePlan): string[] {
  if (kept.length === 0) return [];
  const lines = kept.map(({ file, position, reason }) =>
    safeText(`  ${file}${position ? `:${position.line}:${position.column}` : ''}: ${reason}`),
  );
  return ['Left in their order:', ...lines, ''];
}

const STAYS_BIASED = [
  'A position bias remains in the questions that are left in their order.',
  'Remove each cause above (delete typed labels, name an option by its words) and shuffle again,',
  'or reorder those options by hand, with "correct" and the translations.',
];

function nothingMoved({ scope, biasedFiles, staysBiased, slots, groups }: ShufflePlan): string {
  if (slots.before.length === 0 || groups.length > 0 || staysBiased) return 'Nothing was shuffled.';
  if (scope === 'all' || biasedFiles > 0)
    return 'Nothing to change: every answer that can move is in its place for this seed.';
  return "No position bias, so nothing was changed. --force shuffles anyway; learners' stored answers then point at other options.";
}

export const shuffle: Command = {
  name: 'shuffle',
  operands: '[paths..]',
  summary: 'Make answer positions unpredictable',
  flags: {
    diff: switchFlag('Show the changes and write nothing'),
    seed: valueFlag('Any text; the same seed gives the same order', { defaultDescription: '0' }),
    force: switchFlag('Shuffle even where there is no position bias'),
    ...CONFIG_FLAGS,
    ...COLOR_FLAGS,
  },
  examples: [
    ['quiz-lint shuffle --diff', 'See what would move'],
    ['quiz-lint shuffle --force lessons/09-new', 'Shuffle a lesson that no one has taken yet'],
  ],
  async run(paths, flags, io) {
    const { planShuffle } = await import('../engine/shuffle.js');
    const { countChanges } = await import('../engine/changes.js');
    const workspace = await openWorkspace({ ...workspaceOptions(paths, flags, io), baseline: false });
    const plan = planShuffle(workspace.linter, workspace.selected, {
      seed: flags.text('seed') ?? '0',
      force: flags.has('force'),
    });
    const isDiff = flags.has('diff');
    if (isDiff) (await import('./diff.js')).showDiff(plan.groups, workspace, flags, io);
    const { written, failures } = isDiff
      ? { written: plan.groups, failures: [] }
      : workspace.write(plan.groups);

    const { count, files } = countChanges(written);
    const lines = keptLines(plan);
    const scope = plan.scope === 'all' ? '' : ' The other files show no position bias.';
    lines.push(
      count === 0
        ? nothingMoved(plan)
        : `${isDiff ? 'Would move' : 'Moved'} ${plural(count, 'answer')} in ${plural(files, 'file')}.${workspace.selected.length > files ? scope : ''}`,
    );
    if (plan.shuffledBySite > 0)
      lines.push(
        `  Passed over: ${plural(plan.shuffledBySite, 'file')} whose options the site shuffles itself.`,
      );
    if (plan.slots.before.length > 0) lines.push(`  Answers by slot: ${slotShares(plan.slots.before)}`);
    if (count > 0 && failures.length === 0) lines.push(`  After shuffling: ${slotShares(plan.slots.after)}`);
    if (plan.staysBiased && plan.kept.length > 0) lines.push('', ...STAYS_BIASED);
    print(isDiff ? io.stderr : io.stdout, lines.join('\n'));
    const allFailures = [...workspace.failures, ...plan.failures, ...failures];
    printFailures(io, allFailures);
    return exitCode(allFailures);
  },
};
