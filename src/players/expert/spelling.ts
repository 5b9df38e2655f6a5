// Between the expert's steps and the moves of the plain rules.

import { UNSEEN } from '../../game/cards.js';
import { LineWriter } from '../../game/line-writer.js';
import { applyMove, DRAW, FOUNDATION, type Move } from '../../game/moves.js';
import { clonePosition, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { cardsTurnedUp } from '../../game/unseen.js';
import { cardAt, slotOf } from '../../solver/klondike/card-sets.js';
import { type CardStep, DRAW_UNSEEN, RAISE } from './seen-state.js';

export const showsUnseen = (seen: Position, move: Move, rules: Rules): boolean =>
  cardsTurnedUp(seen, move, rules).includes(UNSEEN);

/** Of a move that shows an unseen card. */
export const stepOf = (move: Move): CardStep =>
  move.kind === 'card' ? slotOf(move.card) | (move.to === FOUNDATION ? RAISE : 0) : DRAW_UNSEEN;

export function movesOf(steps: readonly CardStep[], position: Position, rules: Rules): Move[] {
  const writer = new LineWriter(position, rules);
  for (const step of steps) {
    if (step === DRAW_UNSEEN) writer.play(DRAW);
    else if (step & RAISE) writer.sendUp(cardAt(step ^ RAISE));
    else writer.sendToTableau(cardAt(step));
  }
  return writer.moves;
}

/** The moves as far as the first that shows an unseen card. */
export function untilShown(moves: Move[], seen: Position, rules: Rules): Move[] {
  const position = clonePosition(seen);
  for (const [index, move] of moves.entries()) {
    if (showsUnseen(position, move, rules)) return moves.slice(0, index + 1);
    applyMove(position, move, rules);
  }
  return moves;
}
