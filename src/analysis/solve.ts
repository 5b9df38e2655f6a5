import { type Card, displayCards, formatCard, UNSEEN } from '../game/cards.js';
import { checkGoal, type Goal, lineToGoal } from '../game/goal.js';
import type { Move } from '../game/moves.js';
import { parseCard, parseMove, type Spelled, spell } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { type Rules, sameRules } from '../game/rules.js';
import { redealPointsOf, scoreLine } from '../game/scoring.js';
import { sampleUnseen } from '../game/unseen.js';
import { hasUnseen } from '../game/validate.js';
import { Budget, type Cost, type WatchedLimits } from '../solver/budget.js';
import { withFreeStock } from '../solver/certify/cases.js';
import { shortenWin, trimPayingLine } from '../solver/shorten/shorten.js';
import { type Decision, Solver, type SolverOptions } from '../solver/solver.js';
import { type ExplainedLoss, type Explanation, explainLoss } from './loss/explain.js';
import { inSentences } from './loss/words.js';

export interface SolveParams extends SolverOptions {
  /** Go on shortening a winning line until it is proved shortest or the budget runs out. */
  shortest?: boolean;
  /** Leave the line as the search found it, and give no reason for a loss. */
  quick?: boolean;
  /** Give no line, and a reason that has not been cut down to the cards that matter. */
  brief?: boolean;
  /** Hears a loss before it is explained, and with `shortest` the solution each time that its line gets shorter. */
  onInterim?: (interim: Solution) => void;
}

/** Here `score` is that of the line, under either scoring. */
export interface Solution extends Omit<Decision, 'locked'>, Cost {
  /** Where that is not the win. The verdict is then about this. */
  goal?: string;
  /** With `shortest`: no winning line is shorter. */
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

/** A line that reaches the goal, as a person would follow it. */
export function tidyLine(position: Position, moves: Move[], rules: Rules, goal: Goal): Move[] {
  if (goal.kind === 'win') return shortenWin(position, moves, rules).moves;
  return lineToGoal(position, trimPayingLine(position, moves, rules), rules, goal) ?? moves;
}

/** The verdict on a valid position, with a line that a person would follow or the reason why there is none. */
export function solvePosition(given: Position, rules: Rules, options: SolveParams = {}): Solution {
  const solver = new Solver(options);
  const goal = checkGoal(options, rules);
  // The order of the stock decides how many redeals a line needs.
  const isOrderFree =
    isOrderIdle(given, rules) && (solver.goal.kind !== 'score' || redealPointsOf(rules) === 0);
  if (hasUnseen(given) && !isOrderFree)
    return goal
      ? { goal, verdict: 'unknown', reason: UNSEEN_REASONS.goal, ...solver.budget.cost }
      : solveUnseen(given, rules, options);
  const position = hasUnseen(given) ? sampleUnseen(given, rules, 1).next().value : given;
  const { locked, ...found } = solver.attempt(position, rules);
  const decision = {
    ...(goal && { goal }),
    ...found,
    ...(goal && found.verdict === 'unwinnable' && { reason: 'no line of play reaches the goal' }),
  };
  const { verdict, moves } = decision;
  const explains = verdict === 'unwinnable' && !options.quick && !goal;
  if (explains) options.onInterim?.({ ...decision, ...unexplained(locked), ...solver.budget.cost });
  const why = explains ? whyLost(given, rules, options, solver.budget.nodes, locked) : {};
  const withLine = (line: Move[], provedShortest?: boolean): Solution => ({
    ...decision,
    ...(position !== given && {
      assumed: [...position.waste, ...position.stock].map(formatCard),
      reason: ANY_ORDER,
    }),
    ...why,
    moves: line,
    ...(options.shortest && verdict === 'winnable' && { provedShortest }),
    score: scoreLine(position, line, rules, options.scoring),
    ...solver.budget.cost,
  });
  if (!moves || options.brief) return { ...decision, moves: undefined, ...why, ...solver.budget.cost };
  if (options.quick) return withLine(moves);
  if (verdict !== 'winnable') return withLine(trimPayingLine(position, moves, rules));
  if (goal) return withLine(tidyLine(position, moves, rules, solver.goal), false);
  const onShorter = options.shortest
    ? (line: Move[]) => options.onInterim?.(withLine(line, false))
    : undefined;
  const shortened = shortenWin(position, moves, rules, options.shortest ? solver : undefined, onShorter);
  return withLine(shortened.moves, shortened.proved);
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
