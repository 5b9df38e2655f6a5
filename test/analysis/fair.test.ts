import { beforeAll, describe, expect, test } from 'vitest';
import { Course } from '../../src/analysis/fair/course.js';
import { findMistakes, NOT_LOOKING } from '../../src/analysis/fair/mistakes.js';
import { reviewFairly } from '../../src/analysis/fair/review.js';
import { findHint } from '../../src/analysis/hint.js';
import { reviewListOrPlayer } from '../../src/analysis/player-game.js';
import { isReversible } from '../../src/analysis/routes.js';
import { dealList, dealRange } from '../../src/deals/deal-source.js';
import { parseText } from '../../src/deals/formats/text.js';
import { parseMoveList } from '../../src/deals/move-list.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { formatCard } from '../../src/game/cards.js';
import { legalMoves } from '../../src/game/moves.js';
import { formatMove, parseMoves } from '../../src/game/notation.js';
import { countCovered } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { scoreLine } from '../../src/game/scoring.js';
import { hideUnseen, missingCards, sampleUnseen, seenAfter } from '../../src/game/unseen.js';
import { parsePlayer } from '../../src/players/player.js';
import { HINT } from '../../src/runs/tasks/hint.js';
import { loadWeights } from '../../src/runs/tasks.js';
import { decide, Solver } from '../../src/solver/solver.js';
import { writtenMoves } from '../support/named-moves.js';
import { klondike, smallGames } from './support.js';

const RULE_SETS = [klondike(1), klondike(3), klondike(1, { passes: 1 }), klondike(3, { passes: 3 })];
beforeAll(() => loadWeights([...RULE_SETS, klondike(1, { passes: 3 })]));

const movesOf = (player, start, rules) => parsePlayer(player).play(start, rules).moves;
const untimed = ({ ms, ...rest }) => rest;

/** The deal with `?` for each card that the moves never show, and with those cards in two other orders. */
function lookAlikes(start, moves, rules) {
  const hidden = hideUnseen(start);
  const named = writtenMoves(hidden, { start, moves }, rules).join(' ');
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
    const [start, rules] = [numberedDeal(8), klondike(draw)];
    const expected = movesOf('expert', start, rules);
    const moves = [];
    for (let way = []; way; moves.push(...(way ?? [])))
      way = findHint(replay(start, moves, rules).position, rules, { fair: true, samples: 0 }).way;
    // Once nothing is unseen, a hint spells the solver's win in its own way.
    const shown = moves.findIndex(
      (_, made) => countCovered(seenAfter(start, moves.slice(0, made), rules)) <= 1,
    );
    expect(moves.slice(0, shown)).toEqual(expected.slice(0, shown));
    expect(replay(start, moves, rules).won).toBe(true);
  });

  test('calls a game lost only if every arrangement is, and then says that it is over', () => {
    const endings = { lost: 0, advised: 0 };
    for (const { seed, position, rules } of smallGames(250, { ranks: 4 })) {
      const { verdict, chance, way, noUsefulMove } = findHint(position, rules, { fair: true, samples: 2 });
      const seen = hideUnseen(position);
      expect(replay(seen, way ?? [], rules).illegal, `seed ${seed}`).toBeUndefined();
      expect(way === undefined, `seed ${seed}`).toBe(noUsefulMove === true);
      if (rules.draw <= 2 || (rules.passes === null && rules.draw === 3))
        expect(chance !== undefined).toBe(rules.game === 'klondike');
      endings.advised += Number(way !== undefined);
      if (verdict !== 'unwinnable') continue;
      const [one, other] = sampleUnseen(seen, rules, seed);
      for (const deal of [position, one, other]) expect(decide(deal, rules).verdict).toBe('unwinnable');
      endings.lost++;
      expect(noUsefulMove, `seed ${seed}`).toBe(true);
    }
    for (const count of Object.values(endings)) expect(count).toBeGreaterThan(0);
  });

  test('gives the reason for a loss, and a chance of exactly 0', () => {
    const found = findHint(SEALED, klondike(1), { all: true });
    expect(found).toMatchObject({ verdict: 'unwinnable', chance: 0, reason: expect.any(String) });
    expect(found).toMatchObject({ exact: true, move: null, odds: undefined });
    for (const choice of found.choices) expect(choice).toMatchObject({ verdict: 'unwinnable', chance: 0 });
  });

  test('is exact late in a game, where 4 of the 24 arrangements can be won', () => {
    const late = parseText(`1: KH QS JH TC 9H\n2: 5C 4H\n3: KC QD JS\n4: KS QH JC TH 9S\n5: ? ? 3H\n6: 7S 6D
      7: ? ? 7D 6C 5H 4C\nstock: 6S\nwaste: 2H QC JD TD 9C TS 8S 7C KD 7H 6H 8H 9D\nfoundations: 2C 5D 4S AH\npass: 7`);
    expect(findHint(late, klondike(3))).toMatchObject({ chance: 0.1667, exact: true });
  });

  test('worries back a chain of cards where nothing else wins', () => {
    const chain = parseText(
      '2: KD QC JD TC\n4: KC QD JC TD 9C\n6: 8C\n7: <?> <?> 6C\nfoundations: 4C 9D KS KH\npass: 3',
    );
    const { chance, way } = findHint(chain, klondike(1, { worryBack: true }));
    expect([chance, formatMove(way.at(-1))]).toEqual([1, '6C:7-6']);
  });

  test.each([{ scoring: 'vegas' }, { maxNodes: 1 }])(
    'does so too with six cards unseen, given %o',
    (options) => {
      const rules = klondike(1, { passes: 1, worryBack: true });
      let chain = parseText(
        '2: KD QC JD TC\n4: KC QD JC TD 9C\n6: 8C\n7: ? ? ? ? ? ? 6C\nfoundations: 4C 9D 9S KH',
      );
      const ask = () => findHint(chain, rules, options).move;
      for (let left = 12; left > 0 && !formatMove(ask()).startsWith('6C'); left--)
        chain = replay(chain, [ask()], rules).position;
      expect(formatMove(ask())).toMatch(/^6C/);
    },
  );

  test('does not circle where worrying back is no use', () => {
    const rules = klondike(3, { passes: 3, worryBack: true });
    const start = parseText('4: KH QC JH\n6: KC\nwaste: QH 9H JC TH\nfoundations: TC KD KS 8H\npass: 3');
    const moves = [];
    const ask = () => findHint(replay(start, moves, rules).position, rules, { fair: true });
    for (let { move } = ask(); move && moves.length < 50; { move } = ask()) moves.push(move);
    expect(replay(start, moves, rules).won).toBe(true);
  });

  test('turns an unseen waste over', () => {
    const forgotten =
      parseText(`1: KH QS JH TS 9H 8S\n2: <?> 9C\n3: <?> <?> 5H\n4: KD\n5: <?> <?> <?> <?> 3H\n6: <?> <?> <?> QH
      7: <?> <?> <?> <?> <?> <?> 4H 3S 2D\nstock:\nwaste: ${'? '.repeat(17)}KC\nfoundations: 2C AS AH`);
    expect(findHint(forgotten, klondike(3, { passes: 3 }), { scoring: 'vegas' }).move).toEqual({
      kind: 'redeal',
    });
  });

  test.each(RULE_SETS)('rates no move above the one that it advises: %o', (rules) => {
    const start = numberedDeal(20);
    for (const made of [0, 10]) {
      const seen = seenAfter(start, movesOf('careful', start, rules).slice(0, made), rules);
      const { move, chance, choices } = findHint(seen, rules, { all: true });
      expect(Math.max(...choices.map((choice) => choice.chance))).toBe(chance);
      expect(choices).toContainEqual(expect.objectContaining({ move, chance }));
    }
  });

  test('gives what a finished Vegas game has paid', () => {
    const rules = klondike(1, { passes: 1 });
    for (const number of [1, 3, 4, 5]) {
      const start = numberedDeal(number);
      const { moves, position } = parsePlayer('expert:0').play(start, rules, { scoring: 'vegas' });
      const { score } = findHint(position, rules, { fair: true, scoring: 'vegas' });
      expect(score).toBe(scoreLine(start, moves, rules, 'vegas'));
    }
  });

  test('gives a move, but no chance, under rules for which none has been checked', () => {
    const { move, chance, uncalibrated } = findHint(numberedDeal(2), klondike(5), { fair: true });
    expect([move, chance, uncalibrated]).toEqual([{ kind: 'draw' }, undefined, true]);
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
      [1, 2]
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

  test('blames no move of a way that was advised, though a later hint would choose otherwise', () => {
    const [start, rules] = [numberedDeal(8), klondike(3)];
    expect(findMistakes(new Course(start, movesOf('expert', start, rules), rules, new Solver()))).toEqual([]);
  });

  test('finds that the cards which could turn up are, on average, neither lucky nor unlucky', () => {
    const rules = klondike(1, { passes: 3 });
    const seen = hideUnseen(numberedDeal(20));
    const lucks = missingCards(seen, rules).map((card) => {
      const { start, moves } = parseMoveList(`AD:2-F=${formatCard(card)}`, seen, rules);
      return new Course(start, moves, rules, new Solver()).luckAfter(0);
    });
    expect(Math.max(...lucks)).toBeGreaterThan(0.02);
    expect(lucks.reduce((sum, luck) => sum + luck) / lucks.length).toBeCloseTo(0, 3);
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

  test('has a chance for a token that gives no move', () => {
    const [start, rules] = [numberedDeal(2), klondike(1)];
    const list = parseMoveList('24 F2 DR2', start, rules);
    const [first, turned, , last] = reviewFairly(start, list.moves, rules).chances;
    const { chances, turns } = reviewListOrPlayer(start, rules, { list, fair: true });
    expect(chances).toEqual([first, turned, turned, last]);
    expect(turns.map(({ number }) => number)).toEqual([1, 3, 3]);
  });

  test('counts tokens, and stops short when the budget ends', () => {
    const [start, rules] = [numberedDeal(2), klondike(1)];
    const list = { moves: parseMoves('draw draw draw 8S:2-4'), numbers: [1, 1, 1, 2] };
    const { chances, turns } = reviewListOrPlayer(start, rules, { list, fair: true });
    expect(chances).toHaveLength(3);
    expect(turns.map(({ number }) => number)).toEqual([1, 1, 1, 2]);
    expect(turns[3].cards).toEqual(['9S']);
    expect(reviewFairly(start, list.moves, rules, { maxNodes: 3000 }).finding).toBe('unknown');
  });
});

test('a hint needs the weights only if the expert is to give it', () => {
  const needs = (deals, params = {}) =>
    HINT.asksExpert(params, { deals, ruleSets: [chooseRules({ game: deals.game, draw: 3 })] });
  const unseen = [{ name: 'sealed', position: SEALED }];
  expect([needs(dealRange(1, 9)), needs(dealList(unseen, 'open'), { fair: true })]).toEqual([false, false]);
  expect([needs(dealRange(1, 9), { fair: true }), needs(dealList(unseen))]).toEqual([true, true]);
});
