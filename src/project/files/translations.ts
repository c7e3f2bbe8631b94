import { readdirSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { QuizFile } from '../../model/quiz.js';
import { DEFAULT_EXTENSION } from '../../readers/index.js';
import { attempt } from '../../util/errors.js';
import { groupBy } from '../../util/group-by.js';
import { statOf, tidyPattern } from './paths.js';
import { LESSON_FILE } from './quiz-names.js';

/** Two path templates with `{lang}` and `{path}` in them. */
export interface Layout {
  readonly source: string;
  readonly translation: string;
}

const ISO_639_1 =
  'aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en eo es et eu ' +
  'fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ' +
  'ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os ' +
  'pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ' +
  'ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu';
const SCRIPT_AND_REGION = String.raw`(?:[-_](?:[A-Z][a-z]{3}|han[st]|latn|cyrl))?(?:[-_](?:[A-Za-z]{2}|\d{3}))?`;
const BESIDE_SOURCE = new RegExp(
  String.raw`^(.*/)?quiz[._](([A-Za-z]{2})${SCRIPT_AND_REGION})[.]${DEFAULT_EXTENSION.slice(1)}$`,
  's',
);

function templatePattern(template: string): RegExp {
  const seen = new Set<string>();
  const group = (name: string, pattern: string): string =>
    seen.has(name) ? `\\k<${name}>` : (seen.add(name), `(?<${name}>${pattern})`);
  const source = template.replace(/\{(path|lang)\}|[.*+?^${}()|[\]\\]/g, (match, name?: string) =>
    name ? group(name, name === 'path' ? '.+?' : `[A-Za-z]{2,3}${SCRIPT_AND_REGION}`) : `\\${match}`,
  );
  return new RegExp(`^${source}$`, 's');
}

const fill = (template: string, path = ''): string => template.replaceAll('{path}', () => path);

/** The folder that holds whatever the template names. */
const baseOf = (template: string, placeholder: string): string =>
  posix.dirname(`${template.split(placeholder)[0]}x`);

interface Listing {
  readonly changed?: number;
  readonly paths: readonly string[];
  /** The paths that would translate each source. */
  readonly bySource: ReadonlyMap<string | undefined, string[]>;
}

const LONG_LISTING = 64;

/** Pairs sources with translations by their paths, which are relative to the root. */
export class Translations {
  /** A flat layout has every quiz in one folder, which must not be listed once for each. */
  private readonly longListings = new Map<string, Listing>();
  private readonly layouts: (Layout & { sourcePattern: RegExp; translationPattern: RegExp })[];

  constructor(
    private readonly root: string,
    layouts: readonly Layout[],
  ) {
    this.layouts = layouts.map((layout) => {
      const [source, translation] = [tidyPattern(layout.source), tidyPattern(layout.translation)];
      return {
        source,
        translation,
        sourcePattern: templatePattern(source),
        translationPattern: templatePattern(translation),
      };
    });
  }

  /** The folders to search for the configured layouts. */
  get folders(): string[] {
    return this.layouts.flatMap(({ source, translation }) => [baseOf(source, '{'), baseOf(translation, '{')]);
  }

  /** The language and the source that a path names. The file is a translation only if that source exists. */
  parsePath(path: string): QuizFile['translation'] {
    for (const layout of this.layouts) {
      const groups = layout.translationPattern.exec(path)?.groups;
      const source = groups && fill(layout.source, groups.path);
      if (groups?.lang && source && source !== path) return { language: groups.lang, source };
    }
    if (path.endsWith(`/${LESSON_FILE}`)) return undefined;
    const [, folder = '', language, code = ''] = BESIDE_SOURCE.exec(path) ?? [];
    return language && ISO_639_1.includes(code.toLowerCase())
      ? { language, source: folder + LESSON_FILE }
      : undefined;
  }

  /** The possible paths of a source's translations. Some may not exist. */
  candidatesFor(source: string): string[] {
    const beside =
      posix.basename(source) === LESSON_FILE ? this.listing(posix.dirname(source)).bySource.get(source) : [];
    const elsewhere = this.layouts.flatMap((layout) => {
      const match = layout.sourcePattern.exec(source);
      if (!match) return [];
      const template = fill(layout.translation, match.groups?.path);
      const folder = baseOf(template, '{lang}');
      const { paths, bySource } = this.listing(folder);
      if (folder === posix.dirname(template)) return bySource.get(source) ?? [];
      const depth = folder === '.' ? 1 : folder.split('/').length + 1;
      const languagePattern = templatePattern(template.split('/').slice(0, depth).join('/'));
      const languages = paths.flatMap((path) => languagePattern.exec(path)?.groups?.lang ?? []);
      return languages.map((language) => template.replaceAll('{lang}', language));
    });
    return [...new Set([...(beside ?? []), ...elsewhere])].filter(
      (path) => this.parsePath(path)?.source === source,
    );
  }

  private listing(folder: string): Listing {
    const absolute = resolve(this.root, folder);
    const changed = statOf(absolute)?.mtimeMs;
    const known = this.longListings.get(folder);
    if (known && known.changed === changed) return known;
    const paths = (attempt(() => readdirSync(absolute)) ?? []).map((name) => posix.join(folder, name));
    const bySource = groupBy(paths, (path) => this.parsePath(path)?.source);
    const listing = { changed, paths, bySource };
    if (paths.length > LONG_LISTING) this.longListings.set(folder, listing);
    return listing;
  }
}
