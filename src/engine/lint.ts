import {
  byPosition,
  type Diagnostic,
  type Failure,
  type LintResult,
  summarize,
} from '../model/diagnostic.js';
import type { RuleFinding } from '../model/faults.js';
import { Identities } from '../model/identity.js';
import { isRefusal } from '../model/refusal.js';
import { withhold } from '../model/withhold.js';
import type { Keyed, Match } from '../project/baseline/baseline.js';
import type { ProjectFile } from '../project/files/file-set.js';
import { type ParsedFile, unreadable, type Workspace } from '../project/workspace.js';
import { reasonOf } from '../util/errors.js';
import { compareText, plural } from '../util/phrase.js';
import { checkFile, locate, type NamedDocument } from './check-file.js';
import { TranslationSync } from './moves/translations.js';
import { allowForOtherFormat } from './other-format.js';
import { collectFacts, type FactsOfFile, runProjectRules } from './project-rules.js';
import type { OnRuleError } from './run-rules.js';

/** A problem, and what the baseline makes of it. */
export interface Judged extends Keyed {
  readonly problem: RuleFinding;
  readonly match: Match;
  readonly isBaselined: boolean;
}

export interface LintOptions {
  /** False leaves them empty. Working them out takes a tenth of a run, and text for people doesn't show them. */
  readonly fingerprints?: boolean;
  /** Sees every problem of a selected file, in one or two batches. `locate` works only during the call. */
  onJudged?(file: ProjectFile, judged: readonly Judged[], locate: (one: Judged) => Diagnostic): void;
  onProgress?(done: number, total: number): void;
}

/** Naming a source reports this rule in its translations too, since the source may be what changed. */
const PARITY_RULE = 'translation-parity';

export function judge(
  workspace: Workspace,
  file: ProjectFile,
  { document }: ParsedFile,
  problems: readonly RuleFinding[],
): Judged[] {
  const identities = new Identities(document.data);
  const keyed = problems.map((problem) => ({
    rule: problem.rule,
    keys: identities.keysOf(problem),
    isFileWide: problem.causes !== undefined,
    problem,
  }));
  const matches = document.fatal
    ? undefined
    : workspace.baseline?.match(file.path, keyed, identities.ofFile());
  return keyed.map(({ rule, keys, problem }, index) => {
    const match = matches?.[index] ?? [];
    return { rule, keys, problem, match, isBaselined: match.length > 0 && !match.includes(undefined) };
  });
}

const NONE: readonly never[] = [];
const unjudged = (problem: RuleFinding): Judged => ({
  rule: problem.rule,
  keys: NONE,
  problem,
  match: NONE,
  isBaselined: false,
});

function withoutWithheldFix(problem: RuleFinding, mirror?: TranslationSync): RuleFinding {
  const refusal = problem.fix && mirror?.follow(problem.fix.edits);
  return isRefusal(refusal) ? withhold(problem, refusal.reason) : problem;
}

class LintRun {
  private readonly found = new Map<ProjectFile, Diagnostic[]>();
  private readonly failures: Failure[];
  private readonly thrown = new Map<string, { file?: string; reason: string; count: number }>();
  private readonly counts = { files: 0, questions: 0, baselined: 0 };
  private readonly usedRules = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly selected: ReadonlySet<ProjectFile>,
    private readonly options: LintOptions,
  ) {
    this.failures = [...workspace.failures];
    const settings = new Set(workspace.files.all.map(({ path }) => workspace.config.settingsFor(path)));
    for (const { id, rule, level } of [...settings].flat())
      if (rule.collect && level !== 'off') this.usedRules.add(id);
  }

  run(): LintResult {
    const files = this.selected.size > 0 ? this.workspace.files.all : [];
    const collected = files.flatMap((file, index) => {
      this.options.onProgress?.(index, files.length);
      return this.visit(file) ?? [];
    });
    const isOutsideProject = (path: string): boolean =>
      this.workspace.files.get(path)?.isOutsideProject ?? false;
    const members = collected.filter(({ file }) => !isOutsideProject(file.path));
    for (const [path, problems] of runProjectRules(members, this.onRuleError()))
      this.addProjectProblems(path, problems);
    if ([...this.selected].some((file) => file.isOutsideProject)) {
      for (const [path, problems] of runProjectRules(collected, this.onRuleError()))
        if (isOutsideProject(path)) this.addProjectProblems(path, problems);
    }

    const diagnostics = [...this.found]
      .sort(([a], [b]) => compareText(a.shown, b.shown))
      .flatMap(([, list]) => list.sort(byPosition));
    for (const [id, { file, reason, count }] of this.thrown) {
      const where =
        file === undefined ? '' : ` on ${file}${count > 1 ? ` and ${plural(count - 1, 'other file')}` : ''}`;
      this.failures.push({ file, message: `the rule ${id} failed${where}: ${reason}` });
    }
    return { version: 1, summary: summarize(diagnostics, this.counts), diagnostics, failures: this.failures };
  }

  /** Checks the file if it is selected, and returns its facts. */
  private visit(file: ProjectFile): FactsOfFile | undefined {
    const { workspace } = this;
    const isSelected = this.selected.has(file);
    const settings = workspace.config.settingsFor(file.path);
    let facts = workspace.facts.get(file);
    if (isSelected || (!facts && this.usedRules.size > 0)) {
      const parsed = this.tryParse(file);
      if (!parsed) return undefined;
      const onError = this.onRuleError(file);
      if (isSelected) {
        this.counts.files++;
        this.counts.questions += parsed.quiz?.questions.length ?? 0;
        const problems = checkFile(parsed, settings, workspace.config.ownSchema, onError).map((problem) =>
          allowForOtherFormat(problem, () => workspace.stages.findsAny(file)),
        );
        this.add(file, parsed, problems);
      }
      const thrownBefore = this.thrown.size;
      facts ??= parsed.quiz
        ? collectFacts(parsed.quiz, settings, (id) => this.usedRules.has(id), onError)
        : {};
      if (this.thrown.size === thrownBefore) workspace.facts.set(file, facts);
    }
    return facts && { file, settings, facts };
  }

  private addProjectProblems(path: string, problems: RuleFinding[]): void {
    const { files } = this.workspace;
    const file = files.get(path) as ProjectFile;
    const source = file.translation && files.get(file.translation.source);
    const wanted = this.selected.has(file)
      ? problems
      : source && this.selected.has(source) && source.isOutsideProject === file.isOutsideProject
        ? problems.filter(({ rule }) => rule === PARITY_RULE)
        : [];
    const parsed = wanted.length > 0 && this.tryParse(file, true);
    if (parsed) this.add(file, parsed, wanted);
  }

  private add(file: ProjectFile, parsed: ParsedFile, problems: RuleFinding[]): void {
    if (problems.length === 0) return;
    const here = { path: file.path, shown: file.shown, document: parsed.document };
    const mirror = parsed.quiz && new TranslationSync(this.workspace, file, parsed.quiz);
    const locateOne = ({ problem, keys }: Judged): Diagnostic =>
      locate(withoutWithheldFix(problem, mirror), keys, here, this.documentAt);
    const needsKeys = this.workspace.baseline !== undefined || this.options.fingerprints !== false;
    const judged = needsKeys ? judge(this.workspace, file, parsed, problems) : problems.map(unjudged);
    this.options.onJudged?.(file, judged, locateOne);
    const fresh = judged.filter(({ isBaselined }) => !isBaselined);
    this.counts.baselined += judged.length - fresh.length;
    if (fresh.length === 0) return;
    const located = fresh.map(locateOne);
    this.found.set(file, this.found.get(file)?.concat(located) ?? located);
  }

  private readonly documentAt = (path: string): NamedDocument | undefined => {
    const file = this.workspace.files.get(path);
    const parsed = file && this.tryParse(file, true);
    return parsed && { path, shown: file.shown, document: parsed.document };
  };

  private tryParse(file: ProjectFile, keep?: boolean): ParsedFile | undefined {
    try {
      return this.workspace.parse(file, keep);
    } catch (error) {
      if (this.selected.has(file)) this.failures.push(unreadable(file, error));
      return undefined;
    }
  }

  private onRuleError(file?: ProjectFile): OnRuleError {
    return (id, error) => {
      const entry = this.thrown.get(id) ?? { file: file?.shown, reason: reasonOf(error), count: 0 };
      this.thrown.set(id, entry);
      entry.count++;
    };
  }
}

/** The full run's findings for the given files. Facts are kept between runs, so other files are parsed only once. */
export function lintWorkspace(
  workspace: Workspace,
  files = workspace.selected,
  options: LintOptions = {},
): LintResult {
  return new LintRun(workspace, new Set(files), options).run();
}
