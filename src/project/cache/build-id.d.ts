// The type of build/build-id.js, which scripts/build.js writes.

/** A digest of all that this build was made from. */
export const BUILD_ID: string;
