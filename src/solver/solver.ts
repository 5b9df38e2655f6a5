// The one way into the solver. Every position given to it must be valid, and have no unseen card.
import type { Card } from '../game/cards.js';
import { chooseGoal, type Goal, type GoalChoices, WIN } from '../game/goal.js';
import type { Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import { assertWins } from '../game/replay.js';
import { assertSupports, type Rules, type ScoringName, type Support, supports } from '../game/rules.js';
import { Budget, type Cost, OutOfBudget, type WatchedLimits, withinBudget } from './budget.js';
import { bestPayout, searchKlondike } from './klondike/search.js';
import type { Outcome, Outlook } from './outcome.js';
import { searchVariant } from './variants/search-variant.js';

export interface SolverOptions extends WatchedLimits, GoalChoices {}

export interface Decision extends Outlook {
  /** A replayed line, as the search found it: the win, or under Vegas scoring the best paid. */
  moves?: Move[];
  /** Of a loss: see `Loss`. */
  locked?: Card[][];
}

/** The search that learns dead ends. It is far the faster. */
const LEARNING_SUPPORT: Support = {
  game: ['klondike', 'open'],
  draw: 'all',
  passes: 'all',
  worryBack: 'all',
  emptyColumn: 'usual',
};
const GENERAL_SUPPORT: Support = {
  game: 'all',
  draw: 'all',
  passes: 'all',
  worryBack: 'all',
  emptyColumn: 'all',
};

function search(position: Position, rules: Rules, budget: Budget): Outcome | undefined {
  if (supports(LEARNING_SUPPORT, rules) && (rules.game !== 'open' || budget.uses('open-as-klondike')))
    return withinBudget(() => searchKlondike(position, rules, budget));
  assertSupports(GENERAL_SUPPORT, rules, 'no search can solve');
  return withinBudget(() => searchVariant(position, rules, budget));
}

/** Answers any number of questions from one budget. */
export class Solver {
  readonly scoring: ScoringName;

  /** `budget` is for a solver that shares another's. */
  constructor(
    options: SolverOptions = {},
    readonly budget = new Budget(options),
    readonly goal = chooseGoal(options),
  ) {
    this.scoring = options.scoring ?? 'standard';
  }

  /** A solver on the same budget, with another goal. */
  aimingAt(goal: Goal): Solver {
    return new Solver({}, this.budget, goal);
  }

  get forWins(): Solver {
    return this.aimingAt(WIN);
  }

  /** If the budget runs out, it gives what is known by then. */
  attempt(position: Position, rules: Rules): Decision {
    if (this.goal.kind === 'payout') {
      assertSupports(LEARNING_SUPPORT, rules, 'the best payout cannot be found in', 'scoring');
      return bestPayout(position, rules, this.budget);
    }
    const outcome = search(position, rules, this.budget);
    if (outcome?.verdict !== 'winnable') return outcome ?? { verdict: 'unknown' };
    const moves = outcome.line();
    assertWins(position, moves, rules);
    return { verdict: 'winnable', moves };
  }

  /** One of many questions. It stays open only if `cap` nodes are too few: the budget's end throws `OutOfBudget`. */
  settle(position: Position, rules: Rules, cap = Infinity): Decision {
    return this.spend(cap, () => this.attempt(position, rules));
  }

  /** As `settle`, but a win's line is neither written nor replayed. It is for choosing moves, not for verdicts that we report. */
  assess(position: Position, rules: Rules, cap = Infinity): Outlook {
    if (this.goal.kind === 'payout') return this.settle(position, rules, cap);
    return this.spend(cap, () => ({ verdict: search(position, rules, this.budget)?.verdict ?? 'unknown' }));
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
