import { once } from 'node:events';
import { appendFileSync, cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { klondikeJson, scratchFolder } from '../support/cli.js';
import { Onlooker } from './onlooker.js';
import { button, eventually, inBrowser, movesOf, openTab, tab } from './page.js';

/** Opens a copy of the page in a folder of a static host, and waits until the browser has kept it. */
async function visitHost(address) {
  const root = scratchFolder();
  const folder = join(root, 'games');
  cpSync(fileURLToPath(new URL('../../dist/page', import.meta.url)), folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true, etag: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  const page = await openTab();
  await page.goto(`http://127.0.0.1:${server.address().port}/games/${address}`);
  await eventually(() => page.evaluate('navigator.serviceWorker.controller?.state')).toBe('activated');
  return { page, folder, stop };
}

inBrowser('the installed page', () => {
  test('coaches a whole game after a reload with the server stopped', async () => {
    const { page, stop } = await visitHost('?draw=1');
    const devTools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    stop();
    await devTools.send('Network.clearBrowserCache');
    await page.reload();
    await tab(page, 'Coach').click();
    const onlooker = new Onlooker(page, numberedDeal(2));
    for (let next = await onlooker.nextTap(); next; next = await onlooker.nextTap())
      await next.target.dispatchEvent('click');
    const [{ moves }] = klondikeJson('play 2 --draw 1 --player expert');
    await eventually(() => movesOf(page).map((move) => move.split('=')[0])).toEqual(moves);
  });

  test('offers a new version, and takes it without losing the game', async () => {
    const { page, folder } = await visitHost('?deal=2&draw=3&view=play#moves=8S:2-4,draw');
    appendFileSync(join(folder, 'sw.js'), '\n// Another release.');
    await page.reload();
    await page.evaluate('navigator.serviceWorker.ready.then((worker) => void worker.update())');
    const reloaded = page.waitForEvent('load');
    await button(page, 'Update').click();
    await reloaded;
    await button(page, 'Undo').click();
    await eventually(() => movesOf(page)).toEqual(['8S:2-4']);
    expect(await button(page, 'Update').count()).toBe(0);
  });
});
