import { expect, test } from 'vitest';
import { button, captionOf, eventually, inBrowser, movesOf, openPage, pileOf } from './page.js';

const PLAY = '?deal=2&draw=3&view=play';

inBrowser('no work is lost', () => {
  test('a link shows its own moves, and the game that it displaced is still there', async () => {
    const page = await openPage(`${PLAY}#moves=8S:2-4,9S:2-5`);
    await page.goto(new URL('#moves=draw', page.url()).href);
    await eventually(() => captionOf(page)).toMatch(/^1\. Draw/);
    await page.getByText('Earlier tries (1)').click();
    await button(page, 'Return to move 2').click();
    await eventually(() => movesOf(page)).toEqual(['8S:2-4', '9S:2-5']);

    await page.evaluate('sessionStorage.clear()');
    await page.goto(new URL(PLAY, page.url()).href);
    await eventually(() => captionOf(page)).toMatch(/^2\. /);
    await button(page, 'Random').click();
    await button(page, 'Your games').click();
    await button(page, 'Deal 2').click();
    await eventually(() => captionOf(page)).toMatch(/^2\. /);
  });

  test('a reload keeps the keys that the address has not caught up with', async () => {
    const page = await openPage(PLAY);
    await page.evaluate('window.setTimeout = () => 0, null');
    await page.keyboard.type('ddd');
    expect(movesOf(page).length).toBeLessThan(3);
    await page.reload();
    expect(await captionOf(page)).toMatch(/^3\. /);
  });

  test('a link that is cut off in mid-move keeps the moves before', async () => {
    const page = await openPage(`${PLAY}#moves=draw,8S:2-4,9S:2`);
    expect(await page.getByRole('alert').textContent()).toContain('move 3');
    expect(await captionOf(page)).toMatch(/^2\. /);
  });

  test('a reload keeps the place in a playback, and taking over keeps the game that was there', async () => {
    const page = await openPage('?deal=2&draw=3#moves=draw,draw,draw,draw');
    await page.getByRole('slider').fill('9');
    await page.reload();
    await eventually(() => captionOf(page)).toMatch(/^9\. /);
    await button(page, 'Take over from here').click();
    await eventually(() => movesOf(page).length).toBe(9);
    await page.getByText('Earlier tries (1)').waitFor();
  });

  test('with the browser’s storage blocked, the address still holds the game', async () => {
    const page = await openPage('');
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('blocked', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    });
    await page.goto(new URL(PLAY, page.url()).href);
    await page.keyboard.type('ddur');
    await eventually(() => movesOf(page)).toEqual(['draw', 'draw']);
    await page.reload();
    expect(await pileOf(page, 'stock')).toBe('Stock: 18 left');
  });
});
