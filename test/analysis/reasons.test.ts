// Reads each sentence of a reason as a player would, and holds it against games that are played from the position.
import { expect, test } from 'vitest';
import { explainLoss } from '../../src/analysis/loss/explain.js';
import { parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { displayCard, fitsOn, isRed, rankOf, suitOf, twinOf } from '../../src/game/cards.js';
import { applyMove, canGoUp, FOUNDATION, legalMoves, stockMove, WASTE } from '../../src/game/moves.js';
import { parseCard } from '../../src/game/notation.js';
import { clonePosition } from '../../src/game/position.js';
import { chooseRules } from '../../src/game/rules.js';
import { hideUnseen, sampleUnseen } from '../../src/game/unseen.js';
import { decide } from '../../src/solver/solver.js';
import { hideSome, randomCases, timeout } from '../proof/cases.js';
import { seededRandom } from '../support/small-positions.js';

const DECK = Array.from({ length: 52 }, (_, card) => card);
const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const CARD = '(?:10|[2-9AJQK])[♣♦♠♥]';
const PHRASES = {
  LIST: `(${CARD}(?:(?:, | and | or )${CARD})*)`,
  TWINS: `((?:red|black) (?:${RANKS.join('|')}))(?:es|s)?`,
  CARD: `(${CARD}|\\bit)`,
};

function cardsIn(words, subject) {
  if (words === 'it') return [subject];
  const [colour, rank] = words.split(' ');
  if (!RANKS.includes(rank))
    return words.match(new RegExp(CARD, 'g')).map((name) => DECK.find((card) => displayCard(card) === name));
  return DECK.filter((card) => RANKS[rankOf(card) - 1] === rank && isRed(card) === (colour === 'red'));
}

/** Every position of one random game, and every move that was open in any of them. */
function playAtRandom(start, rules, random) {
  const game = { start, rules, positions: [], open: [], moved: new Set() };
  for (let position = start; game.positions.length < 150; ) {
    const legal = legalMoves(position, rules);
    game.positions.push(position);
    game.open.push(...legal);
    const move = legal[random(legal.length)];
    if (!move) break;
    game.moved.add(move.card);
    position = clonePosition(position);
    applyMove(position, move, rules);
  }
  return game;
}

/** The moves that the stock's cards have as the draws bring each to the top, and the cards that come there. */
function lookThrough({ start, rules }) {
  const position = clonePosition(start);
  const look = { tops: [], moves: [] };
  for (let turns = 0; turns < 60; turns++) {
    look.tops.push(position.waste.at(-1));
    look.moves.push(...legalMoves(position, rules).filter(({ from }) => from === WASTE));
    const turn = stockMove(position, rules);
    if (turn) applyMove(position, turn, rules);
  }
  return look;
}

const isAbove = ({ columns }, top, card) =>
  columns.some(({ cards }) => cards.includes(card) && cards.indexOf(top) > cards.indexOf(card));
const isStocked = ({ stock, waste }, card) => stock.includes(card) || waste.includes(card);
const each = (holds) => (game, cards, others) => cards.every((card) => holds(game, card, others));
const neverGoes = (isThere) =>
  each(({ open }, card) => !open.some((move) => move.card === card && isThere(move.to)));
const neverMoves = neverGoes(() => true);
const neverToColumn = neverGoes((to) => to >= 0);
const neverUp = neverGoes((to) => to === FOUNDATION);
const neverOnTop = each(
  ({ start, positions }, card) =>
    isStocked(start, card) && positions.every(({ waste }) => waste.at(-1) !== card),
);
const neverUncovered = each(({ positions }, card) =>
  positions.every(
    ({ waste, columns }) =>
      waste.at(-1) !== card && !columns.some(({ cards, covered }) => cards.includes(card, covered)),
  ),
);
const staysStocked = each(({ positions }, card) => positions.every((position) => isStocked(position, card)));
const hasGoneUp = each(({ positions }, card) =>
  positions.every(({ foundations }) => foundations[suitOf(card)] >= rankOf(card)),
);
const leavesForNoColumn = (game, cards) =>
  cards.every((card) => isStocked(game.start, card)) && neverToColumn(game, cards);
const covers = ({ positions }, [top], cards) =>
  cards.every((card) => positions.every((position) => isAbove(position, top, card)));
const takesNoSubject = (game, cards) =>
  cards.every((card) => fitsOn(game.subject, card)) && neverToColumn(game, [game.subject]);

/** Each kind of clause, with what makes it true of a game. */
const CLAUSES = {
  'no card in the columns can move, and none that the draws reach can be played': ({ open }) =>
    open.every(({ kind }) => kind !== 'card'),
  'the order of the stock is to blame': ({ isWonWithFreeStock }) => isWonWithFreeStock !== false,
  'however you play, one of LIST never moves': ({ moved }, cards) => cards.some((card) => !moved.has(card)),
  'LIST can never be reached': neverOnTop,
  'LIST can never move': neverMoves,
  'LIST lock each other: none of them can ever move': neverMoves,
  'CARD would carry LIST': (_, [parent], cards) => cards.every((card) => fitsOn(card, parent)),
  'CARD must go up before LIST': (_, [low], cards) =>
    cards.every((card) => suitOf(card) === suitOf(low) && card > low),
  'CARD is needed': ({ start }, [card]) => isStocked(start, card),
  'no draw ever leaves CARD on top of the waste': neverOnTop,
  'the draws do not reach CARD until another stock card is played': (game, [card]) =>
    isStocked(game.start, card) && !lookThrough(game).tops.includes(card),
  'CARD cannot be played yet, and the draws may miss it once it can': (game, [card]) =>
    !canGoUp(game.start, card) && !lookThrough(game).moves.some((move) => move.card === card),
  'CARD covers both TWINS': covers,
  'CARD covers CARD': covers,
  'CARD must move first and stay on CARD': (game, [twin], [parent]) =>
    twin === twinOf(game.subject) &&
    isAbove(game.start, twin, game.subject) &&
    fitsOn(twin, parent) &&
    neverUp(game, [twin]),
  'CARD has no place in a column': neverToColumn,
  'CARD cannot go up': neverUp,
  'no column is ever empty in time for CARD': neverToColumn,
  'its foundation is never ready when CARD is free to go': neverUp,
  'CARD never moves': neverMoves,
  'CARD is never uncovered': neverUncovered,
  'neither TWINS is ever uncovered': neverUncovered,
  'CARD has gone up': hasGoneUp,
  'neither TWINS is left in play': hasGoneUp,
  'CARD never leaves the stock': staysStocked,
  'neither TWINS ever leaves the stock': staysStocked,
  'CARD never comes to the top of the waste': neverOnTop,
  'neither TWINS ever comes to the top of the waste': neverOnTop,
  'CARD cannot leave the stock for a column': leavesForNoColumn,
  'neither TWINS can leave the stock for a column': leavesForNoColumn,
  'CARD is never free in time': takesNoSubject,
  'neither TWINS is ever free in time': takesNoSubject,
};
const patternOf = (clause) =>
  new RegExp(
    clause.replace(/LIST|TWINS|CARD/g, (name) => PHRASES[name]),
    'gi',
  );

/** Fails unless the sentence is made of known clauses alone, each of them true. Adds their kinds to `met`. */
function checkSentence({ card, text }, game, met, label) {
  const subject = card && parseCard(card);
  const [opening = '', movers] = patternOf('^In a game where LIST moves?, ').exec(text) ?? [];
  if (movers && !cardsIn(movers).every((card) => game.moved.has(card))) return;
  if (movers) met.add('a condition');
  let rest = text.slice(opening.length);
  for (const [clause, holds] of Object.entries(CLAUSES)) {
    rest = rest.replace(patternOf(clause), (said, ...found) => {
      const named = found.slice(0, -2).map((words) => cardsIn(words, subject));
      if (!holds({ ...game, subject }, ...named)) expect.fail(`${label}: "${said}" is false, in "${text}"`);
      met.add(clause);
      return '';
    });
  }
  if (!/^(?:and|so|but|[ ,:;])*$/.test(rest)) expect.fail(`${label}: "${rest}" was not read, in "${text}"`);
}

function checkReason(position, rules, met, label, games = 2, locked = []) {
  const explanation = explainLoss(position, rules, { maxNodes: 2000, locked });
  if (typeof explanation === 'string') return undefined;
  const { summary, notes, stuck, outOfReach } = explanation;
  expect(
    notes.map(({ card }) => card),
    label,
  ).toEqual(expect.arrayContaining([...stuck, ...outOfReach]));
  const isAllSeen = !JSON.stringify(position).includes('-1');
  const isWonWithFreeStock = isAllSeen
    ? decide(position, { ...rules, draw: 1, passes: null }).verdict === 'winnable'
    : undefined;
  const fillings = sampleUnseen(position, rules, 1);
  for (let seed = 1; seed <= games; seed++) {
    const game = { ...playAtRandom(fillings.next().value, rules, seededRandom(seed)), isWonWithFreeStock };
    for (const sentence of [{ text: summary }, ...notes]) checkSentence(sentence, game, met, label);
  }
  return explanation;
}

test('every kind of sentence is true of the position that it is said of', { timeout }, () => {
  const met = new Set();
  for (const { seed, position, rules, random } of randomCases(500, { wholeDeals: 5 })) {
    if (decide(position, rules, { maxNodes: 300 }).verdict !== 'unwinnable') continue;
    const hidden = [position, hideSome(position, random), hideUnseen(position)][seed % 3];
    checkReason(hidden, rules, met, `seed ${seed}`);
  }
  for (const deal of [15, 19, 22, 43, 82, 145])
    checkReason(numberedDeal(deal), chooseRules({ draw: 3 }), met, `deal ${deal}`, 10);
  expect([...Object.keys(CLAUSES), 'a condition'].filter((clause) => !met.has(clause))).toEqual([]);
});

test("so is each sentence of a hard loss's reason, which rests on the search's locked cards", {
  timeout,
}, () => {
  const met = new Set();
  for (let deal = 1; deal <= 60; deal++) {
    const rules = chooseRules({ draw: 3, passes: [null, 2, 3][deal % 3], worryBack: deal % 2 === 0 });
    const { locked = [] } = decide(numberedDeal(deal), rules, { maxNodes: 1000 });
    if (locked.length > 0) checkReason(numberedDeal(deal), rules, met, `deal ${deal}`, 2, locked);
  }
  expect([...met]).toEqual(
    expect.arrayContaining([
      'the order of the stock is to blame',
      'LIST can never move',
      'however you play, one of LIST never moves',
    ]),
  );
});

test.each([
  [
    'an unseen card',
    '4D',
    { passes: 3 },
    '2: <7S> QD / 3: <?> <3D> 8H / 4: KD QC JH TC 9H 8C 7H 6C 5D 4S 3H 2S / 5: <6S> <?> <4H> <?> 3S / 6: <?> <3C> 4C / 7: <AS> <JC> <JS> TD 9S 8D 7C 6H 5S / stock: / waste: ? JD KC 5H 6D KH TS 2C 9D 8S QH 7D ? 9C / foundations: AC 2D AH / pass: 3',
  ],
  [
    'a card that can be played now',
    'JS',
    { worryBack: true },
    '2: <?> QD / 3: <?> <?> 8H 7S 6H 5C 4H 3S / 4: <?> <?> <?> 4C / 5: <?> <?> <?> <?> 7H / 6: <?> <?> <?> <?> <?> QH / 7: <?> <?> <?> <?> <?> <?> 4S 3D / stock: QS 3C KD 5S 3H 7D / waste: 4D 8D AS 7C 9S 9H 5D JD TH 5H 8S 9D JS / pass: 2',
  ],
])('%s is not called out of reach', (label, name, choices, text) => {
  const { outOfReach } = checkReason(
    parseText(text),
    chooseRules({ draw: 3, ...choices }),
    new Set(),
    label,
    10,
  );
  expect(outOfReach).not.toContain(name);
});
