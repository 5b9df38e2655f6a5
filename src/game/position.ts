import { type Card, cardOf, KING, suitOf } from './cards.js';

export interface Column {
  /** From the most buried card to the exposed one. */
  cards: Card[];
  /** How many of them lie face down. */
  covered: number;
}

export const EMPTY_COLUMN: Column = { cards: [], covered: 0 };

export interface Position {
  columns: Column[];
  /** The first card is drawn first. */
  stock: Card[];
  /** The last card is playable. */
  waste: Card[];
  /** The top rank of each foundation, 0 when empty. Foundation `i` takes suit `i % 4`. */
  foundations: number[];
  /** The pass in progress, from 1. */
  pass: number;
}

export function clonePosition(position: Position): Position {
  return {
    columns: position.columns.map(({ cards, covered }) => ({ cards: cards.slice(), covered })),
    stock: position.stock.slice(),
    waste: position.waste.slice(),
    foundations: position.foundations.slice(),
    pass: position.pass,
  };
}

export const isWon = (position: Position): boolean => position.foundations.every((top) => top === KING);

export const countCovered = (position: Position): number =>
  position.columns.reduce((sum, column) => sum + column.covered, 0);

export const countUp = (position: Position): number =>
  position.foundations.reduce((sum, top) => sum + top, 0);

/** Every card that is on a foundation. */
export const cardsUp = ({ foundations }: Position): Card[] =>
  foundations.flatMap((top, pile) =>
    Array.from({ length: top }, (_, below) => cardOf(below + 1, suitOf(pile))),
  );
