import {
  BASES,
  type Card,
  childPairs,
  DECK_SIZE,
  PAIR_COUNT,
  type PairSet,
  pairOf,
  parentPair,
  SUIT_COUNT,
} from '../../game/cards.js';
import type { Foundations } from './foundations.js';
import type { Stock } from './stock.js';
import { COLUMN_SPAN, type Tableau } from './tableau.js';

const IN_HAND = 1;
const FACE_UP = 2;

/**
 * A relaxed game for the last pass through the stock, where only kings fill a column. No move uses anything
 * up: a place stays open once it opens, and a card that has left the waste stays at hand. So nothing is lost by
 * making every move as soon as it can be made, and one sweep through the stock plays the whole game.
 */
export class LastPass {
  /** The pairs with a place, and the bases if a column is empty. */
  private open: PairSet = 0;
  /** The pairs of the cards at hand. */
  private hand: PairSet = 0;
  /** For each suit, the first card that cannot go up yet. */
  private readonly next = new Int32Array(SUIT_COUNT);
  private readonly shown = new Int8Array(DECK_SIZE + SUIT_COUNT);
  private readonly roots: Int32Array;
  private readonly waste = new Int8Array(DECK_SIZE * 2);
  private wasteSize = 0;

  constructor(
    private readonly tableau: Tableau,
    private readonly foundations: Foundations,
    private readonly stock: Stock,
  ) {
    this.roots = new Int32Array(tableau.columns);
  }

  /** Whether a card stays unmoved even so. */
  isLost(): boolean {
    const { stock, waste } = this;
    this.begin();
    for (let drawn = 0, until = stock.pointer; ; until = drawn + stock.draw) {
      for (; drawn < until && drawn < stock.size; drawn++) waste[this.wasteSize++] = stock.cardAt(drawn);
      while (this.playWaste()) this.playTableau();
      if (drawn === stock.size) break;
    }
    return this.wasteSize > 0 || this.roots.some((root) => root >= 0);
  }

  private begin(): void {
    const { tableau, foundations, shown } = this;
    this.open = tableau.emptyColumns > 0 ? BASES : 0;
    for (let pair = 0; pair < PAIR_COUNT; pair++) if (tableau.places[pair] > 0) this.open |= 1 << pair;
    this.hand = 0;
    this.wasteSize = 0;
    for (let card = 0; card < DECK_SIZE; card++) shown[card] = tableau.loose[card] > 0 ? FACE_UP : 0;
    for (let column = 0; column < tableau.columns; column++) {
      this.roots[column] = tableau.roots[column];
      if (tableau.roots[column] >= 0) shown[tableau.root(column)] = FACE_UP;
    }
    for (let pile = 0; pile < foundations.piles; pile++) {
      const next = foundations.next(pile);
      // A suit's lower pile comes last.
      this.next[pile & 3] = next;
      if (foundations.piles === SUIT_COUNT && !foundations.worryBack) continue;
      for (let card = next - SUIT_COUNT; card >= 0; card -= SUIT_COUNT) {
        shown[card] |= IN_HAND;
        if (foundations.worryBack) this.hand |= 1 << pairOf(card);
      }
    }
    this.playTableau();
  }

  private hasPlace(card: Card): boolean {
    return ((this.open >> parentPair(pairOf(card))) & 1) !== 0;
  }

  private isBare(card: Card): boolean {
    return ((this.open >> pairOf(card)) & 1) !== 0;
  }

  private playWaste(): boolean {
    if (this.wasteSize === 0) return false;
    const card = this.waste[this.wasteSize - 1];
    if (card > this.next[card & 3] && !this.hasPlace(card)) return false;
    this.wasteSize--;
    this.shown[card] |= IN_HAND;
    this.hand |= 1 << pairOf(card);
    return true;
  }

  private playTableau(): void {
    for (let moved = true; moved; ) {
      for (let before = 0; before !== this.open; this.open |= this.hand & childPairs(before))
        before = this.open;
      moved = this.playUp();
      if (this.playRoots()) moved = true;
    }
  }

  private playUp(): boolean {
    const { next, shown } = this;
    let moved = false;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (
        let card = next[suit];
        shown[card] & IN_HAND || (shown[card] && this.isBare(card));
        card += SUIT_COUNT
      ) {
        const parent = parentPair(pairOf(card));
        if (this.tableau.loose[card] > 0) this.open |= parent < PAIR_COUNT ? 1 << parent : BASES;
        next[suit] = card + SUIT_COUNT;
        moved = true;
      }
    }
    return moved;
  }

  private playRoots(): boolean {
    const { tableau, roots } = this;
    let moved = false;
    for (let column = 0; column < roots.length; column++) {
      while (roots[column] >= 0) {
        const card = tableau.cards[column * COLUMN_SPAN + roots[column]];
        if (card >= this.next[card & 3] && !this.hasPlace(card) && !tableau.isInRun(column, roots[column]))
          break;
        moved = true;
        if (--roots[column] < 0) this.open |= BASES;
        else {
          const beneath = tableau.cards[column * COLUMN_SPAN + roots[column]];
          this.shown[beneath] |= FACE_UP;
          this.open |= 1 << pairOf(beneath);
        }
      }
    }
    return moved;
  }
}
