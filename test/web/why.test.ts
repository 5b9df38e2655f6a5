import { expect, test } from 'vitest';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { hideUnseen } from '../../src/game/unseen.js';
import { klondikeJson } from '../support/cli.js';
import { button, captionOf, eventually, inBrowser, layoutAddress, openPage } from './page.js';

const FRESH = formatText(hideUnseen(numberedDeal(2)));
const PHONE = { viewport: { width: 390, height: 760 } };

inBrowser('advice says why', () => {
  test('in a hint, in Coach, in a review, and as the habits of the kept games', async () => {
    const [{ moves }] = klondikeJson('play 300004 --draw 3');
    const page = await openPage(`?deal=300004&draw=3&view=play&fair=true#moves=${moves.slice(0, 30)}`, PHONE);
    await button(page, 'Hint').click();
    await eventually(() => captionOf(page)).toMatch(/^Hint: .+\. To /);
    await button(page, 'Review').click();
    await page.locator('.moments button:has(.mistake)').first().click();
    await eventually(() => page.locator('.why').textContent()).toContain('The rule: ');
    await button(page, 'Close the review').click();
    await button(page, 'Your games').click();
    await button(page, 'Habits').click();
    await eventually(() => page.getByRole('region', { name: 'Habits' }).textContent()).toMatch(
      /The rule: .+ Deal 300004, move \d+/,
    );

    const coach = await openPage(layoutAddress('?draw=3&view=coach', FRESH), PHONE);
    await eventually(() => coach.locator('.why').textContent()).toMatch(/^To see more of the stock/);
  });

  test('for the expert and the solver, where they part', async () => {
    const page = await openPage('?deal=2&draw=3&view=players&pair=expert,solver');
    await eventually(() => page.locator('.parting li').allTextContents()).toEqual([
      expect.stringMatching(/^expert: .+ To /),
      expect.stringMatching(/^solver: .+ To /),
    ]);
    expect(await page.locator('.parting').textContent()).not.toContain('?');
  });
});
