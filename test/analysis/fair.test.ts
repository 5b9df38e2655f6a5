import { beforeAll, describe, expect, test } from 'vitest';
import { NOT_LOOKING } from '../../src/analysis/fair/mistakes.js';
import { reviewFairly, reviewListFairly } from '../../src/analysis/fair/review.js';
import { findHint } from '../../src/analysis/hint.js';
import { isReversible } from '../../src/analysis/routes.js';
import { dealList, dealRange } from '../../src/deals/deal-source.js';
import { parseText } from '../../src/deals/formats/text.js';
import { formatMoveList, parseMoveList } from '../../src/deals/move-list.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { legalMoves } from '../../src/game/moves.js';
import { formatMove, parseMoves } from '../../src/game/notation.js';
import { replay } from '../../src/game/replay.js';
import { hideUnseen, sampleUnseen, seenAfter } from '../../src/game/unseen.js';
import { parsePlayer } from '../../src/players/player.js';
import { HINT } from '../../src/runs/tasks/hint.js';
import { loadWeights } from '../../src/runs/weights/load.js';
import { decide } from '../../src/solver/solver.js';
import { klondike, smallGames } from './support.js';

const RULE_SETS = [klondike(1), klondike(3), klondike(1, { passes: 1 }), klondike(3, { passes: 3 })];
beforeAll(() => loadWeights(RULE_SETS));

const movesOf = (player, start, rules) => parsePlayer(player).play(start, rules).moves;
const untimed = ({ ms, ...rest }) => rest;

/** The deal with `?` for each card that the moves never show, and with those cards in two other orders. */
function lookAlikes(start, moves, rules) {
  const hidden = hideUnseen(start);
  const named = formatMoveList(hidden, { start, moves }, rules).join(' ');
  const known = parseMoveList(named, hidden, rules).start;
  const [one, other] = sampleUnseen(known, rules, 5);
  return [known, one, other];
}

/** The red queens are up, so the black jacks cannot move until the tens beneath them have. */
const SEALED = parseText(
  '1: KC\n2: KS\n3: QC\n4: <?> JS\n5: <?> JC\n6: QS\nstock: KD\nfoundations: 9C QD 9S KH',
);

describe('a fair hint', () => {
  test.each(RULE_SETS)('ignores the cards that were never seen: %o', (rules) => {
    const start = numberedDeal(7);
    const moves = movesOf('careful', start, rules).slice(0, 14);
    const [first, ...others] = [start, ...lookAlikes(start, moves, rules)].map((deal) =>
      untimed(findHint(replay(deal, moves, rules).position, rules, { fair: true, all: true, samples: 2 })),
    );
    for (const other of others) expect(other).toEqual(first);
    const seen = seenAfter(start, moves, rules);
    expect(first.choices.map(({ move }) => move)).toEqual(legalMoves(seen, rules));
    for (const { chance } of [first, ...first.choices]) expect(chance * (1 - chance)).toBeGreaterThan(0);
  });

  test.each([1, 3])("leads through the expert's own game at draw %i", (draw) => {
    const [start, rules] = [numberedDeal(2), klondike(draw)];
    const expected = movesOf('expert', start, rules);
    const moves = [];
    for (let way = []; way; moves.push(...(way ?? [])))
      way = findHint(replay(start, moves, rules).position, rules, { fair: true, samples: 0 }).way;
    expect(moves).toEqual(expected);
  });

  test('calls a game lost only if every arrangement is, advises all the same, and says when to stop', () => {
    const endings = { lost: 0, advisedWhenLost: 0, stuck: 0 };
    for (const { seed, position, rules } of smallGames(250, { ranks: 4 })) {
      const { verdict, chance, way, noUsefulMove } = findHint(position, rules, { fair: true, samples: 2 });
      const seen = hideUnseen(position);
      expect(replay(seen, way ?? [], rules).illegal, `seed ${seed}`).toBeUndefined();
      expect(way === undefined, `seed ${seed}`).toBe(noUsefulMove === true);
      expect(chance !== undefined).toBe(rules.game === 'klondike');
      endings.stuck += Number(!way);
      if (verdict !== 'unwinnable') continue;
      const [one, other] = sampleUnseen(seen, rules, seed);
      for (const deal of [position, one, other]) expect(decide(deal, rules).verdict).toBe('unwinnable');
      endings.lost++;
      endings.advisedWhenLost += Number(way !== undefined);
    }
    for (const count of Object.values(endings)) expect(count).toBeGreaterThan(0);
  });

  test('gives the reason for a loss, and a chance of exactly 0', () => {
    const found = findHint(SEALED, klondike(1), { all: true });
    expect(found).toMatchObject({ verdict: 'unwinnable', chance: 0, reason: expect.any(String) });
    expect(found.odds).toMatchObject({ winnable: 0, interval: [0, expect.any(Number)] });
    for (const choice of found.choices) expect(choice).toMatchObject({ verdict: 'unwinnable', chance: 0 });
  });

  test('gives the mean return too under Vegas scoring', () => {
    const options = { fair: true, scoring: 'vegas', samples: 0 };
    const { chance, score } = findHint(numberedDeal(2), klondike(1, { passes: 1 }), options);
    expect(chance).toBeLessThan(0.5);
    expect(Math.abs(score)).toBeLessThan(52);
  });
});

test('a reversible move never changes a verdict', () => {
  let tried = 0;
  for (const { seed, position, rules } of smallGames(300, { ranks: 4 })) {
    for (const move of legalMoves(position, rules).filter((move) => isReversible(position, move, rules))) {
      const after = replay(position, [move], rules).position;
      expect(decide(after, rules).verdict, `seed ${seed}`).toBe(decide(position, rules).verdict);
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(100);
});

describe('a fair review', () => {
  test.each([klondike(1), klondike(3, { passes: 3 })])(
    'ignores the cards that were never seen: %o',
    (rules) => {
      const start = numberedDeal(7);
      const moves = movesOf('plain', start, rules).slice(0, 25);
      const [first, ...others] = [start, ...lookAlikes(start, moves, rules)].map((deal) =>
        untimed(reviewFairly(deal, moves, rules)),
      );
      for (const other of others) expect(other).toEqual(first);
      expect(first.chances).toHaveLength(moves.length + 1);
    },
  );

  test("finds no mistake in the expert's games, and says once that plain did not look first", () => {
    const rules = klondike(1);
    const reviews = (player) =>
      [1, 2, 3, 4]
        .map((number) => numberedDeal(number))
        .map((deal) => reviewFairly(deal, movesOf(player, deal, rules), rules));
    expect(reviews('expert').flatMap(({ mistakes }) => mistakes)).toEqual([]);
    const plain = reviews('plain');
    const times = plain.map(({ mistakes }) => mistakes.filter(({ kind }) => kind === NOT_LOOKING).length);
    expect(Math.max(...times)).toBe(1);
    for (const { mistakes, play, luckiest, unluckiest } of plain) {
      expect(play).toBeCloseTo(-mistakes.reduce((sum, { cost }) => sum + cost, 0));
      for (const { position, way } of mistakes) expect(replay(position, way, rules).illegal).toBeUndefined();
      expect([...luckiest, ...unluckiest].map(({ luck }) => luck > 0)).toEqual([
        ...luckiest.map(() => true),
        ...unluckiest.map(() => false),
      ]);
    }
  });

  test('blames the move that throws a sure win away, and not the luck', () => {
    // In the last pass, drawing buries the jack under the queen that needs it.
    const start = parseText('stock: QS KS\nwaste: JS\npass: 2\nfoundations: KC KD TS KH');
    const found = reviewFairly(start, parseMoves('draw draw'), klondike(1, { passes: 2 }));
    expect(found).toMatchObject({ finding: 'lost', lostAfter: 1, chances: [1, 0, 0], play: -1, luck: 0 });
    expect(found.mistakes.map(({ number, better, cost }) => [number, formatMove(better), cost])).toEqual([
      [1, 'JS:W-F', 1],
    ]);
  });

  test('counts tokens, and stops short when the budget ends', () => {
    const [start, rules] = [numberedDeal(2), klondike(1)];
    const list = { moves: parseMoves('draw draw draw 8S:2-4'), numbers: [1, 1, 1, 2] };
    const { chances, turns } = reviewListFairly(start, rules, { list });
    expect(chances).toHaveLength(3);
    expect(turns.map(({ number }) => number)).toEqual([1, 1, 1, 2]);
    expect(turns[3].cards).toEqual(['9S']);
    expect(reviewFairly(start, list.moves, rules, { maxNodes: 3000 }).finding).toBe('unknown');
  });
});

test('a hint needs the weights only if the expert is to give it', () => {
  const needs = (deals, params = {}) => HINT.asksExpert(params, deals);
  const unseen = [{ name: 'sealed', position: SEALED }];
  expect([needs(dealRange(1, 9)), needs(dealList(unseen, 'open'), { fair: true })]).toEqual([false, false]);
  expect([needs(dealRange(1, 9), { fair: true }), needs(dealList(unseen))]).toEqual([true, true]);
});
