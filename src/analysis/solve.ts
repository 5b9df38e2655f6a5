import { type Card, displayCards, formatCard, UNSEEN } from '../game/cards.js';
import { checkGoal, goalAtStake } from '../game/goal.js';
import { lineLength } from '../game/moves.js';
import { parseCard, parseMove, type Spelled, spell } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { type Rules, sameRules } from '../game/rules.js';
import { redealPointsOf, scoreLine } from '../game/scoring.js';
import { sampleUnseen } from '../game/unseen.js';
import { hasUnseen } from '../game/validate.js';
import { Budget, type Cost, type WatchedLimits } from '../solver/budget.js';
import { withFreeStock } from '../solver/certify/cases.js';
import {
  type BoundedDecision,
  decideLength,
  type LengthParams,
  shortenLine,
} from '../solver/shorten/shorten.js';
import { Solver, type SolverOptions } from '../solver/solver.js';
import { type ExplainedLoss, type Explanation, explainLoss } from './loss/explain.js';
import { inSentences } from './loss/words.js';

export interface SolveParams extends SolverOptions, LengthParams {
  /** Leave the line as the search found it, and give no reason for a loss. */
  quick?: boolean;
  /** Give no line, and a reason that has not been cut down to the cards that matter. */
  brief?: boolean;
  /** Hears a loss before it is explained, and the solution each time that a bound on its length changes. */
  onInterim?: (interim: Solution) => void;
}

/** Here `score` is that of the line, under either scoring. */
export interface Solution extends Omit<BoundedDecision, 'locked'>, Cost {
  /** Where that is not the win. The verdict is then about this. */
  goal?: string;
  /** As it was asked. The verdict is then about lines within it. */
  maxMoves?: number;
  /** With `shortest`: no line is shorter. */
  provedShortest?: boolean;
  /** Where the verdict is for any order of an unseen stock: the order that the line is for. See `inAssumedOrder`. */
  assumed?: string[];
  /** Why the deal is unwinnable, or why one with unseen cards has its verdict, in words. */
  reason?: string;
  /** The same for a loss at Klondike, card by card. */
  explanation?: Explanation;
  locked?: ExplainedLoss['locked'];
  core?: ExplainedLoss['core'];
}

type Why = Pick<Solution, 'reason' | 'locked' | 'core' | 'explanation'>;

const told = ({ locked, core, ...explanation }: ExplainedLoss): Why => ({
  reason: inSentences(explanation),
  locked: locked.length > 0 ? locked : undefined,
  core,
  explanation,
});

/** All that the verdict's own search can say. */
const unexplained = (locked: Card[][] = []): Why =>
  locked.length === 1
    ? { reason: `${displayCards(locked[0])} can never move`, locked: locked[0].map(formatCard) }
    : { reason: 'every line of play loses' };

/** A loss that took more nodes than this is not searched again for its reason. */
const HARD_LOSS = 100_000;

/** The explanation has limits of its own, so that it takes nothing from the verdict's. */
function whyLost(
  position: Position,
  rules: Rules,
  options: SolveParams,
  nodes: number,
  locked?: Card[][],
): Why {
  const found = explainLoss(position, rules, { ...options, locked: nodes > HARD_LOSS ? locked : [] });
  if (found === 'winnable') throw new Error('one search found the position lost, and another found a win');
  return found === 'unknown' ? unexplained(locked) : told(found);
}

const UNSEEN_REASONS = {
  winnable: 'it can be won if the unseen cards lie well',
  unknown: 'no proof was found that it is lost however the unseen cards lie',
  goal: 'a goal is decided only with every card known, but a hint can estimate it',
};

/** Never winnable, as no one line is sure to win. */
function solveUnseen(position: Position, rules: Rules, limits: WatchedLimits): Solution {
  const budget = new Budget({ ...limits, maxNodes: undefined });
  const found = explainLoss(position, rules, limits, budget);
  if (typeof found === 'string') return { verdict: 'unknown', reason: UNSEEN_REASONS[found], ...budget.cost };
  return { verdict: 'unwinnable', ...told(found), ...budget.cost };
}

/** Only the stock and waste hold unseen cards, and each of theirs can be had at any time, so their order cannot matter. */
export const isOrderIdle = (position: Position, rules: Rules): boolean =>
  sameRules(rules, withFreeStock(rules)) && !position.columns.some(({ cards }) => cards.includes(UNSEEN));

const ANY_ORDER =
  "at draw 1 with unlimited passes the stock's order cannot matter. The line is for one order: in yours, make the same card moves, and draw until each stock card shows";

/** The verdict on a valid position, with a line that a person would follow or the reason why there is none. */
export function solvePosition(given: Position, rules: Rules, options: SolveParams = {}): Solution {
  const solver = new Solver(options);
  const goal = checkGoal(options, rules);
  const { shortest, maxMoves, onInterim } = options;
  const asksLength = (shortest || maxMoves !== undefined) && solver.goal.kind !== 'payout';
  // The order of the stock decides how many draws and redeals a line needs.
  const isOrderFree =
    isOrderIdle(given, rules) && !asksLength && (solver.goal.kind !== 'score' || redealPointsOf(rules) === 0);
  if (hasUnseen(given) && !isOrderFree)
    return goal
      ? { goal, verdict: 'unknown', reason: UNSEEN_REASONS.goal, ...solver.budget.cost }
      : solveUnseen(given, rules, options);
  const position = hasUnseen(given) ? sampleUnseen(given, rules, 1).next().value : given;
  function explain({ locked, atLeast }: BoundedDecision, bare: Solution): Why {
    const aim = goal ? 'reaches the goal' : 'wins';
    if (atLeast !== undefined)
      return { reason: `no line ${aim} within ${maxMoves} move${maxMoves === 1 ? '' : 's'}` };
    if (goal) return { reason: `no line of play ${aim}` };
    if (options.quick) return {};
    onInterim?.({ ...bare, ...unexplained(locked) });
    return whyLost(given, rules, options, solver.budget.nodes, locked);
  }
  function solutionOf(decision: BoundedDecision): Solution {
    const { locked, ...found } = decision;
    const { verdict, moves, atLeast } = decision;
    const bare = { ...(goal && { goal }), ...(maxMoves !== undefined && { maxMoves }), ...found };
    return {
      ...bare,
      ...(moves &&
        position !== given && {
          assumed: [...position.waste, ...position.stock].map(formatCard),
          reason: ANY_ORDER,
        }),
      ...(verdict === 'unwinnable' && explain(decision, { ...bare, ...solver.budget.cost })),
      ...(moves && asksLength && shortest && { provedShortest: atLeast === lineLength(moves) }),
      ...(moves && { score: scoreLine(position, moves, rules, options.scoring) }),
      ...solver.budget.cost,
    };
  }
  if (asksLength) {
    const hear = onInterim && ((bounds: BoundedDecision) => onInterim(solutionOf(bounds)));
    return solutionOf(decideLength(position, rules, solver, options, hear));
  }
  const decision = solver.attempt(position, rules);
  const line = options.brief ? undefined : decision.moves;
  if (!line || options.quick) return solutionOf({ ...decision, moves: line });
  const moves = shortenLine(position, line, rules, goalAtStake(solver.goal, position, line, rules));
  return solutionOf({ ...decision, moves });
}

/** The position that a solution's line can be played from. */
export function inAssumedOrder(position: Position, { assumed }: Pick<Solution, 'assumed'>): Position {
  const stock = assumed?.map(parseCard);
  return stock ? { ...position, waste: stock.splice(0, position.waste.length), stock } : position;
}

/** A solution as it is printed and stored, with its moves spelled out. */
export type Solved = Spelled<Solution>;

export const readSolved = (solved: Solved): Solution => ({
  ...solved,
  moves: solved.moves?.map((move) => parseMove(move)),
});

export function solveAndSpell(
  position: Position,
  rules: Rules,
  { onInterim, ...options }: Omit<SolveParams, 'onInterim'> & { onInterim?: (interim: Solved) => void },
): Solved {
  const spellInterim = onInterim && ((interim: Solution) => onInterim(spell(interim)));
  return spell(solvePosition(position, rules, { ...options, onInterim: spellInterim }));
}
