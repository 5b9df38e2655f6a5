import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { formatCard } from '../../src/game/cards.js';
import { RULE_CARDS } from '../../src/players/shrewd/rule-cards.js';
import { TIPS } from '../../src/players/tips.js';
import { formatMoney } from '../../src/report/figures.js';
import { klondikeJson } from '../support/cli.js';
import { expectUsable } from './checks.js';
import {
  button,
  captionOf,
  eventually,
  inBrowser,
  layoutAddress,
  openPage,
  pileOf,
  scoreOf,
  tab,
  verdictOf,
} from './page.js';

/** Twenty million positions do not settle it. */
const ENDLESS = '?deal=6&game=double&draw=3&passes=1';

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
    await page.getByRole('slider').fill(String(moves.length - 2));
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
    const [{ deal, explanation, locked }] = klondikeJson('solve 81 --draw 1');
    expect(locked.length).toBeGreaterThan(1);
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
    expect(await verdictOf(page)).toBe(klondikeJson('solve 6 --draw 3 --passes 1')[0].verdict);
    await page.goBack();
    await button(page, 'Cancel').waitFor();
    expect(await page.locator('[data-verdict]').count()).toBe(0);
  });
});

inBrowser('players', () => {
  test('two players are shown side by side, with the move where they part', async () => {
    const [plain, careful] = klondikeJson('play 7 --draw 1 --player plain,careful');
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

    const [{ deal, verdict, score }] = klondikeJson('solve 3 --draw 3 --scoring vegas');
    expect([verdict, score > 0]).toEqual(['unwinnable', true]);
    await page.goto(new URL(`?view=players&deal=${deal}&scoring=vegas&pair=careful,solver`, page.url()).href);
    expect(await outcome.textContent()).toContain(`Ends at ${formatMoney(score)}, with`);
    expect(await outcome.getAttribute('class')).not.toContain('unwinnable');
  });
});

inBrowser('comparing', () => {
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
    const [{ ceiling, players }] = klondikeJson('compare 1-20 --draw 3 --players plain,careful --jobs 1');
    const page = await openPage('?view=compare&draw=3&deals=1-20&players=plain,careful');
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

  test('a comparison asks before it solves the deal of a fair game', async () => {
    const page = await openPage('?deal=15&view=play&fair=true&deals=11-16&players=plain');
    await tab(page, 'Compare').click();
    await page.getByText('You are playing deal 15 fairly').waitFor();
    await page.getByLabel('Range of deals').press('Enter');
    expect(await page.locator('[data-running]').count()).toBe(0);
    for (const [range, asks] of [
      ['14', false],
      ['16-20', false],
      ['ks:15', false],
      ['15', true],
      ['deal 15', true],
    ]) {
      await page.getByLabel('Range of deals').fill(range);
      expect(await button(page, 'Run').isDisabled(), range).toBe(asks);
    }
    await button(page, 'Show them, and end fair play').click();
    await button(page, 'Run').click();
    await page.getByText(/^Done in/).waitFor();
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
    const [{ deal, explanation }] = klondikeJson('solve 19 --draw 3');
    expect(explanation.kind).toBe('stock-order');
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

    await page.reload();
    expect(page.url()).toContain(`max-moves=${limit}`);
    await eventually(said).toBe(`No line reaches the goal within ${limit} moves.`);
    await page.getByLabel('Most moves').fill('few');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toMatch(/^The limit must be a whole number/);
  });
});

inBrowser('goals', () => {
  test('a lost deal reaches a goal, in Solve and by hints in Play', async () => {
    const page = await openPage('?deal=1&draw=3');
    await eventually(() => verdictOf(page)).toBe('unwinnable');
    const enter = async (goal) => {
      await page.getByLabel('Goal, if not the win').fill(goal);
      await page.keyboard.press('Enter');
    };
    await enter('lots');
    await button(page, 'Drop the goal').first().click();
    await enter('cards=1');
    await eventually(() => verdictOf(page)).toBe('winnable');
    expect(page.url()).toContain('goal=cards=1');

    await tab(page, 'Play').click();
    await button(page, 'Hint').click();
    await button(page, 'Play it').click();
    await eventually(() => page.locator('.light').textContent()).toBe('Goal reached');
  });
});

inBrowser('the expert on the page', () => {
  test('it plays the same game as in the command', async () => {
    const [{ score }] = klondikeJson('play 7 --draw 3 --player expert');
    const page = await openPage('?deal=7&draw=3&view=players');
    await page.getByRole('combobox', { name: 'Second player' }).selectOption('expert');
    await page.getByText(/They part at move/).waitFor();
    await eventually(async () => {
      const toEnd = button(page, 'To the end');
      if (await toEnd.isEnabled()) await toEnd.click();
      return (await page.locator('.score').allTextContents())[1];
    }).toBe(`Score ${score}`);
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

inBrowser('shrewd', () => {
  test("the Players view names each move's rule, and the page shows the game's card", async () => {
    const page = await openPage('?deal=323&draw=1&view=players&pair=careful,shrewd');
    await page.getByRole('button', { name: 'Show that move' }).click();
    await eventually(() => page.getByLabel('Second player').first().textContent()).toContain(
      'By the rule look',
    );
    await page.getByRole('button', { name: 'How to win more often' }).click();
    const shown = await page.getByRole('dialog').textContent();
    for (const words of Object.values(RULE_CARDS.drawOne.rules)) expect(shown).toContain(words);
  });
});
