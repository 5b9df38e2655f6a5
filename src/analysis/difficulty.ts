import { chooseGoal, type GoalChoices, lineToGoal } from '../game/goal.js';
import type { Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { parsePlayer, TIP_PLAYERS } from '../players/player.js';
import { type WatchedLimits, withinBudget } from '../solver/budget.js';
import { shortenLine } from '../solver/shorten/shorten.js';
import { Solver } from '../solver/solver.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A deal is hard if natural play has thrown it away within this many card moves. */
export const OPENING_MOVES = 10;

// Marked pure, so that a bundle that rates no deal holds no player.
const PANEL = /* @__PURE__ */ TIP_PLAYERS.map(parsePlayer);
const CAREFUL = /* @__PURE__ */ parsePlayer('careful');

export interface RateOptions extends WatchedLimits, Pick<GoalChoices, 'goal'> {
  /** Give nothing for a deal of another difficulty, which saves most of its cost. */
  difficulty?: Difficulty;
}

export interface RatedDeal {
  difficulty: Difficulty;
  /** A winning line, as `solve` would trim it. */
  moves: Move[];
}

function openingOf(moves: readonly Move[]): Move[] {
  let cardMoves = 0;
  return moves.filter(({ kind }) => (kind === 'card' ? cardMoves++ : cardMoves) < OPENING_MOVES);
}

function rate(start: Position, rules: Rules, solver: Solver, wanted?: Difficulty): RatedDeal | undefined {
  const isWanted = (difficulty: Difficulty): boolean => (wanted ?? difficulty) === difficulty;
  for (const player of PANEL) {
    const moves = lineToGoal(start, player.play(start, rules).moves, rules, solver.goal);
    if (moves) return isWanted('easy') ? { difficulty: 'easy', moves } : undefined;
  }
  if (wanted === 'easy') return undefined;
  const outcome = solver.settle(start, rules);
  if (!outcome.moves) return undefined;
  const opening = openingOf(CAREFUL.play(start, rules).moves);
  const difficulty = solver.settleAfter(start, opening, rules).verdict === 'winnable' ? 'medium' : 'hard';
  return isWanted(difficulty) ? { difficulty, moves: outcome.moves } : undefined;
}

/**
 * How hard a deal is for a person, with a way to win it. It is easy if a player who follows simple rules and sees
 * no covered card wins it, hard if the careful player's opening loses it, and otherwise medium. There is no rating
 * for a deal that cannot be won, or that the budget leaves open.
 */
export function rateDeal(start: Position, rules: Rules, options: RateOptions = {}): RatedDeal | undefined {
  const rated = withinBudget(() => rate(start, rules, new Solver(options), options.difficulty));
  return rated && { ...rated, moves: shortenLine(start, rated.moves, rules, chooseGoal(options)) };
}
