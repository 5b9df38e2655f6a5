import { type Card, DECK_SIZE, fitsOn, SUIT_COUNT } from '../../../game/cards.js';
import { highestBit } from '../../bits.js';
import type { Foundations } from '../foundations.js';
import { AS_DEALT, type Columns } from './columns.js';
import {
  bitOf,
  DEALS_MADE,
  DEALT_WELL,
  EVERY_PAIR,
  freedIn,
  HELD,
  LOOSE,
  OPEN_BASES,
  ROOTLESS,
  SHOWN,
  suitBits,
  TOPS,
  UP,
  unblockedIn,
  wordOf,
} from './digging-state.js';

const NO_ROOT: Card = -1;

/** Plays the digging game's moves. It knows what no move changes: the order of the roots, and of the stock to come. */
export class DiggingBoard {
  /** For each root or stock card, the root that lies next beneath it, or would if none had left. */
  private readonly beneath = new Int32Array(DECK_SIZE);
  /** For each of those, two words: itself and the run that it buries. */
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
    state[HELD] = state[HELD + 1] = EVERY_PAIR;
    state[DEALS_MADE] = 1 | (2 << (dealt / columns.count));
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const up = suitBits(suit) & (bitOf(foundations.next(suit)) - 1);
      state[HELD + wordOf(suit)] ^= up;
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

  /** Makes a top loose, with the run that it buried. */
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
    while (root !== NO_ROOT && freedIn(state, wordOf(root)) & bitOf(root)) root = this.beneath[root];
    return root;
  }

  /** Makes the root its column's top, and frees the cards of the two words. */
  private expose(state: Int32Array, root: Card, freed0: number, freed1: number): void {
    if (root === NO_ROOT) state[ROOTLESS]++;
    else state[TOPS + wordOf(root)] |= bitOf(root);
    for (let word = 0; word < 2; word++) {
      const freed = word === 0 ? freed0 : freed1;
      state[HELD + word] ^= freed;
      state[LOOSE + word] |= freed;
      state[SHOWN + word] |= freed | state[TOPS + word];
      if (this.foundations.worryBack) this.lift(state, word, unblockedIn(state, word));
    }
  }
}
