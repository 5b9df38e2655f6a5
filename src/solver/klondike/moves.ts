import { allIfAny, larger, lowestBit } from '../bits.js';
import { bit0, bit1, type CardSlot, KINGS, overloadedPairs, withTwins } from './card-sets.js';
import type { Frame } from './frame.js';
import { origin } from './origin.js';
import type { State } from './state.js';

/** A card's slot, with `GOES_UP` if it goes to its foundation and not onto the tableau. */
export type PackedMove = number;
export const GOES_UP = 64;
/** Turning the waste over is a move too. It has a slot that no card has. */
export const PACKED_REDEAL: PackedMove = 26;
export const movedSlot = (move: PackedMove): CardSlot => move & (GOES_UP - 1);

/** In place of the supports of a move that needs some. Most moves are never tried, so they are found only for those that are. */
export const SUPPORTS_UNKNOWN = 1 << 27;

export const MOVE_WORDS = 4;
/** A score is stored above room for its move's index in the frame, so that one maximum finds both without a branch. */
const INDEX_BITS = 17;
const MOST_SCORE = 1 << 12;

/** The moves of every state on the search's path. Each has its supports: cards that come down first, to make room. */
export class MoveStack {
  size = 0;
  private words = new Int32Array(1 << 12);

  move(at: number): PackedMove {
    return this.words[at];
  }

  supports0(at: number): number {
    return this.words[at + 1];
  }

  supports1(at: number): number {
    return this.words[at + 2];
  }

  /** It must lie within `MOST_SCORE` of 0. */
  setScore(at: number, score: number): void {
    this.words[at + 3] = (score + MOST_SCORE) << INDEX_BITS;
  }

  push(move: PackedMove, supports0: number, supports1: number): void {
    if (this.size === this.words.length) {
      const longer = new Int32Array(2 * this.size);
      longer.set(this.words);
      this.words = longer;
    }
    const { words, size } = this;
    words[size] = move;
    words[size + 1] = supports0;
    words[size + 2] = supports1;
    words[size + 3] = MOST_SCORE << INDEX_BITS;
    this.size = size + MOVE_WORDS;
  }

  /** Of these cards' moves from `first` on, swaps the best to the top of the stack. Gives where that is, or -1. */
  pickBest(first: number, cards0: number, cards1: number): number {
    const { words } = this;
    const last = this.size - MOVE_WORDS;
    let most = 0;
    for (let at = first, index = 0; at <= last; at += MOVE_WORDS, index++) {
      const slot = movedSlot(words[at]);
      const isWanted = allIfAny((cards0 & bit0(slot)) | (cards1 & bit1(slot)));
      most = larger(most, isWanted & (words[at + 3] | index));
    }
    if (most === 0) return -1;
    const best = first + MOVE_WORDS * (most & ((1 << INDEX_BITS) - 1));
    for (let i = 0; i < MOVE_WORDS; i++) {
      const word = words[best + i];
      words[best + i] = words[last + i];
      words[last + i] = word;
    }
    return last;
  }

  play(at: number, state: State): void {
    for (let rest = this.supports0(at); rest !== 0; rest &= rest - 1) state.bringDown(lowestBit(rest));
    for (let rest = this.supports1(at); rest !== 0; rest &= rest - 1) state.bringDown(32 | lowestBit(rest));
    const move = this.move(at);
    if (move === PACKED_REDEAL) state.redeal();
    else if (move & GOES_UP) state.raiseTo(movedSlot(move));
    else state.bringDown(move);
  }
}

export const moves = /* @__PURE__ */ new MoveStack();

/** Lists the moves of rooted and stock cards, and the redeal. It rules whole sets in or out, and leaves the rest to `Supports`. */
export function listMoves(frame: Frame): void {
  const { openings, state } = frame;
  const { tops0, tops1, stock0, stock1 } = state;
  const { must0, must1, may0, may1, next0, next1, room0, room1, placeable0, placeable1 } = openings;
  const faceUp0 = must0 | openings.standing0;
  const faceUp1 = must1 | openings.standing1;
  // In a forgetful game the loose cards may lack parents already, and then every move needs supports.
  const stands = ~allIfAny(overloadedPairs(faceUp0, must0) | overloadedPairs(faceUp1, must1));
  frame.playablePlaces = frame.neededPlaces = 0;
  const exposed0 =
    tops0 | lookAtStock(frame, 0, stock0 & (placeable0 | next0), stock0 & openings.firstUnmoved0);
  const exposed1 =
    tops1 | lookAtStock(frame, 32, stock1 & (placeable1 | next1), stock1 & openings.firstUnmoved1);

  const down0 = exposed0 & placeable0;
  const down1 = exposed1 & placeable1;
  pushEach(0, down0, stands & ((room0 >> 2) | KINGS));
  pushEach(32, down1, stands & ((room1 >> 2) | KINGS));

  const up0 = exposed0 & next0 & (stock0 | room0 | (withTwins(may0) & (placeable0 | KINGS)));
  const up1 = exposed1 & next1 & (stock1 | room1 | (withTwins(may1) & (placeable1 | KINGS)));
  pushEach(GOES_UP, up0, stands & (stock0 | room0));
  pushEach(GOES_UP | 32, up1, stands & (stock1 | room1));

  frame.listed0 = down0 | up0;
  frame.listed1 = down1 | up1;
  if (state.afterRedeal === 0) return;
  moves.push(PACKED_REDEAL, 0, 0);
  frame.listed0 |= bit0(PACKED_REDEAL);
}

/** Notes the places of these stock cards of one family, and gives those of them that are in reach. */
function lookAtStock(frame: Frame, family: number, playable: number, needed: number): number {
  let reached = 0;
  for (let rest = playable | needed; rest !== 0; rest &= rest - 1) {
    const card = rest & -rest;
    const place = origin.stockBit[family | lowestBit(rest)];
    frame.playablePlaces |= place & allIfAny(card & playable);
    frame.neededPlaces |= place & allIfAny(card & needed);
    reached |= card & allIfAny(place & frame.state.inReach);
  }
  return reached;
}

function pushEach(kind: PackedMove, cards: number, needNoSupport: number): void {
  for (let rest = cards; rest !== 0; rest &= rest - 1)
    moves.push(kind | lowestBit(rest), SUPPORTS_UNKNOWN & allIfAny(rest & -rest & ~needNoSupport), 0);
}
