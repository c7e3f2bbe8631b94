import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // These only stop a hang: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
