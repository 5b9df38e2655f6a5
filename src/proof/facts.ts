// What a proof can say about a position. docs/proofs.md defines each fact, and gives the whole argument.

import { type Card, rankOf } from '../game/cards.js';

/** A set of cards of one suit. Bit 0 is the ace. */
export type Ranks = number;
export const ALL_RANKS: Ranks = 0x1fff;

export const rankBit = (card: Card): Ranks => 1 << (rankOf(card) - 1);
export const lowestOf = (ranks: Ranks): Ranks => ranks & -ranks;
export const orHigher = (ranks: Ranks): Ranks => -lowestOf(ranks) & ALL_RANKS;
/** The rank of a set's highest card. */
export const rankIn = (ranks: Ranks): number => 32 - Math.clz32(ranks);
const orLower = (ranks: Ranks): Ranks => (1 << rankIn(ranks)) - 1;

export interface SuitFacts {
  /** Still in the stock or waste, or still covered or first face up in the column where it began. */
  readonly unmoved: Ranks;
  /** On a foundation, or face up on a card that it fits, or a king that fills a column. */
  readonly moved: Ranks;
  readonly up: Ranks;
  readonly notUp: Ranks;
}

/** Stands for every position in which all of them are true. */
export interface Facts {
  readonly suits: readonly SuitFacts[];
  readonly stock: StockFacts;
}

export interface DeadEnd extends Facts {
  /** The dead ends that its moves lead to, by their index in the proof. */
  readonly next: readonly number[];
}

/** The first dead end holds at the start. */
export type Proof = readonly DeadEnd[];

/** Adds what follows from the order of a foundation. A loose card has moved, and is not up. */
export const completeSuit = (unmoved: Ranks, moved: Ranks, loose: Ranks, up: Ranks): SuitFacts => ({
  unmoved,
  moved: moved | loose | orLower(up),
  up: orLower(up),
  notUp: orHigher(unmoved | loose),
});

/** Whether the facts are true wherever the suits and the stock are as given. */
export function follows(facts: Facts, suits: readonly SuitFacts[], stock: StockFacts): boolean {
  for (let suit = 0; suit < suits.length; suit++) {
    const { unmoved, moved, up, notUp } = facts.suits[suit];
    const known = suits[suit];
    if ((unmoved & ~known.unmoved) | (moved & ~known.moved) | (up & ~known.up) | (notUp & ~known.notUp))
      return false;
  }
  return stockImplies(stock, facts.stock);
}

/** A set of stock places. They are the waste from its bottom and then the stock, at the start. Bit 0 is the first. */
export type Places = number;

export interface Turning {
  /** How many places there are. */
  readonly size: number;
  readonly draw: number;
}

export interface StockFacts {
  /** Places whose card is still there, and places whose card has left. The others may be either. */
  readonly held: Places;
  readonly taken: Places;
  /** No more are left than this. Infinite without a pass limit. */
  readonly redeals: number;
  /** Until the next redeal, draws bring no other place to the top. */
  readonly inReach: Places;
}

/** Every place that draws alone might bring to the top, when the places before `turned` are in the waste. */
export function reach({ size, draw }: Turning, held: Places, taken: Places, turned: number): Places {
  let reached = 0;
  for (let place = (1 << turned) >> 1; place > 0 && (reached & held) === 0; place >>= 1) {
    reached |= place & ~taken;
  }
  // Bit n: the number of cards drawn so far may be n more than a multiple of the draw.
  let counts = 1;
  for (let place = 1 << turned; place < 1 << size; place <<= 1) {
    if (place & taken) continue;
    const withThis = ((counts << 1) | (counts >> (draw - 1))) & ((1 << draw) - 1);
    const mayBeLast = held < place << 1;
    if (withThis & 1 || mayBeLast) reached |= place;
    counts = place & held ? withThis : withThis | counts;
  }
  return reached;
}

/** The stock once the card at this index has been drawn to the top, and played. */
export function afterPlaying(turning: Turning, stock: StockFacts, index: number): StockFacts {
  const held = stock.held & ~(1 << index);
  const taken = stock.taken | (1 << index);
  // The draws that are still to come turn the same cards as they would have.
  const inReach = reach(turning, held, taken, index) & (stock.inReach | ((1 << index) - 1));
  return { held, taken, redeals: stock.redeals, inReach };
}

export function afterRedeal(turning: Turning, { held, taken, redeals }: StockFacts): StockFacts {
  return { held, taken, redeals: redeals - 1, inReach: reach(turning, held, taken, 0) };
}

const stockImplies = (known: StockFacts, claimed: StockFacts): boolean =>
  ((claimed.held & ~known.held) | (claimed.taken & ~known.taken) | (known.inReach & ~claimed.inReach)) ===
    0 && known.redeals <= claimed.redeals;
