import { expect, test } from 'vitest';
import { button, eventually, inBrowser, openPage } from './page.js';

inBrowser('fewest moves', () => {
  test('the shortest line is proved, and a limit below it is refuted', async () => {
    const page = await openPage('?deal=2&draw=3&goal=cards=6');
    const said = () => page.getByRole('region', { name: 'Fewest moves' }).getByRole('status').textContent();
    await button(page, 'Find the shortest line').click();
    await eventually(said).toMatch(/no line is shorter/);
    const limit = Number.parseInt(await said(), 10) - 1;
    expect(limit).toBeGreaterThan(5);
    await page.getByLabel('Most moves').fill(String(limit));
    await page.keyboard.press('Enter');
    await eventually(said).toBe(`No line reaches the goal within ${limit} moves.`);
  });
});
