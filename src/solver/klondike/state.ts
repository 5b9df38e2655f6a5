import { cardOf, SUIT_COUNT } from '../../game/cards.js';
import { runStart } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { countBits, highestBit } from '../bits.js';
import {
  bit0,
  bit1,
  type CardSlot,
  KINGS,
  lowestOfSuit,
  NO_SLOT,
  slotOf,
  suitCards0,
  suitCards1,
} from './card-sets.js';
import { origin } from './origin.js';
import { firstPlaces, lastPlace, reachable } from './stock.js';

export const UNLIMITED = 31;
export const KEY_WORDS = 5;

const isKing = (slot: CardSlot): boolean => ((1 << slot) & KINGS) !== 0;

/**
 * A position, less all that cannot matter. A tableau card is rooted while it lies where the search found it,
 * covered or first face up, and loose otherwise. Which twin a loose card lies on is forgotten.
 */
export class State {
  up0 = 0;
  up1 = 0;
  loose0 = 0;
  loose1 = 0;
  rooted0 = 0;
  rooted1 = 0;
  /** The face-up rooted cards. */
  tops0 = 0;
  tops1 = 0;
  /** Stock cards that must be reached by drawing. */
  stock0 = 0;
  stock1 = 0;
  /** Stock cards that can be had at any time and at no cost. */
  reserve0 = 0;
  reserve1 = 0;
  /** The places of the `stock` cards. */
  ordered = 0;
  /** The ordered places that may be played next, and the others that a redeal would bring within reach. */
  inReach = 0;
  afterRedeal = 0;
  redeals = 0;
  emptyColumns = 0;
  /** Set in a looser game that does not track which unblocked cards are up. */
  forgetful = false;

  load(position: Position, rules: Rules): void {
    this.copy(BLANK);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (let rank = 1; rank <= position.foundations[suit]; rank++) this.putUp(slotOf(cardOf(rank, suit)));
    }
    for (const column of position.columns) {
      const { cards } = column;
      const top = runStart(column);
      if (cards.length === 0) this.emptyColumns++;
      else this.flipTop(slotOf(cards[top]));
      for (let i = 0; i <= top && i < cards.length; i++) this.flipRooted(slotOf(cards[i]));
      for (let i = top + 1; i < cards.length; i++) this.putDown(slotOf(cards[i]));
    }
    this.redeals = rules.passes === null ? UNLIMITED : Math.max(rules.passes - position.pass, 0);
    const stockSize = position.waste.length + position.stock.length;
    this.ordered = (1 << stockSize) - 1;
    this.stock0 = origin.firstInStock0[stockSize];
    this.stock1 = origin.firstInStock1[stockSize];
    this.turnTo((1 << position.waste.length) - 1);
  }

  copy(from: State): void {
    this.up0 = from.up0;
    this.up1 = from.up1;
    this.loose0 = from.loose0;
    this.loose1 = from.loose1;
    this.rooted0 = from.rooted0;
    this.rooted1 = from.rooted1;
    this.tops0 = from.tops0;
    this.tops1 = from.tops1;
    this.stock0 = from.stock0;
    this.stock1 = from.stock1;
    this.reserve0 = from.reserve0;
    this.reserve1 = from.reserve1;
    this.ordered = from.ordered;
    this.inReach = from.inReach;
    this.afterRedeal = from.afterRedeal;
    this.redeals = from.redeals;
    this.emptyColumns = from.emptyColumns;
    this.forgetful = from.forgetful;
  }

  writeKey(key: Int32Array): void {
    key[0] = this.unmoved0;
    key[1] = this.unmoved1;
    key[2] = this.up0;
    key[3] = this.up1;
    key[4] = (this.redeals << 24) | this.inReach;
  }

  /** With nothing covered and nothing to draw, the lowest card left can always go up. */
  get isWon(): boolean {
    return ((this.rooted0 ^ this.tops0) | (this.rooted1 ^ this.tops1) | this.ordered) === 0;
  }

  get unmoved0(): number {
    return this.rooted0 | this.stock0;
  }

  get unmoved1(): number {
    return this.rooted1 | this.stock1;
  }

  height(suit: number): number {
    return countBits((this.up0 & suitCards0(suit)) | (this.up1 & suitCards1(suit)));
  }

  /** Whether the two are alike but for which moved cards are up. */
  differsOnlyInLifts(other: State): boolean {
    return (
      this.rooted0 === other.rooted0 &&
      this.rooted1 === other.rooted1 &&
      this.ordered === other.ordered &&
      this.redeals === other.redeals &&
      this.reserve0 === other.reserve0 &&
      this.reserve1 === other.reserve1 &&
      this.forgetful === other.forgetful
    );
  }

  /** Whether a card that is loose in the other state is up in this one. */
  hasLifted(other: State): boolean {
    return ((other.loose0 & this.up0) | (other.loose1 & this.up1)) !== 0;
  }

  /** Takes a card from wherever it is. */
  take(slot: CardSlot): void {
    const in0 = bit0(slot);
    const in1 = bit1(slot);
    if ((this.loose0 & in0) | (this.loose1 & in1)) {
      this.loose0 ^= in0;
      this.loose1 ^= in1;
      if (isKing(slot)) this.emptyColumns++;
    } else if ((this.tops0 & in0) | (this.tops1 & in1)) {
      this.uproot(slot);
    } else if ((this.reserve0 & in0) | (this.reserve1 & in1)) {
      this.reserve0 ^= in0;
      this.reserve1 ^= in1;
    } else if ((this.up0 & in0) | (this.up1 & in1)) {
      this.up0 ^= in0;
      this.up1 ^= in1;
    } else {
      this.stock0 ^= in0;
      this.stock1 ^= in1;
      this.ordered ^= origin.stockBit[slot];
      this.turnTo(origin.stockBit[slot] - 1);
    }
  }

  putUp(slot: CardSlot): void {
    this.up0 |= bit0(slot);
    this.up1 |= bit1(slot);
  }

  bringDown(slot: CardSlot): void {
    this.take(slot);
    this.putDown(slot);
  }

  private putDown(slot: CardSlot): void {
    this.loose0 |= bit0(slot);
    this.loose1 |= bit1(slot);
    if (isKing(slot)) this.emptyColumns--;
  }

  /** Sends a card up, after the cards of its suit that lie between it and the foundation. */
  raiseTo(slot: CardSlot): void {
    for (let next = NO_SLOT; next !== slot; ) {
      next = lowestOfSuit(~(this.up0 | origin.unseen0), ~(this.up1 | origin.unseen1), slot);
      this.take(next);
      this.putUp(next);
    }
  }

  redeal(): void {
    this.redeals--;
    this.turnTo(0);
  }

  /** Keeps the order of only the first `count` stock cards. The others join the reserve. */
  keepOrderOf(count: number): void {
    const kept = firstPlaces(this.ordered, count);
    const end = highestBit(kept) + 1;
    this.reserve0 |= this.stock0 & ~origin.firstInStock0[end];
    this.reserve1 |= this.stock1 & ~origin.firstInStock1[end];
    this.stock0 &= ~this.reserve0;
    this.stock1 &= ~this.reserve1;
    this.ordered = kept;
    this.inReach = (this.inReach & kept) | lastPlace(kept);
    this.offerRedeal();
  }

  private flipRooted(slot: CardSlot): void {
    this.rooted0 ^= bit0(slot);
    this.rooted1 ^= bit1(slot);
  }

  private flipTop(slot: CardSlot): void {
    this.tops0 ^= bit0(slot);
    this.tops1 ^= bit1(slot);
  }

  private uproot(slot: CardSlot): void {
    const beneath = origin.beneath[slot];
    this.flipTop(slot);
    this.flipRooted(slot);
    if (beneath === NO_SLOT) this.emptyColumns++;
    else this.flipTop(beneath);
    const { runBeneath0, runBeneath1 } = origin;
    this.rooted0 ^= runBeneath0[slot];
    this.rooted1 ^= runBeneath1[slot];
    this.loose0 |= runBeneath0[slot];
    this.loose1 |= runBeneath1[slot];
  }

  private turnTo(turned: number): void {
    this.inReach = reachable(this.ordered, turned, origin.draw);
    this.offerRedeal();
  }

  private offerRedeal(): void {
    const nextPass = this.redeals === 0 ? 0 : reachable(this.ordered, 0, origin.draw);
    if (this.redeals === UNLIMITED) this.inReach |= nextPass;
    this.afterRedeal = nextPass & ~this.inReach;
  }
}

const BLANK = /* @__PURE__ */ new State();
