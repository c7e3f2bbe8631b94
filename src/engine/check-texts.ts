import { buildQuiz } from '../model/build-quiz.js';
import type { RuleFinding } from '../model/faults.js';
import type { Quiz, QuizFile } from '../model/quiz.js';
import type { Content } from '../readers/content.js';
import { Document } from '../readers/json/document.js';
import { compareText } from '../util/phrase.js';
import { checkFile } from './check-file.js';
import { allowForOtherFormat, hasStage } from './other-format.js';
import { collectFacts, runProjectRules } from './project-rules.js';
import type { OnRuleError, RuleSetting } from './run-rules.js';

export interface CheckedText {
  readonly path: string;
  readonly document: Document;
  readonly quiz?: Quiz;
  readonly problems: readonly RuleFinding[];
}

/** Checks texts in memory as one project. */
export function checkTexts(
  texts: readonly { file: QuizFile; source: Content }[],
  settings: readonly RuleSetting[],
  onError: OnRuleError,
): CheckedText[] {
  const active = settings.filter(({ level }) => level !== 'off');
  const parsed = texts
    .toSorted((a, b) => compareText(a.file.path, b.file.path))
    .map(({ file, source }) => {
      const document = new Document(source);
      return { file, document, quiz: buildQuiz(document.data, file) };
    });
  const collected = parsed.map(({ file, quiz }) => ({
    file,
    settings: active,
    facts: quiz ? collectFacts(quiz, active, () => true, onError) : {},
  }));
  const acrossFiles = runProjectRules(collected, onError);
  const anyHasStage = texts.some(({ source }) => hasStage(source.text));
  return parsed.map(({ file: { path }, document, quiz }) => ({
    path,
    document,
    quiz,
    problems: checkFile({ document, quiz }, active, undefined, onError)
      .map((problem) => allowForOtherFormat(problem, () => anyHasStage))
      .concat(acrossFiles.get(path) ?? []),
  }));
}
