import type { ChangeGroup } from '../engine/changes.js';
import { unifiedDiff } from '../output/diff.js';
import { safeLine } from '../output/escape.js';
import type { Io } from '../process/io.js';
import type { Workspace } from '../project/workspace.js';
import { fullText } from '../readers/content.js';
import type { Flags } from './flags.js';
import { writeResult, writesToTerminal } from './terminal.js';

/** Shows what would be written. */
export function showDiff(groups: readonly ChangeGroup[], workspace: Workspace, flags: Flags, io: Io): void {
  const showHidden = writesToTerminal(flags, io.stdout);
  writeResult(flags, io, workspace, function* ({ color }) {
    for (const { file, before, after } of groups.flatMap(({ changes }) => changes)) {
      if (before.fault) yield `${safeLine(`${file.shown}: would be converted to UTF-8`)}\n`;
      if (before.text !== after.text)
        yield unifiedDiff(file.shown, fullText(before), fullText(after), { color, showHidden });
    }
  });
}
