import { countBits } from '../bits.js';
import {
  bit0,
  bit1,
  hasSlot,
  KINGS,
  lowerOfSuit0,
  lowerOfSuit1,
  lowestSlot,
  overloadedPairs,
  suitUpward,
  suitUpwardAcross,
} from './card-sets.js';
import { GOES_UP, MOVE_WORDS, movedSlot, moves, type PackedMove } from './moves.js';
import { Openings } from './openings.js';

/** In `cause0`, beside the cards: no column that has a rooted card may be empty. */
export const FULL_COLUMNS = 1 << 27;

/** Finds the sets of supports that make room for one move, and the cards whose places rule out any other set. */
class Supports {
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

  /** Pushes the move once for each set of supports. Every set that would serve contains one of these. */
  push(move: PackedMove, openings: Openings): void {
    const slot = movedSlot(move);
    this.openings = openings;
    this.move = move;
    this.firstPushed = moves.size;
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
    const kings = ((down0 & KINGS) >> 2) | (down1 & KINGS);
    if ((kings && countBits(kings)) > this.emptyColumns) {
      this.cause0 = (loose0 & KINGS) | FULL_COLUMNS;
      this.cause1 = loose1 & KINGS;
      return;
    }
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
    const spare = (pair0 & this.spare0 & ~down0) | (pair1 & this.spare1 & ~down1);
    for (let twin = 0; twin < 2 && spare !== 0; twin++) {
      const slot = pair + (twin ^ first);
      const in0 = bit0(slot);
      const in1 = bit1(slot);
      if (((in0 | in1) & spare) === 0) continue;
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

export const supports = /* @__PURE__ */ new Supports();
