import { type Card, DECK_SIZE, SUIT_COUNT, UNSEEN } from '../../game/cards.js';
import { type Column, countUp, type Position } from '../../game/position.js';
import { type Edit, startAt } from './edits.js';
import { cardsInSlots, copiesInPlay, withCardsInSlots } from './slots.js';

const resized = (cards: Card[], size: number): Card[] =>
  Array.from({ length: size }, (_, index) => cards[index] ?? UNSEEN);

/** The same from the other end, for a pile whose last cards are the ones in view. */
const resizedBeneath = (cards: Card[], size: number): Card[] => resized(cards.toReversed(), size).reverse();

export const withCovered = ({ cards, covered }: Column, count: number): Column => ({
  cards: [...resized(cards.slice(0, covered), count), ...cards.slice(covered)],
  covered: count,
});

export const withFaceUpCount = ({ cards, covered }: Column, count: number): Column => ({
  cards: resized(cards, covered + count),
  covered,
});

export const withWaste = ({ waste }: Position, count: number): Partial<Position> => ({
  waste: resizedBeneath(waste, count),
});

/** Empties the slots of cards that the foundations now hold. */
function withoutCardsUp(position: Position): Position {
  const held = cardsInSlots(position);
  const isSurplus = (card: Card, index: number): boolean =>
    held.slice(0, index).filter((other) => other === card).length >= copiesInPlay(position, card);
  return withCardsInSlots(
    position,
    held.map((card, index) => (card === UNSEEN || isSurplus(card, index) ? UNSEEN : card)),
  );
}

/** Changes some piles. The stock takes whatever the others leave of the deck. */
export const reshape =
  (changes: Partial<Position>): Edit =>
  (picks) => {
    const position = { ...picks.position, ...changes };
    const deckSize = (position.foundations.length / SUIT_COUNT) * DECK_SIZE;
    const elsewhere = cardsInSlots(position).length - position.stock.length + countUp(position);
    const stock = resized(position.stock, Math.max(deckSize - elsewhere, 0));
    return startAt(withoutCardsUp({ ...position, stock }), true);
  };
