import { cardOf, KING, SUIT_COUNT } from '../../src/game/cards.js';
import { applyMove, legalMoves } from '../../src/game/moves.js';
import { GAMES } from '../../src/game/rules.js';
import { dealtToStock } from '../../src/game/validate.js';

/** A seeded source of whole numbers below a bound. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 8) / 2 ** 24) * bound);
  };
}

/**
 * A position with about `ranks` ranks of each suit left to play, after up to `moves` random moves. The cards
 * crowd into a few columns, since spread thin they nearly always win.
 */
export function smallPosition(random, rules, { ranks = 4, moves = 6 } = {}) {
  const { decks, columnSizes, dealtFaceUp } = GAMES[rules.game];
  const foundations = Array.from({ length: SUIT_COUNT * decks }, () =>
    Math.min(Math.max(KING - ranks - 1 + random(3), 0), KING),
  );
  const deck = foundations.flatMap((top, pile) =>
    Array.from({ length: KING - top }, (_, above) => cardOf(top + above + 1, pile % SUIT_COUNT)),
  );
  const take = (count) =>
    Array.from({ length: Math.min(count, deck.length) }, () => deck.splice(random(deck.length), 1)[0]);
  const stock = take(random(Math.ceil(deck.length * 0.6)));
  const columns = columnSizes
    .toReversed()
    .map((size) => take(size - random(Math.min(size, 3))))
    .toReversed()
    .map((cards) => ({ cards, covered: dealtFaceUp === 'all' ? 0 : Math.max(cards.length - 1, 0) }));
  // No deal has a longer stock, and the search keeps its places in just that many bits.
  if (stock.length + deck.length > dealtToStock(GAMES[rules.game]))
    return smallPosition(random, rules, { ranks, moves });
  const position = { columns, stock: [...stock, ...deck], waste: [], foundations, pass: 1 };
  for (let left = random(moves + 1); left > 0; left--) {
    const legal = legalMoves(position, rules);
    if (legal.length > 0) applyMove(position, legal[random(legal.length)], rules);
  }
  return position;
}
