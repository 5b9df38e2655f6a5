import { expect, test } from 'vitest';
import { klondikeJson } from '../support/cli.js';
import { expectUsable } from './checks.js';
import { button, captionOf, inBrowser, layoutAddress, openPage, verdictOf } from './page.js';

/** 9♣ covers both red tens, and a lower club. */
const LOCKED = `1: 5D
2: ? QS
3: ? ? 6H
4: ? ? ? 3S
5: ? <4C> <TD> <TH> 9C
6: ? ? ? ? ? KH
7: ? ? ? ? ? ? 7D
stock: 24 cards`;

const countOf = (page, mark: string) =>
  page.locator(`.card.in-column${mark}, .stock-order .chip${mark}`).count();

inBrowser('the reason for a loss', () => {
  test('it rings the stuck cards, dims those that do not matter, and tells each card', async () => {
    const { deal, explanation } = klondikeJson('solve 1-60 --draw 3 --jobs 1').find(
      ({ explanation }) => explanation?.kind === 'stock-order',
    );
    const { stuck, outOfReach, matters, notes } = explanation;
    const page = await openPage(`?deal=${deal}&draw=3`);
    expect(await verdictOf(page)).toBe('unwinnable');
    expect(await countOf(page, '.locked')).toBe(new Set([...stuck, ...outOfReach]).size);
    expect(await countOf(page, ':not(.dimmed)')).toBe(new Set([...matters, ...stuck, ...outOfReach]).size);
    await expectUsable(page);
    for (const { text, because } of notes) {
      await page.keyboard.press('ArrowRight');
      expect(await captionOf(page)).toBe(`${text}.`);
      expect([await countOf(page, '.locked'), await countOf(page, '.marked')]).toEqual([1, because.length]);
    }
  });

  test('a position that is lost however its unseen cards lie is unwinnable, in Solve and in Coach', async () => {
    const page = await openPage(layoutAddress('?draw=1', LOCKED));
    expect(await verdictOf(page)).toBe('unwinnable');
    expect(await countOf(page, '.locked')).toBe(1);
    await button(page, 'Play it anyway').click();
    await page.getByText('The game is over.').first().waitFor();
    expect(await verdictOf(page)).toBe('unwinnable');
  });
});
