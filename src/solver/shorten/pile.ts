import { type Card, fitsOn, type PairSet, pairOf, rankOf, SUIT_COUNT, suitOf } from '../../game/cards.js';
import type { Column } from '../../game/position.js';

export const NO_CARD: Card = -1;

/** Sixteen bits hold a rank for each suit. */
export const NO_LOWEST = 0xffff;
export const lowestRankIn = (lowest: number, card: Card): number => (lowest >> (4 * suitOf(card))) & 15;
export const lowerTo = (lowest: number, card: Card): number =>
  lowest - (Math.max(lowestRankIn(lowest, card) - rankOf(card), 0) << (4 * suitOf(card)));

/** Thirty well-mixed bits, signed. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca77) >> 2;
}

/** Of the two cards that this one fits on, the one that its twin does not get. */
const ownParent = (card: Card): Card => (card + SUIT_COUNT) ^ 1;

/** What the piles of one search have in common. */
interface Family {
  readonly allPiles: SharedPile[];
  /** How high each suit must go. */
  readonly ranksNeeded: readonly number[];
  readonly mergesTwins: boolean;
}

/**
 * A column that never changes, as its exposed card on top of another pile. Equal piles are one object, so
 * what a search asks about a pile is worked out once.
 */
export class SharedPile {
  /** Its index in `allPiles`. */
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
  /** The same for piles that hops can turn into each other: the id of the part up to the top run's head. */
  readonly shape: number;
  /** Of the shape. */
  readonly hash: number;
  /** In the top run: the pairs whose card lies on the parent that `ownParent` does not give. */
  readonly crossed: PairSet = 0;
  /** The pairs in the top run, past its head, up to the first card that is in the way. */
  private readonly linksToBlocked: PairSet = 0;
  private readonly topRunBlocked: boolean = false;
  private readonly lowest: number = NO_LOWEST;
  private readonly above: SharedPile[] = [];

  /** With no `below`, the empty pile. */
  constructor(
    private readonly family: Family,
    below?: SharedPile,
    readonly card: Card = NO_CARD,
    /** The card below lies face down. */
    readonly covers = false,
  ) {
    const { allPiles, ranksNeeded, mergesTwins } = family;
    this.id = allPiles.push(this) - 1;
    this.shape = this.id;
    this.hash = scramble(this.id);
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
    if (!linked || !mergesTwins) return;
    this.shape = below.shape;
    this.hash = below.hash;
    this.crossed = below.crossed | (Number(below.card !== ownParent(card)) << pairOf(card));
    this.linksToBlocked = below.linksToBlocked | (Number(!alreadyBlocked) << pairOf(card));
  }

  /** The blocked runs that there are whichever parent each undecided pair lies on. */
  surelyBlockedRuns(undecided: PairSet): number {
    return this.blockedRuns - Number(this.topRunBlocked && (this.linksToBlocked & undecided) !== 0);
  }

  with(card: Card): SharedPile {
    const { above } = this;
    for (let i = 0; i < above.length; i++) if (above[i].card === card) return above[i];
    const pile = new SharedPile(this.family, this, card);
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
        index > 0 && index <= covered ? new SharedPile(this.family, pile, card, true) : pile.with(card),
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
