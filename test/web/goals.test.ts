import { expect, test } from 'vitest';
import { button, eventually, inBrowser, openPage, tab, verdictOf } from './page.js';

inBrowser('goals', () => {
  test('a lost deal reaches a goal, in Solve and by hints in Play', async () => {
    const page = await openPage('?deal=1&draw=3');
    await eventually(() => verdictOf(page)).toBe('unwinnable');
    const enter = async (goal) => {
      await page.getByLabel('Goal, if not the win').fill(goal);
      await page.keyboard.press('Enter');
    };
    await enter('lots');
    await button(page, 'Drop the goal').first().click();
    await enter('cards=1');
    await eventually(() => verdictOf(page)).toBe('winnable');
    expect(page.url()).toContain('goal=cards=1');

    await tab(page, 'Play').click();
    await button(page, 'Hint').click();
    await button(page, 'Play it').click();
    await eventually(() => page.locator('.light').textContent()).toBe('Goal reached');
  });
});
