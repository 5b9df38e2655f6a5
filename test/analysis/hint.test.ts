import { beforeAll, describe, expect, test } from 'vitest';
import { findHint } from '../../src/analysis/hint.js';
import { reviewGame } from '../../src/analysis/review.js';
import { parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { UNSEEN } from '../../src/game/cards.js';
import { applyMove, legalMoves } from '../../src/game/moves.js';
import { formatMove } from '../../src/game/notation.js';
import { clonePosition, countUp, isWon } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { GAME_NAMES } from '../../src/game/rules.js';
import { vegasReturn } from '../../src/game/scoring.js';
import { sampleUnseen } from '../../src/game/unseen.js';
import { findFault, hasUnseen } from '../../src/game/validate.js';
import { loadWeights } from '../../src/runs/tasks.js';
import { decide } from '../../src/solver/solver.js';
import { seededRandom, smallPosition } from '../support/small-positions.js';
import { reachable, unprunedVerdict } from '../support/unpruned.js';
import { klondike, smallGames } from './support.js';

/** Plays each hint until there is none, and fails if a position comes round again. */
function followHints(start, rules, options) {
  const position = clonePosition(start);
  const seen = new Set();
  for (;;) {
    const key = JSON.stringify({ ...position, pass: rules.passes && position.pass });
    if (seen.has(key)) throw new Error(`the hints circle at ${key}`);
    seen.add(key);
    const { move } = findHint(position, rules, options);
    if (!move) return position;
    if (replay(position, [move], rules).illegal) throw new Error(`an illegal hint at ${key}`);
    applyMove(position, move, rules);
  }
}

function hideCovered(position) {
  const hidden = clonePosition(position);
  for (const { cards, covered } of hidden.columns) cards.fill(UNSEEN, 0, covered);
  return hidden;
}

describe('following hints', () => {
  test('wins 1,000 late positions of every game, under random rules, and never circles', () => {
    let won = 0;
    for (const { seed, position, rules } of smallGames(2000)) {
      const winnable = decide(position, rules).verdict === 'winnable';
      expect(isWon(followHints(position, rules)), `seed ${seed}`).toBe(winnable);
      if (winnable && ++won === 1000) break;
    }
    expect(won).toBe(1000);
  });

  test.each([klondike(1), klondike(3), klondike(3, { worryBack: true }), klondike(3, { passes: 3 })])(
    'wins whole deals: %o',
    (rules) => {
      const deals = Array.from({ length: 60 }, (_, index) => numberedDeal(index + 1))
        .filter((deal) => decide(deal, rules, { maxNodes: 500 }).verdict === 'winnable')
        .slice(0, 3);
      expect(deals.map((deal) => isWon(followHints(deal, rules)))).toEqual([true, true, true]);
    },
  );

  test('is paid the most that an unpruned search finds, under Vegas scoring', () => {
    let lost = 0;
    for (const { seed, position, rules: drawn } of smallGames(150, { games: ['klondike'] })) {
      const rules = { ...drawn, passes: position.pass, worryBack: false };
      if (unprunedVerdict(position, rules, 500) !== 'unwinnable') continue;
      const most = Math.max(...Array.from(reachable(position, rules), countUp));
      const options = { scoring: 'vegas' };
      expect(findHint(position, rules, options)).toMatchObject({
        verdict: 'unwinnable',
        score: vegasReturn(most, rules),
      });
      expect(countUp(followHints(position, rules, options)), `seed ${seed}`).toBe(most);
      lost++;
    }
    expect(lost).toBeGreaterThan(10);
  });
});

describe('with worrying back and little memory', () => {
  const options = { memoryMb: 1 };

  test('an endgame that takes forty moves to turn a card is hinted at, followed and reviewed cheaply', () => {
    const position = parseText(
      '1: KD QS JD / 3: KS QD / 4: KC QH JC TD 9S 8D 7S 6D 5S 4D 3S / 5: <AS> <9H> TH / 6: 8S 7D 6S 5D 4S 3D 2S / 7: JH TS 9D / stock: / waste: KH JS QC / foundations: TC 2D 8H / pass: 3',
    );
    const rules = klondike(3, { passes: 3, worryBack: true });
    const { move, nodes } = findHint(position, rules, options);
    expect(nodes).toBeLessThan(2000);
    expect(reviewGame(position, [move], rules, options)).toMatchObject({ finding: 'still winnable' });
    expect(isWon(followHints(position, rules, options))).toBe(true);
  });

  test('random endgames are answered, and those that need worrying back are won by following hints', () => {
    let needed = 0;
    for (let seed = 1; seed <= 3000; seed++) {
      const random = seededRandom(seed);
      const rules = klondike(1 + random(3), { passes: [null, 1, 3][random(3)], worryBack: true });
      const position = smallPosition(random, rules, { ranks: 4 + random(6), moves: 60 });
      const { verdict, nodes } = decide(position, rules);
      const isNeeded = verdict === 'winnable' && !decide(position, { ...rules, worryBack: false }).moves;
      if (!isNeeded && seed > 200) continue;
      const hint = findHint(position, rules, options);
      expect(hint.verdict, `seed ${seed}`).toBe(verdict);
      expect(hint.nodes, `seed ${seed}`).toBeLessThan(10 * nodes + 2000);
      const played = legalMoves(position, rules).slice(0, 1);
      expect(reviewGame(position, played, rules, options).finding, `seed ${seed}`).not.toBe('unknown');
      if (!isNeeded) continue;
      expect(isWon(followHints(position, rules, options)), `seed ${seed}`).toBe(true);
      needed++;
    }
    expect(needed).toBeGreaterThan(10);
  });
});

test('every legal move is listed with the verdict of an unpruned search', () => {
  const verdicts = new Set();
  for (const { seed, position, rules: drawn } of smallGames(50, { games: ['klondike', 'open'] })) {
    const rules = { ...drawn, worryBack: false };
    const { choices } = findHint(position, rules, { all: true });
    expect(choices.map(({ move }) => move)).toEqual(legalMoves(position, rules));
    for (const { move, verdict } of choices) {
      const expected = unprunedVerdict(replay(position, [move], rules).position, rules, 200);
      if (expected !== 'unknown') expect(verdict, `seed ${seed}`).toBe(expected);
      verdicts.add(expected);
    }
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(['winnable', 'unwinnable']));
});

test('a budget that runs out gives no verdict, or a move that still keeps the win', () => {
  const [start, rules] = [numberedDeal(2), klondike(3)];
  expect(findHint(start, rules, { maxNodes: 1 })).toMatchObject({ verdict: 'unknown', move: null });
  const { verdict, way } = findHint(start, rules, { maxNodes: decide(start, rules).nodes + 2 });
  expect(verdict).toBe('winnable');
  expect(decide(replay(start, way, rules).position, rules).verdict).toBe('winnable');
});

describe('with unseen cards', () => {
  // The covered cards are the queen and king of spades. The jack can only go up.
  const position = parseText('2: <?> KH\n3: <?> JS\nfoundations: KC KD TS QH');
  const rules = klondike(3);
  beforeAll(() => loadWeights([klondike(1), rules]));

  test.each(GAME_NAMES)('each sample is a valid position of %s that keeps the seen cards', (game) => {
    const hidden = hideCovered(numberedDeal(5, game));
    hidden.stock.fill(UNSEEN, 10);
    const [first, second] = sampleUnseen(hidden, { ...rules, game }, 7);
    expect(findFault(first, game)).toBeUndefined();
    expect(hasUnseen(first)).toBe(false);
    expect(hideCovered(first).columns).toEqual(hidden.columns);
    expect(first.stock.slice(0, 10)).toEqual(hidden.stock.slice(0, 10));
    expect(second).not.toEqual(first);
  });

  test('samples prove nothing, even when all are won', () => {
    const { verdict, move, odds } = findHint(position, rules, { samples: 20 });
    expect(verdict).toBe('unknown');
    expect(formatMove(move)).toMatch(/-F$/);
    expect(odds).toMatchObject({ upperEstimate: true, samples: 20, winnable: 20, unknown: 0 });
    expect(findHint(position, rules, { samples: 20, scoring: 'vegas' }).odds.score).toBe(208);
  });

  test('the seed fixes the odds, and no move does better than the position', () => {
    const hidden = hideCovered(numberedDeal(2));
    const odds = (seed) => findHint(hidden, klondike(1), { samples: 6, seed }).odds;
    const { winnable, moves } = odds(3);
    expect(odds(3).moves).toEqual(moves);
    expect(moves).toHaveLength(legalMoves(hidden, rules).length);
    expect(moves[0].winnable).toBe(winnable);
    const [[one], [other]] = [3, 4].map((seed) => sampleUnseen(hidden, rules, seed));
    expect(one).not.toEqual(other);
  });
});
