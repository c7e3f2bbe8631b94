import { type Change, editedSources } from '../engine/changes.js';
import { TranslationSync } from '../engine/moves/translations.js';
import { BadEdit } from '../model/edit.js';
import { isRefusal, type Refusal } from '../model/refusal.js';
import type { Edit } from '../model/rule.js';
import { plural } from '../util/phrase.js';
import type { OpenQuiz } from './open-quiz.js';

/** The changes to the quiz and to the translations that must follow it, or why there can be none. */
export function changesFor(
  { workspace, file, parsed }: OpenQuiz,
  edits: readonly Edit[],
): Change[] | Refusal {
  const followers = parsed.quiz ? new TranslationSync(workspace, file, parsed.quiz).follow(edits) : [];
  if (isRefusal(followers)) return followers;
  try {
    return editedSources(workspace, [{ file, edits }, ...followers]);
  } catch (error) {
    if (error instanceof BadEdit) return { reason: error.message };
    throw error;
  }
}

/** For an action's title, so that no other file changes unannounced. */
export function alsoIn(open: OpenQuiz, changes: readonly Change[]): string {
  const count = changes.filter(({ file }) => file !== open.file).length;
  return count === 0 ? '' : `, also in ${plural(count, 'translation')}`;
}
