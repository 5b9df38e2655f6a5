import { expect, test } from 'vitest';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { button, inBrowser, layoutAddress, openPage, verdictOf } from './page.js';

const DEAL_1 = formatText(numberedDeal(1));

const statusOf = (page) => page.getByRole('dialog').getByRole('status').textContent();
const layoutOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('layout');
const slot = (page, name) => page.getByRole('button', { name: `${name}:` });

/** The first slots, each as its rank's first sign and its suit's, or `-`. */
const firstSlots = (page, count = 4) =>
  page.locator('.pick-slot').evaluateAll(
    (slots, count) =>
      slots
        .slice(0, count)
        .map(({ ariaLabel }) => /: (.).* of (.)/.exec(ariaLabel)?.slice(1).join('') ?? '-')
        .join(' '),
    count,
  );

async function openPick(address: string) {
  const page = await openPage(address);
  await button(page, 'Pick').click();
  return page;
}

inBrowser('picking cards', () => {
  test('51 cards give a deal, none of them twice, and neither Esc nor a reload loses one', async () => {
    const page = await openPick('?deal=2&draw=3');
    await button(page, '9 of diamonds').click();
    expect(await button(page, '9 of diamonds').isDisabled()).toBe(true);
    await page.keyboard.type('9d');
    expect(await statusOf(page)).toBe('Column 2, card 2. The 9 of diamonds is on the board already.');
    await page.keyboard.press('Backspace');
    expect(await button(page, 'Open this deal').isDisabled()).toBe(true);
    expect(await page.locator('#pick-obstacle').textContent()).toMatch(/^Column 2, card 2 is face up/);

    await page.keyboard.press('Escape');
    await page.reload();
    await button(page, 'Pick').click();
    await page.keyboard.type(
      DEAL_1.match(/\b\w[CDSH]\b/g)
        .slice(1, -1)
        .join('')
        .replace('TD', ' 10d '),
    );
    await button(page, 'Open this deal').click();
    expect(layoutOf(page)).toBe(DEAL_1.trim());
    expect(await verdictOf(page)).toBe('unwinnable');

    await button(page, 'Pick').click();
    expect(await firstSlots(page)).toBe('- - - -');
    await button(page, 'Undo').click();
    expect(await firstSlots(page, 1)).toBe('9d');
  });

  test('a typed slip holds its place, through a reload too, and nothing opens until it is mended', async () => {
    const page = await openPick('?deal=2&draw=3');
    const cards = DEAL_1.match(/\b\w[CDSH]\b/g);
    await page.keyboard.type(cards.with(2, '9D').with(4, 'TX').join(' '));
    await page.reload();
    await button(page, 'Pick').click();
    expect(await page.locator('.pick-slot.slip').count()).toBe(2);
    await slot(page, 'Column 2, card 2').click();
    await page.keyboard.type(cards[2]);
    expect(await page.locator('#pick-obstacle').textContent()).toMatch(
      /^Column 3, card 2: .TX. is not a card/,
    );
    expect(await button(page, 'Open this deal').isDisabled()).toBe(true);
    await slot(page, 'Column 3, card 2').click();
    await page.keyboard.type(cards[4]);
    await button(page, 'Open this deal').click();
    expect(layoutOf(page)).toBe(DEAL_1.trim());
  });

  test('a card typed twice pushes no card over the last', async () => {
    const page = await openPick('?deal=2&draw=3');
    await page.keyboard.type(`9D ${DEAL_1.match(/\b\w[CDSH]\b/g).join(' ')}`);
    await slot(page, 'Column 2, card 1').click();
    await button(page, 'Remove').click();
    await button(page, 'Open this deal').click();
    expect(layoutOf(page)).toBe(DEAL_1.trim());
  });

  test('typing presses no button, and each slip can be mended', async () => {
    const page = await openPick('?deal=2&draw=3');
    await button(page, 'Copy the open deal').click();
    expect(await firstSlots(page)).toBe('5h 9s 8s 1c');
    await button(page, 'Clear').click();
    await page.keyboard.type('7H 5D\n12d ');
    expect(await statusOf(page)).toMatch(/12d. is not a card/);
    await button(page, 'Erase').click();
    await button(page, 'Erase').click();
    await page.keyboard.type('4C 3S ');
    expect(await firstSlots(page)).toBe('7h 4c 3s -');

    await slot(page, 'Column 1, card 1').click();
    await page.keyboard.type(' KD');
    expect(await firstSlots(page)).toBe('kd 4c 3s -');
    await page.keyboard.press('Backspace');
    expect(await firstSlots(page)).toBe('7h 4c 3s -');
    await page.keyboard.type('3s');
    expect(await firstSlots(page)).toBe('3s 4c 7h -');

    await slot(page, 'Column 2, card 1').click();
    await button(page, 'Insert').click();
    await page.keyboard.type('qh');
    expect(await firstSlots(page)).toBe('3s qh 4c 7h');
    await slot(page, 'Column 1, card 1').click();
    await button(page, 'Remove').click();
    expect(await firstSlots(page)).toBe('qh 4c 7h -');
    await button(page, 'Clear').click();
    await button(page, 'Undo').click();
    expect(await firstSlots(page)).toBe('qh 4c 7h -');

    await page.keyboard.press('Escape');
    await page.goto(new URL('?deal=1', page.url()).href);
    await button(page, 'Pick').click();
    expect(await statusOf(page)).toContain('from last time');
    expect(await firstSlots(page)).toBe('qh 4c 7h -');
  });

  test('a game in progress keeps its waste, foundations and pass', async () => {
    const page = await openPick(
      layoutAddress('?draw=1', '1: KS\nstock: QH\nwaste: KH\nfoundations: KC KD QS JH\npass: 2'),
    );
    await button(page, 'Copy the open deal').click();
    await page.keyboard.type('kh');
    await button(page, 'Open this deal').click();
    expect(layoutOf(page)).toMatch(/^1: KH\n.*stock: QH\nwaste: KS\nfoundations: KC KD QS JH\npass: 2$/s);
  });
});
