// A file may hold several quizzes. A file rule sees each as a quiz of its own, with pointers that start at its first question.
import { childPointer } from './pointer.js';
import type { Quiz } from './quiz.js';
import type { Edit, Finding } from './rule.js';

/** The quizzes in a file. */
export const partsOf = (quiz: Quiz): readonly Quiz[] => quiz.parts ?? [quiz];

/** Where one of a file's quizzes is. */
export const partPointer = (index: number): string => childPointer('/quizzes', index);

/** A part's pointer as one into the whole file. */
function pointerInWhole({ part }: Quiz, pointer: string): string {
  if (!part) return pointer;
  if (pointer === '' || pointer === '/questions') return partPointer(part.index);
  return pointer.replace(/^\/questions\/(\d+)/, (_, index) =>
    childPointer('/questions', Number(index) + part.offset),
  );
}

/** A finding in one of the quizzes of `whole`, with pointers into `whole`. */
export function findingInWhole(whole: Quiz, quiz: Quiz, finding: Finding): Finding {
  const { part } = quiz;
  if (!part) return finding;
  const move = <Place extends { pointer: string }>(place: Place): Place => ({
    ...place,
    pointer: pointerInWhole(quiz, place.pointer),
  });
  const moveEdit = (edit: Edit): Edit => {
    if (edit.op !== 'reorder' || edit.pointer !== quiz.pointer) return move(edit);
    const order = whole.questions.map(
      ({ index }) => (edit.order[index - part.offset] ?? index - part.offset) + part.offset,
    );
    return { ...edit, order };
  };
  const { related, causes, fix } = finding;
  return {
    ...move(finding),
    related: related?.map(move),
    causes: causes?.map((pointer) => pointer && pointerInWhole(quiz, pointer)),
    fix: fix && { ...fix, edits: fix.edits.map(moveEdit) },
  };
}
