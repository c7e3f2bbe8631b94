/** A file of its own in the build: code that V8 restores from its cache can't use `import()`. */
export function importModule(url: string): Promise<{ default?: unknown }> {
  return import(url);
}
