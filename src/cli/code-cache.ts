/** V8 accepts the code cache of another patch release of Node, and then crashes. So the name includes the exact version. */
export const CODE_CACHE_NAME = `cli-${process.version}-${process.platform}-${process.arch}.cache`;
