import { readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as always, expect, vi } from 'vitest';
import xxhash from 'xxhash-wasm';
import { dealRange } from '../../src/deals/deal-source.js';
import { chooseRuleSets } from '../../src/game/rules.js';
import { lockFile } from '../../src/runs/results/appender.js';
import { joinFiles } from '../../src/runs/results/merge.js';
import { ResultStore } from '../../src/runs/results/result-store.js';
import { copyOfRelease } from '../support/release-files.js';
import { rowsOf, scratchFile } from '../support/result-files.js';

// These ask Linux what the process holds.
const test = always.runIf(process.platform === 'linux');

vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal();
  function renameAsWindows(from, to) {
    const held = fs.readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
    if (held.some((link) => fs.existsSync(link) && [from, to].includes(fs.readlinkSync(link))))
      throw new Error('the file is open');
    fs.renameSync(from, to);
  }
  return { ...fs, renameSync: vi.fn(renameAsWindows) };
});

test('a result file is closed before it is replaced, as Windows demands', async () => {
  const folder = copyOfRelease();
  const [file, other] = [join(folder, 'estimate.jsonl'), join(folder, 'file-deals.jsonl')];
  await joinFiles([other], file);
  await joinFiles([file, other], file);
  expect(rowsOf(file)).toHaveLength(16);

  const questions = { deals: dealRange(3, 3), ruleSets: chooseRuleSets({}), limits: {} };
  const store = await ResultStore.open(file, questions, {
    command: 'estimate',
    settings: { scoring: 'standard' },
  });
  store.keep([{ index: 1, deal: '3', ruleSet: 1, result: { verdict: 'winnable' } }]);
  store.finish(expect.unreachable);
  store.close();
  expect(rowsOf(file)).toHaveLength(16);
  expect(renameSync).toHaveBeenCalledTimes(3);
});

test('the lock has the name that 0.1.0 gave it under Node 20, whichever Node this is', async () => {
  const path = scratchFile();
  writeFileSync(path, '');
  const name = `@klondike-ceiling-${(await xxhash()).h64ToString(realpathSync(path))}.lock`;
  const unlock = await lockFile(path);
  const sockets = readFileSync('/proc/net/unix', 'utf8');
  unlock();
  expect(sockets).toContain(`${name.padEnd(108, '@')}\n`);
});
