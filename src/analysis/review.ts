import { tokenOf } from '../deals/move-list.js';
import { goalAtStake, worthAt } from '../game/goal.js';
import { InputError } from '../game/input-error.js';
import { kindOfMove, type Move, type MoveKind } from '../game/moves.js';
import { isWon, type Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { type Cost, withinBudget } from '../solver/budget.js';
import type { Verdict } from '../solver/outcome.js';
import { Solver, type SolverOptions } from '../solver/solver.js';
import { routeToGoal, withSequel } from './advice.js';
import type { Route } from './routes.js';
import { explainSlip, explainWay } from './why/words.js';

export interface ReviewParams extends SolverOptions {
  /** False leaves out `better` and `way`, which saves their searches. */
  advise?: boolean;
}

/** The two that speak of pay are for Vegas scoring, on a deal that cannot be won. */
export type Finding =
  | 'won'
  | 'still winnable'
  | 'lost by a move'
  | 'lost from the start'
  | 'paid in full'
  | 'still payable in full'
  | 'unknown';

export interface Review extends Cost {
  /** At the start. */
  verdict: Verdict;
  finding: Finding;
  /** The first move after which the deal could not be won, counted from 1 over the moves given. */
  losingMove: number | null;
  move?: Move;
  kind?: MoveKind;
  /** Before the losing move, or at the end of a game that can still be won. */
  position?: Position;
  /** In place of the losing move, one that keeps the win. */
  better: Move | null;
  /** How to go on from `position`, as far as the next move that cannot be undone. */
  way?: Route;
  /** What the losing move gave up, and what `way` is for. */
  why?: string;
  /** The most moves after which the deal is known to be winnable, even if the budget ran out. */
  winnableAfter?: number;
  /** The fewest moves after which it is known to be lost. */
  lostAfter?: number;
  /** With Vegas scoring: the most that the deal could pay, and what the moves given were paid. */
  payout?: { best: number; paid: number };
}

interface Bracket {
  /** With a line that reaches the goal from there. */
  kept?: { played: number; position: Position; line: Move[] };
  lostAfter?: number;
}

/** A game that is lost stays lost, so bisection finds the move. The bracket holds whatever the budget allowed. */
function bracketLoss(start: Position, moves: readonly Move[], rules: Rules, solver: Solver): Bracket {
  const bracket: Bracket = {};
  const probe = (played: number): void => {
    const { position } = replay(start, moves.slice(0, played), rules);
    const line = solver.settleAfter(start, moves.slice(0, played), rules).moves;
    if (line) bracket.kept = { played, position, line };
    else bracket.lostAfter = played;
  };
  withinBudget(() => {
    probe(0);
    if (bracket.kept && moves.length > 0) probe(moves.length);
    while (bracket.kept && bracket.lostAfter && bracket.lostAfter - bracket.kept.played > 1) {
      probe((bracket.kept.played + bracket.lostAfter) >> 1);
    }
  });
  return bracket;
}

type Findings = Omit<Review, keyof Cost>;

const UNDECIDED: Findings = { verdict: 'unknown', finding: 'unknown', losingMove: null, better: null };

function examine(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  solver: Solver,
  { advise = true, goal }: ReviewParams,
): Findings {
  const { kept, lostAfter } = bracketLoss(start, moves, rules, solver);
  if (lostAfter === 0)
    return { ...UNDECIDED, verdict: 'unwinnable', finding: 'lost from the start', lostAfter };
  if (!kept) return UNDECIDED;
  const { played, position, line } = kept;
  const known: Findings = { ...UNDECIDED, verdict: 'winnable', winnableAfter: played, lostAfter };
  if (played < moves.length && lostAfter !== played + 1) return known;
  const fromThere = solver.after(start, moves.slice(0, played), rules);
  const way = advise ? routeToGoal(fromThere, position, rules, line, goal !== undefined) : undefined;
  if (lostAfter === undefined) return { ...known, finding: 'still winnable', position, way };
  const move = moves[played];
  const [kind, better] = [kindOfMove(position, move), way?.[0] ?? null];
  return { ...known, finding: 'lost by a move', losingMove: lostAfter, move, kind, position, better, way };
}

/** Finds the move that lost a game. An illegal move is an `InputError`. */
export function reviewGame(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  options: ReviewParams = {},
): Review {
  const { illegal, position: end } = replay(start, moves, rules);
  if (illegal)
    throw new InputError('illegal-move', `move ${illegal.index + 1} is illegal: ${illegal.reason}`);
  const solver = new Solver(options);
  const paid = solver.goal.kind === 'payout' ? worthAt(solver.goal, end, rules) : undefined;

  function find(): Findings {
    if (isWon(end)) {
      const payout = paid === undefined ? undefined : { best: paid, paid };
      return { ...UNDECIDED, verdict: 'winnable', finding: 'won', winnableAfter: moves.length, payout };
    }
    if (paid === undefined) return examine(start, moves, rules, solver, options);
    const best = solver.settle(start, rules);
    const known = { verdict: best.verdict, payout: { best: best.score as number, paid } };
    if (paid === best.score) return { ...UNDECIDED, ...known, finding: 'paid in full' };
    const found = {
      ...examine(
        start,
        moves,
        rules,
        solver.aimingAt(goalAtStake(solver.goal, start, best.moves ?? [], rules)),
        options,
      ),
      ...known,
    };
    const onlyPays = found.finding === 'still winnable' && best.verdict !== 'winnable';
    return onlyPays ? { ...found, finding: 'still payable in full' } : found;
  }
  function explain({ position, way, losingMove }: Findings): string | undefined {
    if (!position || !way?.length) return undefined;
    const plan = withSequel(position, way, rules, solver);
    if (!losingMove) return explainWay(position, plan, rules, 'search');
    return explainSlip({ position, played: moves.slice(losingMove - 1), way: plan, rules }, 'search').why;
  }
  const found = withinBudget(find) ?? UNDECIDED;
  return { ...found, why: explain(found), ...solver.budget.cost };
}

/** The same review with its moves counted by a `MoveList`'s tokens. */
export function byTokens(found: Review, numbers: readonly number[]): Review {
  const { losingMove, winnableAfter, lostAfter } = found;
  return {
    ...found,
    losingMove: losingMove && tokenOf(losingMove, numbers),
    // Only whole tokens count, so it ends just before the token of the next move.
    winnableAfter: winnableAfter && tokenOf(winnableAfter + 1, numbers) - 1,
    lostAfter: lostAfter && tokenOf(lostAfter, numbers),
  };
}
