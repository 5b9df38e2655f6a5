// What a user does with the mouse and the keys.

import { button } from './page.js';

/** A point on the part of a card that shows. Without a depth, it is the pile's top card. */
export const pointOn = (page, pile: string, depth?: number) =>
  page.locator(`.card[data-pile="${pile}"]`).evaluateAll((cards, depth) => {
    const box = cards
      .find(({ dataset }) => Number(dataset.depth) === (depth ?? cards.length - 1))
      .getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.width / 8];
  }, depth);

export async function drag(page, from: string, to: string, depth?: number) {
  await page.mouse.move(...(await pointOn(page, from, depth)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Clicks at one point, which the page sees as `gapMs` apart however slow the machine is. */
export async function clickOften(page, [x, y]: number[], times: number, gapMs: number) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (let click = 0; click < times; click++) {
    const event = { x, y, button: 'left', clickCount: click + 1, timestamp: (start + click * gapMs) / 1000 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { ...event, type });
  }
}

/** Sends every key without waiting for the last, so the page does not draw itself after each. */
export async function typeFast(page, text: string) {
  const devtools = await page.context().newCDPSession(page);
  const events = [...text].flatMap((key) => [
    { type: 'keyDown', key, text: key },
    { type: 'keyUp', key },
  ]);
  await Promise.all(events.map((event) => devtools.send('Input.dispatchKeyEvent', event)));
}

/** `6D:4-2` is the keys 4 and 2. */
export const keysFor = (move: string) => (move.includes(':') ? move.slice(3).replace('-', '') : 'd');

export async function paste(page, text: string) {
  if ((await page.getByRole('dialog').count()) === 0) await button(page, 'Paste').click();
  await page.locator('textarea').fill(text);
  await button(page.getByRole('dialog'), 'Open').click();
}
