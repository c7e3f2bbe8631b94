import type { Analysis, LessonScore, WorkItem } from '../../guess/report-types.js';
import { rewritePriority } from '../../guess/worklist.js';
import { groupBy } from '../../util/group-by.js';

/** The head of the worklist: its first lessons, with the most blatant questions of each in file order. */
export function topWork(
  { lessons, worklist }: Analysis,
  limits: { readonly lessons: number; readonly questions: number },
): { lesson: LessonScore; items: WorkItem[] }[] {
  const byFile = groupBy(worklist, (item) => item.file);
  const shown = lessons.filter(({ toRewrite }) => toRewrite > 0).slice(0, limits.lessons);
  return shown.map((lesson) => ({
    lesson,
    items: (byFile.get(lesson.file) ?? [])
      .sort((a, b) => rewritePriority(b) - rewritePriority(a))
      .slice(0, Math.floor(limits.questions / shown.length))
      .sort((a, b) => a.index - b.index),
  }));
}

/** By folder, how many questions are on the worklist. */
export function workByFolder({ lessons }: Analysis): Map<string, number> {
  const work = new Map<string, number>();
  for (const { folder, toRewrite } of lessons) work.set(folder, (work.get(folder) ?? 0) + toRewrite);
  return work;
}
