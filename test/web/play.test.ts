import { expect, test } from 'vitest';
import { klondikeJson } from '../support/cli.js';
import { clickOften, drag, keysFor, pointOn, typeFast } from './hands.js';
import {
  button,
  captionOf,
  eventually,
  inBrowser,
  layoutAddress,
  lightOf,
  movesOf,
  openPage,
  pileOf,
  scoreOf,
} from './page.js';

const TAKE_BACK = 'Take me back to where I lost it';

inBrowser('playing', () => {
  test('by click and by drag, with undo, redo and the score', async () => {
    const page = await openPage('?deal=2&draw=3&view=play');
    await page.mouse.click(...(await pointOn(page, 'stock')));
    expect(await pileOf(page, 'waste')).toBe('Waste: 7 of hearts');
    await drag(page, 'column-1', 'column-2');
    expect(await captionOf(page)).toBe('Not allowed: 5♥ does not fit on 8♠.');
    await drag(page, 'column-2', 'column-4');
    expect(await scoreOf(page)).toBe('Score 5');

    // The seven has two places to go, so a click only lifts it.
    await page.mouse.click(...(await pointOn(page, 'waste')));
    expect(await page.locator('.card.target').count()).toBe(2);
    await page.mouse.click(...(await pointOn(page, 'column-6')));
    await page.mouse.click(...(await pointOn(page, 'column-2')));
    await eventually(() => movesOf(page)).toEqual(['draw', '8S:2-4', '7H:W-6', '9S:2-5']);

    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    await button(page, 'Redo').click();
    await eventually(() => movesOf(page)).toEqual(['draw', '8S:2-4', '7H:W-6']);
    expect(await scoreOf(page)).toBe('Score 10');
  });

  test('a whole game, from the keyboard', async () => {
    const [{ moves, score }] = klondikeJson('solve 2 --draw 3');
    const page = await openPage('?deal=2&draw=3&view=play');
    expect(await lightOf(page)).toBe('winnable');
    await typeFast(page, moves.map(keysFor).join(''));
    await page.getByText('You won').waitFor();
    expect(await scoreOf(page)).toBe(`Score ${score}`);
  });

  test('arrows and Enter walk the board', async () => {
    const page = await openPage('?deal=2&draw=3&view=play');
    await button(page, 'Restart').focus();
    const keys = 'Tab Enter ArrowDown ArrowRight Enter ArrowRight ArrowRight Space';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await eventually(() => movesOf(page)).toEqual(['draw', '8S:2-4']);
  });

  test('an arrow takes part of a run, and 0 is the tenth column', async () => {
    const layout = '1: KS QH\n2: KH\nfoundations: KC KD QS JH';
    const page = await openPage(layoutAddress('?game=westcliff&view=play', layout));
    for (const key of ['1', 'ArrowDown', '0']) await page.keyboard.press(key);
    await eventually(() => movesOf(page)).toEqual(['QH:1-10']);
  });

  test('every variant takes a tap on the stock, and a hint that keeps the win', async () => {
    const page = await openPage('', { hasTouch: true });
    for (const game of ['open', 'double', 'easthaven', 'westcliff']) {
      await page.goto(new URL(`?deal=2&draw=1&game=${game}&view=play`, page.url()).href);
      await button(page, 'Hint').tap();
      await button(page, 'Play it').tap();
      await eventually(() => movesOf(page)).toEqual([klondikeJson(`hint 2 --draw 1 --game ${game}`)[0].move]);
      expect(await lightOf(page), game).toBe('winnable');
      await page.touchscreen.tap(...(await pointOn(page, 'stock')));
      await eventually(() => movesOf(page)[1]).toBe('draw');
    }
  });

  test('a lost game is taken back to the losing move', async () => {
    const { moves } = klondikeJson('play 2 --draw 3 --player plain')[0];
    const [{ losingMove }] = klondikeJson('review 2 --draw 3 --moves -', { input: moves.join(' ') });
    const page = await openPage('?deal=2&draw=3&view=play');
    expect(await lightOf(page)).toBe('winnable');
    await typeFast(page, moves.map(keysFor).join(''));
    await eventually(() => movesOf(page)).toEqual(moves);
    expect(await lightOf(page)).toBe('unwinnable');
    await page.getByLabel('Verdict').getByText('at the start').waitFor();

    await button(page, TAKE_BACK).click();
    await eventually(() => movesOf(page)).toEqual(moves.slice(0, losingMove - 1));
    expect(await captionOf(page)).toMatch(
      new RegExp(`^Move ${losingMove} lost the game: .+ Better, to .+ Begin: `),
    );
    expect(await lightOf(page)).toBe('winnable');
    await button(page, 'Play it').click();
    expect(await lightOf(page)).toBe('winnable');
  });

  test('under Vegas scoring, it is taken back to the move that cost money', async () => {
    const flags = '1 --draw 1 --scoring vegas';
    const draws = Array(24).fill('draw').join(' ');
    const [{ losingMove, payout }] = klondikeJson(`review ${flags} --moves -`, { input: draws });
    const [{ score }] = klondikeJson(`hint ${flags} --moves -`, { input: 'draw '.repeat(losingMove) });
    const cost = payout.best - score;
    const page = await openPage('?deal=1&draw=1&scoring=vegas&view=play');
    await button(page, 'Paste moves').click();
    await page.locator('textarea').fill(draws);
    await button(page.getByRole('dialog'), 'Open').click();
    expect(await scoreOf(page)).toBe('Score -$52');
    await button(page, TAKE_BACK).click();
    await eventually(() => captionOf(page)).toMatch(`Move ${losingMove} cost $${cost}: Draw`);
  });

  test('a shared link and a reload keep the deal, the rules and the moves', async () => {
    const page = await openPage('?deal=2&view=play', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByLabel('Draw').selectOption('2');
    await page.getByLabel('Passes').selectOption('4');
    await page.getByLabel('Worry back').check();
    await page.keyboard.type('24ddd');
    const look = async (page) => [
      await page.locator('main').getByLabel('Board').ariaSnapshot(),
      await scoreOf(page),
    ];
    const before = await look(page);
    await page.reload();
    expect(await look(page)).toEqual(before);

    await button(page, 'Copy link').click();
    await button(page, 'Copied').waitFor();
    const friend = await openPage(await page.evaluate(() => navigator.clipboard.readText()));
    expect(await look(friend)).toEqual(before);
    await eventually(() => movesOf(friend)).toEqual(['8S:2-4', 'draw', 'draw', 'draw']);
    expect(await friend.getByLabel('Verdict').textContent()).toContain('draw 2, 4 passes, worrying back');
  });

  test('a refused clipboard leaves the link to be copied by hand', async () => {
    const page = await openPage('?deal=2&view=play#moves=draw');
    await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(new Error("denied")), null');
    await button(page, 'Copy link').click();
    expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toBe(page.url());
  });

  test('a link with an illegal move says so, and keeps the moves before it', async () => {
    const page = await openPage('?deal=2&draw=3&view=play#moves=draw,5H:1-F,draw');
    expect(await page.getByRole('alert').textContent()).toMatch(/^move 2, .+ is illegal: 5♥ is not the next/);
    expect(await pileOf(page, 'stock')).toBe('Stock: 21 left');
  });

  test('a change of rules drops the hint and keeps the moves', async () => {
    const page = await openPage('?deal=2&draw=1&view=play#moves=draw');
    await button(page, 'Hint').dblclick({ delay: 150 });
    await eventually(() => captionOf(page)).toMatch(/^Hint: /);
    expect(await page.locator('.hinted').count()).toBeGreaterThan(0);
    await page.getByLabel('Draw').selectOption('3');
    expect(await page.locator('.hinted').count()).toBe(0);
    expect(await pileOf(page, 'waste')).toBe('Waste: 7 of hearts');
    await page.goBack();
    await eventually(() => pileOf(page, 'waste')).toBe('Waste: 8 of diamonds');
  });

  test('a card can be worried back, and the last cards finish by themselves', async () => {
    const layout = '1: KS QH\n2: KH\n3: KC\nfoundations: QC KD QS JH';
    const page = await openPage(layoutAddress('?draw=1&worry-back&view=play', layout));
    await drag(page, 'foundation-3', 'column-2');
    await eventually(() => movesOf(page)).toEqual(['QS:F-2']);
    await button(page, 'Finish').click();
    await page.getByText('You won').waitFor();
  });
});

/** The queen fits on either black king, and the jack on the other red queen. */
const RUN = layoutAddress(
  '?view=play',
  '1: KS QH JC\n2: KD\n3: QD\n4: KC\n5: KH QC\nfoundations: TC JD QS JH',
);
const COLUMN_1 = 'Column 1: king of spades, queen of hearts, jack of clubs';

inBrowser('no move is made that was not meant', () => {
  test('a double-click is one move, and two clicks are two', async () => {
    const address = '?deal=2&draw=3&view=play#moves=8S:2-4,9S:2-5,draw';
    for (const [gapMs, beneathIsTried] of [
      [150, false],
      [900, true],
    ] as const) {
      const page = await openPage(address);
      await clickOften(page, await pointOn(page, 'column-4', 3).then(([x, y]) => [x, y + 2]), 2, gapMs);
      expect(/^4\. Move 9♥/.test(await captionOf(page))).toBe(!beneathIsTried);
    }
  });

  test('a pointer moves what it holds, or nothing', async () => {
    const page = await openPage(RUN);
    await drag(page, 'column-1', 'column-3', 1);
    expect(await captionOf(page)).toBe('Not allowed: Q♥ does not fit on Q♦.');
    await drag(page, 'column-1', 'column-4', 2);
    expect(await captionOf(page)).toBe('Not allowed: J♣ does not fit on K♣.');
    await page.mouse.click(...(await pointOn(page, 'column-1')));
    await page.mouse.click(...(await pointOn(page, 'column-4')));
    expect(await pileOf(page, 'column-1')).toBe(COLUMN_1);

    // A key names a pile and no card, so it moves the part that fits.
    await page.keyboard.type('13');
    await eventually(() => movesOf(page)).toEqual(['JC:1-3']);
  });

  test('a finger drags too, and a drag that the system cancels moves nothing', async () => {
    const page = await openPage('?deal=2&draw=3&view=play', { hasTouch: true });
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    for (const [end, left] of [
      ['touchCancel', '1 covered, 8 of spades'],
      ['touchEnd', '9 of spades'],
    ]) {
      await touch('touchStart', await pointOn(page, 'column-2'));
      await touch('touchMove', await pointOn(page, 'column-4'));
      await page.locator('.dragged').waitFor();
      await touch(end);
      await eventually(() => page.locator('.dragged, .held').count()).toBe(0);
      expect(await pileOf(page, 'column-2')).toBe(`Column 2: ${left}`);
    }
  });

  test('a drag ends when a key changes the position under it', async () => {
    const page = await openPage('?deal=2&draw=3&view=play');
    await page.mouse.move(...(await pointOn(page, 'column-2')));
    await page.mouse.down();
    await page.mouse.move(...(await pointOn(page, 'column-4')), { steps: 3 });
    await page.keyboard.type('d');
    await page.mouse.up();
    expect(await captionOf(page)).toMatch(/^1\. Draw/);
  });

  test('each quick click on the stock draws, while the cards still glide', async () => {
    const page = await openPage('?deal=2&draw=1&view=play');
    await page.addStyleTag({ content: ':root:root { --glide: 1000s }' });
    await clickOften(page, await pointOn(page, 'stock'), 12, 170);
    await eventually(() => movesOf(page)).toEqual(Array(12).fill('draw'));
  });
});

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
