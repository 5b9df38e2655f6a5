import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { legalMoves } from '../../src/game/moves.js';
import { formatMove, parseMoves } from '../../src/game/notation.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { keysFor } from './hands.js';
import { button, captionOf, eventually, inBrowser, movesOf, openPage, pileOf, tab } from './page.js';

const PLAY = '?deal=2&draw=3&view=play';
const RULES = chooseRules({ draw: 3 });

const startsWith = (line: string[], start: string[]) => start.every((move, index) => line[index] === move);

function movesAfter(line: string[]): string[] {
  const { position } = replay(numberedDeal(2), parseMoves(line.join(' ')), RULES);
  return legalMoves(position, RULES).map(formatMove);
}

/** A user who wanders about the page, and remembers every line that they played. */
class Wanderer {
  line: string[] = [];
  /** The latest first, and none the start of another. */
  lines: string[][] = [];

  constructor(readonly page) {}

  async play(choice: number) {
    const moves = movesAfter(this.line);
    const move = moves[choice % moves.length];
    await this.press(keysFor(move), [...this.line, move]);
  }

  undo = () => this.press('u', this.line.slice(0, -1));
  redo = () => this.press('r', this.longestFrom(this.line).slice(0, this.line.length + 1));
  back = () => this.travel('Back');
  forward = () => this.travel('Forward');
  reload = () => this.page.reload();
  changeTab = (choice: number) => tab(this.page, ['Solve', 'Players', 'Compare'][choice % 3]).click();

  async restart() {
    await this.comeToPlay();
    if (this.line.length > 0) await button(this.page, 'Restart').click();
    this.line = [];
  }

  async comeToPlay() {
    if (!/view=play\b/.test(this.page.url())) await tab(this.page, 'Play').click();
    await button(this.page, 'Hint').waitFor();
    expect(await captionOf(this.page)).toMatch(
      this.line.length > 0 ? `${this.line.length}. ` : 'Click or drag',
    );
  }

  private longestFrom = (start: string[]) => this.lines.find((line) => startsWith(line, start)) ?? start;

  private async press(keys: string, line: string[]) {
    await this.comeToPlay();
    await this.page.keyboard.type(keys);
    this.line = line;
    const longest = this.longestFrom(line);
    if (line.length > 0) this.lines = [longest, ...this.lines.filter((other) => !startsWith(longest, other))];
  }

  private async travel(way: 'Back' | 'Forward') {
    if (await this.page.evaluate(`navigation.canGo${way}`)) await this.page[`go${way}`]();
  }
}

const ACTS = fc.oneof(
  { weight: 5, arbitrary: fc.constant('play') },
  { weight: 2, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'restart') },
  { weight: 3, arbitrary: fc.constantFrom('changeTab', 'back', 'back', 'forward', 'reload') },
);

inBrowser('no work is lost', () => {
  test('moves, undo, restart, tabs, Back, Forward and reloads at random', async () => {
    const page = await openPage(PLAY);
    const user = new Wanderer(page);
    const acts = fc.sample(fc.tuple(ACTS, fc.nat()), { seed: 1, numRuns: 60, unbiased: true });
    for (const [act, choice] of acts) await user[act](choice);
    await user.comeToPlay();
    await eventually(() => movesOf(page)).toEqual(user.line);

    // Resume leads to the end of the latest line, and the last of the earlier tries is each of the others in turn.
    const tries = user.lines;
    expect(tries.length).toBeGreaterThan(2);
    await user.restart();
    await page.getByRole('button', { name: /^Resume/ }).click();
    await eventually(() => movesOf(page)).toEqual(tries[0]);
    await page.getByText(`Earlier tries (${tries.length - 1})`).click();
    for (const line of tries.slice(1).reverse()) {
      await page
        .getByRole('button', { name: /^Return to/ })
        .last()
        .click();
      await eventually(() => movesOf(page)).toEqual(line);
    }
  });

  test('a link shows its own moves, and the game that it displaced is still there', async () => {
    const page = await openPage(`${PLAY}#moves=8S:2-4,9S:2-5`);
    await page.goto(new URL('#moves=draw', page.url()).href);
    await eventually(() => captionOf(page)).toMatch(/^1\. Draw/);
    await page.getByText('Earlier tries (1)').click();
    await button(page, 'Return to move 2').click();
    await eventually(() => movesOf(page)).toEqual(['8S:2-4', '9S:2-5']);

    await page.evaluate('sessionStorage.clear()');
    await page.goto(new URL(PLAY, page.url()).href);
    await button(page, 'Resume at move 2').waitFor();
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
