import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** What a test mentions if it runs the built command, library or page. */
const USES_BUILD = /support\/(cli|browser|redis)\.js|\.\/page\.js|dist\/|klondike-ceiling'/;

const testFiles = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['source', 'node'] } },
  test: {
    include: testFiles.filter((file) => mode !== 'quick' || !USES_BUILD.test(readFileSync(file, 'utf8'))),
    // Many tests wait on a browser, a server or a timer, so one worker a core leaves cores idle.
    maxWorkers: availableParallelism() + 1,
    // Tests are bounded by node budgets, so the clock only has to catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
