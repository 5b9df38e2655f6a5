// Which search takes which rules.
import { cardsNeeded, type Goal, WIN } from '../game/goal.js';
import type { Position } from '../game/position.js';
import { assertSupports, type Rules, type Support, supports } from '../game/rules.js';
import type { Budget } from './budget.js';
import { raiseCardsUp, searchKlondike } from './klondike/search.js';
import type { BestLine, Outcome } from './outcome.js';
import { searchVariant } from './variants/search-variant.js';

const GENERAL_SUPPORT: Support = {
  game: 'all',
  draw: 'all',
  passes: 'all',
  worryBack: 'all',
  emptyColumn: 'all',
  redealPoints: 'all',
};
/** The search that learns dead ends. It is far the faster. */
const LEARNING_SUPPORT: Support = {
  game: ['klondike', 'open'],
  draw: 'all',
  passes: 'all',
  worryBack: 'all',
  emptyColumn: 'usual',
  redealPoints: 'all',
};

const learns = (rules: Rules, budget: Budget): boolean =>
  supports(LEARNING_SUPPORT, rules) && (rules.game !== 'open' || budget.uses('open-as-klondike'));

/** Whether the foundations can come to hold what the goal asks. Throws `OutOfBudget` rather than answer `unknown`. */
export function search(position: Position, rules: Rules, budget: Budget, goal: Goal = WIN): Outcome {
  if (learns(rules, budget)) return searchKlondike(position, rules, budget, { goal });
  assertSupports(GENERAL_SUPPORT, rules, 'no search can solve');
  return searchVariant(position, rules, budget, goal);
}

/** Aims for one card more than the best line, again and again, until that is proved out of reach. */
export function improve(best: BestLine, position: Position, rules: Rules, budget: Budget): true {
  if (learns(rules, budget)) return raiseCardsUp(best, position, rules, budget);
  for (;;) {
    const count = best.cardsUp + 1;
    const outcome =
      count > cardsNeeded(WIN, rules) ? undefined : search(position, rules, budget, { kind: 'count', count });
    if (outcome?.verdict !== 'winnable') return true;
    Object.assign(best, { moves: outcome.line(), cardsUp: count });
  }
}
