import { expect, test } from 'vitest';
import { RULE_CARDS } from '../../src/players/shrewd/rule-cards.js';
import { eventually, inBrowser, openPage } from './page.js';

inBrowser('shrewd', () => {
  test("the Players view names each move's rule, and the page shows the game's card", async () => {
    const page = await openPage('?deal=323&draw=1&view=players&pair=careful,shrewd');
    await page.getByRole('button', { name: 'Show that move' }).click();
    await eventually(() => page.getByLabel('Second player').first().textContent()).toContain(
      'By the rule look',
    );
    await page.getByRole('button', { name: 'How to win more often' }).click();
    const shown = await page.getByRole('dialog').textContent();
    for (const words of Object.values(RULE_CARDS.drawOne.rules)) expect(shown).toContain(words);
  });
});
