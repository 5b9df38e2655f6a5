// A state of the digging game is a row of words. A set of cards takes two, each a `PairSet`: the first for clubs
// and diamonds, the second for their twins. The next card of a suit is thus two bits up in the same word.

import type { Card } from '../../../game/cards.js';
import { cardOfPair, PAIR_COUNT, type PairSet, pairOf } from '../../../game/pairs.js';
import { highestBit } from '../../bits.js';

/** Cards that are not yet freed: roots, the runs that they bury, and the stock. */
export const HELD = 0;
/** Freed cards that are not up. */
export const LOOSE = 2;
/** Cards that are up. With worrying back, they come down only for the length of a move. */
export const UP = 4;
/** One word. With n deals made, bit n + 1 is set. Bit 0 always is. */
export const DEALS_MADE = 6;
/** The words so far are facts, of which dead ends are made. The others serve to list moves. */
export const DIGGING_FACTS = 7;
/** The highest root of each column. */
export const TOPS = 7;
/** Cards that are freed or have been a top. Loose cards may lie on them. */
export const SHOWN = 9;
/** Cards that were dealt in sequence or into a column with no root, and so need no other parent to be bare. */
export const DEALT_WELL = 11;
/** Counts of columns: those whose base is open to loose cards, and those among them that have no root at all. */
export const OPEN_BASES = 13;
export const ROOTLESS = 14;
export const STATE_WORDS = 15;

export const EVERY_PAIR: PairSet = (1 << PAIR_COUNT) - 1;
const BLACK: PairSet = 0x1555555;

export const cardOfBit = (word: number, bit: PairSet): Card => cardOfPair(highestBit(bit)) | (word << 1);
export const wordOf = (card: Card): number => (card >> 1) & 1;
export const bitOf = (card: Card): PairSet => 1 << pairOf(card);
/** The cards of a suit, within its word. */
export const suitBits = (suit: number): PairSet => BLACK << (suit & 1);
export const suitOfBit = (bit: PairSet): PairSet => (bit & BLACK ? BLACK : BLACK << 1);
/** The cards of a word that are next on their foundations, if the given ones are up. */
export const nextAfter = (up: PairSet): PairSet => ((up << 2) | 3) & ~up;

const trailingOnes = (bits: number): number => bits & ~(bits + 1);

export const freedIn = (state: Int32Array, word: number): PairSet => EVERY_PAIR & ~state[HELD + word];

/** The freed cards of a word whose suit is freed all the way down to the ace. */
export function unblockedIn(state: Int32Array, word: number): PairSet {
  const freed = freedIn(state, word);
  return (trailingOnes(freed | (BLACK << 1)) & BLACK) | (trailingOnes(freed | BLACK) & (BLACK << 1));
}
