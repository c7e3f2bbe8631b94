import { resolve } from 'node:path';
import { looksCountedFromOne } from '../core/counting.js';
import { pairQuestions } from '../core/pair-questions.js';
import { questionOrderMatters } from '../core/question-order.js';
import type { AnswerableQuestion, Question, Quiz } from '../core/quiz.js';
import { namesSlot, parallelLists, reorderOptions } from '../core/reorder-options.js';
import type { Edit } from '../core/rule.js';
import type { ProjectFile } from './files.js';
import type { Workspace } from './workspace.js';

/** Why something is left as it is, in words for the user. */
export type Obstacle = string;

export interface FileEdits {
  readonly file: ProjectFile;
  readonly edits: readonly Edit[];
}

/** A question in one language version. */
export interface Version {
  readonly file: ProjectFile;
  readonly question: AnswerableQuestion;
}

interface Translation {
  readonly file: ProjectFile;
  readonly quiz: Quiz;
  /** The index here of each question of the source. */
  readonly pairs: readonly (number | undefined)[];
}

const isAnswerable = (question: Question): question is AnswerableQuestion => question.answer !== undefined;

/** Keeps a source and its translations in step when options or questions move. */
export class Mirror {
  private known?: Translation[] | Obstacle;

  constructor(
    private readonly workspace: Workspace,
    private readonly file: ProjectFile,
    private readonly quiz: Quiz,
  ) {}

  /** What the translations need so as to follow these edits of the source. */
  follow(edits: readonly Edit[]): FileEdits[] | Obstacle {
    const all: FileEdits[] = [];
    for (const edit of edits) {
      if (edit.op !== 'reorder') continue;
      const question = this.quiz.questions[parseInt(edit.pointer.slice(this.quiz.pointer.length + 1))];
      const movesOptions = question && isAnswerable(question) && edit.pointer === question.options.pointer;
      const followers =
        edit.pointer === this.quiz.pointer
          ? this.followQuestions(edit.order)
          : movesOptions
            ? this.followOptions(question, edit.order)
            : [];
      if (typeof followers === 'string') return followers;
      all.push(...followers);
    }
    return all;
  }

  /** What keeps everything in the file from moving, if anything does. */
  obstacle(): Obstacle | undefined {
    const translations = this.translations();
    return typeof translations === 'string' ? translations : undefined;
  }

  /** The question in every language, the source first, provided that its options can move in all. */
  versionsOf(question: AnswerableQuestion): Version[] | Obstacle {
    const translations = this.translations();
    if (typeof translations === 'string') return translations;
    const versions = [{ file: this.file, question }];
    for (const { file, quiz, pairs } of translations) {
      const other = quiz.questions[pairs[question.index] ?? -1];
      if (!other) continue;
      if (!isAnswerable(other)) return `the question is broken in ${file.shown}`;
      const difference =
        (other.options.value.length !== question.options.value.length && 'another number of options') ||
        (other.correct.value !== question.correct.value && 'another "correct"') ||
        (other.stage?.value !== question.stage?.value && 'another stage');
      if (difference) return `${file.shown} is out of step: it has ${difference}`;
      versions.push({ file, question: other });
    }
    for (const version of versions) {
      const [doubtful] = parallelLists(version.question).doubtful;
      if (doubtful)
        return `"${doubtful.key}" in ${version.file.shown} may depend on the order, and can't be moved with it`;
    }
    return versions;
  }

  private followOptions(question: AnswerableQuestion, order: readonly number[]): FileEdits[] | Obstacle {
    const versions = this.versionsOf(question);
    if (typeof versions === 'string') return versions;
    const naming = versions.find((version) => namesSlot(version.question));
    if (naming) return `the question names a slot in ${naming.file.shown}`;
    return versions
      .slice(1)
      .map((version) => ({ file: version.file, edits: reorderOptions(version.question, order) }));
  }

  private followQuestions(order: readonly number[]): FileEdits[] | Obstacle {
    const translations = this.translations();
    if (typeof translations === 'string') return translations;
    const { questions } = this.quiz;
    const outOfStep = translations.find(
      ({ quiz, pairs }) =>
        quiz.questions.length !== questions.length ||
        questions.some(
          ({ index, stage }) => !stage || quiz.questions[pairs[index] ?? -1]?.stage?.value !== stage.value,
        ),
    );
    if (outOfStep) return `${outOfStep.file.shown} is out of step: it has other stages`;
    for (const { file, quiz } of translations) {
      const reason = questionOrderMatters(quiz);
      if (reason) return `in ${file.shown}, ${reason}`;
    }
    return translations.map(({ file, quiz, pairs }) => ({
      file,
      edits: [{ op: 'reorder', pointer: quiz.pointer, order: order.map((index) => pairs[index] ?? -1) }],
    }));
  }

  private translations(): Translation[] | Obstacle {
    return (this.known ??= this.findTranslations());
  }

  private findTranslations(): Translation[] | Obstacle {
    const { files } = this.workspace;
    if (this.file.translation)
      return `a translation moves only with its source, ${files.get(this.file.translation.source)?.shown ?? this.file.translation.source}`;
    const own = this.soundQuiz(this.file);
    if (typeof own === 'string') return own;
    const idsOf = (quiz: Quiz): (string | number | undefined)[] => quiz.questions.map(({ id }) => id?.value);
    const translations: Translation[] = [];
    for (const path of files.translationPathsOf(this.file)) {
      const file = files.find(resolve(this.workspace.config.root, path));
      if (!file || file.isOutsideProject !== this.file.isOutsideProject)
        return `its translation ${path} is ignored, and would be left behind`;
      if (file === this.file || translations.some((known) => known.file === file)) continue;
      const quiz = this.soundQuiz(file);
      if (typeof quiz === 'string') return quiz;
      const [ids, otherIds] = [idsOf(this.quiz), idsOf(quiz)];
      const pairs = pairQuestions(ids, otherIds);
      const isPairedById = pairs.every(
        (other, index) =>
          other === undefined || (ids[index] !== undefined && String(ids[index]) === String(otherIds[other])),
      );
      if (!isPairedById && ids.length !== otherIds.length)
        return `${file.shown} is out of step: it has another number of questions`;
      translations.push({ file, quiz, pairs });
    }
    return translations;
  }

  /** The file's quiz, unless moving things could lose what its author meant. */
  private soundQuiz(file: ProjectFile): Quiz | Obstacle {
    try {
      const { document, quiz } = this.workspace.parse(file, true);
      if (!quiz || document.faults().length > 0) return `${file.shown} has a fault of the file`;
      return looksCountedFromOne(quiz) ? `"correct" may be counted from 1 in ${file.shown}` : quiz;
    } catch {
      return `${file.shown} can't be read`;
    }
  }
}
