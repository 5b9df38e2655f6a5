import { DECK_SIZE } from '../../game/cards.js';
import { lowestBit } from '../bits.js';
import { holdBelowAim } from './aim.js';
import {
  bit0,
  bit1,
  type CardSlot,
  couldBeUp,
  hasSlot,
  KINGS,
  lowestOfSuit,
  lowestSlot,
  nextUp,
  pairsWithRoom,
  suitAt,
  suitCards0,
  suitCards1,
} from './card-sets.js';
import type { Frame } from './frame.js';
import { GOES_UP, type MoveStack, PACKED_REDEAL, type PackedMove } from './move-stack.js';
import { FULL_COLUMNS, type Supports } from './supports.js';

/**
 * Adds facts to a frame's draft until it is closed: every move that could break it, from any position in which it
 * holds, is impossible or has been searched. docs/search.md has the argument.
 */
export class Closure {
  constructor(
    private readonly moves: MoveStack,
    private readonly supports: Supports,
  ) {}

  /** Any move may be the first. After that, only one that could break the draft. -1 when the draft is closed. */
  nextMove(frame: Frame): number {
    const { draft } = frame;
    do {
      const any = draft.isEmpty ? -1 : 0;
      const cards0 = (any | draft.named0 | frame.wanted0) & frame.listed0 & ~frame.settled0;
      const cards1 = (any | draft.named1 | frame.wanted1) & frame.listed1 & ~frame.settled1;
      if ((cards0 | cards1) === 0) continue;
      const at = this.moves.pickBest(frame.firstMove, cards0, cards1);
      if (at >= 0) return at;
      frame.listed0 ^= cards0;
      frame.listed1 ^= cards1;
    } while (this.widen(frame));
    return -1;
  }

  /** Takes one step, or gives false if the draft is closed. */
  private widen(frame: Frame): boolean {
    if (frame.state.origin.aim < DECK_SIZE && holdBelowAim(frame)) return true;
    if (!frame.draft.isEmpty) return this.holdCards(frame) || this.listLift(frame) || this.holdStock(frame);
    // No card can move, so any will do to begin with. One that covers others is likelier to be the trouble.
    const { tops0, tops1, unmoved0, unmoved1, origin } = frame.state;
    const covers0 = tops0 & ~origin.feet0;
    const covers1 = tops1 & ~origin.feet1;
    const first = (covers0 | covers1) === 0 ? lowestSlot(unmoved0, unmoved1) : lowestSlot(covers0, covers1);
    frame.draft.nameUpTo(first, tops0, tops1);
    return true;
  }

  /** Finds a card that could move for all that the draft says, and says why it cannot. */
  private holdCards(frame: Frame): boolean {
    const { state, draft } = frame;
    const { must0, must1, gone0, gone1, unblocked0, unblocked1 } = frame.openings;
    const { named0, named1, hidden0, hidden1, fixed0, fixed1 } = draft;
    const clear0 = couldBeUp(~named0, ~named1);
    const clear1 = couldBeUp(~named1, ~named0);
    const unheld0 = fixed0 & must0 & clear0 & ~unblocked0;
    const unheld1 = fixed1 & must1 & clear1 & ~unblocked1;
    if ((unheld0 | unheld1) !== 0) {
      nameBlocker(frame, lowestSlot(unheld0, unheld1));
      return true;
    }
    const absent0 = hidden0 | (named0 & state.stock0) | (fixed0 & gone0);
    const absent1 = hidden1 | (named1 & state.stock1) | (fixed1 & gone1);
    const room0 = pairsWithRoom(~absent0, must0 & (fixed0 | (draft.blamed0 & ~clear0)));
    const room1 = pairsWithRoom(~absent1, must1 & (fixed1 | (draft.blamed1 & ~clear1)));
    const down0 = ((room0 >> 2) | KINGS) & ~state.origin.footKings0;
    const down1 = ((room1 >> 2) | KINGS) & ~state.origin.footKings1;
    const up0 = nextUp(clear0, clear1) & (state.stock0 | room0);
    const up1 = nextUp(clear1, clear0) & (state.stock1 | room1);
    const movable0 = named0 & (down0 | up0) & ~(hidden0 | frame.settled0);
    const movable1 = named1 & (down1 | up1) & ~(hidden1 | frame.settled1);
    if ((movable0 | movable1) === 0) return false;
    const slot = lowestSlot(movable0, movable1);
    if (cover(frame, slot)) return true;
    frame.settle(slot);
    if (hasSlot(up0, up1, slot)) this.holdDown(frame, slot);
    if (hasSlot(down0, down1, slot)) this.explain(frame, slot);
    return true;
  }

  /** Says why a named card goes up in no way but those that were tried. */
  private holdDown(frame: Frame, slot: CardSlot): void {
    const { next0, next1, firstUnmoved0, firstUnmoved1, must0, must1 } = frame.openings;
    if (hasSlot(next0, next1, slot)) this.explain(frame, slot | GOES_UP);
    else if (hasSlot(firstUnmoved0, firstUnmoved1, slot)) frame.draft.fix(lowestOfSuit(must0, must1, slot));
    else nameBlocker(frame, slot);
  }

  /** Lists the ways to send up the lowest loose card of a suit in which the draft needs a card to be stuck. */
  private listLift(frame: Frame): boolean {
    const { draft } = frame;
    const { must0, must1, unblocked0, unblocked1 } = frame.openings;
    const stuck0 = draft.fixed0 & must0 & unblocked0 & ~frame.wanted0;
    const stuck1 = draft.fixed1 & must1 & unblocked1 & ~frame.wanted1;
    if ((stuck0 | stuck1) === 0) return false;
    const slot = lowestOfSuit(must0, must1, lowestSlot(stuck0, stuck1));
    frame.wanted0 |= must0 & suitCards0(suitAt(slot));
    frame.wanted1 |= must1 & suitCards1(suitAt(slot));
    frame.listed0 |= bit0(slot);
    frame.listed1 |= bit1(slot);
    draft.fix(slot);
    this.list(frame, slot | GOES_UP);
    return true;
  }

  /** A redeal could bring a buried card to hand. So none is left, or it is searched, or it changes nothing. */
  private holdStock(frame: Frame): boolean {
    const { state, draft, wanted0 } = frame;
    const { named0, named1 } = draft;
    if (draft.buried === 0) return false;
    if (state.redeals === 0) draft.redeals = 0;
    else if (state.afterRedeal !== 0) frame.wanted0 |= bit0(PACKED_REDEAL);
    else draft.pinBefore(draft.buried);
    return frame.wanted0 !== wanted0 || draft.named0 !== named0 || draft.named1 !== named1;
  }

  /** As `list`, for a move whose ways have all been tried. */
  private explain(frame: Frame, move: PackedMove): void {
    const { size } = this.moves;
    this.list(frame, move);
    this.moves.size = size;
  }

  /** Pushes the ways to make the move, and drafts what rules out any other. */
  private list({ state, openings, draft }: Frame, move: PackedMove): void {
    this.supports.push(move, openings);
    const { cause0, cause1 } = this.supports;
    const { rooted0, rooted1, tops0, tops1, origin } = state;
    draft.blamed0 |= cause0;
    draft.blamed1 |= cause1;
    draft.fixed0 |= cause0 & ~openings.may0;
    draft.fixed1 |= cause1 & ~openings.may1;
    draft.named0 |= cause0 & state.stock0;
    draft.named1 |= cause1 & state.stock1;
    if (cause0 & FULL_COLUMNS) draft.nameAll(origin.feet0 & rooted0, origin.feet1 & rooted1);
    for (let rest = cause0 & rooted0 & ~tops0 & ~draft.hidden0; rest !== 0; rest &= ~draft.hidden0)
      draft.nameUpTo(lowestBit(rest), tops0, tops1);
    for (let rest = cause1 & rooted1 & ~tops1 & ~draft.hidden1; rest !== 0; rest &= ~draft.hidden1)
      draft.nameUpTo(32 | lowestBit(rest), tops0, tops1);
  }
}

/** Names the lowest unmoved card of this one's suit, which keeps all the higher ones down. */
function nameBlocker({ state, draft }: Frame, slot: CardSlot): void {
  draft.nameUpTo(lowestOfSuit(state.unmoved0, state.unmoved1, slot), state.tops0, state.tops1);
}

/** Hides a named card under another. False if it is exposed, or is better held by having nowhere to go. */
function cover({ state, openings, draft }: Frame, slot: CardSlot): boolean {
  const { tops0, tops1, origin } = state;
  if (hasSlot(tops0 | openings.drawn0, tops1 | openings.drawn1, slot)) return false;
  if (hasSlot(state.rooted0, state.rooted1, slot)) {
    draft.nameUpTo(slot, tops0, tops1);
    return true;
  }
  const place = origin.stockBit[slot];
  if ((place & draft.buried) === 0) {
    const over = draft.findCover(place, state.ordered);
    // Above draw 1, a card that stays buried through a redeal pins every card before it.
    const isFree =
      draft.namesPlace(over) && (state.redeals === 0 || origin.draw === 1 || draft.buried > place);
    const wouldMove0 = openings.placeable0 | openings.firstUnmoved0;
    const wouldMove1 = openings.placeable1 | openings.firstUnmoved1;
    if (!isFree && !hasSlot(wouldMove0, wouldMove1, slot)) return false;
    draft.name(origin.slotAt(over));
    draft.buried |= over - place;
  }
  draft.hide(slot);
  return true;
}
