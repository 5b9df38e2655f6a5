import { cardOf } from '../../../src/game/cards.js';
import { applyMove, stockMove } from '../../../src/game/moves.js';
import { clonePosition } from '../../../src/game/position.js';
import { slotOf } from '../../../src/solver/klondike/card-sets.js';
import {
  FACT_WORDS,
  FEW_REDEALS,
  LOOSE,
  MOVED,
  OUT_OF_REACH,
  UNMOVED,
  UP,
} from '../../../src/solver/klondike/dead-ends.js';

/** The cards that draws bring to the top, with redeals only where they cost nothing. */
function cardsInReach(position, rules) {
  const turning = clonePosition(position);
  const cards = [turning.waste.at(-1)];
  for (let move = stockMove(turning, rules); move; move = stockMove(turning, rules)) {
    if (move.kind === 'redeal' && (rules.passes !== null || turning.pass > position.pass)) break;
    applyMove(turning, move, rules);
    cards.push(turning.waste.at(-1));
  }
  return cards;
}

/** The facts of a position that play reached from `start`, worked out from the plain rules alone. */
export function realFacts(position, start, rules) {
  const facts = new Int32Array(FACT_WORDS);
  const state = (word, card) => {
    facts[word + (slotOf(card) >> 5)] |= 1 << slotOf(card);
  };
  // A king that moves from the foot of one column to another has not left its place.
  const feet = start.columns.map(({ cards }) => cards[0]);
  for (const { cards, covered } of position.columns) {
    cards.forEach((card, index) => {
      const rooted = index <= covered && feet.includes(cards[0]);
      for (const word of rooted ? [UNMOVED] : [MOVED, LOOSE]) state(word, card);
    });
  }
  position.foundations.forEach((top, suit) => {
    for (let rank = 1; rank <= top; rank++) {
      state(MOVED, cardOf(rank, suit));
      if (!rules.worryBack) state(UP, cardOf(rank, suit));
    }
  });
  const placesOf = (cards) =>
    [...start.waste, ...start.stock].reduce(
      (places, card, place) => places | (cards.includes(card) << place),
      0,
    );
  for (const card of [...position.waste, ...position.stock]) state(UNMOVED, card);
  facts[OUT_OF_REACH] = ~placesOf(cardsInReach(position, rules));
  facts[FEW_REDEALS] = -1 << (rules.passes === null ? 31 : rules.passes - position.pass);
  return facts;
}
