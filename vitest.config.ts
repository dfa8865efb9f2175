import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These files share processes, so none of them may mock a module. */
const QUICK = ['test/{analyzer,db,electron/service}/**/*.test.ts'];
const WINDOW = ['test/e2e/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'core', include: QUICK, isolate: false } },
      { extends: true, test: { name: 'window', include: WINDOW } },
      { extends: true, test: { name: 'rest', include: ['test/**/*.test.ts'], exclude: [...QUICK, ...WINDOW] } },
    ],
    tags: [{ name: 'slow', description: 'Starts the command line, and is left out of the quick tier.' }],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/setup.ts',
    // Threads share the compiled code that the command line keeps.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'out/node/.compiled') },
    // Generous, because they only catch hangs: speed is not measured here.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
    slowTestThreshold: 10_000,
  },
});
