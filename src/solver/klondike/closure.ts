// Adds facts to a frame's draft until it is closed: every move that could break it, from any position in which it
// holds, is impossible or has been searched. docs/search.md has the argument.

import { highestBit, lowestBit } from '../bits.js';
import type { DeadEnd } from '../dead-end-index.js';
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
import {
  COVERED,
  deadEnds,
  FEW_REDEALS,
  LOCKED,
  LOOSE,
  MOVED,
  OUT_OF_REACH,
  UNMOVED,
  UP,
} from './dead-ends.js';
import type { Frame } from './frame.js';
import { GOES_UP, movedSlot, moves, PACKED_REDEAL, type PackedMove, SUPPORTS_UNKNOWN } from './moves.js';
import { order } from './order.js';
import { origin } from './origin.js';
import { UNLIMITED } from './state.js';
import { FULL_COLUMNS, supports } from './supports.js';

/** Any move may be the first. After that, only one that could break the draft. -1 when the draft is closed. */
export function nextMove(frame: Frame): number {
  const { draft } = frame;
  do {
    const any = draft.isEmpty ? -1 : 0;
    const cards0 = (any | draft.named0 | frame.wanted0) & frame.listed0 & ~frame.settled0;
    const cards1 = (any | draft.named1 | frame.wanted1) & frame.listed1 & ~frame.settled1;
    if ((cards0 | cards1) === 0) continue;
    const at = pickBest(frame, cards0, cards1);
    if (at >= 0) return at;
    frame.listed0 ^= cards0;
    frame.listed1 ^= cards1;
  } while (widen(frame));
  return -1;
}

/** As `MoveStack.pickBest`, but a move that needs supports is first listed again with each set of them. */
function pickBest(frame: Frame, cards0: number, cards1: number): number {
  for (;;) {
    const at = moves.pickBest(frame.firstMove, cards0, cards1);
    if (at < 0 || moves.supports0(at) !== SUPPORTS_UNKNOWN) return at;
    moves.size = at;
    supports.push(moves.move(at), frame.openings);
    order.score(frame, at);
  }
}

/** Takes one step, or gives false if the draft is closed. */
function widen(frame: Frame): boolean {
  if (frame.needsBlocker && holdBelowAim(frame)) return true;
  if (!frame.draft.isEmpty) return holdCards(frame) || listLift(frame) || holdStock(frame);
  // No card can move, so any will do to begin with. One that covers others is likelier to be the trouble.
  const { tops0, tops1, unmoved0, unmoved1 } = frame.state;
  const covers0 = tops0 & ~origin.feet0;
  const covers1 = tops1 & ~origin.feet1;
  const first = (covers0 | covers1) === 0 ? lowestSlot(unmoved0, unmoved1) : lowestSlot(covers0, covers1);
  frame.draft.nameUpTo(first, tops0, tops1);
  return true;
}

/** Finds a card that could move for all that the draft says, and says why it cannot. */
function holdCards(frame: Frame): boolean {
  const { state, draft } = frame;
  const { must0, must1, upForGood0, upForGood1, unblocked0, unblocked1 } = frame.openings;
  const { named0, named1, covered0, covered1, fixed0, fixed1 } = draft;
  const clear0 = couldBeUp(~named0, ~named1);
  const clear1 = couldBeUp(~named1, ~named0);
  const unheld0 = fixed0 & must0 & clear0 & ~unblocked0;
  const unheld1 = fixed1 & must1 & clear1 & ~unblocked1;
  if ((unheld0 | unheld1) !== 0) {
    nameBlocker(frame, lowestSlot(unheld0, unheld1));
    return true;
  }
  const absent0 = covered0 | (named0 & state.stock0) | (fixed0 & upForGood0);
  const absent1 = covered1 | (named1 & state.stock1) | (fixed1 & upForGood1);
  const room0 = pairsWithRoom(~absent0, must0 & (fixed0 | (draft.blamed0 & ~clear0)));
  const room1 = pairsWithRoom(~absent1, must1 & (fixed1 | (draft.blamed1 & ~clear1)));
  const down0 = ((room0 >> 2) | KINGS) & ~origin.footKings0;
  const down1 = ((room1 >> 2) | KINGS) & ~origin.footKings1;
  const up0 = nextUp(clear0, clear1) & (state.stock0 | room0);
  const up1 = nextUp(clear1, clear0) & (state.stock1 | room1);
  const movable0 = named0 & (down0 | up0) & ~(covered0 | frame.settled0);
  const movable1 = named1 & (down1 | up1) & ~(covered1 | frame.settled1);
  if ((movable0 | movable1) === 0) return false;
  const slot = lowestSlot(movable0, movable1);
  if (cover(frame, slot)) return true;
  frame.settle(slot);
  if (hasSlot(up0, up1, slot)) holdDown(frame, slot);
  if (hasSlot(down0, down1, slot)) explain(frame, slot);
  return true;
}

/** Says why a named card cannot go up, but with the supports that were tried. */
function holdDown(frame: Frame, slot: CardSlot): void {
  const { next0, next1, firstUnmoved0, firstUnmoved1, must0, must1 } = frame.openings;
  if (hasSlot(next0, next1, slot)) explain(frame, slot | GOES_UP);
  else if (hasSlot(firstUnmoved0, firstUnmoved1, slot)) frame.draft.fix(lowestOfSuit(must0, must1, slot));
  else nameBlocker(frame, slot);
}

/** Lists the lifts of the lowest loose card of a suit in which the draft needs a card to stay loose. */
function listLift(frame: Frame): boolean {
  const { draft } = frame;
  const { must0, must1, unblocked0, unblocked1 } = frame.openings;
  const loose0 = draft.fixed0 & must0 & unblocked0 & ~frame.wanted0;
  const loose1 = draft.fixed1 & must1 & unblocked1 & ~frame.wanted1;
  if ((loose0 | loose1) === 0) return false;
  const slot = lowestOfSuit(must0, must1, lowestSlot(loose0, loose1));
  frame.wanted0 |= must0 & suitCards0(suitAt(slot));
  frame.wanted1 |= must1 & suitCards1(suitAt(slot));
  frame.listed0 |= bit0(slot);
  frame.listed1 |= bit1(slot);
  draft.fix(slot);
  list(frame, slot | GOES_UP);
  return true;
}

/** A redeal could bring a place within reach. So none is left, or it is searched, or it changes nothing. */
function holdStock(frame: Frame): boolean {
  const { state, draft, wanted0 } = frame;
  const { named0, named1 } = draft;
  if (draft.outOfReach === 0) return false;
  if (state.redeals === 0) draft.redeals = 0;
  else if (state.afterRedeal !== 0) frame.wanted0 |= bit0(PACKED_REDEAL);
  else draft.pinBefore(draft.outOfReach);
  return frame.wanted0 !== wanted0 || draft.named0 !== named0 || draft.named1 !== named1;
}

/** As `list`, for a move that has been tried with each set of supports. */
function explain(frame: Frame, move: PackedMove): void {
  const { size } = moves;
  list(frame, move);
  moves.size = size;
}

/** Pushes the move with each set of supports, and drafts what rules out any other set. */
function list({ state, openings, draft }: Frame, move: PackedMove): void {
  supports.push(move, openings);
  const { cause0, cause1 } = supports;
  const { rooted0, rooted1, tops0, tops1 } = state;
  draft.blamed0 |= cause0;
  draft.blamed1 |= cause1;
  draft.fixed0 |= cause0 & ~openings.may0;
  draft.fixed1 |= cause1 & ~openings.may1;
  draft.named0 |= cause0 & state.stock0;
  draft.named1 |= cause1 & state.stock1;
  if (cause0 & FULL_COLUMNS) draft.nameAll(origin.feet0 & rooted0, origin.feet1 & rooted1);
  for (let rest = cause0 & rooted0 & ~tops0 & ~draft.covered0; rest !== 0; rest &= ~draft.covered0)
    draft.nameUpTo(lowestBit(rest), tops0, tops1);
  for (let rest = cause1 & rooted1 & ~tops1 & ~draft.covered1; rest !== 0; rest &= ~draft.covered1)
    draft.nameUpTo(32 | lowestBit(rest), tops0, tops1);
}

/** Names the lowest unmoved card of this one's suit, which keeps all the higher ones down. */
function nameBlocker({ state, draft }: Frame, slot: CardSlot): void {
  draft.nameUpTo(lowestOfSuit(state.unmoved0, state.unmoved1, slot), state.tops0, state.tops1);
}

/** Holds a named card by naming one over it. False if it is exposed, or is better held by having nowhere to go. */
function cover({ state, openings, draft }: Frame, slot: CardSlot): boolean {
  const { tops0, tops1 } = state;
  const place = origin.stockBit[slot];
  if (place & state.inReach || hasSlot(tops0, tops1, slot)) return false;
  if (place === 0) {
    draft.nameUpTo(slot, tops0, tops1);
    return true;
  }
  if ((place & draft.outOfReach) === 0) {
    const over = draft.findCover(place, state.ordered);
    // Above draw 1, a card that stays out of reach through a redeal pins every card before it.
    const isFree =
      draft.namesPlace(over) && (state.redeals === 0 || origin.draw === 1 || draft.outOfReach > place);
    const wouldMove0 = openings.placeable0 | openings.firstUnmoved0;
    const wouldMove1 = openings.placeable1 | openings.firstUnmoved1;
    if (!isFree && !hasSlot(wouldMove0, wouldMove1, slot)) return false;
    draft.name(origin.slotAt(over));
    draft.outOfReach |= over - place;
  }
  draft.cover(slot);
  return true;
}

/** Drafts those facts of the dead end after a move that were true before it. */
export function inherit(frame: Frame, deadEnd: DeadEnd, move: PackedMove): void {
  const { facts, draft, state } = frame;
  const slot = movedSlot(move);
  const moved0 = deadEnds.word(deadEnd, MOVED);
  const moved1 = deadEnds.word(deadEnd, MOVED + 1);
  const loose0 = deadEnds.word(deadEnd, LOOSE);
  const loose1 = deadEnds.word(deadEnd, LOOSE + 1);
  const up0 = deadEnds.word(deadEnd, UP);
  const up1 = deadEnds.word(deadEnd, UP + 1);
  draft.named0 |= deadEnds.word(deadEnd, UNMOVED);
  draft.named1 |= deadEnds.word(deadEnd, UNMOVED + 1);
  draft.covered0 |= deadEnds.word(deadEnd, COVERED);
  draft.covered1 |= deadEnds.word(deadEnd, COVERED + 1);
  draft.blamed0 |= moved0;
  draft.blamed1 |= moved1;
  draft.fixed0 |= (loose0 & facts[LOOSE]) | (up0 & facts[UP]);
  draft.fixed1 |= (loose1 & facts[LOOSE + 1]) | (up1 & facts[UP + 1]);
  draft.alsoLock(deadEnds.word(deadEnd, LOCKED), deadEnds.word(deadEnd, LOCKED + 1));

  const redeals = lowestBit(deadEnds.word(deadEnd, FEW_REDEALS));
  const outOfReach = deadEnds.word(deadEnd, OUT_OF_REACH);
  draft.redeals = Math.min(draft.redeals, move === PACKED_REDEAL ? redeals + 1 : redeals);
  if (move === PACKED_REDEAL) draft.pinBefore(outOfReach);
  else if (!hasSlot(state.stock0, state.stock1, slot)) draft.outOfReach |= outOfReach;
  // Playing a card puts the earlier ones out of reach. Without a pass limit, the pinned places say what is in reach.
  else if (state.redeals !== UNLIMITED) draft.outOfReach |= outOfReach & -origin.stockBit[slot];

  // A dead end that needs nothing new but that the card has left holds however the card moves.
  const new0 = (moved0 & ~facts[MOVED] & ~bit0(slot)) | (loose0 & ~facts[LOOSE]) | (up0 & ~facts[UP]);
  const new1 =
    (moved1 & ~facts[MOVED + 1] & ~bit1(slot)) | (loose1 & ~facts[LOOSE + 1]) | (up1 & ~facts[UP + 1]);
  if ((new0 | new1) === 0) frame.settle(slot);
}

/** Whether the dead end after a move holds without it, once the stock is drawn as far as the card that moved. */
export function holdsByDrawing(frame: Frame, deadEnd: DeadEnd, move: PackedMove): boolean {
  const { stock0, stock1, redeals } = frame.state;
  return (
    redeals !== UNLIMITED &&
    hasSlot(stock0, stock1, movedSlot(move)) &&
    deadEnds.holdsBefore(OUT_OF_REACH, deadEnd, frame.facts)
  );
}

/** For such a dead end: drawing far enough loses, so every later card is settled, and so is the redeal. */
export function settleLaterCards(frame: Frame, deadEnd: DeadEnd, move: PackedMove): void {
  const { stock0, stock1 } = frame.state;
  const passed = deadEnds.word(deadEnd, OUT_OF_REACH) & (origin.stockBit[movedSlot(move)] - 1);
  const count = highestBit(passed) + 1;
  frame.settled0 |= stock0 & ~origin.firstInStock0[count];
  frame.settled1 |= stock1 & ~origin.firstInStock1[count];
  frame.settle(PACKED_REDEAL);
}
