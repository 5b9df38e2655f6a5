// Short of the win, the aim is a number of the counted cards up. A dead end then claims that no line reaches it, so
// its facts must keep enough of them down. docs/goals.md has the argument.

import { SUIT_COUNT } from '../../game/cards.js';
import { countBits } from '../bits.js';
import { type CardSlot, couldBeUp, lowestSlot, NO_SLOT, suitCards0, suitCards1 } from './card-sets.js';
import { LOOSE } from './dead-ends.js';
import type { Frame } from './frame.js';
import { origin } from './origin.js';

/** Of an opened frame. */
export const reachesAim = ({ openings }: Frame): boolean =>
  origin.isMetBy(openings.raised0, openings.raised1);

/**
 * Of the given cards, the one whose staying down would keep the most others down, beyond those that the draft does.
 * `NO_SLOT` if the draft keeps enough down already, or none of them would help.
 */
export function bestBlocker({ draft, facts }: Frame, cards0: number, cards1: number): CardSlot {
  const down0 = draft.named0 | (draft.fixed0 & facts[LOOSE]);
  const down1 = draft.named1 | (draft.fixed1 & facts[LOOSE + 1]);
  const clear0 = couldBeUp(~down0, ~down1) & origin.counted0;
  const clear1 = couldBeUp(~down1, ~down0) & origin.counted1;
  let best = NO_SLOT;
  if (!origin.isMetBy(clear0, clear1)) return best;
  for (let suit = 0, most = 0; suit < SUIT_COUNT; suit++) {
    const suit0 = clear0 & suitCards0(suit);
    const suit1 = clear1 & suitCards1(suit);
    if (((cards0 & suit0) | (cards1 & suit1)) === 0) continue;
    const slot = lowestSlot(cards0 & suit0, cards1 & suit1);
    const blocked = countBits((suit0 | suit1) >> slot);
    if (blocked > most) [best, most] = [slot, blocked];
  }
  return best;
}

/** Drafts one more card to stay down, and a loose one only as a last resort. False if none is needed or can be. */
export function holdBelowAim(frame: Frame): boolean {
  const { state, draft, openings } = frame;
  const unmoved = bestBlocker(frame, state.unmoved0, state.unmoved1);
  if (unmoved !== NO_SLOT) {
    draft.nameUpTo(unmoved, state.tops0, state.tops1);
    return true;
  }
  const loose = bestBlocker(frame, openings.must0, openings.must1);
  if (loose === NO_SLOT) frame.needsBlocker = false;
  else draft.fix(loose);
  return frame.needsBlocker;
}
