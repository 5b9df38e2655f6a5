import { applyMove } from '../../src/game/moves.js';
import { formatNamedMove } from '../../src/game/notation.js';
import { clonePosition } from '../../src/game/position.js';
import { cardsTurnedUp, namesNeeded, SeenGame } from '../../src/game/unseen.js';

/** A game's moves as a player who began from `seen` would write them. `start` is `seen` with its cards filled in. */
export function writtenMoves(seen, { start, moves }, rules): string[] {
  const [game, position] = [new SeenGame(seen, rules), clonePosition(start)];
  return moves.map((move) => {
    const names = namesNeeded(game.position, move, rules) > 0 ? cardsTurnedUp(position, move, rules) : [];
    game.play(move, names);
    applyMove(position, move, rules);
    return formatNamedMove({ move, names });
  });
}
