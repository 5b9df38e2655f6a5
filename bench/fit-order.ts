// Fits one column of the weights in src/solver/klondike/tuning.ts, starting from where they stand, and prints it.
// Each deal is searched with all the weights nudged one way and then the other, and they follow the cheaper search.
//
//   npx tsx bench/fit-order.ts FIRST_DEAL DEALS '{"draw":3,"passes":3}' ['{"draw":3,"passes":2}' …]
import { numberedDeal } from '../src/deals/numbered-deal.js';
import { chooseRules } from '../src/game/rules.js';
import { nextSeed } from '../src/solver/bits.js';
import { Budget, withinBudget } from '../src/solver/budget.js';
import { searchKlondike } from '../src/solver/klondike/search.js';
import { tuningFor, type Weights } from '../src/solver/klondike/tuning.js';

const NUDGE = 24;
const FIRST_STEP = 1;
const DEALS_PER_STEP = 200;
/** A few hard deals would drown the rest, so a search is cut short, and costs the root of its nodes. */
const MOST_NODES = 4000;

const [first, deals] = process.argv.slice(2, 4).map(Number);
const ruleSets = process.argv.slice(4).map((choices) => chooseRules(JSON.parse(choices)));
const { schedule, weights: start } = tuningFor(ruleSets[0]);
const names = Object.keys(start) as (keyof Weights)[];
const fitted = Object.values(start);
/** A weight that is multiplied by a count moves less, and least where the count runs to twenty. */
const scales = names.map((name) =>
  /^per(StockPlace|Step)/.test(name) ? 1 / 16 : /^per/.test(name) ? 1 / 4 : 1,
);

const weights = { ...start };
function costOf(deal: number, nudges: number[], sign: number): number {
  for (const [at, name] of names.entries())
    weights[name] = Math.round(fitted[at] + sign * nudges[at] * scales[at]) | 0;
  const budget = new Budget({ maxNodes: MOST_NODES });
  const rules = ruleSets[deal % ruleSets.length];
  withinBudget(() => searchKlondike(numberedDeal(deal), rules, budget, { tuning: { schedule, weights } }));
  return Math.sqrt(budget.nodes);
}

let seed = first;
function randomNudge(): number {
  seed = nextSeed(seed);
  return seed >> 29 ? NUDGE : -NUDGE;
}

let noise = 0;
for (let done = 0; done < deals; done += DEALS_PER_STEP) {
  const slopes = names.map(() => 0);
  for (let deal = first + done; deal < first + done + DEALS_PER_STEP; deal++) {
    const nudges = names.map(randomNudge);
    const rise = costOf(deal, nudges, 1) - costOf(deal, nudges, -1);
    for (const at of names.keys()) slopes[at] += rise * nudges[at];
  }
  const spread = Math.hypot(...slopes) / Math.sqrt(names.length);
  noise = noise === 0 ? spread : 0.9 * noise + 0.1 * spread;
  for (const at of names.keys())
    fitted[at] -= (FIRST_STEP * (1 - done / deals) * slopes[at] * scales[at]) / noise;
}
console.log(JSON.stringify(Object.fromEntries(names.map((name, at) => [name, Math.round(fitted[at])]))));
