// Bundles the sources. Node loads a few files several times as fast as a hundred, and V8 folds a constant into
// the search only if it is not imported.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { defineConfig, type Plugin } from 'rolldown';
import { inlineHelpers } from './inline-helpers.ts';

const modulesIn = (folder: string): string[] =>
  readdirSync(`src/${folder}`).map((file) => `${folder}/${file.replace(/\.ts$/, '')}`);

/** What users import, and what the program loads by its address. */
const ENTRIES = [
  'index',
  'cli/main',
  'bench/timer-process',
  'runs/pool/threads',
  'runs/pool/web-workers',
  'runs/pool/web-worker-entry',
  'runs/pool/whole-worker-entry',
  'runs/pool/thread-entry',
  'runs/pool/player-entry',
  'runs/weights/from-disk',
  'runs/weights/from-bundle',
  ...modulesIn('cli/commands'),
  // Apart, so that an app's bundler can leave out the calls that it does not use.
  ...modulesIn('library'),
];

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
/**
 * Any other library is bundled. We use a small part of each, and whole they would triple the install and slow the
 * start. linkedom tries for `canvas`, and does without it.
 */
const INSTALLED = [...Object.keys({ ...dependencies, ...peerDependencies }), 'canvas'];

const keepLicences: Plugin = {
  name: 'keep-licences',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const folders = new Set(
      modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
    );
    const licences = [...folders].sort().map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      return `## ${name} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
    });
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: licences.join('\n') });
  },
};

/** A module finds its neighbours by its own address, which must not become that of its chunk. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  transform(code, id) {
    // An app's bundler must find the addresses of the Web Worker and the weights as they were written,
    // and the library's files in Node are found through `requireInstalled`.
    if (/(web-workers|from-bundle|installed|threads)\.ts$/.test(id) || id.includes('node_modules'))
      return code;
    const path = id.replace(/^.*[\\/]src[\\/](.*)\.ts$/, '$1.js').replaceAll('\\', '/');
    return code.replaceAll('import.meta.url', `new URL(DIST_FOLDER + '/${path}', import.meta.url).href`);
  },
  renderChunk: (code, { fileName }) =>
    code.replaceAll('DIST_FOLDER', `'${posix.relative(posix.dirname(fileName), '.') || '.'}'`),
};

/** The names of an import or export list, each as the two sides of its `as`. */
const pairsIn = (list: string): string[][] =>
  list.split(', ').map((entry) => [entry.split(' as ')[0], entry.split(' as ').at(-1) as string]);

/** Rewrites the one list that the pattern finds, and fails the build if rolldown has come to write it otherwise. */
function rewriteList(code: string, pattern: RegExp, line: (pair: string[], rest: string) => string): string {
  const [whole, list, rest] = pattern.exec(code) ?? [];
  if (!whole) throw new Error(`fold-constants: nothing in the chunk matches ${pattern}`);
  return code.replace(whole, () =>
    pairsIn(list)
      .map((pair) => line(pair, rest))
      .join('\n'),
  );
}

/**
 * V8 reads an imported or exported name anew at every use, even a constant. So the core exports copies of its names,
 * and the other chunks copy what they import from it. That makes the search about a tenth faster.
 */
export const foldConstants: Plugin = {
  name: 'fold-constants',
  renderChunk(code, { name }) {
    if (name === 'core')
      return rewriteList(
        code,
        /^export \{ (.*) \};$/m,
        ([own, shared]) => `const ${own}$copy = ${own}; export { ${own}$copy as ${shared} };`,
      );
    if (!/\bfrom\s*["'][^"']*\bcore\.js["']/.test(code)) return null;
    return rewriteList(
      code,
      /^import \{ (.*) \}( from ".*\/core\.js";)$/m,
      ([shared, own], from) => `import { ${shared} as ${own}$copy }${from} const ${own} = ${own}$copy;`,
    );
  },
  generateBundle(_, bundle) {
    if (!('chunks/core.js' in bundle)) this.error('there is no chunks/core.js');
  },
};

export default defineConfig({
  input: Object.fromEntries(ENTRIES.map((entry) => [entry, `./src/${entry}.ts`])),
  platform: 'node',
  external: (id) => /^(node:|#)/.test(id) || INSTALLED.includes(id.split('/')[0]),
  plugins: [inlineHelpers, foldConstants, keepAddresses, keepLicences],
  output: {
    dir: 'dist',
    // That would import from Node in a chunk that browsers load too. Only commander needs it.
    polyfillRequire: false,
    banner: ({ name }) =>
      name === 'command'
        ? "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);"
        : '',
    chunkFileNames: 'chunks/[name].js',
    // They would be a third of what a cold start has to read.
    comments: { jsdoc: false },
    codeSplitting: {
      groups: [
        { name: 'core', test: /src[\\/](game|deals|solver)[\\/]/ },
        // Each file costs a cold start about half a millisecond, so what most commands need comes in few.
        { name: 'words', test: /src[\\/]report[\\/](figures|board|table|goal-words|move-words)\.ts/ },
        { name: 'tasks', test: /src[\\/]runs[\\/](tasks[\\/]task|work)\.ts/ },
        {
          name: 'command',
          test: /src[\\/]cli[\\/](options|deal-arguments|progress)\.ts|commander|picocolors/,
        },
      ],
    },
  },
});
