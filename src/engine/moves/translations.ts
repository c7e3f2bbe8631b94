import { looksCountedFromOne } from '../../model/counting.js';
import { pairingIds, pairingOf } from '../../model/pairing.js';
import { lastKey, parentPointer } from '../../model/pointer.js';
import { answerSlots, isKeyed, type KeyedQuestion } from '../../model/question.js';
import type { Quiz } from '../../model/quiz.js';
import { isRefusal, type Refusal } from '../../model/refusal.js';
import type { Edit } from '../../model/rule.js';
import { translatedQuestions } from '../../model/translation.js';
import { lazy } from '../../util/cache.js';
import { ifReadable, type Linter } from '../linter.js';
import type { ProjectFile } from '../snapshot.js';
import { reasonAgainst } from '../writable.js';
import { quizRefusal, refusalToMove, reorderOptions } from './options.js';
import { questionOrderMatters } from './questions.js';

export interface FileEdits {
  readonly file: ProjectFile;
  readonly edits: readonly Edit[];
}

/** A question in one of its languages. */
export interface QuestionInFile {
  readonly file: ProjectFile;
  readonly question: KeyedQuestion;
}

interface Translation {
  readonly file: ProjectFile;
  readonly quiz: Quiz;
  /** The index here of each question of the source. */
  readonly pairs: readonly (number | undefined)[];
}

export const reorderInFiles = (all: readonly QuestionInFile[], order: readonly number[]): FileEdits[] =>
  all.map(({ file, question }) => ({ file, edits: reorderOptions(question, order) }));

/** Keeps a source and its translations in step when options or questions move. */
export class TranslationSync {
  private readonly translations = lazy(() => this.findTranslations());
  /** Finding it reads every question, so it is done once and not for each fix. */
  private readonly sourceToFollow = lazy(() => this.findSourceToFollow());

  constructor(
    private readonly linter: Linter,
    private readonly file: ProjectFile,
  ) {}

  /** Only a file that holds a quiz has anything to reorder. */
  private get quiz(): Quiz {
    return this.linter.parse(this.file).quiz as Quiz;
  }

  /** The edits that the translations need, to match these edits of the source. */
  follow(edits: readonly Edit[]): FileEdits[] | Refusal {
    const all: FileEdits[] = [];
    for (const edit of edits) {
      if (edit.op !== 'reorder' || !this.linter.parse(this.file).quiz) continue;
      const followers =
        edit.pointer === this.quiz.pointer ? this.followQuestions(edit.order) : this.followOptions(edit);
      if (isRefusal(followers)) return followers;
      all.push(...followers);
    }
    return all;
  }

  /** Why no option in the file may move, if none may. */
  fileRefusal(): Refusal | undefined {
    const translations = this.translations();
    return isRefusal(translations) ? translations : quizRefusal(this.quiz.extra);
  }

  /** The question in every language, the source first, provided that `refusalToMove` allows it in all. */
  movable(question: KeyedQuestion, order?: readonly number[]): QuestionInFile[] | Refusal {
    const translations = this.translations();
    if (isRefusal(translations)) return translations;
    const own =
      refusalToMove(question, this.quiz.extra, order) ?? this.refusalToWrite(this.file, question, order);
    if (own) return own;
    const all = [{ file: this.file, question }];
    for (const { file, quiz, pairs } of translations) {
      const other = quiz.questions[pairs[question.index] ?? -1];
      if (!other && quiz.parts)
        return { reason: `${file.shown} is out of step: this quiz has other questions` };
      if (!other) continue;
      if (!isKeyed(other)) return { reason: `the question is broken in ${file.shown}` };
      const difference =
        (other.options.value.length !== question.options.value.length && 'another number of options') ||
        (answerSlots(other).join() !== answerSlots(question).join() &&
          `another ${quiz.format ? 'answer' : '"correct"'}`) ||
        (other.stage?.value !== question.stage?.value && 'another stage') ||
        (translatedQuestions(this.quiz, quiz).get(other)?.misorder() && 'its options in another order');
      if (difference) return { reason: `${file.shown} is out of step: it has ${difference}` };
      const refusal = refusalToMove(other, quiz.extra, order) ?? this.refusalToWrite(file, other, order);
      if (refusal) return { reason: `in ${file.shown}, ${refusal.reason}` };
      all.push({ file, question: other });
    }
    return all;
  }

  /** With no `order`, it tries one in which every option moves. */
  private refusalToWrite(
    file: ProjectFile,
    question: KeyedQuestion,
    order?: readonly number[],
  ): Refusal | undefined {
    const { mapped } = this.linter.parse(file).document;
    if (!mapped) return undefined;
    const tried = order ?? question.options.value.map(({ index }, _, all) => (index + 1) % all.length);
    const reason = reasonAgainst(() => mapped.checkEdits(reorderOptions(question, tried)));
    return reason === undefined ? undefined : { reason };
  }

  private followOptions({ pointer, order }: Edit & { op: 'reorder' }): FileEdits[] | Refusal {
    const question = this.quiz.questions[Number(lastKey(parentPointer(pointer)))];
    if (!question || !isKeyed(question) || pointer !== question.options.pointer) return [];
    if (this.restoresOrder(question, order)) return refusalToMove(question, this.quiz.extra, order) ?? [];
    const all = this.movable(question, order);
    return isRefusal(all) ? all : reorderInFiles(all.slice(1), order);
  }

  /** Whether this is a translation, and `order` puts it back in step with its source. Only then may it move alone. */
  private restoresOrder(question: KeyedQuestion, order: readonly number[]): boolean {
    const source = this.sourceToFollow();
    if (!source) return false;
    return translatedQuestions(source, this.quiz).get(question)?.misorder()?.order.join() === order.join();
  }

  /** The source's quiz, where this is a translation and things may move in both. */
  private findSourceToFollow(): Quiz | false {
    const file = this.file.translation && this.linter.files.get(this.file.translation.source);
    const source = file && this.movableQuiz(file);
    return !source || isRefusal(source) || isRefusal(this.movableQuiz(this.file)) ? false : source;
  }

  private followQuestions(order: readonly number[]): FileEdits[] | Refusal {
    const translations = this.translations();
    if (isRefusal(translations)) return translations;
    // A top-level list of answers would be left behind.
    const refusal = [this.quiz, ...translations.map(({ quiz }) => quiz)]
      .map(({ extra }) => quizRefusal(extra))
      .find(isRefusal);
    if (refusal) return refusal;
    const { questions } = this.quiz;
    const outOfStep = translations.find(
      ({ quiz, pairs }) =>
        quiz.questions.length !== questions.length ||
        questions.some(
          ({ index, stage }) => !stage || quiz.questions[pairs[index] ?? -1]?.stage?.value !== stage.value,
        ),
    );
    if (outOfStep) return { reason: `${outOfStep.file.shown} is out of step: it has other stages` };
    for (const { file, quiz } of translations) {
      const reason = questionOrderMatters(quiz);
      if (reason) return { reason: `in ${file.shown}, ${reason}` };
    }
    return translations.map(({ file, quiz, pairs }) => ({
      file,
      edits: [{ op: 'reorder', pointer: quiz.pointer, order: order.map((index) => pairs[index] ?? -1) }],
    }));
  }

  private findTranslations(): Translation[] | Refusal {
    const { files } = this.linter;
    if (this.file.translation)
      return {
        reason: `a translation moves only with its source, ${files.get(this.file.translation.source)?.shown ?? this.file.translation.source}`,
      };
    const own = this.movableQuiz(this.file);
    if (isRefusal(own)) return own;
    const translations: Translation[] = [];
    for (const { path, file } of files.translationsOf(this.file)) {
      if (!file || file.isOutsideProject !== this.file.isOutsideProject)
        return { reason: `its translation ${path} is ignored, and would be left behind` };
      if (file === this.file || translations.some((known) => known.file === file)) continue;
      const quiz = this.movableQuiz(file);
      if (isRefusal(quiz)) return quiz;
      const { pairs, isById } = pairingOf(pairingIds(own), pairingIds(quiz));
      if (own.parts?.length !== quiz.parts?.length)
        return { reason: `${file.shown} is out of step: it has another number of quizzes` };
      if (!isById && own.questions.length !== quiz.questions.length)
        return { reason: `${file.shown} is out of step: it has another number of questions` };
      translations.push({ file, quiz, pairs });
    }
    return translations;
  }

  /** The file's quiz, unless moving things could lose what its author meant. */
  private movableQuiz(file: ProjectFile): Quiz | Refusal {
    const parsed = ifReadable(() => this.linter.parse(file));
    if (!parsed) return { reason: `${file.shown} can't be read` };
    const { document, quiz } = parsed;
    if (!quiz || document.faults().length > 0) return { reason: `${file.shown} has a fault of the file` };
    return looksCountedFromOne(quiz)
      ? { reason: `${quiz.format?.answerName ?? '"correct"'} may be counted from 1 in ${file.shown}` }
      : quiz;
  }
}
