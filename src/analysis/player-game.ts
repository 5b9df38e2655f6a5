import type { PlayedList } from '../deals/move-list.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { scoreLine } from '../game/scoring.js';
import type { OwnPlayers } from '../players/own-player.js';
import { type PlayedGame, parsePlayer } from '../players/player.js';
import { Budget, withinBudget } from '../solver/budget.js';
import type { SolverOptions } from '../solver/solver.js';
import { fairByTokens, reviewFairly } from './fair/review.js';
import { byTokens, reviewGame } from './review.js';

type PlayingParams = SolverOptions & { own?: OwnPlayers };

export interface ScoredGame extends PlayedGame {
  player: string;
  score: number;
  /** The time ran out before the player had chosen its moves, so the game has none. */
  unfinished?: boolean;
}

/** A limit on nodes is for the solver, so only the time binds a player. */
function playWithin(start: Position, rules: Rules, name: string, options: PlayingParams): ScoredGame {
  const { timeoutSeconds, poll, scoring, own } = options;
  const player = parsePlayer(name);
  const play = () =>
    player.play(start, rules, { scoring, own, budget: new Budget({ timeoutSeconds, poll }) });
  const played = own?.[player.name] === 'out of time' ? undefined : withinBudget(play);
  const game = played ?? { won: false, moves: [], position: start, unfinished: true };
  return { player: player.name, ...game, score: scoreLine(start, game.moves, rules, scoring) };
}

/** Each player's game. */
export const playScored = (
  start: Position,
  rules: Rules,
  options: PlayingParams & { players: readonly string[] },
): ScoredGame[] => options.players.map((name) => playWithin(start, rules, name, options));

export interface GameToReview extends PlayingParams {
  /** The game is this list of moves, or else the one that the `player` plays. */
  list?: PlayedList;
  player?: string;
  /** Judge by what the player had seen. */
  fair?: boolean;
}

/** Counts tokens, as the user does. In other programs' notations one token may hold several moves. */
function reviewList(start: Position, rules: Rules, list: PlayedList, options: GameToReview) {
  const { moves, numbers = moves.map((_, index) => index + 1) } = list;
  return options.fair
    ? fairByTokens(reviewFairly(start, moves, rules, options), numbers)
    : byTokens(reviewGame(start, moves, rules, options), numbers);
}

/** Reviews a user's game, or plays a player's and reviews it in the time that is left. */
export function reviewListOrPlayer(start: Position, rules: Rules, options: GameToReview) {
  if (options.list) return reviewList(start, rules, options.list, options);
  const playing = new Budget();
  const { player, moves, unfinished } = playWithin(start, rules, options.player as string, options);
  const timeoutSeconds = options.timeoutSeconds && options.timeoutSeconds - playing.cost.ms / 1000;
  const left = unfinished ? { maxNodes: 0 } : { timeoutSeconds };
  return { player, ...reviewList(start, rules, { moves }, { ...options, ...left }), moves };
}
