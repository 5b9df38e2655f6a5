import { describe, expect, it } from 'vitest';
import { parseDealName } from '../../src/deals/deal-name.js';
import { dealAt } from '../../src/deals/deal-source.js';
import { cardOf, formatCard, KING, SUIT_COUNT } from '../../src/game/cards.js';
import { chooseGoal, isReached } from '../../src/game/goal.js';
import { applyMove, legalMoves } from '../../src/game/moves.js';
import { clonePosition, countUp } from '../../src/game/position.js';
import { chooseRules } from '../../src/game/rules.js';
import { pointsOf, scoreLine } from '../../src/game/scoring.js';
import { decide } from '../../src/solver/solver.js';
import { RELAXING } from '../../src/solver/variants/priorities.js';
import { seededRandom } from '../support/small-positions.js';
import { THOROUGHNESS } from '../support/thoroughness.js';
import { keyOf, reachable } from '../support/unpruned.js';
import { hastily, randomSwitches } from './klondike/random-cases.js';
import { forNarrowPositions } from './variants/narrow-games.js';

// Small positions are over long before a looser game would be tried.
RELAXING.afterNodes = 0;
const MOST_POSITIONS = 600;
const maxNodes = 100_000;
/** To refute a score takes a search for each number of redeals. */
const NODES_FOR_A_SCORE = 2_000_000;

/** Undefined if there are too many. */
function allPositions(start, rules) {
  const all = [];
  for (const position of reachable(start, rules)) if (all.push(position) > MOST_POSITIONS) return undefined;
  return all;
}

/** The best standard score of any line. No circle of moves gains points, so this comes to an end. */
function bestScore(start, rules) {
  const scores = new Map([[keyOf(start, rules), 0]]);
  const waiting = [[start, 0]];
  for (const [position, score] of waiting) {
    for (const move of legalMoves(position, rules)) {
      const next = clonePosition(position);
      applyMove(next, move, rules);
      const [key, points] = [keyOf(next, rules), score + pointsOf(position, move, rules)];
      if (scores.get(key) >= points) continue;
      scores.set(key, points);
      if (waiting.push([next, points]) > MOST_POSITIONS) return undefined;
    }
  }
  return Math.max(...scores.values());
}

function randomCard({ foundations }, random) {
  const suit = random(SUIT_COUNT);
  return formatCard(cardOf(Math.min(foundations[suit] + 1 + random(4), KING), suit));
}

const GAMES = [['klondike'], ['open'], ['klondike', 'any'], ['westcliff'], ['double']];

describe('against a search with no pruning', () => {
  it.each([...GAMES, ['easthaven']])('cards and counts are decided rightly in %s %s', (game, emptyColumn) => {
    const seen = { winnable: 0, unwinnable: 0 };
    forNarrowPositions(game, [1, 60 * THOROUGHNESS], ({ seed, position, rules: usual, without }) => {
      const rules = { ...usual, emptyColumn };
      const all = allPositions(position, rules);
      if (!all) return;
      const random = seededRandom(seed);
      const most = Math.max(...all.map(countUp));
      const [card, other] = [randomCard(position, random), randomCard(position, random)];
      for (const goal of [card, other, `${card},${other}`, `cards=${most}`, `cards=${most + 1}`]) {
        if (goal === `cards=${KING * position.foundations.length + 1}`) continue;
        const options = { goal, maxNodes, without: [...without, ...randomSwitches(random)] };
        const { verdict } = hastily(rules, random, () => decide(position, rules, options));
        const reached = all.some((each) => isReached(chooseGoal({ goal }), each));
        expect(verdict, `seed ${seed}, ${goal}`).toBe(reached ? 'winnable' : 'unwinnable');
        seen[verdict]++;
      }
    });
    expect(Math.min(seen.winnable, seen.unwinnable)).toBeGreaterThan(0);
  });

  it.each(GAMES)('the best score is reached, and no more, in %s %s', (game, emptyColumn) => {
    let confirmed = 0;
    forNarrowPositions(game, [1, 60 * THOROUGHNESS], ({ seed, position, rules: usual }) => {
      const rules = { ...usual, emptyColumn, redealPoints: [undefined, 0, -5, -20][seed % 4] };
      const best = bestScore(position, rules);
      if (best === undefined) return;
      const verdictAt = (score) =>
        decide(position, rules, { goal: `score=${score}`, maxNodes: NODES_FOR_A_SCORE }).verdict;
      expect([verdictAt(best), verdictAt(best + 1)], `seed ${seed}`).toEqual(['winnable', 'unwinnable']);
      confirmed++;
    });
    expect(confirmed).toBeGreaterThan(0);
  });
});

describe("an app's challenges", () => {
  const rules = chooseRules({ draw: 3 });
  const deal = (number) =>
    dealAt({ game: 'klondike', parts: [parseDealName(`microsoft:${number}`)] }, 0).position;

  it('puts a king up in a deal that is lost', () => {
    const position = deal('31214458616557069446744241405802317227555353195451645017082574391232');
    expect(decide(position, rules).verdict).toBe('unwinnable');
    expect(decide(position, rules, { goal: 'KC' }).moves.at(-1)).toMatchObject({ card: cardOf(KING, 0) });
  });

  it('reaches a score, and stops there', () => {
    const position = deal('52324122048797817942292364140092673102806575715462745190818159642839');
    const { moves } = decide(position, rules, { goal: 'score=450', maxNodes });
    expect(scoreLine(position, moves, rules)).toBeGreaterThanOrEqual(450);
    expect(scoreLine(position, moves.slice(0, -1), rules)).toBeLessThan(450);
    expect(decide(position, rules, { goal: 'score=450', maxNodes: 5 }).verdict).toBe('unknown');
  });
});
