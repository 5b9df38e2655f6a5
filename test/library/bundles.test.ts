import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';

const APP = `
import { hint, solve, solveAsync } from ${JSON.stringify(resolve('dist/index.js'))};
const calls = [solve, solveAsync, (deal, rules) => hint(deal, { ...rules, fair: true, samples: 0 })];
const outcomes = calls.map(async (call) => (await call(2, { draw: 3 })).verdict);
Promise.allSettled(outcomes).then((all) => console.log(JSON.stringify(all.map(({ value, reason }) => value ?? reason.message))));
`;

test.each(['mjs', 'cjs'])(
  'a bundle for Node as .%s works beside the package, and elsewhere says why not',
  async (extension) => {
    const folder = scratchFolder();
    const [input, file] = [join(folder, 'app.js'), join(folder, `bundle.${extension}`)];
    writeFileSync(input, APP);
    await build({
      input,
      platform: 'node',
      output: { file, format: extension === 'mjs' ? 'esm' : 'cjs', codeSplitting: false },
    });
    const run = () => JSON.parse(spawnSync(process.execPath, [file], { encoding: 'utf8', env: {} }).stdout);
    const advice = expect.stringContaining('keep the package external');
    expect(run()).toEqual(['winnable', advice, advice]);
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(resolve('.'), join(folder, 'node_modules/klondike-ceiling'), 'junction');
    expect(run()).toEqual(['winnable', 'winnable', 'unknown']);
  },
);
