import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { displayCard, formatCard } from '../../src/game/cards.js';
import { legalMoves } from '../../src/game/moves.js';
import { formatMove } from '../../src/game/notation.js';
import { chooseRules } from '../../src/game/rules.js';
import { hideUnseen, missingCards, seenAfter } from '../../src/game/unseen.js';
import { cardName } from '../../src/web/cards/card-name.js';
import { klondikeJson } from '../support/cli.js';
import { THOROUGHNESS } from '../support/thoroughness.js';
import { expectOnScreen, expectUsable } from './checks.js';
import { keysFor } from './hands.js';
import {
  button,
  captionOf,
  eventually,
  inBrowser,
  layoutAddress,
  movesOf,
  openPage,
  tab,
  verdictOf,
} from './page.js';

/** Runs in the page, and keeps all that it ever shows of cards and verdicts, if only for a moment. */
function recordWhatIsShown() {
  new MutationObserver(() => {
    const main = document.querySelector('main');
    const faces = [...document.querySelectorAll('.table .face')].map(
      (face) =>
        `<${face.querySelector('[href^="#rank"]').getAttribute('href').at(-1)}${face.classList[1].at(-1)}>`,
    );
    const labels = [...document.querySelectorAll('.table [aria-label]')].map(({ ariaLabel }) => ariaLabel);
    const verdicts = document.querySelector('[data-verdict], [data-light]') ? 'winnable' : '';
    sessionStorage.shown = [
      ...new Set([
        ...(sessionStorage.shown ?? '').split('|'),
        main?.textContent,
        ...faces,
        ...labels,
        verdicts,
      ]),
    ].join('|');
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
}

inBrowser('judging by the seen cards', () => {
  test('fair play shows the same, however the covered cards and the stock lie', async () => {
    const deal = numberedDeal(2);
    const [first, second] = deal.columns.slice(5).map(({ cards }) => cards);
    const shuffled = structuredClone(deal);
    shuffled.stock.reverse();
    shuffled.columns[5].cards[0] = second[0];
    shuffled.columns[6].cards[0] = first[0];
    shuffled.columns[1].cards[0] = shuffled.stock.splice(0, 1, deal.columns[1].cards[0])[0];

    const page = await openPage('?view=compare');
    const shown: string[] = [];
    for (const position of [deal, shuffled]) {
      await page.goto(new URL(layoutAddress('?draw=3&view=play', formatText(position)), page.url()).href);
      await page.getByLabel('Fair play').check();
      await page.locator('[data-chance]').waitFor();
      await button(page, 'Hint').click();
      await eventually(() => captionOf(page)).toMatch(/^Hint: /);
      shown.push(await page.locator('main').innerHTML());
    }
    expect(shown[0]).toMatch(/Chance \d+%/);
    expect(shown[0]).not.toContain('data-verdict');
    expect(shown[1]).toBe(shown[0]);
  });

  test('a fair game never shows a covered card or the verdict, through tabs, Back, Forward and reloads', async () => {
    const page = await openPage('?deal=2&draw=3');
    await verdictOf(page);
    await tab(page, 'Play').click();
    await page.getByLabel('Fair play').check();
    await page.addInitScript(recordWhatIsShown);
    await page.evaluate(recordWhatIsShown);
    const rules = chooseRules({ draw: 3 });
    const moves = [];
    const seen = () => seenAfter(numberedDeal(2), moves, rules);
    const travel = async (way) => (await page.evaluate(`navigation.canGo${way}`)) && page[`go${way}`]();
    const acts = {
      async play(choice) {
        await tab(page, 'Play').click();
        await button(page, 'Hint').click();
        await eventually(() => captionOf(page)).toMatch(/^Hint: /);
        const legal = legalMoves(seen(), rules);
        moves.push(legal[choice % legal.length]);
        await page.keyboard.type(keysFor(formatMove(moves.at(-1))));
      },
      tab: (choice) => tab(page, ['Solve', 'Players', 'Coach'][choice % 3]).click(),
      back: () => travel('Back'),
      forward: () => travel('Forward'),
      reload: () => page.reload(),
    };
    const names = fc.constantFrom('play', 'tab', 'tab', 'back', 'back', 'back', 'forward', 'reload');
    const steps = fc.sample(fc.tuple(names, fc.nat()), {
      seed: 2,
      numRuns: 40 * THOROUGHNESS,
      unbiased: true,
    });
    for (const [act, choice] of [['back'], ...steps]) {
      await acts[act](choice);
      await page.locator('.view').waitFor();
      const shown = await page.evaluate('sessionStorage.shown ?? ""');
      const spellings = missingCards(seen(), rules).flatMap((card) => [
        `<${formatCard(card)}>`,
        cardName(card),
        displayCard(card),
      ]);
      expect(spellings.filter((spelling) => shown.includes(spelling))).toEqual([]);
      expect(shown).not.toMatch(/winnable/i);
    }
    expect(moves.length).toBeGreaterThan(2);

    await tab(page, 'Play').click();
    await page.getByLabel('Fair play').click();
    await button(page, 'Back to the fair game').click();
    expect(await page.getByLabel('Fair play').isChecked()).toBe(true);

    await tab(page, 'Solve').click();
    await button(page, 'Show them, and end fair play').click();
    await verdictOf(page);
    expect(await page.evaluate('sessionStorage.shown')).toMatch(/<AD>.*winnable/is);
  });

  test('the graph has the mistakes of the command, and looking at one leaves the game as it is', async () => {
    const [{ moves }] = klondikeJson('play 2 --draw 3 --player plain');
    const [{ mistakes, luckiest, unluckiest }] = klondikeJson(`review 2 --draw 3 --fair --moves ${moves}`);
    const page = await openPage(`?deal=2&draw=3&view=play#moves=${moves}`, {
      viewport: { width: 1366, height: 650 },
    });
    await button(page, 'Review').click();
    await page.locator('.graph').waitFor();
    await expectOnScreen(page, '.board, .graph');
    expect(await page.locator('.graph .mark.mistake').count()).toBe(mistakes.length);
    expect(await page.locator('.graph .mark.luck').count()).toBe(luckiest.length + unluckiest.length);

    const [{ number: costliest }] = mistakes;
    await page.locator('.graph .mark.mistake').first().click({ force: true });
    expect(await captionOf(page)).toMatch(`Before move ${costliest}.`);
    expect(await page.locator('.played').count()).toBeGreaterThan(0);
    expect(await page.locator('.hinted').count()).toBeGreaterThan(0);
    await expectUsable(page);
    await page.getByRole('button', { name: /^Better step 1/ }).click();
    await button(page, 'Close the review').click();
    expect(await captionOf(page)).toMatch(`${moves.length}. `);

    await button(page, 'Review').click();
    await page.locator('.moments .mistake').first().click();
    await page.getByRole('button', { name: /^Better step 1/ }).click();
    await button(page, 'Play on from the board as shown').click();
    const [{ number, better }] = mistakes;
    await eventually(() => movesOf(page).slice(0, number)).toEqual([...moves.slice(0, number - 1), better]);
  });

  test('the expert plays in Players and Compare, and only then are its weights loaded', async () => {
    const page = await openPage('?view=compare&deals=2&players=plain&draw=3');
    const weights = new Set<string>();
    page.context().on('request', (request) => {
      const name = /\/(draw-\d|\w+-pass(es)?)-[^/]*$/.exec(request.url())?.[1];
      if (name) weights.add(name);
    });
    await page.reload();
    await tab(page, 'Players').click();
    await verdictOf(page);
    await button(page, 'Show that move').waitFor();
    expect([...weights]).toEqual([]);

    await page.getByRole('combobox', { name: 'Second player' }).selectOption('expert');
    await page.getByRole('region', { name: 'Second player' }).locator('.outcome').waitFor();
    await tab(page, 'Compare').click();
    await page.getByLabel('expert', { exact: true }).check();
    await button(page, 'Run').click();
    await page.getByText(/^Done in/).waitFor();
    expect(await page.locator('.figures').first().textContent()).toContain('expert');
    expect([...weights]).toEqual(['draw-3']);
  });
});

const FRESH = formatText(hideUnseen(numberedDeal(2)));
const PHONE = { viewport: { width: 390, height: 760 } };

inBrowser('advice says why', () => {
  test('in a hint, in Coach, in a review, and as the habits of the kept games', async () => {
    const [{ moves }] = klondikeJson('play 300004 --draw 3');
    const page = await openPage(`?deal=300004&draw=3&view=play&fair=true#moves=${moves.slice(0, 30)}`, PHONE);
    await button(page, 'Hint').click();
    await eventually(() => captionOf(page)).toMatch(/^Hint: .+\. To /);
    await button(page, 'Review').click();
    await page.locator('.moments button:has(.mistake)').first().click();
    await eventually(() => page.locator('.why').textContent()).toContain('The rule: ');
    await button(page, 'Close the review').click();
    await button(page, 'Your games').click();
    await button(page, 'Habits').click();
    await eventually(() => page.getByRole('region', { name: 'Habits' }).textContent()).toMatch(
      /The rule: .+ Deal 300004, move \d+/,
    );

    const coach = await openPage(layoutAddress('?draw=3&view=coach', FRESH), PHONE);
    await eventually(() => coach.locator('.why').textContent()).toMatch(/^To see more of the stock/);
  });

  test('for the expert and the solver, where they part', async () => {
    const page = await openPage('?deal=2&draw=3&view=players&pair=expert,solver');
    await eventually(() => page.locator('.parting li').allTextContents()).toEqual([
      expect.stringMatching(/^expert: .+ To /),
      expect.stringMatching(/^solver: .+ To /),
    ]);
    expect(await page.locator('.parting').textContent()).not.toContain('?');
  });
});
