// Each claim is replayed under the plain rules, on the cards as they really lie.
import { beforeAll, expect, test } from 'vitest';
import { findHint } from '../../src/analysis/hint.js';
import { reviewGame } from '../../src/analysis/review.js';
import { findFault } from '../../src/analysis/why/faults.js';
import { findHabits } from '../../src/analysis/why/habits.js';
import { reasonAbout, untilNews } from '../../src/analysis/why/purposes.js';
import { explainSlip, explainWay } from '../../src/analysis/why/words.js';
import { parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { fitsOn, rankOf, suitOf } from '../../src/game/cards.js';
import {
  applyMove,
  canGoUp,
  columnTakes,
  FOUNDATION,
  legalMoves,
  stockMove,
  WASTE,
} from '../../src/game/moves.js';
import { parseMove } from '../../src/game/notation.js';
import { clonePosition, countCovered } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { GAME_NAMES, GAMES } from '../../src/game/rules.js';
import { sampleUnseen, seenAfter } from '../../src/game/unseen.js';
import { parsePlayer } from '../../src/players/player.js';
import { loadWeights } from '../../src/runs/tasks.js';
import { seededRandom } from '../support/small-positions.js';
import { THOROUGHNESS } from '../support/thoroughness.js';
import { klondike } from './support.js';

const DECK = Array.from({ length: 52 }, (_, card) => card);
const topOf = ({ columns }, index) => columns[index].cards.at(-1);
const isBare = (position, card) => position.columns.some(({ cards }) => cards.at(-1) === card);
const hasPlace = ({ columns }, card, rules) => columns.some((column) => columnTakes(column, card, rules));
const isUp = ({ foundations }, card) => foundations[suitOf(card)] >= rankOf(card);

/** The position once draws alone have brought the card to the top, if they can. */
function drawnTo(start, card, rules) {
  const position = clonePosition(start);
  for (let turns = 0; position.waste.at(-1) !== card; turns++) {
    const turn = stockMove(position, rules);
    if (!turn || turns > 160) return undefined;
    applyMove(position, turn, rules);
  }
  return position;
}

/** The first stock card of these moves that cannot be drawn to, if the others are taken out as they come. */
function firstUnreached(start, moves, rules) {
  let position = start;
  for (const { card } of moves.filter(({ from }) => from === WASTE)) {
    position = drawnTo(position, card, rules);
    if (!position) return card;
    position.waste.pop();
  }
  return undefined;
}

const isSafe = (position, card) =>
  DECK.every(
    (child) =>
      !fitsOn(child, card) || isUp(position, child) || (canGoUp(position, child) && isSafe(position, child)),
  );

/** For each kind of claim, whether it is true. `at` gives the position before the way's move of that number. */
const PURPOSES = {
  carry: ({ move, at, later }, { card }) =>
    move.from < 0 &&
    later.some(
      ([one, number]) => one.card === card && one.to >= 0 && topOf(at(number), one.to) === move.card,
    ),
  free: ({ move, number, at, later }, { card }) =>
    later.some(([one]) => one.card === card) &&
    (move.from === FOUNDATION
      ? at(number + 1).foundations.some((top, pile) => pile % 4 === suitOf(card) && top === rankOf(card))
      : topOf(at(number), move.from) !== card && topOf(at(number + 1), move.from) === card),
  bare: ({ move, number, at, later }, { card, parent }) =>
    topOf(at(number + 1), move.from) === parent &&
    later.some(([one, then]) => one.card === card && one.to >= 0 && topOf(at(then), one.to) === parent),
  room: ({ move, number, at, later }, { card }) =>
    topOf(at(number + 1), move.from) === undefined &&
    later.some(
      ([one, then]) => one.card === card && one.to === move.from && topOf(at(then), one.to) === undefined,
    ),
  foundation: ({ move, number, at, later }, { card }) =>
    move.to === FOUNDATION &&
    canGoUp(at(number + 1), card) &&
    later.some(([one]) => one.card === card && one.to === FOUNDATION),
  reach: ({ move, number, at, later, rules }, { card }) =>
    move.from === WASTE &&
    firstUnreached(
      at(number),
      later.map(([one]) => one),
      rules,
    ) === card,
};
const MERITS = {
  safe: ({ move, number, at, rules }) =>
    move.to === FOUNDATION && (rules.game === 'double' || isSafe(at(number), move.card)),
  place: ({ move, end, rules }, { card }) =>
    isBare(end, move.card) &&
    fitsOn(card, move.card) &&
    legalMoves(end, rules).some((one) => one.card === card && one.from >= 0),
  reach: ({ number, at, end, rules }, { card }) =>
    !drawnTo(at(number), card, rules) &&
    drawnTo(at(number + 1), card, rules) &&
    drawnTo(end, card, rules) &&
    (canGoUp(end, card) || hasPlace(end, card, rules)),
  'last-pass': ({ move, number, at, rules }) => move.from === WASTE && at(number).pass === rules.passes,
};
const AIMS = {
  turn: ({ way, at, end }, { card, covered, isDeepest }) => {
    const [last, before] = [way.at(-1), at(way.length - 1)];
    const deeper = before.columns.filter((column) => column.covered >= covered);
    return (
      last.card === card &&
      before.columns[last.from].covered === covered &&
      countCovered(end) < countCovered(before) &&
      (!isDeepest || deeper.length === 1)
    );
  },
  look: ({ way, rules }, { isFree }) =>
    way.at(-1).kind !== 'card' &&
    (!isFree || (rules.passes === null && way.every(({ kind }) => kind !== 'card'))),
  finish: ({ way, end }) => way.at(-1).to === FOUNDATION && countCovered(end) === 0,
  move: ({ way }) => way.at(-1).kind === 'card',
};
const SACRIFICES = {
  place: ({ real, after, move, way, rules }, { cards, parent, isWanted }) =>
    topOf(real, move.to) === parent &&
    cards.every((card) => columnTakes(real.columns[move.to], card, rules) && !hasPlace(after, card, rules)) &&
    (!isWanted || way.some((one) => one.card === cards[0] && one.to === move.to)),
  parent: ({ after, move, way, rules }, { cards, isWanted }) =>
    move.to === FOUNDATION &&
    !rules.worryBack &&
    cards.every((card) => fitsOn(card, move.card) && (rules.game === 'double' || !isUp(after, card))) &&
    (!isWanted || way.some((one) => one.card === cards[0] && one.to >= 0)),
  reach: ({ real, after, move, way, rules }, { cards, isWanted }) =>
    isWanted
      ? firstUnreached(
          after,
          way.filter(({ card }) => card !== move.card),
          rules,
        ) === cards[0]
      : cards.every((card) => drawnTo(real, card, rules) && !drawnTo(after, card, rules)),
  order: ({ move, way }, { cards }) => {
    const again = way.findIndex((one) => one.card === move.card && one.to === move.to);
    return again > 0 && cards.every((card) => way.slice(0, again).some((one) => one.card === card));
  },
  depth: ({ real, played, way, rules }, { covered, more }) => {
    const dug = (moves) =>
      real.columns.find(
        (column, index) => replay(real, moves, rules).position.columns[index].covered < column.covered,
      );
    return (
      covered < more && dug(untilNews(real, played, rules)).covered === covered && dug(way).covered === more
    );
  },
  idle: ({ real, move, played, rules }) => {
    const plan = untilNews(real, played, rules);
    const { aim, needed } = plan ? reasonAbout(real, plan, rules) : {};
    return move.from === WASTE && (aim?.is !== 'turn' || needed[0].number > 0);
  },
  'no-king': ({ real, after, move, rules }) =>
    topOf(after, move.from) === undefined &&
    DECK.slice(48).every(
      (king) =>
        !drawnTo(real, king, rules) &&
        !real.columns.some(({ cards, covered }) => covered > 0 && cards[covered] === king),
    ),
};

/** Random moves from a seen position, as far as something new shows. */
function randomWay(seen, rules, random) {
  const [position, moves] = [clonePosition(seen), []];
  for (let left = 1 + random(25); left > 0 && !untilNews(seen, moves, rules); left--) {
    const legal = legalMoves(position, rules);
    if (legal.length === 0) break;
    moves.push(legal[random(legal.length)]);
    applyMove(position, moves.at(-1), rules);
  }
  return moves;
}

function* randomSlips(count) {
  for (let seed = 1; seed <= count * THOROUGHNESS; seed++) {
    const random = seededRandom(seed);
    const game = seed % 4 > 0 ? 'klondike' : GAME_NAMES[random(GAME_NAMES.length)];
    const stock = GAMES[game].fixedStock ?? {
      draw: [1, 3, 3][random(3)],
      passes: [null, null, 2][random(3)],
    };
    const rules = { game, ...stock, worryBack: random(5) === 0 };
    const deal = numberedDeal(seed, game);
    const { moves } = parsePlayer('careful').play(deal, rules);
    for (let tries = 0; tries < 4; tries++) {
      const made = moves.slice(0, random(moves.length));
      const [real, seen] = [replay(deal, made, rules).position, seenAfter(deal, made, rules)];
      const [way, played] = [randomWay(seen, rules, random), randomWay(seen, rules, random)];
      if (way.length > 0) yield { seed, rules, real, seen, way, played };
    }
  }
}

test('every claim about a way or a mistake is true of the real cards', () => {
  const met = new Set();
  for (const { seed, rules, real, seen, way, played } of randomSlips(500)) {
    const check = (table, name, facts, claim) => {
      if (!claim) return;
      met.add(`${name} ${claim.is}`);
      if (!table[claim.is](facts, claim)) expect.fail(`seed ${seed}: ${name} ${JSON.stringify(claim)}`);
    };
    const at = (number) => replay(real, way.slice(0, number), rules).position;
    const facts = { way, at, end: at(way.length), rules };
    const { aim, needed, aside } = reasonAbout(seen, way, rules);
    check(AIMS, 'aim', facts, aim);
    expect(needed.length + aside.length).toBe(way.filter(({ kind }) => kind === 'card').length);
    for (const { number, move, purpose, merit } of [...needed, ...aside]) {
      const later = way
        .map((one, index) => [one, index])
        .filter(([{ kind }, index]) => index > number && kind === 'card');
      check(PURPOSES, 'purpose', { ...facts, move, number, later }, purpose);
      check(MERITS, 'merit', { ...facts, move, number }, merit);
    }
    const slip = { position: seen, played, way, rules };
    const after = replay(real, played.slice(0, 1), rules).position;
    check(
      SACRIFICES,
      'sacrifice',
      { real, after, move: played[0], played, way, rules },
      findFault(slip).sacrifice,
    );
    expect(explainSlip(slip, 'estimate').why, `seed ${seed}`).not.toMatch(/\?|undefined|NaN|: \./);
  }
  const kinds = Object.entries({ aim: AIMS, purpose: PURPOSES, merit: MERITS, sacrifice: SACRIFICES });
  const unmet = kinds
    .flatMap(([name, table]) => Object.keys(table).map((is) => `${name} ${is}`))
    .filter((kind) => !met.has(kind));
  expect(unmet).toEqual([]);
});

beforeAll(() => loadWeights([klondike(1), klondike(3)]));

test('a fair hint has the same why however the unseen cards lie', () => {
  for (let seed = 1; seed <= 12 * THOROUGHNESS; seed++) {
    const [rules, deal] = [klondike(seed % 2 ? 3 : 1), numberedDeal(seed)];
    const made = parsePlayer('careful').play(deal, rules).moves.slice(0, 35);
    const seen = seenAfter(deal, made, rules);
    const [one, other] = sampleUnseen(seen, rules, seed);
    const [hint, again] = [one, other].map((position) =>
      findHint(position, rules, { fair: true, samples: 0 }),
    );
    expect(again.why, `seed ${seed}`).toBe(hint.why);
    expect(hint.why === undefined, `seed ${seed}`).toBe(hint.move === null);
  }
});

const movesOf = (text) => text.split(' ').map((word) => parseMove(word));
const POSITION = parseText(
  '1: KS / 2: <?> 6H / 3: <?> <?> 9D / 4: <?> <?> <?> 4D / 5: <?> <?> <?> <?> 5C / 6: <?> <?> <?> <?> <?> KC / 7: <?> <?> <?> <?> <?> <?> JD / stock: 7C 5S QH 8H 9H TH JH KH KD QD TD 8D 7D / foundations: 2C 2D 4S 3H / pass: 2',
);

test.each([
  [
    1,
    'draw draw 5S:W-2 4D:4-2',
    'To turn over the card under 4♦: bring 5♠ down to carry 4♦, then move 4♦ onto 5♠.',
  ],
  [
    3,
    'draw QH:W-1 5S:W-2 4D:4-2',
    'To turn over the card under 4♦: bring Q♥ down to bring 5♠ within reach, bring 5♠ down to carry 4♦, then move 4♦ onto 5♠.',
  ],
  [
    1,
    'draw draw draw QH:W-1 4D:4-5',
    "To turn over the card under 4♦: move 4♦ onto 5♣. Only the expert's estimate favours playing Q♥ as well.",
  ],
])('at draw %i, the why of %s leads with its aim, and says what each step is for', (draw, way, why) => {
  expect(explainWay(POSITION, movesOf(way), klondike(draw), 'estimate')).toBe(why);
});

test('a mistake is told with what it gave up, and the rule that it broke', () => {
  const slip = { position: POSITION, played: movesOf('4D:4-5'), way: movesOf('5C:5-2'), rules: klondike(1) };
  expect(explainSlip(slip, 'estimate')).toMatchObject({
    habit: 'digging in a shallower column',
    why: expect.stringMatching(
      /^It dug where 3 cards were covered, and not where 4 were\. The rule: .* Better, to turn over the card under 5♣/,
    ),
  });
});

test('a hint and a review that see every card say why, and look ahead to the aim', () => {
  const rules = klondike(3);
  const position = numberedDeal(2);
  const whys = [];
  for (let hint = findHint(position, rules); hint.move; hint = findHint(position, rules)) {
    whys.push(hint.why);
    applyMove(position, hint.move, rules);
  }
  expect(whys.filter((why) => !/^To /.test(why))).toEqual([]);
  expect(whys.some((why) => /^To turn over .* down to carry/.test(why))).toBe(true);
  const { moves } = parsePlayer('plain').play(numberedDeal(2), rules);
  expect(reviewGame(numberedDeal(2), moves, rules).why).toContain('Better, to ');
});

test('a hint that reaches the score speaks of no move after it', () => {
  const { way, why } = findHint(numberedDeal(17), klondike(3), { goal: 'score=10' });
  expect(way.at(-1)).toEqual(parseMove('AD:W-F'));
  expect(why).not.toContain('2♦');
});

test('habits are totalled over games, the costliest first, each with its worst example', () => {
  const lapse = (number, cost, habit) => ({ number, cost, habit, why: `move ${number}` });
  const games = [
    { deal: 'a', mistakes: [lapse(3, 0.1, 'sending a card up too soon'), lapse(9, 0.05)] },
    {
      deal: 'b',
      mistakes: [lapse(4, 0.2, 'sending a card up too soon')],
      givingUp: lapse(50, 0.25, 'giving up'),
    },
  ];
  expect(findHabits(games)).toMatchObject({
    games: 2,
    otherCost: 0.05,
    habits: [
      { kind: 'sending a card up too soon', times: 2, cost: 0.3, example: { deal: 'b', number: 4 } },
      { kind: 'giving up', times: 1, cost: 0.25 },
    ],
  });
});
