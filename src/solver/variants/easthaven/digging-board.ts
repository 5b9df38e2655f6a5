// A state of the digging game is a row of words. A set of cards takes two, each a `PairSet`: the first for clubs
// and diamonds, the second for their twins. The next card of a suit is thus two bits up in the same word.

import {
  type Card,
  cardOfPair,
  childPairs,
  DECK_SIZE,
  fitsOn,
  PAIR_COUNT,
  type PairSet,
  pairOf,
  parentPairs,
  SUIT_COUNT,
} from '../../../game/cards.js';
import { countBits, highestBit, trailingOnes } from '../../bits.js';
import type { Foundations } from '../foundations.js';
import { AS_DEALT, type Columns } from './columns.js';

/** Cards that have not moved: roots, the runs that they cover, and the stock. */
export const UNMOVED = 0;
/** Moved cards that are not up. */
export const LOOSE = 2;
/** Cards that are up. With worrying back, they come down only for the length of a move. */
export const UP = 4;
/** One word. With n deals made, bit n + 1 is set. Bit 0 always is. */
export const DEALS_MADE = 6;
/** The words so far are facts, of which dead ends are made. The others serve to list moves. */
export const DIGGING_FACTS = 7;
/** The highest root of each column. */
export const TOPS = 7;
/** Cards that have moved or have been a top. Loose cards may lie on them. */
const SHOWN = 9;
/** Cards that were dealt in sequence or into a column with no root, and so need no other parent to be bare. */
export const DEALT_WELL = 11;
/** Counts of columns: those whose base is open to loose cards, and those among them that have no root at all. */
const OPEN_BASES = 13;
export const ROOTLESS = 14;
export const STATE_WORDS = 15;

export const EVERY_PAIR: PairSet = (1 << PAIR_COUNT) - 1;
const BLACK: PairSet = 0x1555555;

export const cardOfBit = (word: number, bit: PairSet): Card => cardOfPair(highestBit(bit)) | (word << 1);
export const wordOf = (card: Card): number => (card >> 1) & 1;
const bitOf = (card: Card): PairSet => 1 << pairOf(card);
/** The cards of a suit, within its word. */
export const suitBits = (suit: number): PairSet => BLACK << (suit & 1);
const suitOfBit = (bit: PairSet): PairSet => (bit & BLACK ? BLACK : BLACK << 1);
/** The cards of a word that are next on their foundations, if the given ones are up. */
export const nextAfter = (up: PairSet): PairSet => ((up << 2) | 3) & ~up;

export const movedIn = (state: Int32Array, word: number): PairSet => EVERY_PAIR & ~state[UNMOVED + word];

/** The moved cards of a word whose suit has moved all the way down to the ace. */
export function unblockedIn(state: Int32Array, word: number): PairSet {
  const moved = movedIn(state, word);
  return (trailingOnes(moved | (BLACK << 1)) & BLACK) | (trailingOnes(moved | BLACK) & (BLACK << 1));
}

const NO_ROOT: Card = -1;

/** Plays the digging game's moves. It knows what no move changes: the order of the roots, and of the stock to come. */
export class DiggingBoard {
  /** For each root or stock card, the root that lies next beneath it, or would if none had left. */
  private readonly beneath = new Int32Array(DECK_SIZE);
  /** For each of those, two words: itself and the run that it covers. */
  private readonly frees = new Int32Array(2 * DECK_SIZE);
  /** For each of those, 1 if it is the lowest root of a column as it was loaded. */
  private readonly opensBase = new Int32Array(DECK_SIZE);

  constructor(
    private readonly columns: Columns,
    readonly foundations: Foundations,
    private readonly stock: readonly Card[],
  ) {}

  /** Writes the state of the columns as they stand, when `dealt` cards have left the stock. */
  load(state: Int32Array, dealt: number): void {
    const { columns, foundations, stock } = this;
    state.fill(0);
    state[UNMOVED] = state[UNMOVED + 1] = EVERY_PAIR;
    state[DEALS_MADE] = 1 | (2 << (dealt / columns.count));
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const up = suitBits(suit) & (bitOf(foundations.next(suit)) - 1);
      state[UNMOVED + wordOf(suit)] ^= up;
      state[SHOWN + wordOf(suit)] |= up;
      state[UP + wordOf(suit)] |= up;
    }
    for (let column = 0; column < columns.count; column++) {
      let root = this.loadColumn(state, column);
      for (let at = dealt + column; at < stock.length; at += columns.count) {
        const card = stock[at];
        this.stack(card, root, 0, 0, 0);
        root = card;
      }
    }
  }

  /** Makes a top loose, with the run that it covered. */
  uproot(state: Int32Array, card: Card): void {
    state[TOPS + wordOf(card)] ^= bitOf(card);
    state[OPEN_BASES] += this.opensBase[card];
    this.expose(state, this.rootBeneath(state, card), this.frees[2 * card], this.frees[2 * card + 1]);
  }

  /** Sends up these cards of a word, which may be up already. */
  lift(state: Int32Array, word: number, cards: number): void {
    state[LOOSE + word] &= ~cards;
    state[UP + word] |= cards;
  }

  /** With no root and no deal left, the lowest card can always go up. */
  isWon(state: Int32Array): boolean {
    return !this.hasDeal(state) && state[ROOTLESS] === this.columns.count;
  }

  hasDeal(state: Int32Array): boolean {
    return this.nextToDeal(state) < this.stock.length;
  }

  deal(state: Int32Array): void {
    const { stock, columns } = this;
    const first = this.nextToDeal(state);
    state[DEALS_MADE] = 2 * state[DEALS_MADE] - 1;
    for (let at = first; at < first + columns.count && at < stock.length; at++) {
      const card = stock[at];
      const root = this.rootBeneath(state, card);
      if (root === NO_ROOT) state[ROOTLESS]--;
      else state[TOPS + wordOf(root)] ^= bitOf(root);
      if (root === NO_ROOT || fitsOn(card, root)) state[DEALT_WELL + wordOf(card)] |= bitOf(card);
      this.expose(state, card, 0, 0);
    }
  }

  private nextToDeal(state: Int32Array): number {
    return (highestBit(state[DEALS_MADE]) - 1) * this.columns.count;
  }

  /** Gives the column's top. */
  private loadColumn(state: Int32Array, column: number): Card {
    const { columns } = this;
    let root = NO_ROOT;
    let run0 = 0;
    let run1 = 0;
    for (let index = 0; index < columns.heights[column]; index++) {
      const card = columns.cardAt(column, index);
      if (columns.link(card) === AS_DEALT) {
        this.stack(card, root, run0, run1, root === NO_ROOT ? 1 : 0);
        root = card;
        run0 = run1 = 0;
      } else if (wordOf(card) === 0) run0 |= bitOf(card);
      else run1 |= bitOf(card);
    }
    if (root === NO_ROOT) state[OPEN_BASES]++;
    this.expose(state, root, run0, run1);
    return root;
  }

  private stack(card: Card, root: Card, run0: number, run1: number, opensBase: number): void {
    this.beneath[card] = root;
    this.opensBase[card] = opensBase;
    this.frees[2 * card] = run0;
    this.frees[2 * card + 1] = run1;
    this.frees[2 * card + wordOf(card)] |= bitOf(card);
  }

  private rootBeneath(state: Int32Array, card: Card): Card {
    let root = this.beneath[card];
    while (root !== NO_ROOT && movedIn(state, wordOf(root)) & bitOf(root)) root = this.beneath[root];
    return root;
  }

  /** Makes the root its column's top, and frees the cards of the two words. */
  private expose(state: Int32Array, root: Card, moved0: number, moved1: number): void {
    if (root === NO_ROOT) state[ROOTLESS]++;
    else state[TOPS + wordOf(root)] |= bitOf(root);
    for (let word = 0; word < 2; word++) {
      const moved = word === 0 ? moved0 : moved1;
      state[UNMOVED + word] ^= moved;
      state[LOOSE + word] |= moved;
      state[SHOWN + word] |= moved | state[TOPS + word];
      if (this.foundations.worryBack) this.lift(state, word, unblockedIn(state, word));
    }
  }
}

// Whether the loose cards of a state of the digging game all have a place.

const parentsIn = (state: Int32Array, word: number): PairSet => state[SHOWN + word] & ~state[UP + word];

/** The pairs with a parent to spare for one more card. */
export function pairsWithParent(state: Int32Array): PairSet {
  const oneParent = childPairs(parentsIn(state, 0) | parentsIn(state, 1));
  const twoParents = childPairs(parentsIn(state, 0) & parentsIn(state, 1));
  return twoParents | (oneParent & ~(state[LOOSE] | state[LOOSE + 1]));
}

/** The pairs that have more loose cards than parents, or 0 if the open bases can take all of those. */
function crowded(
  loose: PairSet,
  twinsLoose: PairSet,
  parents: PairSet,
  twinParents: PairSet,
  bases: number,
): PairSet {
  const first = (loose | twinsLoose) & ~childPairs(parents | twinParents);
  const second = loose & twinsLoose & ~childPairs(parents & twinParents);
  return (first | second) === 0 || countBits(first) + countBits(second) <= bases ? 0 : first | second;
}

/** A bit's own card, and the higher or the lower cards of its suit. */
const suitFrom = (bit: PairSet): PairSet => suitOfBit(bit) & -bit;
const suitUpTo = (bit: PairSet): PairSet => suitOfBit(bit) & (2 * bit - 1);

/** As `crowded`, where the `spare` cards may be worried back. It gives the pairs that were crowded in any attempt. */
function crowdedDespite(
  loose: PairSet,
  twinsLoose: PairSet,
  parents: PairSet,
  twinParents: PairSet,
  bases: number,
  spare: PairSet,
  twinsSpare: PairSet,
): PairSet {
  const short = crowded(loose, twinsLoose, parents, twinParents, bases);
  const helpers = parentPairs(short) & (spare | twinsSpare);
  if (helpers === 0) return short;
  const atBest = crowded(loose, twinsLoose, parents | spare, twinParents | twinsSpare, bases);
  if (atBest !== 0) return atBest;
  const helper = helpers & -helpers;
  if ((helper & spare) === 0)
    return crowdedDespite(twinsLoose, loose, twinParents, parents, bases, twinsSpare, spare);
  // Either it comes down, after the higher cards of its suit, or it stays up, and so do the lower ones.
  const down = spare & suitFrom(helper);
  const ifDown = crowdedDespite(
    loose | down,
    twinsLoose,
    parents | down,
    twinParents,
    bases,
    spare ^ down,
    twinsSpare,
  );
  const ifUp =
    ifDown &&
    crowdedDespite(loose, twinsLoose, parents, twinParents, bases, spare & ~suitUpTo(helper), twinsSpare);
  return ifUp && ifUp | ifDown | short;
}

/**
 * The pairs that leave no room for a move, or 0 if there is room. The card of `landing` counts as loose, or that of
 * `leaving` as no parent. It is of the given word.
 */
export function crowdedPairs(
  state: Int32Array,
  worryBack: boolean,
  word: number,
  landing: PairSet,
  leaving: PairSet,
): PairSet {
  const twins = word ^ 1;
  return crowdedDespite(
    state[LOOSE + word] | landing,
    state[LOOSE + twins],
    parentsIn(state, word) & ~leaving,
    parentsIn(state, twins),
    state[OPEN_BASES],
    worryBack ? state[UP + word] & ~(leaving && suitUpTo(leaving)) : 0,
    worryBack ? state[UP + twins] : 0,
  );
}
