// Uses docs/example in Chromium, as Vite builds it and as Vite serves it. The argument is a copy with the package installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer, preview, type Rolldown } from 'vite';
import { launchBrowser } from '../test/support/browser.js';

/** A little above its size, so that an import of the players or the charts by `solve` is noticed. */
const MOST_BYTES_FOR_SOLVE = 230_000;
const root = process.argv[2];
const config = { root, configFile: false, logLevel: 'warn', server: { host: '127.0.0.1' } } as const;

async function useApp(url: string): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  page.on('pageerror', (error) => assert.fail(error));
  await page.clock.setFixedTime('2027-03-04T12:00Z');
  await page.goto(url);
  await page.getByRole('button').click({ timeout: 60_000 });
  await page.getByRole('button', { disabled: false }).waitFor();
  assert.match(await page.getByRole('status').innerText(), /^(Move|Draw)/);
  assert.notEqual(page.workers().length, 0);
  const command = 'generate --seed 2027-03-04 --draw 3 --difficulty medium --count 1 --json'.split(' ');
  const { deal } = JSON.parse(
    execFileSync(join(root, 'node_modules/.bin/klondike'), command, { encoding: 'utf8' }),
  );
  assert.equal(await page.getByRole('heading').innerText(), `Deal of the day: ${deal}`);
  await browser.close();
}

async function bytesForSolve(): Promise<number> {
  const input = join(root, 'solve.js');
  writeFileSync(input, "import { solve } from 'klondike-ceiling'; console.log(solve(2, { draw: 3 }));");
  const built = await build({ ...config, build: { write: false, rolldownOptions: { input } } });
  const chunks = (built as Rolldown.RolldownOutput).output.flatMap((file) =>
    file.type === 'chunk' ? file.code : [],
  );
  return Buffer.byteLength(chunks.join(''));
}

await build(config);
for (const server of [await preview(config), await (await createServer(config)).listen()]) {
  await useApp(server.resolvedUrls?.local[0] as string);
  await server.close();
}
const bytes = await bytesForSolve();
console.log(`The example app works, and solve alone bundles to ${bytes} bytes.`);
assert.ok(bytes <= MOST_BYTES_FOR_SOLVE);
