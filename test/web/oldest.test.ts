import { expect, test } from 'vitest';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { drag, paste, pointOn } from './hands.js';
import {
  button,
  captionOf,
  eventually,
  inBrowser,
  lightOf,
  movesOf,
  openPage,
  tab,
  verdictOf,
} from './page.js';
import { REMOVE_TOO_NEW } from './too-new.js';

/** Through every view and dialog, from deal 2. */
async function followMainPath(page) {
  expect(await verdictOf(page)).toBe('winnable');
  await button(page, 'To the end').click();
  await page.getByText('Won', { exact: true }).waitFor();

  await tab(page, 'Play').click();
  await drag(page, 'column-2', 'column-4');
  await page.mouse.click(...(await pointOn(page, 'stock')));
  await page.keyboard.type('du');
  await page.goBack();
  await tab(page, 'Play').click();
  await page.reload();
  await button(page, 'Redo').click();
  await eventually(() => movesOf(page)).toEqual(['8S:2-4', 'draw', 'draw']);
  expect(await lightOf(page)).toBe('winnable');
  await button(page, 'Hint').click();
  await eventually(() => captionOf(page)).toMatch(/^Hint: /);

  await tab(page, 'Players').click();
  await button(page, 'Show that move').click();
  await paste(page, formatText(numberedDeal(1)));
  expect(await verdictOf(page)).toBe('unwinnable');
  await button(page, 'Pick').click();
  await button(page, 'Copy the open deal').click();
  await page.keyboard.type('kh');
  await button(page, 'Open this deal').click();
  await eventually(() => page.url()).toContain('layout=1:+KH');

  await page.goto(new URL('?deal=2', page.url()).href);
  await tab(page, 'Coach').click();
  await page.keyboard.type('c5h8sts9hth8c2d');
  await page.locator('.steps li').waitFor();
  await page.keyboard.type('8d4d7h');
  await button(page, 'Review').click();
  await page.locator('.graph').waitFor();

  await tab(page, 'Compare').click();
  await page.getByLabel('Range of deals').fill('8');
  await button(page, 'Run').click();
  await page.getByText(/^Done in/).waitFor();
  await page.locator('.chart svg').first().waitFor();
}

inBrowser('the oldest browsers', () => {
  test('the main path needs nothing that one of them lacks, in the page or its worker', async () => {
    const page = await openPage('?view=compare');
    await page.addInitScript(REMOVE_TOO_NEW);
    // A worker takes no such script, so it goes before the first files that one runs.
    await page.route('**/assets/*worker*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: REMOVE_TOO_NEW + (await response.text()) });
    });
    await page.goto(new URL('?deal=2', page.url()).href);
    await followMainPath(page);
    for (const realm of [page, page.workers()[0]])
      expect(await realm.evaluate('typeof Promise.withResolvers')).toBe('undefined');
  });
});
