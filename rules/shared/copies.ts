/** The hash of a question that has no copies by definition, such as a broken one. */
export const NOT_COMPARED = -1;

/** The groups of questions with one hash. It counts first, so that only the few with copies are described. */
export function groupCopies<File extends { readonly facts: { readonly hashes: readonly number[] } }, Copy>(
  files: readonly File[],
  describe: (file: File, index: number) => Copy,
): Iterable<Copy[]> {
  const sorted = Float64Array.from(files.flatMap(({ facts }) => facts.hashes)).sort();
  const groups = new Map<number, Copy[]>();
  sorted.forEach((hash, index) => {
    if (hash !== NOT_COMPARED && hash === sorted[index - 1]) groups.set(hash, []);
  });
  for (const file of files)
    file.facts.hashes.forEach((hash, index) => groups.get(hash)?.push(describe(file, index)));
  return groups.values();
}
