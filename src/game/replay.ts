import { applyMove, type Move, whyIllegal } from './moves.js';
import { clonePosition, isWon, type Position } from './position.js';
import type { Rules } from './rules.js';

export interface Replay {
  /** After the last legal move. */
  position: Position;
  won: boolean;
  /** The first illegal move, counted from 0. */
  illegal?: { index: number; reason: string };
}

/** Plays a line under the plain rules. `beforeMove` sees each legal move with the position it is made in. */
export function replay(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  beforeMove?: (position: Position, move: Move, index: number) => void,
): Replay {
  const position = clonePosition(start);
  for (let index = 0; index < moves.length; index++) {
    const reason = whyIllegal(position, moves[index], rules);
    if (reason) return { position, won: false, illegal: { index, reason } };
    beforeMove?.(position, moves[index], index);
    applyMove(position, moves[index], rules);
  }
  return { position, won: isWon(position) };
}
