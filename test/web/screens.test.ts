import { expect, test } from 'vitest';
import { expectOnScreen, expectUsable } from './checks.js';
import { button, inBrowser, lightOf, openPage, tab, verdictOf } from './page.js';

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1366, height: 650 },
];

/** The cards whose rank reaches under the next card of their column. */
const cutIndexes = (page) =>
  page.locator('.card.in-column:not(.down)').evaluateAll((cards) =>
    cards.flatMap((card) => {
      const { pile, depth } = card.dataset;
      const next = card.parentNode.querySelector(`[data-pile=${pile}][data-depth="${Number(depth) + 1}"]`);
      const rank = [...card.querySelectorAll('.index-rank')]
        .map((index) => index.getBoundingClientRect())
        .find(({ height }) => height > 0);
      return next && rank.bottom > next.getBoundingClientRect().top ? `${pile} ${depth}` : [];
    }),
  );

inBrowser('screens', () => {
  test('on every size of screen, the board and its controls fit, and every index shows', async () => {
    const page = await openPage('?deal=2&draw=1&view=play&deals=8&players=reveal-first');
    const onEveryScreen = async (check) => {
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await check(`at ${screen.width} by ${screen.height}`);
      }
    };
    const expectToFit = (selector) => onEveryScreen((where) => expectOnScreen(page, selector, where));

    await expectToFit('.masthead > *, .toolbar, .board');
    await tab(page, 'Coach').click();
    await expectToFit('.board, .aside');
    await tab(page, 'Players').click();
    await button(page, 'Show that move').waitFor();
    await expectToFit('.playback, .board');
    await button(page, 'Pick').click();
    await expectToFit('.pick-deck, .pick-tools, dialog .primary');
    await page.keyboard.press('Escape');

    await tab(page, 'Compare').click();
    await button(page, 'Run').click();
    await page.getByText(/^Done in/).waitFor();
    const overflow = () =>
      page
        .locator('.figures')
        .first()
        .evaluate((box) => box.scrollWidth - box.clientWidth);
    await onEveryScreen(async (where) => expect(await overflow(), where).toBe(0));

    await tab(page, 'Solve').click();
    for (const game of ['klondike', 'double']) {
      await page.getByLabel('Game', { exact: true }).selectOption(game);
      await verdictOf(page);
      await page.getByRole('slider').fill('70');
      await onEveryScreen(async (where) => expect(await cutIndexes(page), where).toEqual([]));
    }
  });
});

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'light' };
const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' };

inBrowser('access', () => {
  test.each([PHONE, DESKTOP])(
    'axe finds no violation at $viewport.width px, $colorScheme',
    async (device) => {
      const page = await openPage('?deal=2&draw=3&deals=1-8', device);
      const go = (name) => tab(page, name).click();
      await verdictOf(page);
      await expectUsable(page);

      await button(page, 'Paste').click();
      await button(page.getByRole('dialog'), 'Open').click();
      await page.getByRole('alert').waitFor();
      await expectUsable(page);
      await page.keyboard.press('Escape');
      await button(page, 'Pick').click();
      await expectUsable(page);
      await page.keyboard.press('Escape');
      expect(await page.evaluate('document.activeElement.textContent')).toBe('Pick');

      await go('Play');
      await lightOf(page);
      await expectUsable(page);
      await go('Players');
      await button(page, 'Show that move').waitFor();
      await expectUsable(page);
      await go('Compare');
      await button(page, 'Run').click();
      await page.locator('.chart svg').first().waitFor();
      await expectUsable(page);
    },
  );
});
