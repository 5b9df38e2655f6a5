import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** What a test mentions if it runs the built command, library or page. */
const USES_BUILD = /support\/(cli|browser|redis)\.js|\.\/page\.js|dist\/|klondike-ceiling'/;

const textOf = (file: string): string => readFileSync(file, 'utf8');
const mocksModules = (file: string): boolean => textOf(file).includes('vi.mock(');

const testFiles = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

/**
 * Vitest turns each use of an imported name into a call, which halves the speed of a search. So Node itself loads the
 * sources, and keeps them compiled from one test file to the next.
 */
const LOADED_BY_NODE = {
  execArgv: ['--conditions=source', '--import', 'tsx'],
  server: { deps: { external: [/\/src\/(?!web\/)/] } },
  isolate: false,
};

export default defineConfig(({ mode }) => {
  const files = testFiles.filter((file) => mode !== 'quick' || !USES_BUILD.test(textOf(file)));
  return {
    ssr: { resolve: { conditions: ['source', 'node'] } },
    test: {
      projects: [
        {
          extends: true,
          test: { name: 'plain', include: files.filter((file) => !mocksModules(file)), ...LOADED_BY_NODE },
        },
        { extends: true, test: { name: 'mocking', include: files.filter(mocksModules) } },
      ],
      // Many tests of the build wait on a browser, a server or a timer, so one worker a core leaves cores idle.
      maxWorkers: availableParallelism() + (mode === 'quick' ? 0 : 1),
      // Tests are bounded by node budgets, so the clock only has to catch a hang.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
});
