import { FollowedGame } from '../analysis/fair/followed-game.js';
import { formatCard } from '../game/cards.js';
import { formatNamedMove } from '../game/notation.js';
import { clonePosition, type Position } from '../game/position.js';
import { nameMoves } from '../game/unseen.js';
import { whole } from '../runs/tasks/task.js';
import { type DealInput, type MovesInput, toLegalMoves } from './inputs.js';
import { checkValue, type GameOptions } from './options.js';
import { checkedParseCard, checkedPosition, toLegalMove } from './positions.js';

/** A game that is played elsewhere. It never changes: each method gives a new one, or throws an `InputError`. */
export interface Followed {
  /** As it was first told. With `moves`, it is what `review` takes. */
  readonly start: Position;
  /** Each names the cards that it turned up. */
  readonly moves: string[];
  /** After the moves. It is what `hint` takes. */
  readonly position: Position;
  /** The cards that could turn up next. */
  readonly unseenCards: string[];
  /** How many cards the move must name. */
  cardsNeeded(move: string): number;
  play(moves: MovesInput): Followed;
  /** Takes back this many moves, by default one. */
  undo(count?: number): Followed;
  /** Puts right a card that was named wrongly, or swaps two. Any move that this makes illegal is taken back. */
  correct(wrong: string, right: string): Followed;
}

function present(game: FollowedGame): Followed {
  const { given, position, rules, steps } = game;
  return {
    start: clonePosition(given),
    moves: steps.map(formatNamedMove),
    position: clonePosition(position),
    unseenCards: game.unseenCards.map(formatCard),
    cardsNeeded: (move) => game.cardsNeeded(toLegalMove(move, position, rules)),
    play(moves) {
      const list = toLegalMoves(moves, position, rules);
      return present(game.play(...nameMoves(position, list.start, list.moves, rules)));
    },
    undo(count = 1) {
      checkValue('count', count, whole(0));
      return present(game.undo(count));
    },
    correct: (wrong, right) => present(game.correct(checkedParseCard(wrong), checkedParseCard(right))),
  };
}

/** Begins to follow a game, such as one given by its seven face-up cards. */
export function follow(deal: DealInput, options: GameOptions): Followed {
  const { position, rules } = checkedPosition(deal, options);
  return present(new FollowedGame(position, rules));
}
