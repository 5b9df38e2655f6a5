import { type CardSlot, lowestSlot, NO_SLOT, nextUp, pairsWithRoom, wholePairs } from './card-sets.js';
import { origin } from './origin.js';
import type { State } from './state.js';

/** The cards of one family that no card could need as a parent. */
export function safeCards(up: number, otherUp: number, worryBack: boolean): number {
  const otherPairs = wholePairs(otherUp);
  // The other colour is up to two ranks below, and the card's own colour to three below.
  const childrenCanGoUp = ((otherPairs << 4) | 0xf) & ((otherPairs << 6) | 0x3f);
  return worryBack ? childrenCanGoUp : childrenCanGoUp | (wholePairs(up) << 2);
}

function autoCards(up: number, otherUp: number, loose: number, tops: number, reserve: number): number {
  const { worryBack } = origin;
  const exposed = (loose | tops) & pairsWithRoom(loose | tops, loose);
  const safe = (exposed | reserve) & safeCards(up, otherUp, worryBack);
  // A loose card that may come straight back loses nothing by going up.
  return nextUp(up, otherUp) & (worryBack ? safe | (exposed & loose) : safe);
}

/** A card whose going up can cost no win, or `NO_SLOT`. */
export function nextAutoMove(state: State): CardSlot {
  const { up0, up1 } = state;
  const cards0 = autoCards(up0, up1, state.loose0, state.tops0, state.reserve0);
  const cards1 = autoCards(up1, up0, state.loose1, state.tops1, state.reserve1);
  return (cards0 | cards1) === 0 ? NO_SLOT : lowestSlot(cards0, cards1);
}

export function playAutoMoves(state: State): void {
  for (let slot = nextAutoMove(state); slot !== NO_SLOT; slot = nextAutoMove(state)) {
    state.take(slot);
    state.putUp(slot);
  }
}
