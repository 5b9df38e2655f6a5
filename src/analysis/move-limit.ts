import { legalMoves, lineLength, type Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { decideLength } from '../solver/shorten/shorten.js';
import type { Solver } from '../solver/solver.js';
import type { Advice } from './advice.js';

/** Advice that keeps the goal within `maxMoves` more moves. Its way is a line's first card move, with its draws. */
export function adviseWithin(
  position: Position,
  rules: Rules,
  solver: Solver,
  maxMoves: number,
  all?: boolean,
): Advice {
  const decideAfter = (played: Move[]) =>
    decideLength(replay(position, played, rules).position, rules, solver.after(position, played, rules), {
      maxMoves: maxMoves - lineLength(played),
    });
  const { verdict, moves = [] } = decideAfter([]);
  const way =
    moves.length > 0 ? moves.slice(0, moves.findIndex(({ kind }) => kind === 'card') + 1) : undefined;
  const choiceOf = (move: Move) => ({
    move,
    verdict: verdict === 'winnable' ? decideAfter([move]).verdict : verdict,
  });
  return {
    verdict,
    way,
    movesLeft: Math.max(maxMoves, 0),
    choices: all ? legalMoves(position, rules).map(choiceOf) : undefined,
  };
}
