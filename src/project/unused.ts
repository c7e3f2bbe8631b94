// What a run says about the exceptions and the baseline entries that it did not need.
import type { LintRun } from '../engine/lint.js';
import type { Exception } from '../model/exception.js';
import { FILE_FAULTS } from '../model/faults.js';
import { getOrAdd } from '../util/cache.js';
import { plural, printable, quote } from '../util/phrase.js';
import { EntryUsage, type RunScope } from './baseline/stale.js';
import type { ConfigException } from './config/exceptions.js';

const MAX_SHOWN = 10;

function describe(exception: ConfigException, hasFiles: boolean): string {
  const { rule, file, question } = exception;
  const onQuestion = question === undefined ? '' : ` on the question ${quote(String(question))}`;
  const cause = hasFiles
    ? `${rule} finds nothing${onQuestion} in ${quote(file, 200)}`
    : `no quiz matches ${quote(file, 200)}`;
  return printable(`${exception.place()}: unused exception: ${cause}`);
}

/** An exception is judged only if the run checked, with its rule, every file that it is for. */
function unusedExceptions({ config, files }: RunScope, run: LintRun, usage: EntryUsage): string[] {
  if (config.exceptions.all.length === 0 || run.failures.length > 0) return [];
  const used = new Set<Exception>(run.course.usedExceptions());
  // A fault of the file can hide its other findings.
  const faulty = new Set<string>();
  for (const { file, diagnostics, excepted } of run.files) {
    for (const { diagnostic, exceptions } of [...diagnostics, ...excepted]) {
      if (FILE_FAULTS.has(diagnostic.rule)) faulty.add(file.path);
      for (const exception of exceptions.flat()) used.add(exception);
    }
  }
  const pathsOf = new Map<Exception, string[]>();
  for (const { path } of files.all)
    for (const exception of config.exceptions.at(path)) getOrAdd(pathsOf, exception, () => []).push(path);

  const canJudge = (exception: Exception): boolean => {
    const isOnAt = (path?: string): boolean =>
      config.settingsFor(path).some(({ id, level }) => id === exception.rule && level !== 'off');
    const paths = pathsOf.get(exception);
    if (!paths) return isOnAt() && usage.sawWholeProject();
    const checked = paths.filter(isOnAt);
    return (
      checked.length > 0 &&
      checked.every((path) => usage.covers(path) && !faulty.has(path)) &&
      !usage.lacksQuizzes()
    );
  };
  const unused = config.exceptions.all.filter((exception) => !used.has(exception) && canJudge(exception));
  const notes = unused.slice(0, MAX_SHOWN).map((exception) => describe(exception, pathsOf.has(exception)));
  const more = unused.length - notes.length;
  return more > 0 ? [...notes, `${plural(more, 'more exception is', 'more exceptions are')} unused.`] : notes;
}

/** Sentences for the user. They never fail a run. */
export function unusedNotes(scope: RunScope, run: LintRun): string[] {
  const usage = new EntryUsage(scope, run);
  const stale = usage.notice();
  return [...unusedExceptions(scope, run, usage), ...(stale ? [stale] : [])];
}
