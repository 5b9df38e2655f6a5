// Building down in alternating colours splits the deck into two families, and a card only ever lies on one of
// its own. A set of cards is a 26-bit word for each family, with a pair of bits, the twins, for each rank:
//
//   bit        25 24   23 22   …   5  4    3  2    1  0
//   family 0   K♠ K♣   Q♥ Q♦       3♠ 3♣   2♥ 2♦   A♠ A♣
//   family 1   K♥ K♦   Q♠ Q♣       3♥ 3♦   2♠ 2♣   A♥ A♦
//
// A card's parents are the next pair up in its word. The next card of its suit is two bits up in the other word.

import { type Card, cardOf, rankOf, suitOf } from '../../game/cards.js';
import { lowestBit, trailingOnes } from '../bits.js';

/** A card's bit, plus 32 in family 1. */
export type CardSlot = number;
export const SLOTS = 64;
export const NO_SLOT: CardSlot = 63;

const ALL = 0x3ffffff;
const LOW_TWINS = 0x1555555;
const ACES = 3;
export const KINGS = 3 << 24;

export function slotOf(card: Card): CardSlot {
  const level = rankOf(card) - 1;
  return (((level + suitOf(card)) & 1) << 5) | (level << 1) | (suitOf(card) >> 1);
}

/** The rank, counted from 0. */
export const levelAt = (slot: CardSlot): number => (slot & 31) >> 1;
export const suitAt = (slot: CardSlot): number => ((slot & 1) << 1) | (((slot >> 5) ^ (slot >> 1)) & 1);
export const cardAt = (slot: CardSlot): Card => cardOf(levelAt(slot) + 1, suitAt(slot));

/** The slot's bit in each family's word: one of the two is 0. */
export const bit0 = (slot: CardSlot): number => ((slot >> 5) ^ 1) << slot;
export const bit1 = (slot: CardSlot): number => (slot >> 5) << slot;
export const hasSlot = (cards0: number, cards1: number, slot: CardSlot): boolean =>
  ((cards0 & bit0(slot)) | (cards1 & bit1(slot))) !== 0;

/** The lowest-ranked card of a set that is not empty. */
export const lowestSlot = (cards0: number, cards1: number): CardSlot =>
  slotAtBit(cards0, lowestBit(cards0 | cards1));
const slotAtBit = (cards0: number, bit: number): CardSlot => bit | ((~(cards0 >> bit) & 1) << 5);

const either = (cards: number): number => (cards | (cards >> 1)) & LOW_TWINS;
const both = (cards: number): number => cards & (cards >> 1) & LOW_TWINS;
const spread = (lowTwins: number): number => lowTwins | (lowTwins << 1);

/** Both twins of each pair that holds a card of the set. */
export const withTwins = (cards: number): number => spread(either(cards));
/** The pairs that are wholly in the set. */
export const wholePairs = (cards: number): number => spread(both(cards));

/** The pairs in which `more` has more cards than `fewer`. */
const outnumber = (more: number, fewer: number): number =>
  spread((either(more) & ~either(fewer)) | (both(more) & ~both(fewer)));

/** The pairs with a face-up card that nothing lies on. A run can hop between twins, so either may be that card. */
export const pairsWithRoom = (faceUp: number, loose: number): number => outnumber(faceUp, loose << 2);
/** The pairs with too few face-up cards to carry their loose children. */
export const overloadedPairs = (faceUp: number, loose: number): number => outnumber(loose << 2, faceUp);

/** The cards of one family that are next on their foundations. */
export const nextUp = (up: number, otherUp: number): number => ((otherUp << 2) | ACES) & ~up & ALL;

/** The card's suit from the card upward, within its own family and within the other. */
export const suitUpward = (slot: CardSlot): number => (0x1111111 << slot) & ALL;
export const suitUpwardAcross = (slot: CardSlot): number => (0x4444444 << slot) & ALL;

/** Each family's cards of each suit. */
export const suitCards0 = (suit: number): number => (0x1111111 << ((suit >> 1) | ((suit & 1) << 1))) & ALL;
export const suitCards1 = (suit: number): number => suitCards0(suit ^ 1);

/** The lowest card of the set that is of this card's suit. There must be one. */
export const lowestOfSuit = (cards0: number, cards1: number, slot: CardSlot): CardSlot =>
  lowestSlot(cards0 & suitCards0(suitAt(slot)), cards1 & suitCards1(suitAt(slot)));
/** The cards that must go up before this one. */
export const lowerOfSuit0 = (slot: CardSlot): number => suitCards0(suitAt(slot)) & ((1 << slot) - 1);
export const lowerOfSuit1 = (slot: CardSlot): number => suitCards1(suitAt(slot)) & ((1 << slot) - 1);

const EVEN_LEVELS = 0x3333333;

/** With one colour's cards in a word, those that follow on from the aces without a gap. */
const fromTheAces = (colour: number): number =>
  (trailingOnes(colour | (LOW_TWINS << 1)) & LOW_TWINS) |
  (trailingOnes(colour | LOW_TWINS) & (LOW_TWINS << 1));

/** Turns the two families into one colour, and the two colours back into one family. */
const interleave = (even: number, odd: number): number => (even & EVEN_LEVELS) | (odd & ~EVEN_LEVELS);

/** The cards of one family that could all be up, if the given cards of both families were free to go. */
export const couldBeUp = (cards: number, otherCards: number): number =>
  interleave(fromTheAces(interleave(cards, otherCards)), fromTheAces(interleave(otherCards, cards)));
