import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { UNSEEN } from '../../src/game/cards.js';
import { chooseGoal } from '../../src/game/goal.js';
import { applyMove, legalMoves } from '../../src/game/moves.js';
import { clonePosition, countUp } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { applySeenMove, cardsTurnedUp, hideUnseen, missingCards, seenAfter } from '../../src/game/unseen.js';
import { Expert } from '../../src/players/expert/expert.js';
import { parsePlayer } from '../../src/players/player.js';
import { positionKey } from '../../src/players/referee.js';
import { loadWeights } from '../../src/runs/tasks.js';
import { Budget, OutOfBudget } from '../../src/solver/budget.js';
import { decide } from '../../src/solver/solver.js';
import { seededRandom, smallPosition } from '../support/small-positions.js';
import { DRAW_1, DRAW_3, shuffleUnseen } from './table.js';

const VEGAS_1 = { ...DRAW_1, passes: 1 };
const VEGAS_3 = { ...DRAW_3, passes: 3 };
const deal = (number) => numberedDeal(number, 'klondike');
const deals = (count) => Array.from({ length: count }, (_, index) => deal(index + 1));

const anyGame = fc.record({
  start: fc.integer({ min: 1, max: 1e6 }).map(deal),
  rules: fc.record({
    game: fc.constant('klondike'),
    draw: fc.constantFrom(1, 1, 2, 3, 3, 3, 5, 7),
    passes: fc.constantFrom(null, null, null, 1, 2, 3, 25),
    worryBack: fc.boolean(),
  }),
  scoring: fc.constantFrom('standard', 'vegas'),
  seed: fc.nat(),
});
const forAnyGame = (numRuns, check) => fc.assert(fc.property(anyGame, check), { seed: 1, numRuns });

beforeAll(() =>
  loadWeights([DRAW_1, DRAW_3].flatMap((rules) => [null, 1, 3, 10].map((passes) => ({ ...rules, passes })))),
);

test.each([
  ['expert:0', 40],
  ['expert', 4],
  ['expert:2', 1],
])('%s plays the same up to any move, however the cards unseen until then lie', (name, numRuns) => {
  const player = parsePlayer(name);
  forAnyGame(numRuns, ({ start, rules, scoring, seed }) => {
    const pick = seededRandom(seed);
    const { won, moves, position } = player.play(start, rules, { scoring });
    expect(replay(start, moves, rules)).toEqual({ won, position });
    const made = pick(moves.length);
    const shown = new Set();
    replay(start, moves.slice(0, made), rules, (before, move) => {
      for (const card of cardsTurnedUp(before, move, rules)) shown.add(card);
    });
    const other = player.play(shuffleUnseen(start, pick, shown), rules, { scoring });
    expect(other.moves.slice(0, made + 1)).toEqual(moves.slice(0, made + 1));
  });
});

describe('advice', () => {
  /** Part of the expert's game, some random moves, and now and then a player who has forgotten the waste. */
  function midGame({ start, rules, scoring, seed }) {
    const pick = seededRandom(seed);
    const { moves } = parsePlayer('expert:0').play(start, rules, { scoring });
    const opening = moves.slice(0, pick(moves.length));
    const { position } = replay(start, opening, rules);
    const seen = seenAfter(start, opening, rules);
    for (let left = pick(8); left > 0; left--) {
      const choices = legalMoves(position, rules);
      if (choices.length > 0) applySeenMove(position, seen, choices[pick(choices.length)], rules);
    }
    if (pick(4) === 0) seen.waste.fill(UNSEEN, 0, -1);
    return { position, seen };
  }

  test('taken one move at a time, from any position, it is legal and never circles', () => {
    forAnyGame(40, (game) => {
      const { rules, scoring } = game;
      const { position, seen } = midGame(game);
      const expert = new Expert(rules, chooseGoal({ scoring }), undefined, 0);
      const visited = new Set();
      // Once the cards are known a plan is the solver's whole line, which hints do not use.
      for (
        let [move] = expert.plan(seen);
        move && missingCards(seen, rules).length > 1;
        [move] = expert.plan(seen)
      ) {
        expect(legalMoves(position, rules)).toContainEqual(move);
        expect(visited.has(positionKey(seen, rules))).toBe(false);
        visited.add(positionKey(seen, rules));
        applySeenMove(position, seen, move, rules);
      }
    });
  });

  test('it depends on the position alone, and a plan stops at the first card that it shows', () => {
    forAnyGame(20, (game) => {
      const { rules, scoring, start } = game;
      const { seen } = midGame(game);
      const answers = (expert) => [expert.plan(seen), expert.rate(seen)];
      const used = new Expert(rules, chooseGoal({ scoring }));
      const first = answers(used);
      used.rate(hideUnseen(start));
      expect(answers(used)).toEqual(first);
      const position = clonePosition(seen);
      for (const move of first[0].slice(0, -1)) {
        expect(cardsTurnedUp(position, move, rules)).not.toContain(UNSEEN);
        applyMove(position, move, rules);
      }
    });
  });

  test('every legal move has an estimate, and the advised one is seldom far from the best', () => {
    let far = 0;
    forAnyGame(20, (game) => {
      const { rules, scoring } = game;
      const { seen } = midGame(game);
      const expert = new Expert(rules, chooseGoal({ scoring }));
      const share = (move) => {
        const estimate = expert.rateAfter(seen, move).value;
        return scoring === 'vegas' ? (estimate + 52) / 260 : estimate;
      };
      const shares = legalMoves(seen, rules).map(share);
      expect(shares.every((value) => value >= 0 && value <= 1)).toBe(true);
      const [advised] = expert.plan(seen);
      if (advised && share(advised) < Math.max(...shares) - 0.05) far++;
    });
    expect(far).toBeLessThan(3);
  });

  test('with every card seen, it wins just when the solver does', () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 100; seed++) {
      const rules = seed % 2 ? VEGAS_3 : { ...DRAW_3, passes: 1 };
      const position = smallPosition(seededRandom(seed), rules, { ranks: 4, moves: 0 });
      const { verdict } = decide(position, rules);
      const expert = new Expert(rules);
      verdicts.add(verdict);
      expect(expert.rate(position)).toEqual({ value: Number(verdict === 'winnable'), exact: true });
      expect(replay(position, expert.plan(position), rules).won).toBe(verdict === 'winnable');
    }
    expect(verdicts).toEqual(new Set(['winnable', 'unwinnable']));
  });
});

test.each([
  [1, null, 0.65],
  [3, null, 0.38],
  [1, 2, 0.3],
  [1, 10, 0.62],
])('at draw %i with %s passes, even its quickest level wins more than %d', (draw, passes, least) => {
  const rules = { ...DRAW_1, draw, passes };
  const wins = (name) => deals(80).filter((start) => parsePlayer(name).play(start, rules).won).length;
  expect(wins('expert:0')).toBeGreaterThan(Math.max(least * 80, wins('careful')));
});

test.each([VEGAS_1, VEGAS_3])('under Vegas scoring it is paid more than careful (%#)', (rules) => {
  const cardsUp = (name) =>
    deals(120).reduce(
      (sum, start) => sum + countUp(parsePlayer(name).play(start, rules, { scoring: 'vegas' }).position),
      0,
    );
  expect(cardsUp('expert:0')).toBeGreaterThan(cardsUp('careful') + 120);
});

test('each level has one name, and other games are refused', () => {
  expect(['Expert', 'expert:1', 'expert:0'].map((name) => parsePlayer(name).name)).toEqual([
    'expert',
    'expert',
    'expert:0',
  ]);
  expect(() => parsePlayer('expert:9')).toThrow(/expert:0 to expert:/);
  const rules = { ...VEGAS_1, game: 'westcliff' };
  expect(() => parsePlayer('expert').play(numberedDeal(1, 'westcliff'), rules)).toThrow(
    /cannot play Westcliff/,
  );
});

test('it stops when its budget is spent', () => {
  const budget = new Budget({ poll: () => true });
  expect(() => parsePlayer('expert:2').play(deal(1), DRAW_3, { budget })).toThrow(OutOfBudget);
});
