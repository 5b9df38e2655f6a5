// The steps that a search for short lines takes. docs/short-lines.md argues why those left out are never needed.
import {
  type Card,
  cardOf,
  childPairs,
  KING,
  PAIR_COUNT,
  type PairSet,
  pairOf,
  parentPair,
  rankOf,
  SUIT_COUNT,
  suitOf,
  twinOf,
} from '../../game/cards.js';
import { FOUNDATION, type Place } from '../../game/moves.js';
import { anyCardFills } from '../../game/rules.js';
import type { Reach } from '../../game/stock-reach.js';
import { lowestBit } from '../bits.js';
import type { Budget } from '../budget.js';
import { type Layout, MAX_ROW } from './layout.js';
import { NO_CARD } from './pile.js';

const WASTE_TOPS: Reach[] = Array.from({ length: MAX_ROW }, (_, index) => ({ index, draws: 0, redeals: 0 }));
const PAIRS = PAIR_COUNT + 2;
const NO_PARENTS = new Int32Array(PAIRS);

/** A step is a card move, with any move that only prepares it, and the safe moves that follow. */
export class Steps {
  private readonly anyCardFills: boolean;
  private readonly sendsSafeCardsUp: boolean;
  private readonly sendsSafeDrawsUp: boolean;
  private readonly putsOffHops: boolean;
  private readonly putsOffEmptying: boolean;
  private visit = (): void => {};
  /** No step is worth more draws than this. */
  private mostDraws = 0;
  /** For each pair of twins, a bit for each column that one of them tops. */
  private readonly topped = new Int32Array(PAIRS);
  /** Their cards go onto one parent only, which stands for either. */
  private withBothParents: PairSet = 0;

  constructor(
    private readonly layout: Layout,
    budget: Budget,
  ) {
    const { rules } = layout;
    this.anyCardFills = anyCardFills(rules);
    this.sendsSafeCardsUp = budget.uses('short-safe-moves') && layout.isForWin;
    this.sendsSafeDrawsUp = this.sendsSafeCardsUp && rules.draw === 1;
    this.putsOffHops = budget.uses('late-hops');
    this.putsOffEmptying = budget.uses('late-emptying');
  }

  /**
   * Makes each step in turn, and takes it back after the visit. One of them begins a shortest line, unless that
   * begins with more than `mostDraws` draws. The row must have been read.
   */
  forEach(visit: () => void, mostDraws: number): void {
    this.visit = visit;
    this.mostDraws = mostDraws;
    if (this.makeSafeMove()) this.finish();
    else this.tryMoves();
  }

  /** Whether each card that could come to lie on this one, or on those, can go up as soon as it can move. */
  private isSafe(card: Card): boolean {
    if (!this.sendsSafeCardsUp) return false;
    const { layout } = this;
    const rank = rankOf(card);
    const suit = suitOf(card);
    const otherColour = Math.min(this.lowestOf(suit ^ 1), this.lowestOf(suit ^ 3));
    if (otherColour < rank - 2 || this.lowestOf(suit) < rank - 1) return false;
    return this.lowestOf(suit ^ 2) >= rank - 3 || (otherColour >= rank - 1 && !layout.rules.worryBack);
  }

  private lowestOf(suit: number): number {
    return Math.min(this.layout.topOf(suit), this.layout.topOf(suit + SUIT_COUNT));
  }

  private makeSafeMove(): boolean {
    const { layout } = this;
    const { piles, wasteSize } = layout;
    for (let from = 0; from < piles.length; from++) {
      const { card } = piles[from];
      if (card === NO_CARD || !layout.canGoUp(card) || !this.isSafe(card)) continue;
      layout.move(card, from, FOUNDATION);
      return true;
    }
    if (!this.sendsSafeDrawsUp || wasteSize === 0) return false;
    const card = layout.row[wasteSize - 1];
    if (!layout.canGoUp(card) || !this.isSafe(card)) return false;
    layout.play(WASTE_TOPS[wasteSize - 1], FOUNDATION);
    return true;
  }

  /** Ends the step that the last move belongs to, and takes that move back. */
  private finish(): void {
    const { layout } = this;
    const { depth } = layout;
    while (this.makeSafeMove());
    this.visit();
    layout.undoTo(depth - 1);
  }

  /** With `emptied`, only the moves into that column, which the last move has emptied. */
  private tryMoves(emptied?: number): void {
    const { layout, topped } = this;
    const { piles, orderMatters } = layout;
    const isFree = emptied === undefined;
    const parents = isFree ? topped : NO_PARENTS;
    const empty = isFree ? this.noteTops() : 1 << emptied;

    for (let from = 0; from < piles.length; from++) {
      let pile = piles[from];
      if (pile.card === NO_CARD) continue;
      if (isFree && layout.canGoUp(pile.card)) {
        layout.move(pile.card, from, FOUNDATION);
        this.finish();
      }
      for (let more = true; more; more = pile.linked, pile = pile.below) {
        const { card, below } = pile;
        const onto = parents[parentPair(pairOf(card))];
        const empties = below.card === NO_CARD && !orderMatters;
        if (!empties) this.tryMove(card, from, this.emptyFor(card, empty));
        if (onto === 0) continue;
        if (empties && this.putsOffEmptying) {
          if (empty === 0) this.tryMove(card, from, onto, 'fill');
        } else if (pile.linked && this.putsOffHops && !orderMatters) {
          if (layout.canGoUp(below.card)) this.tryMove(card, from, onto, 'send up');
        } else this.tryMove(card, from, onto & ~(1 << from));
      }
    }

    if (!layout.dealsOntoColumns) this.tryPlays(parents, empty, isFree);
    else if (orderMatters) {
      layout.dealOntoColumns();
      this.finish();
    }

    for (let pile = 0; layout.rules.worryBack && pile < SUIT_COUNT * layout.decks; pile++) {
      const card = cardOf(layout.topOf(pile), pile % SUIT_COUNT);
      const columns = card < 0 ? 0 : parents[parentPair(pairOf(card))] | this.emptyFor(card, empty);
      if (columns !== 0 && !this.isSafe(card)) this.tryMove(card, FOUNDATION, columns);
    }
  }

  /** To each of the columns. `then` is what must be done with the column that the card leaves. */
  private tryMove(card: Card, from: Place, columns: number, then?: 'fill' | 'send up'): void {
    const { layout } = this;
    for (let left = columns; left; left &= left - 1) {
      layout.move(card, from, lowestBit(left));
      layout.leaveUndecided(this.withBothParents);
      if (then === 'send up') layout.move(layout.piles[from].card, from, FOUNDATION);
      if (then === 'fill') this.tryMoves(from);
      else this.finish();
      if (then) layout.undo();
    }
  }

  private tryPlays(parents: Int32Array, empty: number, mayGoUp: boolean): void {
    const { layout } = this;
    const { nearestFirst } = layout.reach;
    for (let i = 0; i < nearestFirst.length && nearestFirst[i].draws <= this.mostDraws; i++) {
      const reach = nearestFirst[i];
      const card = layout.row[reach.index];
      if (mayGoUp && layout.canGoUp(card)) {
        layout.play(reach, FOUNDATION);
        this.finish();
        if (this.isSafe(card)) {
          if (this.sendsSafeDrawsUp) return;
          continue;
        }
      }
      for (
        let left = parents[parentPair(pairOf(card))] | this.emptyFor(card, empty);
        left;
        left &= left - 1
      ) {
        layout.play(reach, lowestBit(left));
        layout.leaveUndecided(this.withBothParents);
        this.finish();
      }
    }
  }

  /** Fills `topped`, and gives the bits of the empty columns that are worth telling apart. */
  private noteTops(): number {
    const { topped, layout } = this;
    const { piles } = layout;
    let empty = 0;
    for (let pair = 0; pair < PAIRS; pair++) topped[pair] = 0;
    this.withBothParents = 0;
    for (let column = 0; column < piles.length; column++) {
      const { card } = piles[column];
      if (card === NO_CARD) empty |= 1 << column;
      else if (topped[pairOf(card)] === 0 || !layout.mergesTwins) topped[pairOf(card)] |= 1 << column;
      else {
        this.withBothParents |= childPairs(1 << pairOf(card));
        if (card > twinOf(card)) topped[pairOf(card)] = 1 << column;
      }
    }
    return layout.orderMatters ? empty : empty & -empty;
  }

  private emptyFor(card: Card, empty: number): number {
    return this.anyCardFills || rankOf(card) === KING ? empty : 0;
  }
}
