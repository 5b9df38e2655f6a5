import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM, launchBrowser, startServer } from '../support/browser.js';

const PATIENCE_MS = 90_000;
const STILL = { reducedMotion: 'reduce' } as const;
const NO_WORKER = { serviceWorkers: 'block' } as const;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
let server: Awaited<ReturnType<typeof startServer>>;
let keeper: Page | undefined;
let isLent = false;

// A file's suites share one browser and one server, which take longer to start than most tests to run.
beforeAll(async () => {
  if (!CHROMIUM) return;
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  return async () => {
    server.stop();
    await browser.close();
  };
});

/** A suite that has a browser and the served page. It is skipped where there is no Chromium. */
export const inBrowser = (name: string, tests: () => void) =>
  describe.skipIf(!CHROMIUM)(`${name} (needs Chromium on the PATH)`, tests);

/** Opens the page with nothing stored. The test fails if the page throws, or asks anything of another host. */
export async function openPage(address: string, options?: object) {
  const page = await (options || isLent ? openTab({ ...NO_WORKER, ...options }) : borrowTab());
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(new URL(address, server.url).href);
  return page;
}

/** Painting is a tenth of the work, and only `expectUsable` looks at colours. */
function paintNothing() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}

async function forThisTest(page: Page) {
  page.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(() => page.close());
  await page.addInitScript(paintNothing);
  return page;
}

/** An empty tab in a new profile. */
export const openTab = async (options = {}) => forThisTest(await browser.newPage({ ...STILL, ...options }));

/** An empty tab in the profile that a file's tests take in turn. Its process is kept alive, and so stays warm. */
async function borrowTab() {
  if (!keeper) {
    keeper = await (await browser.newContext({ ...STILL, ...NO_WORKER })).newPage();
    await keeper.goto(`${server.url}licenses.txt`);
  }
  await keeper.evaluate('localStorage.clear()');
  isLent = true;
  onTestFinished(() => {
    isLent = false;
  });
  return forThisTest(await keeper.context().newPage());
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const verdictOf = (page) => page.locator('[data-verdict]').getAttribute('data-verdict');
export const lightOf = (page) => page.locator('[data-light]').getAttribute('data-light');
export const captionOf = (page) => page.locator('.caption [role=status]').textContent();
export const scoreOf = (page) => page.locator('.score').textContent();
export const pileOf = (page, id) => page.locator(`.pile[data-pile="${id}"]`).getAttribute('aria-label');

export const movesOf = (page) =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get('moves')?.split(',') ?? [];

export const tab = (page, name) => page.getByRole('link', { name, exact: true });

/** The address of a position in the text form. */
export const layoutAddress = (query: string, layout: string) => `${query}#${new URLSearchParams({ layout })}`;
