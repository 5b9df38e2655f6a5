import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { formatCard } from '../../src/game/cards.js';
import { TIPS } from '../../src/players/tips.js';
import { formatMoney } from '../../src/report/figures.js';
import { klondikeJson } from '../support/cli.js';
import { button, captionOf, eventually, inBrowser, openPage, pileOf, scoreOf, verdictOf } from './page.js';

/** Millions of positions do not settle it. */
const ENDLESS = '?deal=3&game=double&draw=1&passes=1&worry-back';

inBrowser('solving', () => {
  test('a deal is solved, and its line plays to the end', async () => {
    const [{ moves, score }] = klondikeJson('solve 2 --draw 3');
    const page = await openPage('?deal=2&draw=3');
    expect(await verdictOf(page)).toBe('winnable');
    expect(await page.locator('code').textContent()).toBe(moves.join(' '));

    await button(page, 'Step').click();
    await button(page, 'Step').click();
    await button(page, 'Back').click();
    expect(await captionOf(page)).toMatch(/^1\. /);
    await page.getByRole('slider').fill(String(moves.length - 3));
    await button(page, 'Play').click();
    await page.getByText('Won', { exact: true }).waitFor();
    expect(await pileOf(page, 'foundation-4')).toBe('Foundation of hearts: king of hearts');
    expect(await scoreOf(page)).toBe(`Score ${score}`);
    await button(page, 'Play').waitFor();
  });

  test('covered cards can be hidden', async () => {
    const page = await openPage('?deal=2&draw=3');
    expect(await pileOf(page, 'column-2')).toBe('Column 2: 1 covered (9 of spades), 8 of spades');
    await page.getByLabel('Show covered cards').uncheck();
    expect(await pileOf(page, 'column-2')).toBe('Column 2: 1 covered, 8 of spades');
    expect(await page.locator('.card.in-column.down').count()).toBe(21);
    expect(await page.locator('.stock-order').count()).toBe(0);
  });

  test('a loss marks the cards that lock each other, and shows the covered ones among them', async () => {
    const { deal, explanation, locked } = klondikeJson('solve 1-200 --draw 1 --jobs 1').find(
      ({ locked }) => locked?.length > 1,
    );
    const page = await openPage(`?deal=${deal}&draw=1`);
    expect(await verdictOf(page)).toBe('unwinnable');
    expect(await page.getByLabel('Verdict').textContent()).toContain(explanation.summary);
    await page.getByLabel('Show covered cards').uncheck();
    const marked = await page
      .locator('.card.locked:not(.down)')
      .evaluateAll((cards) => cards.map(({ dataset }) => [dataset.pile.at(-1) - 1, dataset.depth]));
    const { columns } = numberedDeal(Number(deal));
    expect(marked.map(([column, depth]) => formatCard(columns[column].cards[depth])).sort()).toEqual(
      locked.sort(),
    );
  });

  test('every game, and Vegas, gets the verdict and the line of the command', async () => {
    const page = await openPage('?deal=2&draw=1');
    const watch = async (flags) => {
      const [{ verdict, score }] = klondikeJson(`solve 2 ${flags}`);
      expect(await verdictOf(page), flags).toBe(verdict);
      if (score === undefined) return;
      await button(page, 'To the end').click();
      expect(await scoreOf(page), flags).toBe(
        `Score ${flags.includes('vegas') ? formatMoney(score) : score}`,
      );
    };
    await page.getByLabel('Scoring').selectOption('vegas');
    await watch('--draw 1 --scoring vegas');
    for (const game of ['open', 'double', 'easthaven', 'westcliff']) {
      await page.getByLabel('Game', { exact: true }).selectOption(game);
      await watch(`--game ${game} --draw 1`);
    }
  });

  test('a long search shows progress, can be cancelled, and leaves no stale verdict', async () => {
    const page = await openPage(ENDLESS);
    await page.getByText(/^[\d,]+ positions$/).waitFor();
    expect(await page.locator('[data-verdict]').count()).toBe(0);
    await button(page, 'Cancel').click();
    expect(await verdictOf(page)).toBe('unknown');
    await eventually(() => page.workers().length).toBe(0);

    await button(page, 'Search again').click();
    await button(page, 'Cancel').waitFor();
    await page.getByLabel('Game', { exact: true }).selectOption('klondike');
    expect(await verdictOf(page)).toBe(klondikeJson('solve 3 --draw 1 --passes 1 --worry-back')[0].verdict);
    await page.goBack();
    await button(page, 'Cancel').waitFor();
    expect(await page.locator('[data-verdict]').count()).toBe(0);
  });

  test('two players are shown side by side, with the move where they part', async () => {
    const [plain, careful] = ['plain', 'careful'].map(
      (player) => klondikeJson(`play 7 --draw 1 --player ${player}`)[0],
    );
    const parting = plain.moves.findIndex((move, index) => move !== careful.moves[index]) + 1;
    const page = await openPage('?deal=7&draw=1&view=players');
    await page.getByText(`They part at move ${parting}`, { exact: true }).waitFor();
    await button(page, 'Show that move').click();
    const [first, second] = await page.locator('.caption [role=status]').allTextContents();
    expect(first).toMatch(`${parting}. `);
    expect(second).not.toBe(first);
    expect(await page.locator('.parting').textContent()).toContain(`the tip tallest: it ${TIPS.tallest}.`);
    expect(await page.getByLabel('First player').locator('.card.marked').count()).toBe(2);

    await button(page, 'To the end').click();
    expect(await page.locator('.score').allTextContents()).toEqual([
      `Score ${plain.score}`,
      `Score ${careful.score}`,
    ]);
    await page.getByRole('combobox', { name: 'Second player' }).selectOption('plain');
    await page.getByText('They play the same game').waitFor();
  });

  test('the solver loses no game that it did not play, and a game that pays is no loss', async () => {
    const page = await openPage('?view=players&deal=22&pair=careful,solver');
    const outcome = page.getByRole('region', { name: 'Second player' }).locator('.outcome');
    expect(await outcome.textContent()).toBe('Does not play: no line wins');
    expect(await page.locator('.parting').count()).toBe(0);

    const { deal, score } = klondikeJson('solve 1-12 --draw 3 --scoring vegas --jobs 1').find(
      ({ verdict, score }) => verdict === 'unwinnable' && score > 0,
    );
    await page.goto(new URL(`?view=players&deal=${deal}&scoring=vegas&pair=careful,solver`, page.url()).href);
    expect(await outcome.textContent()).toContain(`Ends at ${formatMoney(score)}, with`);
    expect(await outcome.getAttribute('class')).not.toContain('unwinnable');
  });

  test('a comparison names its range, explains itself, and stands only under that range', async () => {
    const page = await openPage('?view=compare&deals=12&players=plain,tallest+hold-back');
    await button(page, 'Run').click();
    await page.getByText(/^Done in/).waitFor();
    const names = page.getByRole('region', { name: 'Deals won' }).getByRole('rowheader');
    expect(await names.allTextContents()).toEqual(['ceiling', 'plain', 'tallest+hold-back']);
    expect(await page.locator('.view').textContent()).toMatch(/^Deals 1 to 12.*: 12 deals/);
    expect(await page.locator('dt').allTextContents()).toEqual(
      expect.arrayContaining(['tallest+hold-back', 'of ceiling', 'gained']),
    );

    await page.getByLabel('Range of deals').fill('1-20,000');
    expect(await page.locator('form .muted').textContent()).toBe('Deals 1 to 20,000.');
    expect(await page.locator('table').count()).toBe(0);
    await button(page, 'Back to the last run: Deals 1 to 12').click();
    await page.locator('.chart svg').first().waitFor();
    // A chart that is replaced while it is drawn must log nothing.
    await button(page, 'Run').click();
    await page.locator('.chart svg').first().waitFor();
  });

  test('the comparison counts what the command counts, outlives a reload, and goes with its rules', async () => {
    const [{ ceiling, players }] = klondikeJson('compare 1-60 --draw 3 --players plain,careful --jobs 1');
    const page = await openPage('?view=compare&draw=3&deals=1-60&players=plain,careful');
    await button(page, 'Run').click();
    await page.getByText(/^Done in/).waitFor();
    await page.reload();
    await page.locator('.chart svg').first().waitFor();
    const wins = page.getByRole('region', { name: 'Deals won' }).locator('td:nth-child(2)');
    expect((await wins.allTextContents()).map(Number)).toEqual([
      ceiling.winnable,
      ...players.map(({ wins }) => wins),
    ]);
    expect(await page.locator('.chart svg').first().textContent()).toContain('careful');
    await page.getByLabel('Draw', { exact: true }).selectOption('1');
    expect(await page.locator('table').count()).toBe(0);
  });

  test('a long comparison fills in as it goes, and can be stopped', async () => {
    const page = await openPage('?view=compare&deals=1-1000000000&players=plain');
    await button(page, 'Run').click();
    await page.locator('.chart svg').waitFor();
    await page.getByLabel('careful').check();
    await button(page, 'Stop').click();
    await page.getByRole('button', { name: /^Back to the last run/ }).click();
    await page.getByText(/^Stopped, with/).waitFor();
    await eventually(() => page.workers().length).toBe(0);
    expect(await page.getByRole('region', { name: 'Deals won' }).count()).toBe(1);
  });
});
