// A looser game for the last pass, in which no move uses anything up. A card that has left its place stays where it
// was for others to lie on, and can go up whenever its turn comes. So every move is made as soon as it can be, and
// one sweep through the stock plays the whole game.

import { lowestBit } from '../bits.js';
import { bit0, bit1, type CardSlot, hasSlot, KINGS, NO_SLOT, nextUp, pairsWithRoom } from './card-sets.js';
import { origin } from './origin.js';
import type { State } from './state.js';
import { lastPlace } from './stock.js';

/** All that could have happened by the time that the stock is drawn to a certain card. */
export class SweepStage {
  /** Sets of stock places: those that have been drawn, and those whose card is in the waste still. */
  drawn = 0;
  waste = 0;
  unmoved0 = 0;
  unmoved1 = 0;
  tops0 = 0;
  tops1 = 0;
  /** Cards that have been face up on the tableau. */
  shown0 = 0;
  shown1 = 0;
  /** Cards that can go up, or onto the tableau, with nothing in their way. */
  free0 = 0;
  free1 = 0;
  up0 = 0;
  up1 = 0;
  /** `KINGS` once a column has been empty. */
  kings = 0;
  /** The cards that have somewhere to go. */
  playable0 = 0;
  playable1 = 0;

  begin(state: State): void {
    const { unseen0, unseen1 } = origin;
    this.drawn = this.waste = 0;
    this.unmoved0 = state.unmoved0;
    this.unmoved1 = state.unmoved1;
    this.tops0 = state.tops0;
    this.tops1 = state.tops1;
    this.shown0 = state.loose0 | state.tops0 | unseen0;
    this.shown1 = state.loose1 | state.tops1 | unseen1;
    this.free0 = state.reserve0 | unseen0 | (origin.worryBack ? state.up0 : 0);
    this.free1 = state.reserve1 | unseen1 | (origin.worryBack ? state.up1 : 0);
    this.up0 = state.up0;
    this.up1 = state.up1;
    this.kings = state.emptyColumns > 0 ? KINGS : 0;
    this.playTableau(state);
  }

  /** Goes on from the stage before, with the stock drawn as far as this place. */
  drawTo(place: number, before: SweepStage, state: State): void {
    this.drawn = 2 * place - 1;
    this.waste = before.waste | (state.ordered & this.drawn & ~before.drawn);
    this.unmoved0 = before.unmoved0;
    this.unmoved1 = before.unmoved1;
    this.tops0 = before.tops0;
    this.tops1 = before.tops1;
    this.shown0 = before.shown0;
    this.shown1 = before.shown1;
    this.free0 = before.free0;
    this.free1 = before.free1;
    this.up0 = before.up0;
    this.up1 = before.up1;
    this.kings = before.kings;
    this.playable0 = before.playable0;
    this.playable1 = before.playable1;
    while (this.playWaste()) this.playTableau(state);
  }

  reachesAim(): boolean {
    return (this.unmoved0 | this.unmoved1) === 0 || origin.isMetBy(this.up0, this.up1);
  }

  /** Takes cards off the waste for as long as they have somewhere to go. False if the first has not. */
  private playWaste(): boolean {
    const { waste } = this;
    while (this.waste !== 0) {
      const slot = origin.slotAt(lastPlace(this.waste));
      if (!hasSlot(this.playable0, this.playable1, slot)) break;
      this.waste ^= lastPlace(this.waste);
      this.release(bit0(slot), bit1(slot));
    }
    return this.waste !== waste;
  }

  private playTableau({ loose0, loose1 }: State): void {
    for (;;) {
      const { shown0, shown1, free0, free1, up0, up1 } = this;
      const room0 = pairsWithRoom(shown0, loose0 & ~up0);
      const room1 = pairsWithRoom(shown1, loose1 & ~up1);
      const placeable0 = (room0 >> 2) | this.kings;
      const placeable1 = (room1 >> 2) | this.kings;
      const next0 = nextUp(up0, up1);
      const next1 = nextUp(up1, up0);
      const rising0 = next0 & (free0 | (shown0 & room0));
      const rising1 = next1 & (free1 | (shown1 & room1));
      const landing0 = free0 & placeable0 & ~shown0;
      const landing1 = free1 & placeable1 & ~shown1;
      const leaving0 = this.tops0 & (rising0 | (placeable0 & ~origin.footKings0));
      const leaving1 = this.tops1 & (rising1 | (placeable1 & ~origin.footKings1));
      if ((rising0 | rising1 | landing0 | landing1 | leaving0 | leaving1) === 0) {
        this.playable0 = placeable0 | next0;
        this.playable1 = placeable1 | next1;
        return;
      }
      this.up0 = up0 | rising0;
      this.up1 = up1 | rising1;
      this.shown0 = shown0 | landing0;
      this.shown1 = shown1 | landing1;
      if (((rising0 & loose0) | (rising1 & loose1)) & KINGS) this.kings = KINGS;
      for (let rest = leaving0; rest !== 0; rest &= rest - 1) this.uproot(lowestBit(rest));
      for (let rest = leaving1; rest !== 0; rest &= rest - 1) this.uproot(32 | lowestBit(rest));
    }
  }

  private uproot(slot: CardSlot): void {
    const { beneath, runBeneath0, runBeneath1 } = origin;
    const top0 = beneath[slot] === NO_SLOT ? 0 : bit0(beneath[slot]);
    const top1 = beneath[slot] === NO_SLOT ? 0 : bit1(beneath[slot]);
    if (beneath[slot] === NO_SLOT) this.kings = KINGS;
    this.release(bit0(slot) | runBeneath0[slot], bit1(slot) | runBeneath1[slot]);
    this.tops0 ^= bit0(slot) | top0;
    this.tops1 ^= bit1(slot) | top1;
    this.shown0 |= top0 | runBeneath0[slot];
    this.shown1 |= top1 | runBeneath1[slot];
  }

  private release(cards0: number, cards1: number): void {
    this.unmoved0 ^= cards0;
    this.unmoved1 ^= cards1;
    this.free0 |= cards0;
    this.free1 |= cards1;
  }
}
