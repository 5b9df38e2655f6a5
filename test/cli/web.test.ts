import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/browser.js';
import { refusal, startKlondike } from '../support/cli.js';

const { url, stop } = await startServer();
afterAll(stop);

/** Sends the path as written, which `fetch` would tidy first. */
const statusOf = (path, headers = {}) =>
  new Promise((resolve, reject) => {
    get(url, { path, headers }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });

test('serves the page on loopback, with addresses that work from any folder', async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const html = await (await fetch(`${url}?deal=2&draw=3`)).text();
  const [, script] = /<script[^>]+src="([^"]+)"/.exec(html);
  expect(script).toMatch(/^\.\//);
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toBe('text/javascript');
});

test.each(['/package.json', '/../cli/main.js', '/%2e%2e/%2e%2e/package.json', '/assets/', '/%', '/%00'])(
  'serves nothing else: %s',
  async (path) => expect(await statusOf(path)).toBe(404),
);

test('takes no upload, and outlives a range that runs backwards', async () => {
  expect((await fetch(url, { method: 'POST', body: 'deal' })).status).toBe(405);
  expect(await statusOf('/', { range: 'bytes=9-2' })).toBe(200);
});

test('refuses a port that is taken or is no port', () => {
  const { port } = new URL(url);
  expect(refusal(`web --port ${port}`)).toContain(`--port ${port} is in use`);
  expect(refusal('web --port 70000')).toContain('from 0 to 65,535');
});

test('listens where --host says, and refuses an address that is not its own', async () => {
  const named = await startServer('--host', '127.0.0.1');
  onTestFinished(named.stop);
  expect((await fetch(named.url)).status).toBe(200);
  expect(refusal('web --host 203.0.113.7')).toMatch(
    /is no address of this machine: give .*0\.0\.0\.0 for all/,
  );
  expect(refusal(['web', '--host', ''])).toContain('is no address of this machine');
});

test('shows a QR code for a phone, or says that none can reach it', async () => {
  const { output } = startKlondike('web --port 0 --host 0.0.0.0');
  await expect
    .poll(() => output.stdout, { timeout: 60_000 })
    .toMatch(/▀\nScan this|127.0.0.1.*\nNo other device/);
});

test("no chunk imports the worker's entry, which WebKit would run a second time", () => {
  const assets = new URL('../../dist/page/assets/', import.meta.url);
  const naming = readdirSync(assets).filter((name) =>
    readFileSync(new URL(name, assets), 'utf8').includes('web-worker-entry-'),
  );
  expect(naming).toEqual([expect.stringMatching(/^index-/)]);
});
