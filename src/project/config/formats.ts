// The config's `formats`: which files are read through which mapping.
import { ifReadable, type Linter } from '../../engine/linter.js';
import { childPointer } from '../../model/pointer.js';
import type { Finding } from '../../model/rule.js';
import {
  DATA_EXTENSIONS,
  type Extension,
  extensionOf,
  loadMappedReader,
  type Mapping,
  MARKDOWN_EXTENSIONS,
  PATH_KEYS,
} from '../../readers/index.js';
import type { FileReader } from '../../readers/reader.js';
import { listOf, quote } from '../../util/phrase.js';
import { globTest, type PathTest } from '../files/paths.js';
import { isNeverQuiz } from '../files/quiz-names.js';
import type { Translations } from '../files/translations.js';
import type { SettingsFile } from './settings-file.js';

export interface FormatEntry extends Mapping {
  readonly files: readonly string[];
}

interface Format {
  readonly entry: FormatEntry;
  readonly pointer: string;
  readonly matches: PathTest;
  readonly readers: ReadonlyMap<Extension | undefined, FileReader>;
}

const includedGlobs = ({ files }: FormatEntry): string[] => files.filter((glob) => !glob.startsWith('!'));
const isForMarkdown = (entry: FormatEntry): boolean =>
  [...PATH_KEYS, 'questions', 'where', 'answerType'].every((key) => !(key in entry));

/** What a JSON Schema can't say in plain words: which keys need each other. */
function entryFaults(entry: FormatEntry, pointer: string): Finding[] {
  const isMarkdown = isForMarkdown(entry);
  if (includedGlobs(entry).length === 0)
    return [
      {
        pointer: childPointer(pointer, 'files'),
        message: '"files" needs a glob that does not start with "!"',
      },
    ];
  const faults: Finding[] = [];
  for (const [index, glob] of entry.files.entries()) {
    const extension = glob.startsWith('!') ? undefined : extensionOf(glob);
    if (!extension || MARKDOWN_EXTENSIONS.includes(extension) === isMarkdown) continue;
    faults.push({
      pointer: childPointer(pointer, 'files', index),
      message: isMarkdown ? `${extension} files need a mapping` : 'Markdown is read without paths',
      help: isMarkdown
        ? 'add "questions", "question", "options", "answer" and "answerType"'
        : 'give it an entry of its own, with only "files"',
    });
  }
  if (isMarkdown || faults.length > 0) return faults;
  const isApart = 'distractors' in entry;
  for (const key of ['questions', 'question', 'answer', ...(isApart ? [] : ['options', 'answerType'])])
    if (!(key in entry)) faults.push({ pointer, message: `the mapping needs "${key}"` });
  const unwanted = isApart
    ? ['options', 'answerType', 'optionKey']
    : entry.answerType === 'key'
      ? []
      : ['optionKey'];
  for (const key of unwanted.filter((name) => name in entry))
    faults.push({
      pointer: childPointer(pointer, key),
      atKey: true,
      message: isApart ? `"${key}" can't go with "distractors"` : '"optionKey" needs the "answerType" "key"',
    });
  return faults;
}

/** Those that the globs may match, so that no other parser is loaded. */
function extensionsOf(entry: FormatEntry): Extension[] {
  const all = isForMarkdown(entry) ? MARKDOWN_EXTENSIONS : DATA_EXTENSIONS;
  return [...new Set(includedGlobs(entry).flatMap((glob) => extensionOf(glob) ?? all))];
}

/** Each path that the mapping names, with its place in the config. */
function namedPaths({ entry, pointer }: Format): (Pick<Finding, 'pointer' | 'atKey'> & { path: string })[] {
  const inCondition = (key: 'where' | 'multiple') =>
    Object.keys(entry[key] ?? {}).map((path) => ({
      path,
      pointer: childPointer(pointer, key, path),
      atKey: true,
    }));
  const inValue = (key: 'questions' | (typeof PATH_KEYS)[number]) => {
    const value = entry[key] ?? [];
    if (typeof value === 'string') return [{ path: value, pointer: childPointer(pointer, key) }];
    return value.map((path, index) => ({ path, pointer: childPointer(pointer, key, index) }));
  };
  return [
    ...inValue('questions'),
    ...inCondition('where'),
    ...PATH_KEYS.flatMap(inValue),
    ...inCondition('multiple'),
  ];
}

export class Formats {
  /** The globs that make files quizzes. */
  readonly globs: readonly string[];
  /** Those of the files that are read through a mapping. */
  readonly extensions: readonly string[];

  constructor(
    private readonly formats: readonly Format[],
    private readonly translations: Translations,
    private readonly file?: SettingsFile,
  ) {
    this.globs = formats.flatMap(({ entry }) => includedGlobs(entry));
    this.extensions = [...new Set(formats.flatMap(({ entry }) => extensionsOf(entry)))];
  }

  /** Whether a glob matches the path, which makes it a quiz. */
  includes(path: string): boolean {
    return this.matching(path) !== undefined;
  }

  /** Undefined for a file in the lesson format. A translation is read as its source is. */
  readerFor(path: string): FileReader | undefined {
    return this.formatOf(path)?.readers.get(extensionOf(path));
  }

  /** Throws for a mapping that matches nothing, or that names a key which no file has. */
  checkAgainst(linter: Linter): void {
    this.file?.throwIfAny(this.formats.flatMap((format) => this.mismatches(format, linter)));
  }

  private matching(path: string): Format | undefined {
    return this.formats.findLast(
      ({ matches, readers }) => readers.has(extensionOf(path)) && matches(path) && !isNeverQuiz(path),
    );
  }

  private formatOf(path: string): Format | undefined {
    if (this.formats.length === 0) return undefined;
    return this.matching(path) ?? this.matching(this.translations.parsePath(path)?.source ?? '');
  }

  private mismatches(format: Format, linter: Linter): Finding[] {
    const { entry, pointer } = format;
    const files = linter.files.all.filter(({ path }) => this.formatOf(path) === format);
    if (!files[0]) {
      const message = `no ${listOf(extensionsOf(entry), 'or')} file is read with this entry`;
      const help =
        'its globs start at the folder of the config, and "ignore", .gitignore and later entries come first';
      return [{ pointer: childPointer(pointer, 'files'), message, help }];
    }
    let missing = namedPaths(format);
    let hasQuestions = false;
    // The first file nearly always settles it.
    for (const file of files) {
      const document = ifReadable(() => linter.parse(file).document);
      // A file that can't be read may have the key, and its own fault is reported.
      if (!document?.mapped || document.fatal) return [];
      const { foundPaths, quizSizes } = document.mapped;
      missing = missing.filter(({ path }) => !foundPaths.has(path));
      hasQuestions ||= quizSizes.length > 0;
      if (hasQuestions && missing.length === 0) return [];
    }
    const where =
      files.length === 1 ? files[0].shown : `the ${files.length} files, such as ${files[0].shown}`;
    const faults = missing.map(({ path, ...place }) => ({
      ...place,
      message: `${quote(path, 80)} matches nothing in ${where}`,
      help: place.pointer.endsWith('/questions')
        ? 'this path starts at the top of a file'
        : 'this path starts at a question',
    }));
    if (hasQuestions) return faults;
    const cause = faults.find((fault) =>
      /^\/(?:questions$|where\/)/.test(fault.pointer.slice(pointer.length)),
    );
    const key = entry.where ? 'where' : 'files';
    return [
      cause ?? { pointer: childPointer(pointer, key), message: `this matches no question in ${where}` },
    ];
  }
}

export async function loadFormats(
  entries: readonly FormatEntry[],
  translations: Translations,
  file?: SettingsFile,
): Promise<Formats> {
  const pointerTo = (index: number): string => childPointer('', 'formats', index);
  file?.throwIfAny(entries.flatMap((entry, index) => entryFaults(entry, pointerTo(index))));
  const formats: Format[] = [];
  for (const [index, entry] of entries.entries()) {
    const readers = new Map<Extension, FileReader>();
    for (const extension of extensionsOf(entry))
      readers.set(extension, await loadMappedReader(extension, entry));
    formats.push({ entry, pointer: pointerTo(index), matches: globTest(entry.files), readers });
  }
  return new Formats(formats, translations, file);
}
