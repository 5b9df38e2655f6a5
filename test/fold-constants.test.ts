import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { foldConstants } from '../rolldown.config.js';
import { scratchFolder } from './support/result-files.js';

/** The chunks of a program whose one constant lies in a chunk of this name. */
async function bundle({ name = 'core', format = 'esm', plugins = [] } = {}) {
  const folder = join(scratchFolder(), 'src');
  mkdirSync(folder);
  writeFileSync(join(folder, 'masks.js'), 'export const MASKS = [1, 2];');
  writeFileSync(join(folder, 'main.js'), "import { MASKS } from './masks.js'; console.log(MASKS);");
  const { output } = await build({
    input: join(folder, 'main.js'),
    plugins: [...plugins, foldConstants],
    write: false,
    output: {
      format,
      chunkFileNames: 'chunks/[name].js',
      codeSplitting: { groups: [{ name, test: /masks/ }] },
    },
  });
  return Object.fromEntries(output.map((chunk) => [chunk.name, chunk.code]));
}

/** As a later rolldown might write its chunks. */
const rewording = (from, to) => ({ name: 'reword', renderChunk: (code) => code.replace(from, to) });

test('the core exports copies of its names, and other chunks copy what they import', async () => {
  const { core, main } = await bundle();
  expect(core).toContain('export { MASKS$copy as');
  expect(main).toMatch(/^import \{ \w+ as MASKS\$copy \}/);
});

test.each([
  [
    'the exports are written otherwise',
    { plugins: [rewording('export { ', 'export {\n')] },
    'nothing in the chunk',
  ],
  [
    'the imports are written otherwise',
    { plugins: [rewording('import { ', 'import {\n')] },
    'nothing in the chunk',
  ],
  ['the chunks are no ES modules', { format: 'cjs' }, 'nothing in the chunk'],
  ['the core has another name', { name: 'kernel' }, 'there is no chunks/core.js'],
])('the build fails if %s', async (_, change, complaint) => {
  await expect(bundle(change)).rejects.toThrow(complaint);
});
