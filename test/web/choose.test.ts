import { expect, test } from 'vitest';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { klondike, refusal } from '../support/cli.js';
import { paste, typeFast } from './hands.js';
import {
  button,
  captionOf,
  eventually,
  inBrowser,
  layoutAddress,
  openPage,
  pileOf,
  verdictOf,
} from './page.js';

const DEAL_1 = formatText(numberedDeal(1));
const COLUMN_1 = 'Column 1: 9 of diamonds';

/** The command's message, without its own name or that of the input. */
const messageOf = (args, input?) => refusal(args, { input }).replace(/^klondike: (standard input: )?/, '');

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );

inBrowser('choosing a deal', () => {
  test('by number, where a bad one gets the command’s message and loses nothing', async () => {
    const page = await openPage('');
    const enter = async (text) => {
      await page.getByLabel('Deal number').fill(text);
      await page.keyboard.press('Enter');
    };
    await enter(' 1 ');
    expect(await verdictOf(page)).toBe('unwinnable');
    await enter('pysol:0');
    expect(await page.getByRole('alert').textContent()).toBe(messageOf('solve pysol:0'));
    expect(await pileOf(page, 'column-1')).toBe(COLUMN_1);
    expect(await page.locator('[data-verdict]').count()).toBe(0);
    await enter('greenfelt:815');
    expect(await page.getByLabel('Verdict').textContent()).toContain('Deal greenfelt:815');
    expect(page.url()).toMatch(/\?deal=greenfelt:815$/);
    await enter(klondike('deal 1 --format digits').stdout);
    expect(await pileOf(page, 'column-1')).toBe(COLUMN_1);
  });

  test('by pasting a file in any format, which a reload keeps', async () => {
    const page = await openPage('?deal=2&draw=3');
    for (const format of ['text', 'solvitaire', 'digits', 'pysol']) {
      await paste(page, klondike(`deal 1 --format ${format}`).stdout);
      await eventually(() => pileOf(page, 'column-1')).toBe(COLUMN_1);
      await page.goBack();
      await eventually(() => pileOf(page, 'column-1')).not.toBe(COLUMN_1);
    }
    await page.goForward();
    await page.reload();
    expect(await verdictOf(page)).toBe('unwinnable');
    expect(await pileOf(page, 'column-1')).toBe(COLUMN_1);
    expect(new URL(page.url()).search).toBe('?draw=3');
  });

  test('by dropping a file of several deals', async () => {
    const page = await openPage('?deal=2&draw=3');
    await drop(page, 'huge.txt', 'x'.repeat(2 ** 20 + 1));
    expect(await page.getByRole('alert').textContent()).toMatch(/^huge.txt: it is larger than 1 MB/);
    // As a file chooser does when it is dismissed.
    await page.locator('[type=file]').dispatchEvent('cancel');
    expect(await page.getByRole('dialog').count()).toBe(1);
    await drop(page, 'deals.txt', `\ufeff${formatText(numberedDeal(5))}\n${DEAL_1}`.replaceAll('\n', '\r\n'));
    await page.getByLabel('Which of 2 deals?').selectOption('deal#2');
    await button(page.getByRole('dialog'), 'Open').click();
    expect(await pileOf(page, 'column-1')).toBe(COLUMN_1);
  });

  test('a bad deck gets the command’s message, as plain text', async () => {
    const page = await openPage('?deal=2&draw=3');
    for (const bad of [
      DEAL_1.replace('9D', 'AS'),
      DEAL_1.replace(' 6H', ''),
      DEAL_1.replace('9D', '<b>9D</b>'),
    ]) {
      await paste(page, bad);
      expect(await page.getByRole('alert').textContent()).toBe(messageOf('solve -', bad));
      expect(await page.locator('textarea').inputValue()).toBe(bad);
    }
    expect(await page.locator('b').count()).toBe(0);
  });

  test('a bad link gets a message and no verdict', async () => {
    const page = await openPage('');
    const links = {
      '?deal=2&draw=9': 'draw must be a whole number from 1 to 7, not 9',
      '?deal=2&worry-back=maybe': 'worry-back must be true or false',
      '?deal=2&game=spider': 'no game',
      '?deal=2&game=easthaven&draw=3': 'deals one card onto each column',
      '?deal=<img src=x>': '<img src=x>',
      '?deal=1-9': 'is 9 deals',
      '?draw=3#layout=1: AS': 'missing',
    };
    for (const [link, message] of Object.entries(links)) {
      await page.goto(new URL(link, page.url()).href);
      expect(await page.getByRole('alert').textContent()).toContain(message);
      expect(await page.locator('[data-verdict], .board').count()).toBe(0);
    }
  });

  test('a change of rules opens a typed number, and keys then go to the game', async () => {
    const page = await openPage('?deal=2&draw=3&view=play');
    await page.getByLabel('Deal number').fill('19');
    await page.getByLabel('Draw').selectOption('1');
    expect(await page.getByLabel('Verdict').textContent()).toContain('Deal 19: Klondike, draw 1');

    await page.getByLabel('Deal number').fill('20');
    await page.keyboard.type('\nd');
    await page.getByLabel('Game', { exact: true }).focus();
    await page.keyboard.type('d');
    await eventually(() => page.url()).toMatch(/\?deal=20&draw=1&view=play#moves=draw,draw$/);
  });

  test('another game or scoring, and back, keeps the draw and the passes', async () => {
    const page = await openPage('?deal=1&draw=1&passes=4');
    const choose = (label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
    const rules = () =>
      page.locator('.rules select').evaluateAll((all) => all.map(({ value }) => value).join());
    await choose('Scoring', 'vegas');
    expect(await rules()).toBe('klondike,vegas,1,1,king');
    await choose('Draw', '3');
    await choose('Game', 'easthaven');
    await choose('Game', 'klondike');
    expect(await rules()).toBe('klondike,vegas,3,3,king');
    await choose('Scoring', 'standard');
    expect(await rules()).toBe('klondike,standard,3,4,king');
  });

  test('a fault names no flag, and offers the control that puts it right', async () => {
    const page = await openPage('?deal=1&game=westcliff&draw=3');
    await button(page, 'Reset Draw').click();
    await page.locator('.board').waitFor();

    await page.goto(new URL('?deal=1&draw=2&scoring=vegas', page.url()).href);
    expect(await page.getByRole('alert').textContent()).not.toContain('--');
    await page.locator('.refusal').getByLabel('Passes').selectOption('2');
    await page.locator('.board').waitFor();

    await page.goto(new URL('?deal=2', page.url()).href);
    await paste(page, DEAL_1.match(/\b\w[CDSH]\b/g).join(' '));
    expect(await page.getByRole('alert').textContent()).not.toContain('--');
    expect(await page.getByLabel('Order of a bare list').getAttribute('aria-invalid')).toBe('true');
    await page.getByLabel('Order of a bare list').selectOption('columns');
    await button(page.getByRole('dialog'), 'Open').click();
    expect(await pileOf(page, 'column-1')).toBe(COLUMN_1);

    await paste(page, formatText(numberedDeal(1, 'westcliff')));
    await button(page, 'Set Game to Westcliff').click();
    await button(page.getByRole('dialog'), 'Open').click();
    await page.locator('.pile[data-pile=column-10]').waitFor();
  });

  test('Paste shows a game in progress and the pass that it read, and keeps its text', async () => {
    const page = await openPage('?deal=2&draw=3&passes=3');
    await button(page, 'Paste').click();
    const example = await page.locator('pre').textContent();
    await page.locator('textarea').fill(example);
    expect(await page.getByRole('dialog').getByRole('status').textContent()).toMatch(/^Read as pass 2, /);
    await page.keyboard.press('Escape');
    await page.reload();
    await button(page, 'Paste').click();
    await button(page.getByRole('dialog'), 'Open').click();
    expect(await page.locator('.pass').textContent()).toBe('Pass 2 of 3');
    await button(page, 'Paste').click();
    expect(await page.locator('textarea').inputValue()).toBe(example);
  });

  test('a paste replaces the old text, and beside a fault no deal opens until it is chosen', async () => {
    const page = await openPage('?deal=3&draw=3', { permissions: ['clipboard-read', 'clipboard-write'] });
    const [first, second] = [1, 2].map((number) => formatText(numberedDeal(number)));
    const pasteAndOpen = async (text) => {
      await button(page, 'Paste').click();
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.locator('textarea').click();
      await page.keyboard.press('Control+v');
      await button(page.getByRole('dialog'), 'Open').click();
    };
    await pasteAndOpen(first);
    expect(await verdictOf(page)).toBe('unwinnable');
    await pasteAndOpen(second);
    await eventually(() => verdictOf(page)).toBe('winnable');

    await pasteAndOpen(`${first}\n${second.replace(' 6S', '')}`);
    const dialog = page.getByRole('dialog');
    expect(await dialog.textContent()).toContain(
      'deal that starts on line 10: 51 cards given: 6S is missing',
    );
    expect(await dialog.getByRole('status').textContent()).toMatch(/^Choose a deal/);
    await dialog.getByLabel('Which of').selectOption('0');
    await button(dialog, 'Open').click();
    await eventually(() => verdictOf(page)).toBe('unwinnable');
  });

  test('unseen cards give odds and a hint, but no verdict', async () => {
    const layout = formatText(numberedDeal(2)).replace(/<(9S|TC|4S)>/g, '?');
    const page = await openPage(layoutAddress('?draw=1', layout));
    await page.getByText(/best play wins|chance of a win/).waitFor();
    expect(await verdictOf(page)).toBe('unknown');
    expect(await captionOf(page)).toMatch(/^Hint: /);
  });
});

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
    await typeFast(
      page,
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
    await typeFast(page, cards.with(2, '9D').with(4, 'TX').join(' '));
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
    await typeFast(page, `9D ${DEAL_1.match(/\b\w[CDSH]\b/g).join(' ')}`);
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
