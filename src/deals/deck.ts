import { type Card, cardOf, DECK_SIZE, KING, SUIT_COUNT, SUIT_LETTERS } from '../game/cards.js';
import type { Position } from '../game/position.js';
import { GAMES, type Game } from '../game/rules.js';

const deckOf = (cardAt: (index: number) => Card): Card[] =>
  Array.from({ length: DECK_SIZE }, (_, index) => cardAt(index));

/** The four aces in the order of `suits`, then the twos. */
export const deckByRank = (suits: string): Card[] =>
  deckOf((i) => cardOf(Math.floor(i / SUIT_COUNT) + 1, SUIT_LETTERS.indexOf(suits[i % SUIT_COUNT])));

/** Ace to king of each suit in turn. */
export const deckBySuit = (suits: string): Card[] =>
  deckOf((i) => cardOf((i % KING) + 1, SUIT_LETTERS.indexOf(suits[Math.floor(i / KING)])));

export function swapCards(deck: Card[], i: number, j: number): void {
  const card = deck[i];
  deck[i] = deck[j];
  deck[j] = card;
}

/** Fisher–Yates from the last card down, in place. `pick(n)` gives an index below n. */
export function shuffleDown(deck: Card[], pick: (choices: number) => number): Card[] {
  for (let i = deck.length - 1; i > 0; i--) swapCards(deck, i, pick(i + 1));
  return deck;
}

export const coveredWhenDealt = (game: Game, columnSize: number): number =>
  game.dealtFaceUp === 'all' ? 0 : columnSize - 1;

export const emptyFoundations = ({ decks }: Game): number[] =>
  decks === 1 ? [0, 0, 0, 0] : Array(decks * SUIT_COUNT).fill(0);

export function freshPosition(columns: Card[][], stock: Card[], game: Game): Position {
  return {
    columns: columns.map((cards) => ({ cards, covered: coveredWhenDealt(game, cards.length) })),
    stock,
    waste: [],
    foundations: emptyFoundations(game),
    pass: 1,
  };
}

/** For each row of a deal, the columns that are not yet full. */
export const dealtRows = ({ columnSizes }: Game): number[][] =>
  Array.from({ length: Math.max(...columnSizes) }, (_, row) =>
    columnSizes.flatMap((size, column) => (size > row ? [column] : [])),
  );

/** The column that each card goes to, when a row is dealt at a time. */
export const rowOrder = (game: Game, from: 'left' | 'right'): number[] =>
  dealtRows(game).flatMap((row) => (from === 'left' ? row : row.reverse()));

/** Deals the first cards to the columns that `order` names. The next card is the first drawn. */
export function dealInOrder(deck: Card[], order: readonly number[], game: Game): Position {
  const columns = game.columnSizes.map((): Card[] => []);
  for (let i = 0; i < order.length; i++) columns[order[i]].push(deck[i]);
  return freshPosition(columns, deck.slice(order.length), game);
}

/** For the games that share Klondike's layout. */
export const KLONDIKE_ROWS: readonly number[] = rowOrder(GAMES.klondike, 'left');

export const rowDeal = (deck: Card[], game: Game): Position => dealInOrder(deck, KLONDIKE_ROWS, game);
