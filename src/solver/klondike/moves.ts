import { countBits, lowestBit } from '../bits.js';
import {
  bit0,
  bit1,
  type CardSlot,
  hasSlot,
  KINGS,
  lowerOfSuit0,
  lowerOfSuit1,
  lowestSlot,
  overloadedPairs,
  suitUpward,
  suitUpwardAcross,
  withTwins,
} from './card-sets.js';
import type { Frame } from './frame.js';
import { Openings } from './openings.js';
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

  score(at: number): number {
    return this.words[at + 3];
  }

  setScore(at: number, score: number): void {
    this.words[at + 3] = score;
  }

  push(move: PackedMove, supports0: number, supports1: number): void {
    if (this.size === this.words.length) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this.words);
      this.words = larger;
    }
    const { words, size } = this;
    words[size] = move;
    words[size + 1] = supports0;
    words[size + 2] = supports1;
    words[size + 3] = 0;
    this.size = size + MOVE_WORDS;
  }

  /** Of these cards' moves from `first` on, swaps the best to the top of the stack. Gives where that is, or -1. */
  pickBest(first: number, cards0: number, cards1: number): number {
    const { words } = this;
    const last = this.size - MOVE_WORDS;
    let best = -1;
    for (let at = last; at >= first; at -= MOVE_WORDS) {
      if (!hasSlot(cards0, cards1, movedSlot(words[at]))) continue;
      if (best < 0 || this.score(at) > this.score(best)) best = at;
    }
    if (best < 0 || best === last) return best;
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

/** In `cause0`, beside the cards: no column that has a rooted card may be empty. */
export const FULL_COLUMNS = 1 << 27;

/** Finds the sets of supports that make room for one move, and the cards whose places rule out any other set. */
export class Supports {
  /** Wherever these cards lie as they do here, room for the move takes one of the sets that were pushed. */
  cause0 = 0;
  cause1 = 0;
  private openings = new Openings();
  private move: PackedMove = 0;
  private firstPushed = 0;
  // The tableau as it must stand for the move, and the cards that may help.
  private faceUp0 = 0;
  private faceUp1 = 0;
  private loose0 = 0;
  private loose1 = 0;
  private spare0 = 0;
  private spare1 = 0;
  private emptyColumns = 0;

  constructor(private readonly moves: MoveStack) {}

  /** Pushes the move once for each set of supports. Every set that would serve contains one of these. */
  push(move: PackedMove, openings: Openings): void {
    const slot = movedSlot(move);
    this.openings = openings;
    this.move = move;
    this.firstPushed = this.moves.size;
    this.faceUp0 = openings.must0 | openings.standing0;
    this.faceUp1 = openings.must1 | openings.standing1;
    this.loose0 = openings.must0;
    this.loose1 = openings.must1;
    this.spare0 = openings.may0;
    this.spare1 = openings.may1;
    this.emptyColumns = openings.emptyColumns;
    if (move & GOES_UP) {
      // The card keeps its place until it leaves, but can carry nothing. The lower cards of its suit must be up.
      this.faceUp0 &= ~bit0(slot);
      this.faceUp1 &= ~bit1(slot);
      this.spare0 &= ~lowerOfSuit0(slot);
      this.spare1 &= ~lowerOfSuit1(slot);
    } else {
      this.faceUp0 |= bit0(slot);
      this.faceUp1 |= bit1(slot);
      this.loose0 |= bit0(slot);
      this.loose1 |= bit1(slot);
      if ((1 << slot) & KINGS) this.emptyColumns--;
    }
    this.extend(0, 0);
  }

  /** Goes on from the supports chosen so far, and leaves the cause. */
  private extend(down0: number, down1: number): void {
    const loose0 = this.loose0 | down0;
    const loose1 = this.loose1 | down1;
    if (countBits(((down0 & KINGS) >> 2) | (down1 & KINGS)) > this.emptyColumns) {
      this.cause0 = (loose0 & KINGS) | FULL_COLUMNS;
      this.cause1 = loose1 & KINGS;
      return;
    }
    const { moves } = this;
    for (let at = this.firstPushed; at < moves.size; at += MOVE_WORDS) {
      this.cause0 = moves.supports0(at);
      this.cause1 = moves.supports1(at);
      if (((this.cause0 & ~down0) | (this.cause1 & ~down1)) === 0) return;
    }
    const short0 = overloadedPairs(this.faceUp0 | down0, loose0);
    const short1 = overloadedPairs(this.faceUp1 | down1, loose1);
    if ((short0 | short1) !== 0) {
      this.tryEachTwin(lowestSlot(short0, short1), down0, down1);
      return;
    }
    this.cause0 = down0 & this.openings.remembered0;
    this.cause1 = down1 & this.openings.remembered1;
    moves.push(this.move, this.cause0, this.cause1);
  }

  /** The pair has more children than face-up cards, so one more of its twins must come down. */
  private tryEachTwin(pair: number, down0: number, down1: number): void {
    const { openings } = this;
    const pair0 = bit0(pair) * 3;
    const pair1 = bit1(pair) * 3;
    let cause0 = ((this.loose0 | down0) & (pair0 >> 2)) | (openings.absent0 & pair0);
    let cause1 = ((this.loose1 | down1) & (pair1 >> 2)) | (openings.absent1 & pair1);
    // A twin that is not remembered goes first: if it serves, the other is no longer needed.
    const first = hasSlot(openings.remembered0, openings.remembered1, pair) ? 1 : 0;
    for (let twin = 0; twin < 2; twin++) {
      const slot = pair + (twin ^ first);
      const in0 = bit0(slot);
      const in1 = bit1(slot);
      if (((in0 & this.spare0 & ~down0) | (in1 & this.spare1 & ~down1)) === 0) continue;
      // With a card on the tableau, no higher card of its suit can be up.
      const added0 = (in0 | (openings.stacked0 & (in0 ? suitUpward(slot) : suitUpwardAcross(slot)))) & ~down0;
      const added1 = (in1 | (openings.stacked1 & (in1 ? suitUpward(slot) : suitUpwardAcross(slot)))) & ~down1;
      this.extend(down0 | added0, down1 | added1);
      // A cause that does not involve this twin holds for the other too.
      if (((this.cause0 & added0) | (this.cause1 & added1)) === 0) return;
      cause0 |= this.cause0 | in0;
      cause1 |= this.cause1 | in1;
    }
    this.cause0 = cause0;
    this.cause1 = cause1;
  }
}

/** Lists the moves of rooted and stock cards, and the redeal. It rules whole sets in or out, and leaves the rest to `Supports`. */
export function listMoves(frame: Frame, moves: MoveStack): void {
  const { openings } = frame;
  const { must0, must1, tops0, tops1, may0, may1, drawn0, drawn1 } = openings;
  const { room0, room1, placeable0, placeable1 } = openings;
  const faceUp0 = must0 | openings.standing0;
  const faceUp1 = must1 | openings.standing1;
  // In a forgetful game the loose cards may lack parents already, and then every move needs supports.
  const stands = (overloadedPairs(faceUp0, must0) | overloadedPairs(faceUp1, must1)) === 0 ? -1 : 0;

  const down0 = (tops0 | drawn0) & placeable0;
  const down1 = (tops1 | drawn1) & placeable1;
  pushEach(0, down0, stands & ((room0 >> 2) | KINGS), moves);
  pushEach(32, down1, stands & ((room1 >> 2) | KINGS), moves);

  const clearable0 = tops0 & (room0 | (withTwins(may0) & (placeable0 | KINGS)));
  const clearable1 = tops1 & (room1 | (withTwins(may1) & (placeable1 | KINGS)));
  const up0 = openings.next0 & (drawn0 | clearable0);
  const up1 = openings.next1 & (drawn1 | clearable1);
  pushEach(GOES_UP, up0, stands & (drawn0 | room0), moves);
  pushEach(GOES_UP | 32, up1, stands & (drawn1 | room1), moves);

  frame.listed0 = down0 | up0;
  frame.listed1 = down1 | up1;
  if (frame.state.afterRedeal === 0) return;
  moves.push(PACKED_REDEAL, 0, 0);
  frame.listed0 |= bit0(PACKED_REDEAL);
}

function pushEach(kind: PackedMove, cards: number, needNoSupport: number, moves: MoveStack): void {
  for (let rest = cards; rest !== 0; rest &= rest - 1)
    moves.push(kind | lowestBit(rest), rest & -rest & needNoSupport ? 0 : SUPPORTS_UNKNOWN, 0);
}
