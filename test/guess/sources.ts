import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runFileRules } from '../../src/engine/run-rules.js';
import type { Analysis, ReportedQuiz, StrategyScore } from '../../src/guess/report-types.js';
import { buildQuiz } from '../../src/model/build-quiz.js';
import { BUILT_IN_RULES, resolveSettings } from '../../src/project/config/rule-settings.js';

const settings = resolveSettings(BUILT_IN_RULES, ['latest'], []).filter(
  ({ rule }) => rule.category === 'guessable',
);

export interface Draft {
  question: string;
  options: string[];
  correct: number;
}

/** A source whose question number n starts on line n. A name like `quiz.zh-CN.json` makes a translation. */
export function sourceOf(path: string, data: unknown, file = path): ReportedQuiz {
  const language = /quiz\.([\w-]+)\.json$/.exec(path)?.[1];
  const translation = language ? { language, source: path.replace(`.${language}.`, '.') } : undefined;
  const quiz = buildQuiz(data, { path, translation });
  if (!quiz) throw new Error(`${path} holds no questions`);
  const rangeOf = (pointer: string) => {
    const line = Number(pointer.split('/').at(-1)) + 1;
    return { start: { line, column: 1 }, end: { line, column: 2 } };
  };
  return { file, quiz, rangeOf, findings: runFileRules(quiz, settings).findings, margins: [] };
}

export function readSources(folder: string): ReportedQuiz[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.json'))
    .map((path) =>
      sourceOf(path.replaceAll('\\', '/'), JSON.parse(readFileSync(join(folder, path), 'utf8'))),
    );
}

export function strategy({ strategies }: Pick<Analysis, 'strategies'>, id: string): StrategyScore {
  const found = strategies.find((candidate) => candidate.id === id);
  if (!found) throw new Error(`no strategy ${id}`);
  return found;
}
