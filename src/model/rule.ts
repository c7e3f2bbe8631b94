import type { FormatFeature, Quiz, QuizFile } from './quiz.js';

export type Severity = 'warning' | 'error';
export type Level = Severity | 'off';

/** `broken`: a learner is misled or can't answer. `guessable`: the answer is given away. `style`: the rest. */
export type Category = (typeof CATEGORIES)[number];
/** The most urgent first. */
export const CATEGORIES = ['broken', 'guessable', 'style'] as const;

/** The edits of a fix apply in order, each to the result of the one before. */
export type Edit =
  | { readonly op: 'set'; readonly pointer: string; readonly value: unknown }
  /** Adds the key, or the list entry, that `pointer` will name. */
  | { readonly op: 'insert'; readonly pointer: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly pointer: string }
  | { readonly op: 'rename'; readonly pointer: string; readonly key: string }
  /** `order` lists the present indexes in their new order. */
  | { readonly op: 'reorder'; readonly pointer: string; readonly order: readonly number[] };

export interface Fix {
  /** What it does, as a command: "remove the zero-width space". */
  readonly description: string;
  /** True where there is one right answer (`--fix`), false where it is likely right (`--unsafe-fixes`). */
  readonly safe: boolean;
  readonly edits: readonly Edit[];
}

export interface RelatedPlace {
  readonly pointer: string;
  readonly message: string;
  /** The `path` of another quiz. Project rules only. */
  readonly path?: string;
}

/** @internal */
export interface GiveAwayKind {
  /** The id of a cue in `src/guess/cues.ts`, `position` for what a shuffle cures, or the name of another fault. */
  readonly cue: string;
  /** For a fault of length that is no cue: the indexes of the options that have it. */
  readonly options?: readonly number[];
  /** For the cue `phrase`, in lower case. */
  readonly phrases?: readonly string[];
}

export interface Finding {
  readonly pointer: string;
  /** Underline the key instead of its value. */
  readonly atKey?: boolean;
  /** What is wrong, with the user's own value. */
  readonly message: string;
  /** A step that the user can take. */
  readonly help?: string;
  readonly related?: readonly RelatedPlace[];
  readonly fix?: Fix;
  /** Tells apart the faults that one rule can find at one place. Baselines store it, so keep it stable. */
  readonly variant?: string;
  /**
   * For a finding about several places, such as the whole file: pointers to the questions or options that
   * cause it. A baseline accepts the finding, in any order, until it has a new cause.
   */
  readonly causes?: readonly string[];
  /** @internal For the worklist: what gives the answer away. */
  readonly giveAway?: GiveAwayKind;
  /** @internal It is a warning, unless the project sets the rule's level. */
  readonly isMild?: boolean;
}

export interface ProjectFinding extends Omit<Finding, 'fix'> {
  /** The `path` of the quiz that it is about. */
  readonly path: string;
}

/** The JSON of one quiz file, or `{ files }` with the JSON of several by path. */
export type Example = readonly unknown[] | { readonly [key: string]: unknown };

export interface RuleDocs {
  /** One sentence on what the rule finds. */
  readonly summary: string;
  /** Why that matters, and what the rule lets pass. */
  readonly why?: string;
  readonly bad?: Example;
  readonly good?: Example;
}

/** A JSON Schema for each option, with its default. */
export type OptionSchemas<Options> = {
  readonly [Name in keyof Options]: {
    readonly default: Options[Name];
    readonly description: string;
    readonly [keyword: string]: unknown;
  };
};

export type RuleOptions = Readonly<Record<string, unknown>>;

/** Where a question has its answer. */
export interface AnswerSlot {
  readonly slot: number;
  readonly optionCount: number;
}

/** @internal A lesson that has a part in a finding about many lessons. */
export interface LessonBehind {
  readonly path: string;
  /** `shuffle` mends it. */
  readonly isAboutOrder: boolean;
  /** The give-away is that each lesson uses its slots evenly. */
  readonly isEvenSpread: boolean;
  /** Its part, for the worklist. */
  findingIn(quiz: Quiz): Finding;
}

/** @internal For a project rule whose findings are about many lessons together. */
export interface CourseTraits {
  /** What a baseline records. A lesson that it has is given to `check` with these variants as `accepted`. */
  leaning(files: readonly CollectedFile<unknown>[]): { readonly path: string; readonly variant: string }[];
  behind(files: readonly CollectedFile<unknown>[]): LessonBehind[];
}

/** @internal What a built-in rule tells the engine and the editor, so that they need not know its id. */
export interface RuleTraits<Options> {
  /** The rule does not run on a file whose format lacks this. */
  readonly needs?: FormatFeature;
  /**
   * Linting a source reports this rule in its translations too, since the source may be what changed.
   * A file rule also gets the source in its context, and sees both files whole, not part by part.
   */
  readonly followsSource?: boolean;
  readonly course?: CourseTraits;
  /** In a translated question, its finding takes the place of that rule's findings at these keys. */
  readonly supersedes?: { readonly rule: string; readonly keys: readonly string[] };
  /** Its findings at this key of a translated question are fixed by following the source's reorder. */
  readonly orderKey?: string;
  /** Whether the rule objects to answers in these slots. `shuffle` fixes that, whatever the rule's level. */
  isPredictable?(answers: readonly AnswerSlot[], options: Options): boolean;
  /** `isPredictable` looks at the order of the answers, so it is never asked about several files together. */
  readonly readsOrder?: boolean;
  /** The id of a file rule that says the same more exactly. Where both report one place, only that one does. */
  readonly yieldsTo?: string;
}

interface RuleBase<Options> {
  readonly id: string;
  /** The level at which its preset, or loading its plugin, turns it on. */
  readonly level: Level;
  /** `style` unless given. */
  readonly category?: Category;
  readonly docs: RuleDocs;
  readonly options?: OptionSchemas<Options>;
  /** @internal */
  readonly traits?: RuleTraits<Options>;
}

/** @internal A rule's options for one file, or undefined where the rule is off. */
export type OptionsOf = (rule: string) => RuleOptions | undefined;

export interface RuleContext<Options = RuleOptions> {
  readonly quiz: Quiz;
  readonly options: Options;
  /** @internal */
  readonly optionsOf?: OptionsOf;
  /** @internal The quiz that this one translates, for a file rule with `followsSource`. */
  readonly source?: Quiz;
}

/** A rule that looks at one file at a time. */
export interface FileRule<Options = RuleOptions> extends RuleBase<Options> {
  readonly collect?: undefined;
  check(context: RuleContext<Options>): Iterable<Finding>;
}

export interface CollectedFile<Options = RuleOptions, Facts = unknown> extends QuizFile {
  readonly options: Options;
  readonly facts: Facts;
  /** @internal For a rule with `CourseTraits`: the run doesn't check this file. */
  readonly isUnselected?: boolean;
  /** @internal */
  readonly accepted?: readonly string[];
}

/** A rule that compares files. Facts are kept for the whole project: collect hashes, not texts. */
export interface ProjectRule<Options = RuleOptions, Facts = unknown> extends RuleBase<Options> {
  /** Returning nothing leaves the file out of `check`. */
  collect(context: RuleContext<Options>): Facts | undefined;
  /** `files` is sorted by path. */
  check(context: {
    readonly files: readonly CollectedFile<Options, Facts>[];
    /** @internal Every file of the project, those with no facts too. */
    readonly allFiles?: readonly QuizFile[];
  }): Iterable<ProjectFinding>;
}

export type Rule = FileRule | ProjectRule;

/** The default export of a plugin. Its rules are addressed as `name/id`. */
export interface Plugin {
  readonly name: string;
  readonly apiVersion: 1;
  readonly rules: readonly Rule[];
}

export type PresetName = 'recommended' | 'latest' | 'strict' | 'item-writing';

/** A level, or a level and options, by rule id. */
export type RuleConfig = Readonly<Record<string, Level | readonly [Level, RuleOptions?]>>;
