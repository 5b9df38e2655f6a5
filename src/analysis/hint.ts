import { checkGoal, isReached } from '../game/goal.js';
import { conflict } from '../game/input-error.js';
import type { Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { hideUnseen } from '../game/unseen.js';
import { hasUnseen } from '../game/validate.js';
import type { Cost } from '../solver/budget.js';
import { Solver, type SolverOptions } from '../solver/solver.js';
import { type Advice, adviseExactly, adviseWithin, withSequel } from './advice.js';
import { adviseFairly } from './fair/advice.js';
import type { Sampling } from './odds.js';
import type { Route } from './routes.js';
import { explainWay } from './why/words.js';

export interface HintParams extends SolverOptions, Sampling {
  /** Also say how the game stands after every legal move. */
  all?: boolean;
  /** Use no covered card, and no card of the stock until the first pass has shown it. */
  fair?: boolean;
  /** Keep the goal within this many moves from the position. */
  maxMoves?: number;
}

export interface Hint extends Advice, Cost {
  /** Where that is not the win. The verdict is then about this, and once it is reached there is no move. */
  goal?: string;
  /** The first of the way. Null if there is nothing to advise. */
  move: Move | null;
  /** What the way is for, in a sentence or two. */
  why?: string;
}

/**
 * With every card known, a move that keeps the win, or under Vegas scoring the best payout. Otherwise the best that
 * the seen cards suggest, for which the expert's weights must be loaded. Following hints reaches the end of the game.
 */
export function findHint(position: Position, rules: Rules, options: HintParams = {}): Hint {
  const { fair, all, maxMoves } = options;
  const isFair = fair || hasUnseen(position);
  if (maxMoves !== undefined && isFair)
    throw conflict('a limit on the moves needs every card to be known', 'maxMoves');
  const solver = new Solver(options);
  const goal = checkGoal(options, rules);
  if (goal && isReached(solver.goal, position))
    return { goal, verdict: 'winnable', move: null, ...solver.budget.cost };
  const seen = fair ? hideUnseen(position) : position;
  const { verdict, ...advice } = isFair
    ? adviseFairly(seen, rules, solver, options)
    : maxMoves !== undefined
      ? adviseWithin(seen, rules, solver, maxMoves, all)
      : adviseExactly(seen, rules, solver, all);

  function explain(way: Route): string {
    if (!hasUnseen(seen) && verdict !== 'unknown')
      return explainWay(seen, withSequel(seen, way, rules, solver), rules, 'search');
    const isEstimate = (advice.chance !== undefined || advice.uncalibrated) && !advice.exact;
    return explainWay(seen, way, rules, isEstimate ? 'estimate' : 'arrangements');
  }
  // The usual reasons are about keeping the win, which need not be why a move saves time.
  const why = maxMoves === undefined && advice.way?.length ? explain(advice.way) : undefined;
  return {
    ...(goal && { goal }),
    verdict,
    move: advice.way?.[0] ?? null,
    why,
    ...advice,
    ...solver.budget.cost,
  };
}
