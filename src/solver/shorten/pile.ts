import { type Card, fitsOn, pairOf, rankOf, suitOf } from '../../game/cards.js';
import type { Column } from '../../game/position.js';

export const NO_CARD: Card = -1;

/** Sixteen bits hold a rank for each suit. */
export const NO_LOWEST = 0xffff;
export const lowestRankIn = (lowest: number, card: Card): number => (lowest >> (4 * suitOf(card))) & 15;
export const lowerTo = (lowest: number, card: Card): number =>
  lowest - (Math.max(lowestRankIn(lowest, card) - rankOf(card), 0) << (4 * suitOf(card)));

/**
 * A column that never changes, as its exposed card on top of another pile. Equal piles are one object, so
 * what a search asks about a pile is worked out once.
 */
export class SharedPile {
  /** Its index in `all`. */
  readonly id: number;
  readonly below: SharedPile;
  /** The card continues the run below it. */
  readonly linked: boolean = false;
  /** The card that the top run begins with. */
  readonly head: Card = NO_CARD;
  /** How many runs the pile is made of. Each covered card is a run of its own. */
  readonly runs: number = 0;
  /**
   * How many of the runs hold a card that is in the way: it lies above a lower card of its suit that must go up,
   * or above any card that must go up while it need not.
   */
  readonly blockedRuns: number = 0;
  /** The pairs of twins with a card here that lies on a parent, and with one that lies on some other card. */
  readonly housed: number = 0;
  readonly homeless: number = 0;
  private readonly topRunBlocked: boolean = false;
  private readonly lowest: number = NO_LOWEST;
  private readonly above: SharedPile[] = [];

  /** With no `below`, the empty pile. `ranksNeeded` is how high each suit must go. */
  constructor(
    private readonly ranksNeeded: readonly number[],
    readonly all: SharedPile[] = [],
    below?: SharedPile,
    readonly card: Card = NO_CARD,
    /** The card below lies face down. */
    readonly covers = false,
  ) {
    this.id = all.push(this) - 1;
    this.below = below ?? this;
    if (!below) return;
    const linked = !covers && below.card !== NO_CARD && fitsOn(card, below.card);
    const isNeeded = rankOf(card) <= ranksNeeded[suitOf(card)];
    const isInTheWay = isNeeded
      ? lowestRankIn(below.lowest, card) < rankOf(card)
      : below.lowest !== NO_LOWEST;
    const alreadyBlocked = linked && below.topRunBlocked;
    this.linked = linked;
    this.head = linked ? below.head : card;
    this.runs = below.runs + (linked ? 0 : 1);
    this.topRunBlocked = alreadyBlocked || isInTheWay;
    this.blockedRuns = below.blockedRuns + (isInTheWay && !alreadyBlocked ? 1 : 0);
    this.housed = below.housed | (Number(linked) << pairOf(card));
    this.homeless = below.homeless | (Number(!linked && this.runs > 1) << pairOf(card));
    this.lowest = isNeeded ? lowerTo(below.lowest, card) : below.lowest;
  }

  with(card: Card): SharedPile {
    const { above } = this;
    for (let i = 0; i < above.length; i++) if (above[i].card === card) return above[i];
    const pile = new SharedPile(this.ranksNeeded, this.all, this, card);
    above.push(pile);
    return pile;
  }

  /** With the cards of `source` from `card` to its top. */
  withRun(source: SharedPile, card: Card): SharedPile {
    return (source.card === card ? this : this.withRun(source.below, card)).with(source.card);
  }

  withColumn({ cards, covered }: Column): SharedPile {
    return cards.reduce<SharedPile>(
      (pile, card, index) =>
        index > 0 && index <= covered
          ? new SharedPile(this.ranksNeeded, this.all, pile, card, true)
          : pile.with(card),
      this,
    );
  }

  toColumn(): Column {
    if (this.card === NO_CARD) return { cards: [], covered: 0 };
    const column = this.below.toColumn();
    column.cards.push(this.card);
    if (this.covers) column.covered++;
    return column;
  }

  /** The part of the pile that ends in `card`, or undefined if that card heads no run that could move. */
  upTo(card: Card): SharedPile | undefined {
    if (this.card === card) return this;
    return this.linked ? this.below.upTo(card) : undefined;
  }
}
