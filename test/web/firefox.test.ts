// Playwright drives only its own build of Firefox, so Puppeteer drives the system's, over WebDriver BiDi.

import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { FIREFOX, startServer } from '../support/browser.js';

/** It looks up no host's name, so its own services reach nobody. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'ui.prefersReducedMotion': 1,
};

/**
 * Firefox logs this for a file that is on its way through the service worker when a reload ends the page or its worker.
 * A file that is really missing stops the path instead.
 */
const CUT_OFF = /^Failed to load .+ A ServiceWorker intercepted the request/;

test.skipIf(!FIREFOX)('the main path in Firefox (needs Firefox on the PATH)', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: PREFERENCES,
    timeout: 0,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on('pageerror', (error) => CUT_OFF.test(error.message) || faults.push(error));
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1280, height: 800 });

  const see = (selector: string) => page.waitForSelector(selector);
  const click = (tag: string, text: string) =>
    page.locator(`::-p-xpath(//${tag}[normalize-space()="${text}"])`).click();
  const middleOf = async (selector: string) => {
    const { x, y, width, height } = await (await see(selector)).boundingBox();
    return [x + width / 2, y + height / 2] as const;
  };

  await page.goto(`${server.url}?deal=2&draw=3`);
  await see('[data-verdict=winnable]');
  await click('button', 'To the end');
  await see('.victory');

  await click('a', 'Play');
  await see('[data-light]');
  await page.mouse.move(...(await middleOf('.card[data-pile=column-2][data-depth="1"]')));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf('.card[data-pile=column-4][data-depth="3"]')), { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(...(await middleOf('.pile[data-pile=stock]')));
  await page.keyboard.type('du');
  await page.evaluate('history.back()');
  await click('a[not(@aria-current="page")]', 'Play');
  await page.reload();
  await click('button', 'Redo');
  await page.waitForFunction('location.hash === "#moves=8S:2-4,draw,draw"');
  await click('button', 'Hint');
  await see('.hinted');

  await click('a', 'Players');
  await click('button', 'Show that move');
  await see('.card.marked');
  await click('button', 'Paste');
  await page.locator('textarea').fill(formatText(numberedDeal(1)));
  await click('dialog//button', 'Open');
  await see('[data-verdict=unwinnable]');
  await click('button', 'Pick');
  await click('button', 'Copy the open deal');
  await page.keyboard.type('kh');
  await click('button', 'Open this deal');
  await see('[aria-label="Column 1: king of hearts"]');

  await click('a', 'Compare');
  await page.locator('[aria-label="Range of deals"]').fill('8');
  await click('button', 'Run');
  await see('[data-running=false] .chart svg');
  expect(faults).toEqual([]);
});
