// Times the page: npx tsx bench/page.ts [the start of a measure's name]. It needs a build, and Chromium.

import type { Locator, Page } from 'playwright-core';
import { formatText } from '../src/deals/formats/text.js';
import { numberedDeal } from '../src/deals/numbered-deal.js';
import { formatMove } from '../src/game/notation.js';
import { chooseRules } from '../src/game/rules.js';
import { hideUnseen } from '../src/game/unseen.js';
import { parsePlayer } from '../src/players/player.js';
import { formatDuration } from '../src/report/figures.js';
import { launchBrowser, startServer } from '../test/support/browser.js';
import { ADVICE_SHOWN, Onlooker } from '../test/web/onlooker.js';

/** How many new profiles a measure of a first answer takes. */
const RUNS = 3;
/** How far a game is played by its hints, or by Coach's advice. */
const MOST_MOVES = 40;
const FAIR_HINT_LIMIT_MS = 50;
/** A new window is busy for a while with the browser's own parts, which are no cost of the page. */
const NEW_WINDOW_MS = 300;

const [only = ''] = process.argv.slice(2);
const [browser, server] = await Promise.all([launchBrowser(), startServer()]);

type Timing = (page: Page) => Promise<number[]>;

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

/** From a click to the moment that the page, having changed, holds `selector`. */
const timeClick = (target: Locator, selector: string): Promise<number> =>
  target.evaluate(
    (element: HTMLElement, selector) =>
      new Promise<number>((resolve, reject) => {
        const startedAt = performance.now();
        setTimeout(reject, 60_000, new Error(`the page never showed ${selector}`));
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now() - startedAt);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        element.click();
      }),
    selector,
  );

/** From the start of the navigation. */
const untilShown =
  (selector: string): Timing =>
  async (page) => {
    const isShown = (selector: string) => document.querySelector(selector) && performance.now();
    const found = await page.waitForFunction(isShown, selector, { polling: 5 });
    return [(await found.jsonValue()) as number];
  };

const afterClick =
  (name: string, selector: string): Timing =>
  async (page) => [await timeClick(button(page, name), selector)];

/** Plays by the hints, asking for each once the light or the meter has settled, as a person would. */
const eachHint: Timing = async (page) => {
  const times: number[] = [];
  while (times.length < MOST_MOVES) {
    await page.locator('[data-light], [data-chance]').waitFor();
    if (await page.getByText('No useful move is left').count()) break;
    times.push(await timeClick(button(page, 'Hint'), '.hinted'));
    await page.keyboard.press('h');
  }
  return times;
};

/** Follows deal 2 as advised. */
const eachAdvice: Timing = async (page) => {
  const onlooker = new Onlooker(page, numberedDeal(2));
  const times: number[] = [];
  for (let next = await onlooker.nextTap(); next; next = await onlooker.nextTap()) {
    const ms = await timeClick(next.target, ADVICE_SHOWN);
    if (next.bringsAdvice) times.push(ms);
  }
  return times;
};

const coached = (draw: number) =>
  `view=coach&draw=${draw}#${new URLSearchParams({ layout: formatText(hideUnseen(numberedDeal(2))) })}`;
/** A game that is lost, since a win opens its review unasked. */
const { moves } = parsePlayer('careful').play(numberedDeal(7), chooseRules({ draw: 1 }));
const played = (count: number) => `deal=7&draw=1&view=play#moves=${moves.slice(0, count).map(formatMove)}`;
const VERDICT = untilShown('[data-verdict]');
const COMPARISON = afterClick('Run', '[data-running=false]');

const MEASURES: [name: string, address: string, timing: Timing, runs?: number][] = [
  ['solve, a win', 'deal=2&draw=3', VERDICT, RUNS],
  ['solve, a loss and its reason', 'deal=19&draw=3', VERDICT, RUNS],
  ['solve, two decks in one pass', 'deal=3&game=double&draw=1&passes=1&worry-back', VERDICT, RUNS],
  ['play, hint', 'deal=2&draw=3&view=play', eachHint],
  ['play, hint with two decks', 'deal=2&draw=3&view=play&game=double', eachHint],
  ['play, fair hint at draw 1', 'deal=2&draw=1&view=play&fair=true', eachHint],
  ['play, fair hint at draw 3', 'deal=2&draw=3&view=play&fair=true', eachHint],
  ['coach, first advice', coached(3), untilShown('.steps li'), RUNS],
  ['coach, advice at draw 1', coached(1), eachAdvice],
  ['coach, advice at draw 3', coached(3), eachAdvice],
  ['review, 10 moves', played(10), afterClick('Review', '.graph'), RUNS],
  [`review, ${moves.length} moves`, played(moves.length), afterClick('Review', '.graph'), RUNS],
  ['players, plain and careful', 'deal=7&draw=1&view=players', untilShown('.parting'), RUNS],
  [
    'players, expert and solver',
    'deal=2&draw=3&view=players&pair=expert,solver',
    untilShown('.parting'),
    RUNS,
  ],
  ['compare, 10 deals', 'view=compare&draw=3&deals=10', COMPARISON, RUNS],
  ['compare, 1,000 deals', 'view=compare&draw=3&deals=1000', COMPARISON],
];

/** Each run has a new profile, so nothing is cached or compiled. */
async function onNewPage(address: string, timing: Timing): Promise<number[]> {
  const page = await browser.newPage();
  await page.waitForTimeout(NEW_WINDOW_MS);
  await page.goto(`${server.url}?${address}`, { waitUntil: 'commit' });
  return timing(page).finally(() => page.close());
}

try {
  const chosen = MEASURES.filter(([name]) => name.startsWith(only));
  if (chosen.length === 0) throw new Error(`no measure's name starts with ${only}`);
  for (const [name, address, timing, runs = 1] of chosen) {
    const times: number[] = [];
    for (let run = 0; run < runs; run++) times.push(...(await onNewPage(address, timing)));
    times.sort((a, b) => a - b);
    const median = times[times.length >> 1];
    const range = `from ${formatDuration(times[0])} to ${formatDuration(times[times.length - 1])}`;
    const isLate = name.includes('fair hint') && median >= FAIR_HINT_LIMIT_MS;
    console.log(
      `${name}: median ${formatDuration(median)} of ${times.length}, ${range}${isLate ? ': too slow' : ''}`,
    );
    if (isLate) process.exitCode = 1;
  }
} finally {
  server.stop();
  await browser.close();
}
