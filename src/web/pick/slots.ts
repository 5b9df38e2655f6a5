import { deckBySuit, freshPosition } from '../../deals/deck.js';
import { type Card, rankOf, SUIT_COUNT, suitOf, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import type { Game } from '../../game/rules.js';
import { dealtToStock } from '../../game/validate.js';

export const DECK = deckBySuit('SHCD');

/** A place for one card. It is empty while its card is `UNSEEN`. */
export interface Slot {
  /** Among all the slots: column by column from the most buried card, then the stock, then the waste. */
  index: number;
  name: string;
  card: Card;
  faceUp: boolean;
}

export function slotsOf(position: Position) {
  let index = 0;
  const slotsIn = (pile: string, cards: Card[], faceDown: number): Slot[] =>
    cards.map((card, depth) => ({
      index: index++,
      name: `${pile}, card ${depth + 1}`,
      card,
      faceUp: depth >= faceDown,
    }));
  const columns = position.columns.map(({ cards, covered }, i) => slotsIn(`Column ${i + 1}`, cards, covered));
  const stock = slotsIn('Stock', position.stock, Infinity);
  const waste = slotsIn('Waste', position.waste, position.waste.length - 1);
  return { columns, stock, waste, all: [...columns.flat(), ...stock, ...waste] };
}

export const cardsInSlots = (position: Position): Card[] => slotsOf(position).all.map(({ card }) => card);

export function withCardsInSlots(position: Position, held: Card[]): Position {
  const rest = [...held];
  const refill = (pile: Card[]) => rest.splice(0, pile.length);
  const columns = position.columns.map(({ cards, covered }) => ({ cards: refill(cards), covered }));
  return { ...position, columns, stock: refill(position.stock), waste: refill(position.waste) };
}

export function blankDeal(game: Game): Position {
  const blanks = (count: number): Card[] => Array(count).fill(UNSEEN);
  return freshPosition(game.columnSizes.map(blanks), blanks(dealtToStock(game)), game);
}

/** How many copies of a card are not on a foundation. */
const copiesInPlay = ({ foundations }: Position, card: Card): number =>
  foundations.filter((top, pile) => pile % SUIT_COUNT === suitOf(card) && top < rankOf(card)).length;

/** The cards that are neither in a slot nor on a foundation. With two decks, one may be listed twice. */
export function cardsLeft(position: Position): Card[] {
  const held = cardsInSlots(position);
  return DECK.flatMap((card) => {
    const inPlay = Array<Card>(copiesInPlay(position, card)).fill(card);
    return inPlay.slice(held.filter((picked) => picked === card).length);
  });
}

/** Empties the slots of cards that the foundations now hold. */
export function withoutCardsUp(position: Position): Position {
  const held = cardsInSlots(position).map((card, slot, all) => {
    const copiesBefore = all.slice(0, slot).filter((other) => other === card).length;
    return copiesBefore < copiesInPlay(position, card) ? card : UNSEEN;
  });
  return withCardsInSlots(position, held);
}

/** With one card left, its place is known. */
export function withLastCard(position: Position): Position {
  const left = cardsLeft(position);
  const held = cardsInSlots(position);
  return left.length === 1 ? withCardsInSlots(position, held.with(held.indexOf(UNSEEN), left[0])) : position;
}
