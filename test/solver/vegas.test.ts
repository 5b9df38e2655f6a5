import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { countUp } from '../../src/game/position.js';
import { chooseRules } from '../../src/game/rules.js';
import { decide } from '../../src/solver/solver.js';
import { seededRandom } from '../support/small-positions.js';
import { THOROUGHNESS } from '../support/thoroughness.js';
import { reachable } from '../support/unpruned.js';
import { hastily, randomSwitches } from './klondike/random-cases.js';
import { forNarrowPositions } from './variants/narrow-games.js';

const SEEDS = [1, 1000 * THOROUGHNESS];
const MOST_POSITIONS = 3000;

const pay = (deal, choices, options = {}) =>
  decide(numberedDeal(deal), chooseRules({ ...choices, scoring: 'vegas' }), { scoring: 'vegas', ...options });

/** Undefined if there are too many positions. */
function mostCardsUp(start, rules) {
  let most = 0;
  let count = 0;
  for (const position of reachable(start, rules)) {
    most = Math.max(most, countUp(position));
    if (++count > MOST_POSITIONS) return undefined;
  }
  return most;
}

// The solver replays each line itself, so what is left to check is that none pays more.
describe('the best Vegas payout', () => {
  it('is that of a search with no pruning, under any rules and switches', () => {
    let confirmed = 0;
    forNarrowPositions('klondike', SEEDS, ({ seed, position, rules }) => {
      const random = seededRandom(seed);
      const { verdict, score, optimal } = hastily(rules, random, () =>
        decide(position, rules, { scoring: 'vegas', without: randomSwitches(random), maxNodes: 50_000 }),
      );
      const most = optimal && verdict !== 'winnable' ? mostCardsUp(position, rules) : undefined;
      if (most === undefined) return;
      expect(score, `seed ${seed}`).toBe(5 * most - 52);
      confirmed++;
    });
    expect(confirmed).toBeGreaterThan(100);
  });

  // Release 0.1.0 proved these with a search that learnt nothing.
  it.each([
    [{ draw: 1 }, { 1: -17, 3: 8, 4: -22, 6: 43, 7: 23, 11: -17, 12: 53, 13: -7 }],
    [
      { draw: 1, worryBack: true },
      { 1: -17, 3: 8, 4: -22, 6: 43, 9: 8, 11: -17, 13: -7, 14: -27 },
    ],
    [{ draw: 3 }, { 1: -17, 3: 8, 4: -12, 11: -7, 13: 18, 19: -32, 21: -37, 29: -47 }],
    [
      { draw: 3, passes: 2, worryBack: true },
      { 1: -27, 2: -47, 3: -12, 4: -47, 6: -22, 8: 23, 10: 18 },
    ],
    [
      { draw: 1, passes: null },
      { 1: -7, 101: 3, 116: -17, 143: -32, 145: -22, 153: -42, 239: 18 },
    ],
  ])('of whole deals is as known, with memory or without: %o', (choices, scores) => {
    for (const [deal, score] of Object.entries(scores)) {
      for (const memoryMb of [undefined, 0.01])
        expect(pay(Number(deal), choices, { memoryMb }), deal).toMatchObject({ score, optimal: true });
    }
  });
});

describe('when the budget is short, Vegas', () => {
  it('wins a deal that standard scoring wins', () => {
    const payout = pay(5_000_130, { draw: 3, worryBack: true }, { maxNodes: 50_000 });
    expect(payout).toMatchObject({ verdict: 'winnable', score: 208, optimal: true });
  });

  it('knows a loss before it has proved the payout', () => {
    const { nodes } = decide(numberedDeal(22), chooseRules({ draw: 1, passes: 1 }));
    const payout = pay(22, { draw: 1 }, { maxNodes: nodes + 100 });
    expect(payout).toMatchObject({ verdict: 'unwinnable', optimal: false });
  });

  it('gives its best line so far, even with no verdict', () => {
    const hurried = pay(8, { draw: 1 }, { maxNodes: 100 });
    expect(hurried).toMatchObject({ verdict: 'unknown', optimal: false });
    expect(hurried.score).toBeGreaterThan(-52);
    expect(hurried.score).toBeLessThan(pay(8, { draw: 1 }).score);
  });
});
