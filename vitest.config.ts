import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** What a test mentions if it runs the built command, library or page. */
const USES_BUILD = /support\/(cli|browser|redis)\.js|\.\/page\.js|dist\/|klondike-ceiling'/;

/** What it holds if it changes a search's settings or a game's layout, which no other file must then meet. */
const CHANGES_SETTINGS = /^\s*[A-Z_]{2,}\.\w+ = |narrow-games\.js/m;

const testFiles = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

function kindOf(file: string): keyof typeof KINDS {
  const text = readFileSync(file, 'utf8');
  if (USES_BUILD.test(text)) return 'build';
  if (text.includes('vi.mock(')) return 'mocks';
  return CHANGES_SETTINGS.test(text) ? 'settings' : 'sources';
}

// Vitest turns each use of an imported name into a call, which halves the speed of a search. So Node itself loads
// the code, unless a test mocks some.
const FROM_SOURCES = { server: { deps: { external: [/\/src\/(?!web\/)/] } }, execArgv: ['--import', 'tsx'] };
const KINDS = {
  build: { server: { deps: { external: [/\/dist\//] } } },
  mocks: {},
  settings: FROM_SOURCES,
  // Loading and compiling the sources for each file would take a third of the time.
  sources: { ...FROM_SOURCES, isolate: false },
};

const projects = Object.entries(KINDS).map(([name, settings]) => ({
  ssr: { resolve: { conditions: name === 'build' ? ['node'] : ['source', 'node'] } },
  test: {
    name,
    include: testFiles.filter((file) => kindOf(file) === name),
    // Tests are bounded by node budgets, so the clock only has to catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...settings,
  },
}));

export default defineConfig(({ mode }) => ({
  test: {
    projects: projects.filter(({ test }) => mode !== 'quick' || test.name !== 'build'),
    // Many tests of the build wait on a browser, a server or a timer, so one worker a core leaves cores idle.
    maxWorkers: availableParallelism() + (mode === 'quick' ? 0 : 1),
  },
}));
