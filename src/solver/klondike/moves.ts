import { lowestBit } from '../bits.js';
import { bit0, KINGS, overloadedPairs, withTwins } from './card-sets.js';
import type { Frame } from './frame.js';
import { GOES_UP, type MoveStack, PACKED_REDEAL, type PackedMove } from './move-stack.js';
import type { Openings } from './openings.js';
import type { Supports } from './supports.js';

/** Lists the moves of rooted and stock cards, and the redeal. It rules whole sets in or out, and `Supports` settles the rest. */
export class MoveLister {
  constructor(
    private readonly moves: MoveStack,
    private readonly supports: Supports,
  ) {}

  pushAll(frame: Frame): void {
    const { openings } = frame;
    const { must0, must1, tops0, tops1, may0, may1, drawn0, drawn1 } = openings;
    const { room0, room1, placeable0, placeable1 } = openings;
    const faceUp0 = must0 | openings.standing0;
    const faceUp1 = must1 | openings.standing1;
    // In a forgetful game the loose cards may lack parents already, and then every move needs supports.
    const stands = (overloadedPairs(faceUp0, must0) | overloadedPairs(faceUp1, must1)) === 0 ? -1 : 0;

    const down0 = (tops0 | drawn0) & placeable0;
    const down1 = (tops1 | drawn1) & placeable1;
    this.pushEach(0, down0, stands & ((room0 >> 2) | KINGS), openings);
    this.pushEach(32, down1, stands & ((room1 >> 2) | KINGS), openings);

    const clearable0 = tops0 & (room0 | (withTwins(may0) & (placeable0 | KINGS)));
    const clearable1 = tops1 & (room1 | (withTwins(may1) & (placeable1 | KINGS)));
    const up0 = openings.next0 & (drawn0 | clearable0);
    const up1 = openings.next1 & (drawn1 | clearable1);
    this.pushEach(GOES_UP, up0, stands & (drawn0 | room0), openings);
    this.pushEach(GOES_UP | 32, up1, stands & (drawn1 | room1), openings);

    frame.listed0 = down0 | up0;
    frame.listed1 = down1 | up1;
    if (frame.state.afterRedeal === 0) return;
    this.moves.push(PACKED_REDEAL, 0, 0);
    frame.listed0 |= bit0(PACKED_REDEAL);
  }

  private pushEach(kind: PackedMove, cards: number, needNoSupport: number, openings: Openings): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const move = kind | lowestBit(rest);
      if ((rest & -rest & needNoSupport) === 0) this.supports.push(move, openings);
      else this.moves.push(move, 0, 0);
    }
  }
}
