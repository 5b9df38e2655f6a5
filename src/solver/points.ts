// Play for money or for points. Both begin by finding how many cards can go up. docs/goals.md has the argument.
import { assertReaches, cardsNeeded, lineToGoal, WIN } from '../game/goal.js';
import type { Move } from '../game/moves.js';
import { countCovered, countUp, type Position } from '../game/position.js';
import { MAX_PASSES, type Rules } from '../game/rules.js';
import { POINTS, redealPointsOf, vegasReturn } from '../game/scoring.js';
import { type Budget, withinBudget } from './budget.js';
import type { BestLine, Outcome, Payout, Verdict } from './outcome.js';
import { improve, search } from './searches.js';
import { searchVariant } from './variants/search-variant.js';

/**
 * Nearly every payout is proved within these nodes, and the verdict with it. They are only a share of a small budget,
 * which must still reach the verdict, but always enough for a line that pays.
 */
const HEAD_START = { most: 200_000, share: 1 / 16, fewest: 50 };

const headStartIn = ({ nodesLeft }: Budget): number =>
  Math.min(Math.max(Math.floor(nodesLeft * HEAD_START.share), HEAD_START.fewest), HEAD_START.most);

/** False if the nodes ran out first. */
const improvesToTheEnd = (cap: number, ...question: Parameters<typeof improve>): boolean =>
  withinBudget(() => question[3].capped(cap, () => improve(...question))) ?? false;

/** The most money that a position can pay under Vegas scoring. */
export function bestPayout(position: Position, rules: Rules, budget: Budget): Payout {
  const best: BestLine = { moves: [], cardsUp: countUp(position) };
  const all = cardsNeeded(WIN, rules);
  let optimal = improvesToTheEnd(headStartIn(budget), best, position, rules, budget);
  // The verdict is the easier question, and a win answers the other too.
  const outcome = optimal ? undefined : withinBudget(() => search(position, rules, budget));
  if (outcome?.verdict === 'winnable') Object.assign(best, { moves: outcome.line(), cardsUp: all });
  else if (outcome) optimal = improvesToTheEnd(Infinity, best, position, rules, budget);
  assertReaches(position, best.moves, rules, { kind: 'count', count: best.cardsUp });
  const won = best.cardsUp === all;
  const verdict: Verdict = won ? 'winnable' : optimal || outcome ? 'unwinnable' : 'unknown';
  return { verdict, moves: best.moves, score: vegasReturn(best.cardsUp, rules), optimal: won || optimal };
}

/** The nodes of each attempt's first turn, and their growth. */
const TURNS = { first: 3000, growth: 2 };

/** Whether the moves of cards alone can earn so many points under these rules, whatever the redeals cost. */
class Attempt {
  isRefuted = false;
  private readonly best: BestLine;
  /** No line puts more cards up. */
  private mostUp?: number;

  constructor(
    private readonly position: Position,
    private readonly rules: Rules,
    private readonly points: number,
    private readonly budget: Budget,
  ) {
    // Fewer cards than these cannot earn the points, even if every card turns over and every stock card lands.
    const { stock, waste } = position;
    const besides =
      POINTS.turnOver * countCovered(position) + POINTS.wasteToColumn * (stock.length + waste.length);
    const fewest = countUp(position) + Math.ceil((points - besides) / POINTS.toFoundation);
    this.best = { moves: [], cardsUp: Math.max(fewest - 1, countUp(position)) };
    this.isRefuted = fewest > cardsNeeded(WIN, rules);
  }

  /** Works for about this many nodes. Gives the best line that it has, which may fall short. */
  advance(nodes: number): Move[] {
    const { position, rules, budget, best } = this;
    if (this.mostUp === undefined) {
      const { cardsUp } = best;
      if (improvesToTheEnd(nodes, best, position, rules, budget)) this.mostUp = best.cardsUp;
      if (best.cardsUp > cardsUp) return best.moves;
    }
    const goal = { kind: 'score', score: this.points } as const;
    const found = withinBudget(() =>
      budget.capped(nodes, () => searchVariant(position, rules, budget, goal, this.mostUp)),
    );
    this.isRefuted = found?.verdict === 'unwinnable';
    return found?.verdict === 'winnable' ? found.line() : [];
  }
}

/** If redeals cost points, there is an attempt for each number of them, which must earn their cost too. */
function attemptsAt(score: number, position: Position, rules: Rules, budget: Budget): Attempt[] {
  const cost = -redealPointsOf(rules);
  const allowed = (rules.passes ?? Infinity) - position.pass;
  const last = cost === 0 ? 0 : Math.min(allowed, MAX_PASSES - 1);
  return Array.from({ length: last + 1 }, (_, redeals) => {
    const passes = redeals === last ? rules.passes : position.pass + redeals;
    return new Attempt(position, { ...rules, passes }, score + cost * redeals, budget);
  });
}

/** Whether a line can come to this standard score. Throws `OutOfBudget` rather than answer `unknown`. */
export function searchScore(position: Position, rules: Rules, budget: Budget, score: number): Outcome {
  if (score <= 0) return { verdict: 'winnable', line: () => [] };
  let open = attemptsAt(score, position, rules, budget);
  for (let nodes = TURNS.first; ; nodes *= TURNS.growth) {
    open = open.filter(({ isRefuted }) => !isRefuted);
    if (open.length === 0) return { verdict: 'unwinnable', locked: [] };
    for (const attempt of open) {
      budget.countNode();
      const line = lineToGoal(position, attempt.advance(nodes), rules, { kind: 'score', score });
      if (line) return { verdict: 'winnable', line: () => line };
    }
  }
}
