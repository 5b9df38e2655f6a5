import { countBits } from '../bits.js';
import { couldBeUp, KINGS, nextUp, pairsWithRoom, withTwins } from './card-sets.js';
import { origin } from './origin.js';
import type { State } from './state.js';

/** The cards that can lie on the tableau, now or once `spare` cards come down to carry them. */
export function placeable(room: number, spare: number, emptyColumns: number): number {
  let cards = (room >> 2) | (emptyColumns > 0 ? KINGS : 0);
  if (spare === 0) return cards;
  // Each step doubles the length of the chains of spare cards that are followed.
  let through = withTwins(spare) >> 2;
  for (let shift = 2; shift <= 16; shift <<= 1) {
    cards |= through & (cards >> shift);
    through &= through >> shift;
  }
  return cards;
}

/** What a state leaves open: which cards must lie on the tableau, which may, and which can move next. */
export class Openings {
  /** The cards that can carry another and need no parent: the tops, and any that are unseen. */
  standing0 = 0;
  standing1 = 0;
  /** Loose cards that need a place. */
  must0 = 0;
  must1 = 0;
  /** Cards that can come down to carry another. */
  may0 = 0;
  may1 = 0;
  /** The `may` cards that count as up, and so come down only after the higher cards of their suit. */
  stacked0 = 0;
  stacked1 = 0;
  /** The `may` cards that stay down once they have come. A forgetful game puts the others straight back. */
  remembered0 = 0;
  remembered1 = 0;
  /** Cards that are up for good. */
  upForGood0 = 0;
  upForGood1 = 0;
  /** Cards that cannot carry another: those that are up for good, covered, or in the ordered stock. */
  absent0 = 0;
  absent1 = 0;
  /** Cards that no rooted or ordered card keeps from the foundations. */
  unblocked0 = 0;
  unblocked1 = 0;
  /** For each suit, the lowest card that is rooted or ordered. */
  firstUnmoved0 = 0;
  firstUnmoved1 = 0;
  /** Cards that are up, or can be for nothing. */
  raised0 = 0;
  raised1 = 0;
  /** For each suit, the card that can go up next, after any that can be had for nothing. */
  next0 = 0;
  next1 = 0;
  emptyColumns = 0;
  /** The pairs with room for a card as they stand. */
  room0 = 0;
  room1 = 0;
  /** Every card that could lie on the tableau, if it could be had, and some that `Supports` would rule out. */
  placeable0 = 0;
  placeable1 = 0;

  look(state: State): void {
    const { up0, up1, loose0, loose1, reserve0, reserve1, forgetful } = state;
    const { unseen0, unseen1 } = origin;
    this.standing0 = state.tops0 | unseen0;
    this.standing1 = state.tops1 | unseen1;
    const free0 = up0 | reserve0 | unseen0;
    const free1 = up1 | reserve1 | unseen1;
    this.unblocked0 = couldBeUp(free0 | loose0, free1 | loose1);
    this.unblocked1 = couldBeUp(free1 | loose1, free0 | loose0);
    this.firstUnmoved0 = nextUp(this.unblocked0, this.unblocked1);
    this.firstUnmoved1 = nextUp(this.unblocked1, this.unblocked0);
    const raised0 = forgetful ? this.unblocked0 : couldBeUp(free0, free1);
    const raised1 = forgetful ? this.unblocked1 : couldBeUp(free1, free0);
    this.raised0 = raised0;
    this.raised1 = raised1;
    this.next0 = nextUp(raised0, raised1);
    this.next1 = nextUp(raised1, raised0);
    this.upForGood0 = origin.worryBack ? 0 : up0;
    this.upForGood1 = origin.worryBack ? 0 : up1;
    this.absent0 = this.upForGood0 | (state.unmoved0 ^ state.tops0);
    this.absent1 = this.upForGood1 | (state.unmoved1 ^ state.tops1);
    this.must0 = loose0 & ~raised0;
    this.must1 = loose1 & ~raised1;
    this.may0 = (reserve0 | raised0) & ~(this.upForGood0 | unseen0);
    this.may1 = (reserve1 | raised1) & ~(this.upForGood1 | unseen1);
    this.stacked0 = this.may0 & ~reserve0;
    this.stacked1 = this.may1 & ~reserve1;
    this.remembered0 = forgetful ? reserve0 : this.may0;
    this.remembered1 = forgetful ? reserve1 : this.may1;
    this.emptyColumns = state.emptyColumns;
    if ((raised0 | raised1) & KINGS)
      this.emptyColumns += countBits(loose0 & raised0 & KINGS) + countBits(loose1 & raised1 & KINGS);
    this.room0 = pairsWithRoom(this.must0 | this.standing0, this.must0);
    this.room1 = pairsWithRoom(this.must1 | this.standing1, this.must1);
    this.placeable0 = placeable(this.room0, this.may0, this.emptyColumns) & ~origin.footKings0;
    this.placeable1 = placeable(this.room1, this.may1, this.emptyColumns) & ~origin.footKings1;
  }
}
