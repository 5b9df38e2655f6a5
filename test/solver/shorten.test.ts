import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { cardOf, KING, pairOf } from '../../src/game/cards.js';
import { assertReaches, cardsNeeded, isReached, WIN } from '../../src/game/goal.js';
import { applyMove, legalMoves, lineLength } from '../../src/game/moves.js';
import { clonePosition, countUp } from '../../src/game/position.js';
import { chooseRules, GAME_NAMES, GAMES } from '../../src/game/rules.js';
import { pointsOf } from '../../src/game/scoring.js';
import { countBits } from '../../src/solver/bits.js';
import { Budget, withinBudget } from '../../src/solver/budget.js';
import { Layout } from '../../src/solver/shorten/layout.js';
import { spellPlan } from '../../src/solver/shorten/plan.js';
import { decideLength } from '../../src/solver/shorten/shorten.js';
import { Tree } from '../../src/solver/shorten/tree.js';
import { Solver } from '../../src/solver/solver.js';
import { LENGTH_TECHNIQUES } from '../../src/solver/techniques.js';
import { seededRandom, smallPosition } from '../support/small-positions.js';
import { THOROUGHNESS } from '../support/thoroughness.js';

const MOST_POSITIONS = 1000;

/**
 * The fewest moves to the goal by the plain rules, breadth first. It leaves out only what cannot put up enough
 * cards within `most` moves. Infinity if there is no such line, and undefined if there are too many positions.
 */
function fewestMoves(start, rules, goal, most) {
  const seen = new Set();
  let level = [[start, 0]];
  for (let length = 0; level.length > 0; length++) {
    const next = [];
    // A redeal is free, so it joins the level that is being read.
    for (const [position, score] of level) {
      if (length + Math.max(cardsNeeded(goal, rules) - countUp(position), 0) > most) continue;
      if (isReached(goal, position, score)) return length;
      const { columns, stock, waste, foundations, pass } = position;
      const key = `${columns.map(({ cards, covered }) => `${covered}:${cards}`).join('|')}/${stock}/${waste}/${foundations}/${rules.passes && pass}/${score}`;
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_POSITIONS) return undefined;
      for (const move of legalMoves(position, rules)) {
        const after = clonePosition(position);
        applyMove(after, move, rules);
        const points = goal.kind === 'score' ? pointsOf(position, move, rules) : 0;
        (move.kind === 'redeal' ? level : next).push([after, score + points]);
      }
    }
    level = next;
  }
  return Infinity;
}

function randomGoal(random, position, rules) {
  const kind = random(GAMES[rules.game].stockDealsTo === 'columns' ? 5 : 6);
  if (kind < 3) return WIN;
  if (kind === 3)
    return { kind: 'cards', cards: [random(4), random(4)].map((suit) => cardOf(KING - random(2), suit)) };
  if (kind === 4)
    return { kind: 'count', count: Math.min(countUp(position) + 2 + random(6), cardsNeeded(WIN, rules)) };
  return { kind: 'score', score: 20 + 5 * random(12) };
}

function* smallCases(count) {
  for (let seed = 1; seed <= count; seed++) {
    const random = seededRandom(seed);
    const game = random(2) ? 'klondike' : GAME_NAMES[random(GAME_NAMES.length)];
    const rules = chooseRules({
      game,
      ...(GAMES[game].fixedStock ?? { draw: 1 + random(4), passes: [null, null, 1, 2][random(4)] }),
      worryBack: random(2) === 0,
      ...(game === 'klondike' && random(4) === 0 && { emptyColumn: 'any' }),
    });
    const position = smallPosition(random, rules, {
      ranks: Math.ceil((3 + random(3)) / GAMES[game].decks),
      moves: 10,
    });
    const without = LENGTH_TECHNIQUES.map(({ name }) => name).filter(() => random(8) === 0);
    yield { seed, rules, position, goal: randomGoal(random, position, rules), without };
  }
}

/** The proof alone. In `decideLength` a beam that finds the shortest line could hide a proof that would miss it. */
function provedLength(position, rules, goal, budget) {
  const tree = new Tree(new Layout(position, rules, goal, budget), budget);
  const bounds = [...tree.proveBounds()];
  expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
  const plan = tree.takePlan();
  if (plan) {
    const moves = spellPlan(position, plan, rules);
    assertReaches(position, moves, rules, goal);
    expect(lineLength(moves)).toBe(bounds.at(-1));
  }
  return bounds.at(-1);
}

const NAMES = LENGTH_TECHNIQUES.map(({ name }) => name);

describe('a proof of length', () => {
  it('agrees with a breadth-first search of the plain rules, for every game, rule and goal', () => {
    let checked = 0;
    for (const { seed, rules, position, goal, without } of smallCases(80 * THOROUGHNESS)) {
      const solver = () => new Solver({ without, memoryMb: 4, maxNodes: 10_000 }).aimingAt(goal);
      const { moves, atLeast } = decideLength(position, rules, solver(), { shortest: true });
      if (!moves?.length || atLeast < lineLength(moves)) continue;
      assertReaches(position, moves, rules, goal);
      expect(provedLength(position, rules, goal, new Budget({ without, memoryMb: 4 })), `seed ${seed}`).toBe(
        atLeast,
      );
      const within = (maxMoves) => decideLength(position, rules, solver(), { maxMoves }).verdict;
      expect([within(atLeast - 1), within(atLeast)], `seed ${seed}`).toEqual(['unwinnable', 'winnable']);
      const shorter = fewestMoves(position, rules, goal, atLeast - 1);
      if (shorter === undefined) continue;
      expect(shorter, `seed ${seed}`).toBe(Infinity);
      checked++;
    }
    expect(checked).toBeGreaterThan(25 * THOROUGHNESS);
  });

  it('is the same with every technique off, late in real games', () => {
    let checked = 0;
    for (let deal = 1; deal <= 40 * THOROUGHNESS; deal++) {
      const random = seededRandom(deal);
      const game = random(3) ? 'klondike' : GAME_NAMES[random(GAME_NAMES.length)];
      const rules = chooseRules({
        game,
        ...(GAMES[game].fixedStock ?? { draw: 1 + random(3), passes: [null, null, 3][random(3)] }),
        worryBack: random(2) === 0,
        ...(game === 'klondike' && random(4) === 0 && { emptyColumn: 'any' }),
      });
      const position = numberedDeal(deal, game);
      const { moves = [] } = new Solver({ maxNodes: 3000 }).attempt(position, rules);
      const runsLeft = () =>
        position.stock.length +
        position.waste.length +
        position.columns.reduce((sum, { covered }) => sum + covered, 0);
      for (const move of moves)
        if (runsLeft() > 12 || (game === 'open' && countUp(position) < 16)) applyMove(position, move, rules);
      if (moves.length === 0) continue;
      const lengthWithout = (without) =>
        withinBudget(() => provedLength(position, rules, WIN, new Budget({ without, maxNodes: 50_000 })));
      const plain = lengthWithout(NAMES);
      if (plain === undefined) continue;
      expect(lengthWithout([]), `deal ${deal}`).toBe(plain);
      checked++;
    }
    expect(checked).toBeGreaterThan(6 * THOROUGHNESS);
  });
});

describe('a card that is put on either twin', () => {
  it('changes no length, where runs are long and twins often bare', () => {
    let checked = 0;
    for (let seed = 1; seed <= 60 * THOROUGHNESS; seed++) {
      const random = seededRandom(seed);
      const rules = chooseRules({
        draw: 1 + random(3),
        worryBack: random(2) === 0,
        ...(random(4) === 0 && { emptyColumn: 'any' }),
      });
      const position = smallPosition(random, rules, { ranks: 7, moves: 4 });
      const goal = random(4) ? WIN : { kind: 'cards', cards: [cardOf(KING - random(3), random(4))] };
      const lengthWithout = (without) =>
        withinBudget(() => provedLength(position, rules, goal, new Budget({ without, maxNodes: 60_000 })));
      const plain = lengthWithout(['either-twin']);
      if (plain === undefined) continue;
      expect(lengthWithout([]), `seed ${seed}`).toBe(plain);
      checked++;
    }
    expect(checked).toBeGreaterThan(30 * THOROUGHNESS);
  });

  // A layout that is wrongly dropped seldom changes a length, as most are on no shortest line.
  it('is dropped only for a layout that has a move in hand for each pair that lies otherwise', () => {
    const isAsGood = (one, other) => {
      const moved = [...one.parents.keys()].filter(
        (card) => one.parents.get(card) !== other.parents.get(card),
      );
      const differing = moved.reduce((pairs, card) => pairs | (1 << pairOf(card)), other.undecided);
      return one.length + countBits(differing & ~one.undecided) <= other.length;
    };
    let dropped = 0;
    for (let seed = 1; seed <= 20 * THOROUGHNESS; seed++) {
      const [budget, rules] = [new Budget({ maxNodes: 8000 }), chooseRules({ draw: 1 })];
      const position = smallPosition(seededRandom(seed), rules, { ranks: 8, moves: 4 });
      const tree = new Tree(new Layout(position, rules, WIN, budget), budget);
      const { nodes, layout } = tree;
      const kept = new Map();
      const add = nodes.add.bind(nodes);
      nodes.add = (...child) => {
        const { columns } = layout.toPosition();
        const heads = columns.map(({ cards, covered }) => cards[covered]).sort();
        const key = `${heads}/${layout.inRow}/${layout.foundations}`;
        const runs = columns.map(({ cards, covered }) => cards.slice(covered));
        const parents = new Map(runs.flatMap((run) => run.slice(1).map((card, at) => [card, run[at]])));
        const seen = { parents, length: layout.length, undecided: layout.undecided };
        const rivals = kept.get(key) ?? [];
        const node = add(...child);
        if (node >= 0) kept.set(key, [...rivals, seen]);
        else if (rivals.some((rival) => isAsGood(rival, seen))) dropped++;
        else expect.fail(`seed ${seed}: nothing is as good as node ${nodes.size}`);
        return node;
      };
      withinBudget(() => [...tree.proveBounds()]);
    }
    expect(dropped).toBeGreaterThan(10_000);
  });
});

describe('a search for the shortest line', () => {
  it.each([0.01, 1])('ends by itself, with a win, once %f MB are too few', (memoryMb) => {
    const [start, rules] = [numberedDeal(2, 'double'), chooseRules({ game: 'double', draw: 1 })];
    const solver = new Solver({ memoryMb, maxNodes: 3_000_000 });
    const { moves, atLeast } = decideLength(start, rules, solver, { shortest: true });
    expect(solver.budget.isSpent).toBe(false);
    expect(atLeast).toBeLessThan(lineLength(moves));
    assertReaches(start, moves, rules, WIN);
  });

  it('tells of bounds that only ever close in, down to those that it returns', () => {
    const [start, rules] = [numberedDeal(2), chooseRules({ draw: 3 })];
    const heard = [];
    const last = decideLength(start, rules, new Solver({ maxNodes: 100_000 }), { shortest: true }, (bounds) =>
      heard.push(bounds),
    );
    expect(heard.length).toBeGreaterThan(2);
    for (const [index, { moves, atLeast }] of heard.slice(1).entries()) {
      expect(atLeast).toBeGreaterThanOrEqual(heard[index].atLeast);
      expect(lineLength(moves)).toBeLessThanOrEqual(lineLength(heard[index].moves));
    }
    expect(heard.at(-1)).toEqual(last);
  });
});
