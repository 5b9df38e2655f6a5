/** 0 to 51, in rank order: AC AD AS AH 2C … KH. With two decks, both copies have the same number. */
export type Card = number;
/** 0 to 3: clubs, diamonds, spades, hearts, so that the low bit is the colour. */
export type Suit = number;
/** 1 (ace) to 13 (king). */
export type Rank = number;

export const ACE: Rank = 1;
export const KING: Rank = 13;
export const SUIT_COUNT = 4;
export const DECK_SIZE = 52;
/** A card that the player has not seen, written `?`. It has no rank or suit. */
export const UNSEEN: Card = -1;

export const SUIT_LETTERS = 'CDSH';
export const SUIT_SYMBOLS = '♣♦♠♥';
export const RANK_LETTERS = 'A23456789TJQK';

export const cardOf = (rank: Rank, suit: Suit): Card => (rank - 1) * SUIT_COUNT + suit;
export const rankOf = (card: Card): Rank => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => card & 3;
export const isRed = (card: Card): boolean => (card & 1) === 1;
/** The other card of the same rank and colour. */
export const twinOf = (card: Card): Card => card ^ 2;

/** Columns build down in alternating colours. */
export const fitsOn = (card: Card, parent: Card): boolean =>
  rankOf(card) + 1 === rankOf(parent) && isRed(card) !== isRed(parent);

/** As files and moves spell it: `TS`. */
export const formatCard = (card: Card): string =>
  card === UNSEEN ? '?' : RANK_LETTERS[rankOf(card) - 1] + SUIT_LETTERS[suitOf(card)];

/** As a person reads it: `10♠`. */
export const displayCard = (card: Card): string =>
  card === UNSEEN ? '?' : RANK_LETTERS[rankOf(card) - 1].replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];

/** A rank and a colour, which is all that building on the tableau looks at. Twins make up a pair. */
export type Pair = number;
/** A bit for each pair. */
export type PairSet = number;

export const PAIR_COUNT = 2 * KING;
/** What kings lie on: the two pairs past the last stand for the base of a column. */
export const BASES: PairSet = 3 << PAIR_COUNT;

export const pairOf = (card: Card): Pair => ((card >> 2) << 1) | (card & 1);
/** What this pair lies on. */
export const parentPair = (pair: Pair): Pair => (pair + 2) ^ 1;
/** The lower of the two twins. */
export const cardOfPair = (pair: Pair): Card => ((pair >> 1) << 2) | (pair & 1);
export const isKingPair = (pair: Pair): boolean => pair >= PAIR_COUNT - 2;

/** The pairs that lie on any of these. */
export const childPairs = (pairs: PairSet): PairSet =>
  ((pairs & 0x5555554) >> 1) | ((pairs & 0xaaaaaa8) >> 3);
/** The pairs that any of these lie on. */
export const parentPairs = (pairs: PairSet): PairSet =>
  ((pairs & 0x1555555) << 3) | ((pairs & 0x2aaaaaa) << 1);

/** `2♣, 5♥ and 10♠`, or with another last word. */
export function displayCards(cards: readonly Card[], last = 'and'): string {
  const names = cards.map(displayCard);
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${last} ${names.at(-1)}`;
}
