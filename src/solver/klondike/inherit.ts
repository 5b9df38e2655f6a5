import { highestBit, lowestBit } from '../bits.js';
import type { DeadEnd } from '../learning/dead-end-index.js';
import { bit0, bit1, hasSlot } from './card-sets.js';
import { COVERED, type DeadEnds, LOCKED } from './dead-ends.js';
import { FEW_REDEALS, FREED, GONE, NOT_AT_HAND, STUCK, UNMOVED } from './facts.js';
import type { Frame } from './frame.js';
import { movedSlot, PACKED_REDEAL, type PackedMove } from './move-stack.js';
import { UNLIMITED } from './state.js';
import type { Workspace } from './workspace.js';

/** Takes the dead end after a move into the draft of the frame at `depth`. */
export function learnFrom(
  workspace: Workspace,
  depth: number,
  deadEnd: DeadEnd,
  move: PackedMove,
  backjumping: boolean,
): void {
  const { frames, deadEnds, recorder } = workspace;
  const frame = frames[depth];
  recorder?.restsOn(depth, deadEnd);
  inherit(frame, deadEnds, deadEnd, move);
  if (backjumping && holdsByDrawing(frame, deadEnds, deadEnd, move)) {
    recorder?.drawsTo(depth, deadEnd);
    settleLaterCards(frame, deadEnds, deadEnd, move);
  } else if (hasSlot(frame.state.unmoved0, frame.state.unmoved1, movedSlot(move)))
    frame.draft.name(movedSlot(move));
}

/** Drafts those facts of the dead end after a move that were true before it. docs/search.md has the argument. */
function inherit(frame: Frame, deadEnds: DeadEnds, deadEnd: DeadEnd, move: PackedMove): void {
  const { facts, draft, state } = frame;
  const slot = movedSlot(move);
  const freed0 = deadEnds.word(deadEnd, FREED);
  const freed1 = deadEnds.word(deadEnd, FREED + 1);
  const stuck0 = deadEnds.word(deadEnd, STUCK);
  const stuck1 = deadEnds.word(deadEnd, STUCK + 1);
  const gone0 = deadEnds.word(deadEnd, GONE);
  const gone1 = deadEnds.word(deadEnd, GONE + 1);
  draft.named0 |= deadEnds.word(deadEnd, UNMOVED);
  draft.named1 |= deadEnds.word(deadEnd, UNMOVED + 1);
  draft.hidden0 |= deadEnds.word(deadEnd, COVERED);
  draft.hidden1 |= deadEnds.word(deadEnd, COVERED + 1);
  draft.blamed0 |= freed0;
  draft.blamed1 |= freed1;
  draft.fixed0 |= (stuck0 & facts[STUCK]) | (gone0 & facts[GONE]);
  draft.fixed1 |= (stuck1 & facts[STUCK + 1]) | (gone1 & facts[GONE + 1]);
  draft.locked0 &= deadEnds.word(deadEnd, LOCKED);
  draft.locked1 &= deadEnds.word(deadEnd, LOCKED + 1);

  const redeals = lowestBit(deadEnds.word(deadEnd, FEW_REDEALS));
  const buried = deadEnds.word(deadEnd, NOT_AT_HAND);
  draft.redeals = Math.min(draft.redeals, move === PACKED_REDEAL ? redeals + 1 : redeals);
  if (move === PACKED_REDEAL) draft.pinBefore(buried);
  else if (!hasSlot(state.stock0, state.stock1, slot)) draft.buried |= buried;
  // Playing a card buries the earlier ones. Without a pass limit, the pinned places say all that is at hand.
  else if (state.redeals !== UNLIMITED) draft.buried |= buried & -state.origin.stockBit[slot];

  // A dead end that needs nothing new but that the card has left holds however the card moves.
  const new0 = (freed0 & ~facts[FREED] & ~bit0(slot)) | (stuck0 & ~facts[STUCK]) | (gone0 & ~facts[GONE]);
  const new1 =
    (freed1 & ~facts[FREED + 1] & ~bit1(slot)) | (stuck1 & ~facts[STUCK + 1]) | (gone1 & ~facts[GONE + 1]);
  if ((new0 | new1) === 0) frame.settle(slot);
}

/** Whether the dead end after a move holds without it, once the stock is drawn as far as the card that moved. */
function holdsByDrawing(frame: Frame, deadEnds: DeadEnds, deadEnd: DeadEnd, move: PackedMove): boolean {
  const { stock0, stock1, redeals } = frame.state;
  return (
    redeals !== UNLIMITED &&
    hasSlot(stock0, stock1, movedSlot(move)) &&
    deadEnds.holdsBefore(NOT_AT_HAND, deadEnd, frame.facts)
  );
}

/** For such a dead end: drawing far enough loses, so every later card is settled, and so is the redeal. */
function settleLaterCards(frame: Frame, deadEnds: DeadEnds, deadEnd: DeadEnd, move: PackedMove): void {
  const { stock0, stock1, origin } = frame.state;
  const passed = deadEnds.word(deadEnd, NOT_AT_HAND) & (origin.stockBit[movedSlot(move)] - 1);
  const count = highestBit(passed) + 1;
  frame.settled0 |= stock0 & ~origin.firstInStock0[count];
  frame.settled1 |= stock1 & ~origin.firstInStock1[count];
  frame.settle(PACKED_REDEAL);
}
