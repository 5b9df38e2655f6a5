import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { parseCard } from '../../src/game/notation.js';
import { klondikeJson } from '../support/cli.js';
import { expectOnScreen, expectUsable } from './checks.js';
import { pointOn } from './hands.js';
import { ADVICE_SHOWN, deckCard, Onlooker } from './onlooker.js';
import {
  button,
  captionOf,
  eventually,
  inBrowser,
  layoutAddress,
  movesOf,
  openPage,
  pileOf,
  tab,
} from './page.js';

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const FRESH = '5H 8S TS 9H TH 8C 2D'
  .split(' ')
  .map((card, index) => `${index + 1}: ${'? '.repeat(index)}${card}`)
  .join('\n');

const promptOf = (page) => page.locator(`${ADVICE_SHOWN} .asking strong`).textContent();
const cardsNamed = (page) => movesOf(page).flatMap((move) => move.split('=')[1]?.split('/') ?? []);

async function pick(page, ...names: string[]) {
  for (const name of names) {
    await promptOf(page);
    await deckCard(page, parseCard(name)).click({ force: true });
  }
}

async function correct(page, wrong, right) {
  await promptOf(page);
  await button(page, 'Correct a card').click();
  await button(page, 'None').click();
  await pick(page, wrong, right);
}

inBrowser('following a game', () => {
  test("on a phone, one tap and seven cards bring advice, and one pick for each card gives the expert's game", async () => {
    const page = await openPage('', PHONE);
    await page.evaluate('taps = 0, addEventListener("pointerdown", () => taps++, true)');
    await tab(page, 'Coach').tap();
    const onlooker = new Onlooker(page, numberedDeal(2));
    for (let card = 0; card < 7; card++) await (await onlooker.nextTap()).target.tap();
    await page.locator('.steps li').waitFor();
    expect(await page.evaluate('taps')).toBe(1 + 7);
    await expectOnScreen(page, '.board, .aside');
    await expectUsable(page);

    let [picks, others] = [0, 0];
    for (let next = await onlooker.nextTap(); next; next = await onlooker.nextTap()) {
      await next.target.dispatchEvent('click');
      if (next.isPick) picks++;
      else others++;
    }
    const [{ moves }] = klondikeJson('play 2 --draw 3 --player expert');
    await eventually(() => movesOf(page).map((move) => move.split('=')[0])).toEqual(moves);
    expect(picks).toBe(cardsNamed(page).length);
    // The moves after the last unseen card need a tap on Done.
    expect(others).toBeLessThanOrEqual(1);
  });

  test('a card is never lost to a reload or Back, and a slip can be undone or corrected', async () => {
    const page = await openPage(layoutAddress('?draw=3&view=coach', FRESH));
    await pick(page, '8D', '8S');
    expect(await captionOf(page)).toMatch(/^8♠ is already in column 2/);
    await page.reload();
    expect(await promptOf(page)).toMatch(/2 of 3$/);
    await page.keyboard.type('c4d 7h');
    await eventually(() => movesOf(page)).toEqual(['draw=8D/4D/7H']);
    await button(page, 'Undo').click();
    await pick(page, '7D');

    await page.mouse.click(...(await pointOn(page, 'column-2')));
    expect(await promptOf(page)).toBe('Which card turned up in column 2?');
    await pick(page, '9S');
    const line = ['draw=8D/4D/7D', '8S:2-4=9S'];
    await eventually(() => movesOf(page)).toEqual(line);
    await button(page, 'New game').click();
    await page.goBack();
    expect(await pileOf(page, 'column-2')).toBe('Column 2: 9 of spades');

    await correct(page, '9H', 'KH');
    expect(await page.getByRole('alert').textContent()).toMatch(/move 2, .* does not fit on K♥/);
    await button(page, 'Undo').click();
    await eventually(() => movesOf(page)).toEqual(line);
    await correct(page, '8S', '8C');
    await eventually(() => movesOf(page)).toEqual([line[0], '8C:2-4=9S']);

    await page.evaluate('sessionStorage.clear()');
    await page.goto(new URL('?view=coach', page.url()).href);
    await button(page, 'Last game').click();
    await eventually(() => pileOf(page, 'column-4')).toBe('Column 4: 3 covered, 9 of hearts, 8 of clubs');

    await page.goto(
      `${new URL(layoutAddress('?draw=3&view=coach', FRESH), page.url())}&moves=${line[0]},8S:2-4`,
    );
    expect(await promptOf(page)).toBe('Which card turned up in column 2?');
    expect(await pileOf(page, 'waste')).toBe('Waste: 7 of diamonds');
  });

  test('typing goes on past the seventh card, and a double tap names one card', async () => {
    const page = await openPage('?view=coach');
    await page.getByLabel('Or type it').focus();
    await page.keyboard.type('5h 8s ts 9h th 8c 2d 9d 7c 7s ');
    await eventually(() => movesOf(page)).toEqual(['draw=9D/7C/7S']);
    await pick(page, '4D', '5D');
    await deckCard(page, parseCard('6D')).dblclick({ delay: 200, force: true });
    expect(await promptOf(page)).toMatch(/1 of 3$/);
    expect(await page.locator('.steps .label').textContent()).toBe('Advice');
  });

  test('Pick takes a game in progress, which Coach then follows', async () => {
    const page = await openPage('?view=coach&draw=1', PHONE);
    await button(page, 'Game in progress').click();
    const sizes = {
      'Face up in column 1': '0',
      'Covered in column 3': '1',
      'Face up in column 2': '2',
      'Foundation of hearts': '2',
      'Cards in the waste': '3',
    };
    for (const [label, count] of Object.entries(sizes))
      await page.getByRole('dialog').getByLabel(label, { exact: true }).selectOption(count);
    await expectUsable(page);
    await page.locator('.pick-desk').focus();
    await page.keyboard.type('9s 8h ah');
    expect(await page.locator('#pick-obstacle').textContent()).toContain(
      'ace of hearts is on the board already',
    );
    await page.keyboard.press('Backspace');
    await page.keyboard.type('kd 4c 5c 6c 7c qs');
    await button(page, 'Open this deal').click();
    await page.locator('.steps li').first().waitFor();
    const piles = ['stock', 'waste', 'foundation-4', 'column-1', 'column-2', 'column-3'];
    expect(await Promise.all(piles.map((id) => pileOf(page, id)))).toEqual([
      'Stock: 20 left',
      'Waste: queen of spades',
      'Foundation of hearts: 2 of hearts',
      'Column 1: empty',
      'Column 2: 1 covered, 9 of spades, 8 of hearts',
      'Column 3: 1 covered, king of diamonds',
    ]);
  });
});
