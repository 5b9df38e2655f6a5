import { isNamed, isReached } from '../game/goal.js';
import { legalMoves, type Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { withinBudget } from '../solver/budget.js';
import type { Outlook } from '../solver/outcome.js';
import type { Solver } from '../solver/solver.js';
import { goalAtStake, routeToGoal } from './keep-goal.js';
import type { Odds } from './odds.js';
import type { Route } from './routes.js';

export interface Prospect extends Outlook {
  /** That the expert wins from there. With unseen cards, `score` is then its mean return. */
  chance?: number;
  /** `chance` and `score` are no estimates: they are those of the best play, over every arrangement of the unseen cards. */
  exact?: true;
}

/** A legal move, with how the game stands after it, before any card that it turns up is known. */
export interface Choice extends Prospect {
  move: Move;
}

/** With unseen cards the verdict is `unknown`, unless the game is proved lost however they lie. */
export interface Advice extends Prospect {
  /** What to play: as far as a move that cannot be undone, or for the expert, one that shows a card. */
  way?: Route;
  /** Under a limit on the moves: how many are left. The verdicts are about lines within it. */
  movesLeft?: number;
  /** With `all`. */
  choices?: Choice[];
  /** Where cards are unseen, if samples were asked for or the advice rests on them. */
  odds?: Odds;
  /** The expert's estimates are left out, as they have not been checked under these rules. */
  uncalibrated?: true;
  /** Why the game is lost however the unseen cards lie. */
  reason?: string;
  /** The game is not won, and playing on cannot win it or add to its payout. Only fair advice says so. */
  noUsefulMove?: true;
}

export interface AdviceOptions {
  /** Also say how the game stands after every legal move. */
  all?: boolean;
}

function advise(position: Position, rules: Rules, solver: Solver, { all }: AdviceOptions): Advice {
  const best = solver.settle(position, rules);
  const { verdict, score, moves } = best;

  function findWay(): Route | undefined {
    const goal = goalAtStake(solver.goal, position, rules, best);
    if (!moves || isReached(goal, position)) return undefined;
    return routeToGoal(solver.aimingAt(goal), position, rules, moves, isNamed(solver.goal));
  }
  function choiceOf(move: Move): Choice {
    const outlook = moves ? withinBudget(() => solver.settleAfter(position, [move], rules)) : best;
    return { move, verdict: outlook?.verdict ?? 'unknown', score: outlook?.score };
  }
  const way = findWay();
  return { verdict, score, way, choices: all ? legalMoves(position, rules).map(choiceOf) : undefined };
}

/** The solver's advice, for a position with no unseen card. */
export const adviseExactly = (...question: Parameters<typeof advise>): Advice =>
  withinBudget(() => advise(...question)) ?? { verdict: 'unknown' };
