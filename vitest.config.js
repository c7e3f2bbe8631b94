import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // These only stop a hang: no test is about speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
