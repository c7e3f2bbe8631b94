// Finds files that are one quiz in several languages.
import { type Layout, Translations } from '../../project/files/translations.js';
import { mean } from '../../util/arithmetic.js';
import { groupBy } from '../../util/group-by.js';
import { commonFolder } from '../globs.js';
import { answersOf } from './answers.js';
import type { BankFile } from './bank-file.js';
import { best, share } from './fields.js';
import type { Shape } from './shapes.js';

const CODE = /(?<=^|[/._-])([a-z]{2})(?:[-_](?:[A-Z][a-z]{3}|han[st]))?(?:[-_][A-Za-z]{2})?(?=[/.])/g;
const languageNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

interface Pairing extends Layout {
  readonly translated: readonly string[];
  readonly isSourceGuessed: boolean;
}

function agreementByLuck(own: readonly string[], key: readonly string[]): number {
  const alike = groupBy(key, (answer) => answer);
  return mean(own, (answer) => alike.get(answer)?.length ?? 0) / key.length;
}

function pairingsOf({ files, mapping }: Shape): Pairing[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  // A layout has no way to write a brace.
  const versions = files
    .filter(({ path }) => !/[{}]/.test(path))
    .flatMap((file) =>
      [...file.path.matchAll(CODE)]
        .filter(([, language = '']) => languageNames.of(language))
        .map(({ 0: code, 1: language, index }) => ({
          file,
          language,
          template: `${file.path.slice(0, index)}{lang}${file.path.slice(index + code.length)}`,
        })),
    );
  const keyOf = (file: BankFile): string[] =>
    file
      .read({ ...mapping, multiple: true })
      .questions.map((one) => `${one.options.length} ${answersOf(one).join()}`);
  return [...groupBy(versions, ({ template }) => template)].flatMap(([translation, group]) => {
    const plain = byPath.get(translation.replace(/[._-]\{lang\}|\{lang\}\//, ''));
    const known = plain ?? group.find(({ language }) => language === 'en')?.file;
    const source = known ?? (best(group, ({ file }) => keyOf(file).length)?.file as BankFile);
    const key = keyOf(source);
    const others = group.filter(({ file }) => file !== source);
    // `it.json` and `hr.json` may be subjects. A translation has mostly the same answers, and with only
    // the codes to go by, that must be more than two banks share whose answers all come first.
    const agrees = others.some(({ file }) => {
      const own = keyOf(file);
      const same = share(own, (answer, at) => answer === key[at]);
      return same >= 0.6 && (known || same > (1 + agreementByLuck(own, key)) / 2);
    });
    const translated = others.map(({ file }) => file.path);
    return agrees || (known && !plain && others.length > 0)
      ? { source: source.path, translation, translated, isSourceGuessed: !known }
      : [];
  });
}

/** One layout with `{path}` for the part in which the pairings differ, if that pairs just the same files. */
function merged(pairings: readonly Pairing[], paths: readonly string[], root: string): Layout | undefined {
  const [{ source, translation }] = pairings as [Pairing];
  const folder = commonFolder(pairings.flatMap((pairing) => [pairing.source, pairing.translation]));
  const [head = '', tail = ''] = translation.slice(folder.length).split('{lang}');
  const wanted = pairings.flatMap((pairing) => pairing.translated.map((path) => `${path} ${pairing.source}`));
  const known = new Set(paths);
  return [tail.slice(1), head.slice(0, -1)]
    .filter(Boolean)
    .map((part) => {
      const general = (path: string): string => folder + path.slice(folder.length).replace(part, '{path}');
      return { source: general(source), translation: general(translation) };
    })
    .find((layout) => {
      const translations = new Translations(root, [layout]);
      const found = paths.flatMap((path) => {
        const paired = translations.parsePath(path)?.source ?? '';
        return known.has(paired) ? `${path} ${paired}` : [];
      });
      return found.sort().join() === wanted.sort().join();
    });
}

/** The layouts that the config lacks, and the sources that had to be guessed. */
export function inferLayouts(
  shape: Shape,
  root: string,
  present: Translations,
): { layouts: Layout[]; guessed: string[] } {
  const pairings = pairingsOf(shape).filter(({ source, translated }) =>
    [source, ...translated].every((path) => !present.parsePath(path)),
  );
  const one =
    pairings.length > 1 &&
    merged(
      pairings,
      shape.files.map(({ path }) => path),
      root,
    );
  return {
    layouts: one ? [one] : pairings.map(({ source, translation }) => ({ source, translation })),
    guessed: pairings.filter(({ isSourceGuessed }) => isSourceGuessed).map(({ source }) => source),
  };
}
