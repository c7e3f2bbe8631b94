import type { Syntax } from './tree.js';

/** Each parser is loaded on first use. The CLI has them in files of their own. */
const LOADERS = {
  '.json': () => import('./json-syntax.js'),
  '.yaml': () => import('./yaml-syntax.js'),
  '.yml': () => import('./yaml-syntax.js'),
  '.toml': () => import('./toml-syntax.js'),
  '.md': () => import('./markdown-syntax.js'),
  '.markdown': () => import('./markdown-syntax.js'),
};

export type Extension = keyof typeof LOADERS;

export const MARKDOWN_EXTENSIONS: readonly Extension[] = ['.md', '.markdown'];
export const DATA_EXTENSIONS: readonly Extension[] = ['.json', '.yaml', '.yml', '.toml'];

export const ALL_EXTENSIONS = [...DATA_EXTENSIONS, ...MARKDOWN_EXTENSIONS];

export const extensionOf = (path: string): Extension | undefined =>
  ALL_EXTENSIONS.find((extension) => path.endsWith(extension));

export const loadSyntax = async (extension: Extension): Promise<Syntax> =>
  (await LOADERS[extension]()).syntax;
