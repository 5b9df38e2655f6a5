// The one way into the solver. Every position given to it must be valid, and have no unseen card.
import type { Card } from '../game/cards.js';
import {
  assertReaches,
  chooseGoal,
  type Goal,
  type GoalChoices,
  goalAfter,
  lineToGoal,
  WIN,
} from '../game/goal.js';
import type { Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { Budget, type Cost, OutOfBudget, type WatchedLimits, withinBudget } from './budget.js';
import type { Outcome, Outlook } from './outcome.js';
import { bestPayout, searchScore } from './points.js';
import { search } from './searches.js';

export interface SolverOptions extends WatchedLimits, GoalChoices {}

export interface Decision extends Outlook {
  /** A replayed line, as the search found it: the win, or under Vegas scoring the best paid. */
  moves?: Move[];
  /** Of a loss: see `Loss`. */
  locked?: Card[][];
}

/** Answers any number of questions from one budget. */
export class Solver {
  /** `budget` is for a solver that shares another's. */
  constructor(
    options: SolverOptions = {},
    readonly budget = new Budget(options),
    readonly goal = chooseGoal(options),
  ) {}

  /** A solver on the same budget, with another goal. */
  aimingAt(goal: Goal): Solver {
    return new Solver({}, this.budget, goal);
  }

  get forWins(): Solver {
    return this.aimingAt(WIN);
  }

  /** If the budget runs out, it gives what is known by then. */
  attempt(position: Position, rules: Rules): Decision {
    const { goal } = this;
    if (goal.kind === 'payout') return bestPayout(position, rules, this.budget);
    const outcome = this.search(position, rules);
    if (outcome?.verdict !== 'winnable') return outcome ?? { verdict: 'unknown' };
    const line = outcome.line();
    assertReaches(position, line, rules, goal);
    return {
      verdict: 'winnable',
      moves: goal.kind === 'win' ? line : lineToGoal(position, line, rules, goal),
    };
  }

  /** One of many questions. It stays open only if `cap` nodes are too few: the budget's end throws `OutOfBudget`. */
  settle(position: Position, rules: Rules, cap = Infinity): Decision {
    return this.spend(cap, () => this.attempt(position, rules));
  }

  /** As `settle`, but a win's line is neither written nor replayed. It is for choosing moves, not for verdicts that we report. */
  assess(position: Position, rules: Rules, cap = Infinity): Outlook {
    if (this.goal.kind === 'payout') return this.settle(position, rules, cap);
    return this.spend(cap, () => ({ verdict: this.search(position, rules)?.verdict ?? 'unknown' }));
  }

  /** As `settle`, for where these legal moves lead. A score counts their points. */
  settleAfter(start: Position, moves: readonly Move[], rules: Rules, cap?: number): Decision {
    return this.after(start, moves, rules).settle(replay(start, moves, rules).position, rules, cap);
  }

  /** A solver for what is left of the goal after these legal moves. */
  after(start: Position, moves: readonly Move[], rules: Rules): Solver {
    return this.aimingAt(goalAfter(this.goal, start, moves, rules));
  }

  private search(position: Position, rules: Rules): Outcome | undefined {
    const { goal, budget } = this;
    return withinBudget(() =>
      goal.kind === 'score'
        ? searchScore(position, rules, budget, goal.score)
        : search(position, rules, budget, goal),
    );
  }

  private spend<Found extends Outlook>(cap: number, work: () => Found): Found {
    // Even a question that needs no search costs a node, so that a budget bounds their number.
    this.budget.countNode();
    const found = this.budget.capped(cap, work);
    if (this.budget.isSpent) throw new OutOfBudget();
    return found;
  }
}

/** One question, with a budget of its own. */
export function decide(position: Position, rules: Rules, options?: SolverOptions): Decision & Cost {
  const solver = new Solver(options);
  // A second spread would cost a tenth as much as the search of an easy deal.
  return Object.assign({}, solver.attempt(position, rules), solver.budget.cost);
}
