// Runs the rules whose findings are about many lessons together, and so belong to none of them.
import type { Exception } from '../model/exception.js';
import { type Entry, type FileIdentity, Identities, wholeFileKey } from '../model/identity.js';
import type { Range } from '../model/range.js';
import type {
  CollectedFile,
  CourseTraits,
  LessonBehind,
  ProjectFinding,
  ProjectRule,
} from '../model/rule.js';
import { getOrAdd, lazy } from '../util/cache.js';
import { reasonOf } from '../util/errors.js';
import { groupBy } from '../util/group-by.js';
import { ifReadable, type Linter } from './linter.js';
import { type FileDiagnostic, locate } from './locate.js';
import { type CollectedFacts, projectSettingsIn, type RuleError } from './run-rules.js';
import type { ProjectFile } from './snapshot.js';

interface CourseEntry {
  readonly entry: Entry;
  readonly variant: string;
  readonly stored?: Entry;
}

export interface CourseRun {
  /** `file` is the config file, where there is one. */
  readonly findings: readonly {
    readonly file: ProjectFile;
    readonly diagnostic: FileDiagnostic;
    readonly isBaselined: boolean;
  }[];
  /** What a baseline must hold of the selected lessons to accept the findings, each with the entry that it has. */
  entries(): readonly CourseEntry[];
  /** The exceptions that take out a lesson which may add to a finding. */
  usedExceptions(): readonly Exception[];
}

interface CourseRule {
  readonly id: string;
  readonly rule: ProjectRule;
  readonly course: CourseTraits;
  readonly files: CollectedFile[];
  readonly excepted: CollectedFile[];
}

/** The identity of each file that the run checks, by path. */
type Selection = ReadonlyMap<string, FileIdentity>;

const START: Range = { start: { line: 1, column: 1 }, end: { line: 1, column: 1 } };

/** An exception for the config file, where the findings are shown, is one for every lesson. */
function exceptionsAt({ config }: Linter, id: string, path: string): Exception[] {
  return [path, config.configFile?.path]
    .flatMap((name) => (name === undefined ? [] : (config.exceptionsFor?.(name) ?? [])))
    .filter(({ rule }) => rule === id);
}

/** A lesson counts only where the rule is on for it, and it has no exception. */
function courseRules(linter: Linter, collected: readonly CollectedFacts[]): CourseRule[] {
  const rules = new Map<string, CourseRule>();
  for (const { file, settings, facts } of collected) {
    if (linter.files.get(file.path)?.isOutsideProject) continue;
    for (const { id, rule, level, options } of projectSettingsIn(settings)) {
      const course = rule.traits?.course;
      if (!course || !rule.collect || level === 'off' || facts[id] === undefined) continue;
      const { path, folder, translation } = file;
      const { files, excepted } = getOrAdd(rules, id, () => ({ id, rule, course, files: [], excepted: [] }));
      (exceptionsAt(linter, id, path).length > 0 ? excepted : files).push({
        path,
        folder,
        translation,
        options,
        facts: facts[id],
      });
    }
  }
  return [...rules.values()];
}

function place(
  linter: Linter,
  id: string,
  finding: ProjectFinding,
): Pick<CourseRun['findings'][0], 'file' | 'diagnostic'> {
  const lesson = linter.files.get(finding.path) as ProjectFile;
  const level = linter.config.settingsFor(lesson.path).find((setting) => setting.id === id)?.level;
  const [located] = locate(
    [{ ...finding, rule: id, severity: level === 'warning' ? level : 'error' }],
    linter.parse(lesson).document,
    // With no questions the key, and so the fingerprint, is the same on whichever lesson the finding is shown.
    new Identities(undefined),
    (path) => ifReadable(() => linter.parse(linter.files.get(path) as ProjectFile).document),
  ) as [FileDiagnostic];
  const { configFile } = linter.config;
  return configFile
    ? { file: configFile, diagnostic: { ...located, pointer: '', range: START } }
    : {
        file: lesson,
        diagnostic: { ...located, related: located.related.filter(({ path }) => path !== lesson.path) },
      };
}

function entriesOf(linter: Linter, { id, course, files }: CourseRule, selected: Selection): CourseEntry[] {
  return [...groupBy(course.leaning(files), ({ path }) => path)].flatMap(([path, own]) => {
    const identity = selected.get(path);
    if (!identity) return [];
    const keyed = own.map(({ variant }) => ({
      rule: id,
      variant,
      keys: [wholeFileKey(identity, variant)] as const,
    }));
    const matches = linter.baseline?.match(path, keyed, identity);
    return keyed.map(({ variant, keys: [key] }, index) => ({
      entry: { path, rule: id, key },
      variant,
      stored: matches?.[index]?.[0],
    }));
  });
}

/** The baseline accepts a finding that is gone without the lessons that it has entries for. */
function runRule(linter: Linter, courseRule: CourseRule, selected: Selection): CourseRun {
  const { id, rule, course, files, excepted } = courseRule;
  const entries = lazy(() => entriesOf(linter, courseRule, selected));
  const check = (stored: readonly CourseEntry[]): ProjectFinding[] => {
    const byPath = groupBy(stored, ({ entry }) => entry.path);
    const inRun = files.map((file) => ({
      ...file,
      isUnselected: !selected.has(file.path),
      accepted: byPath.get(file.path)?.map(({ variant }) => variant),
    }));
    return [...rule.check({ files: inRun })];
  };
  const all = check([]);
  const fresh = all.length > 0 && linter.baseline ? check(entries().filter(({ stored }) => stored)) : all;
  return {
    findings: all.flatMap((finding) => {
      const left = fresh.find(({ variant }) => variant === finding.variant);
      return ifReadable(() => ({ ...place(linter, id, left ?? finding), isBaselined: !left })) ?? [];
    }),
    entries,
    usedExceptions: () =>
      excepted.length === 0
        ? []
        : course.leaning(files.concat(excepted)).flatMap(({ path }) => exceptionsAt(linter, id, path)),
  };
}

export function runCourseRules(
  linter: Linter,
  collected: readonly CollectedFacts[],
  selected: Selection,
  onError: (error: RuleError) => void,
): CourseRun {
  const runs = courseRules(linter, collected).flatMap((rule) => {
    try {
      return runRule(linter, rule, selected);
    } catch (error) {
      onError({ rule: rule.id, reason: reasonOf(error) });
      return [];
    }
  });
  return {
    findings: runs.flatMap(({ findings }) => findings),
    entries: () => runs.flatMap((run) => run.entries()),
    usedExceptions: () => runs.flatMap((run) => run.usedExceptions()),
  };
}

/** By path, the lessons behind the findings that these files have together, whatever the baseline accepts. */
export function lessonsBehindFindings(
  linter: Linter,
  files: readonly ProjectFile[],
): Map<string, (LessonBehind & { readonly rule: string })[]> {
  const collected = files.map((file) => ({
    file,
    settings: linter.config.settingsFor(file.path),
    facts: ifReadable(() => linter.factsOf(file).facts) ?? {},
  }));
  const lessons = courseRules(linter, collected).flatMap(({ id, course, files: counted }) =>
    course.behind(counted).map((lesson) => ({ ...lesson, rule: id })),
  );
  return groupBy(lessons, ({ path }) => path);
}
