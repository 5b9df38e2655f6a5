import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { solvePosition } from '../../src/analysis/solve.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { WIN } from '../../src/game/goal.js';
import { lineLength } from '../../src/game/moves.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules, GAME_NAMES, GAMES } from '../../src/game/rules.js';
import { scoreLine } from '../../src/game/scoring.js';
import { shortenLine } from '../../src/solver/shorten/shorten.js';
import { decide } from '../../src/solver/solver.js';
import { klondike } from './support.js';

const KNOWN = JSON.parse(readFileSync(new URL('../fixtures/shortest-lengths.json', import.meta.url))).deals;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function excessOverKnown(deals, options) {
  const ratios = deals.flatMap(({ deal, draw, passes, shortest }) => {
    const { moves, provedShortest } = solvePosition(numberedDeal(deal), klondike(draw, { passes }), options);
    if (!moves) return [];
    expect(lineLength(moves), `deal ${deal}`).toBeGreaterThanOrEqual(shortest);
    if (provedShortest) expect(lineLength(moves), `deal ${deal}`).toBe(shortest);
    return lineLength(moves) / shortest;
  });
  expect(ratios.length).toBeGreaterThan(deals.length / 2);
  return mean(ratios) - 1;
}

describe('the default line', () => {
  test('is on average within 10% of the shortest', () => {
    expect(
      excessOverKnown(
        KNOWN.filter((_, i) => i % 2 === 0),
        { maxNodes: 5000 },
      ),
    ).toBeLessThan(0.1);
  });

  test.each(GAME_NAMES)('wins at %s, and is no longer than the line that the search found', (game) => {
    let won = 0;
    for (let deal = 1; deal <= 6; deal++) {
      const rules = chooseRules({
        game,
        draw: GAMES[game].fixedStock ? undefined : 1 + (deal % 4),
        worryBack: deal > 8,
      });
      const start = numberedDeal(deal, game);
      const found = decide(start, rules, { maxNodes: 10_000 });
      if (found.verdict !== 'winnable') continue;
      const moves = shortenLine(start, found.moves, rules, WIN);
      expect(replay(start, moves, rules).won).toBe(true);
      expect(lineLength(moves)).toBeLessThanOrEqual(lineLength(found.moves));
      won++;
    }
    expect(won).toBeGreaterThan(1);
  });

  test('is trimmed and scored even when the search used the whole budget', () => {
    const [start, rules] = [numberedDeal(2), klondike(1)];
    const { moves, score, nodes, provedShortest } = solvePosition(start, rules);
    expect(solvePosition(start, rules, { maxNodes: nodes }).moves).toEqual(moves);
    expect(score).toBe(scoreLine(start, moves, rules));
    expect(provedShortest).toBeUndefined();
  });

  test('pays the best Vegas payout, and ends with a card going up', () => {
    const [rules, options] = [klondike(1, { passes: 1 }), { scoring: 'vegas', maxNodes: 20_000 }];
    for (let deal = 1; deal <= 10; deal++) {
      const start = numberedDeal(deal);
      const best = decide(start, rules, { ...options, scoring: 'vegas' });
      const { moves, score, optimal } = solvePosition(start, rules, options);
      expect({ score, optimal }).toEqual({ score: best.score, optimal: best.optimal });
      if (moves.length > 0) expect(scoreLine(start, moves.slice(0, -1), rules, 'vegas')).toBe(score - 5);
    }
  });
});

describe('shortest', () => {
  test.each([2, 34])('proves the length that KSolve proved for deal %i', (number) => {
    const { deal, draw, passes, shortest } = KNOWN.find(({ deal, draw }) => deal === number && draw === 3);
    const rules = klondike(draw, { passes, worryBack: true });
    expect(solvePosition(numberedDeal(deal), rules, { shortest: true })).toMatchObject({
      provedShortest: true,
      atLeast: shortest,
    });
  });

  test('finds a win in one pass where more are allowed', () => {
    const deal = KNOWN.find(({ draw, passes }) => draw === 1 && passes === 1);
    expect(excessOverKnown([{ ...deal, passes: 3 }], { shortest: true, maxNodes: 500_000 })).toBeLessThan(
      0.05,
    );
  });

  test('keeps its line, and claims no proof, when the nodes, the memory or the patience run out', () => {
    const [start, rules] = [numberedDeal(2), klondike(1)];
    const usual = solvePosition(start, rules);
    const limits = [{ maxNodes: usual.nodes + 5000 }, { memoryMb: 0.3 }, { poll: (nodes) => nodes > 50_000 }];
    for (const limit of limits) {
      const { moves, provedShortest, nodes } = solvePosition(start, rules, { shortest: true, ...limit });
      expect(replay(start, moves, rules).won).toBe(true);
      expect(lineLength(moves)).toBeLessThanOrEqual(lineLength(usual.moves));
      expect(provedShortest).toBe(false);
      expect(nodes).toBeLessThanOrEqual(limit.maxNodes ?? Infinity);
    }
  });
});
