// Advice with every card known rests on one question: is the goal still in reach after these moves?
import { goalAtStake, isNamed, isReached } from '../game/goal.js';
import {
  FOUNDATION,
  legalMoves,
  lineLength,
  type Move,
  makesProgress,
  untilCardMove,
} from '../game/moves.js';
import { countCovered, type Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { withinBudget } from '../solver/budget.js';
import type { Outlook } from '../solver/outcome.js';
import { decideLength, shortenLine } from '../solver/shorten/shorten.js';
import type { Decision, Solver } from '../solver/solver.js';
import type { Odds } from './odds.js';
import { findRoute, type Judgement, type Route } from './routes.js';
import { reasonAbout } from './why/purposes.js';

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

const FIRST_CAP = 1 << 11;
const CAP_GROWTH = 4;
/** Where routes are weighed by the moves that they leave to go, an undecided one counts as leaving more than any. */
const UNDECIDED_LENGTH = 200;

const worriesBack = (move: Move): boolean => move.kind === 'card' && move.from === FOUNDATION;

function firstRoute(position: Position, line: Move[], rules: Rules): Route {
  let length = line.length;
  replay(position, line, rules, (before, move, index) => {
    if (index < length && makesProgress(before, move, rules)) length = index + 1;
  });
  return line.slice(0, length);
}

/**
 * Lets the easy routes be tried before a hard one is settled. Node caps give the same answer on every call. With
 * `byDistance`, a route also counts the moves that it leaves to go.
 */
function* judge(solver: Solver, position: Position, rules: Rules, byDistance: boolean): Judgement {
  for (let cap = FIRST_CAP; ; cap *= CAP_GROWTH) {
    const { verdict, moves }: Decision = solver[byDistance ? 'settle' : 'assess'](position, rules, cap);
    if (verdict === 'unwinnable') return false;
    let delay = verdict === 'winnable' ? 0 : 1;
    if (byDistance)
      delay = moves ? lineLength(shortenLine(position, moves, rules, solver.goal)) : UNDECIDED_LENGTH;
    while (delay-- > 0) yield;
    if (verdict === 'winnable') return true;
  }
}

/**
 * What to play in a position from which `line` reaches the solver's goal. If the budget runs out, it is how `line`
 * begins. Any progress leads to a win in the end, but a nearer goal needs a route that heads for it: `byDistance`.
 */
export function routeToGoal(
  solver: Solver,
  position: Position,
  rules: Rules,
  line: Move[],
  byDistance: boolean,
): Route {
  const route = withinBudget(() => {
    // Once the goal needs no worrying back, no later hint worries back, so going up counts as progress.
    const strict = { ...rules, worryBack: false };
    const played = line.some(worriesBack) && !solver.settle(position, strict).moves ? rules : strict;
    return findRoute(position, played, solver.budget, (moves) =>
      judge(
        solver.after(position, moves, played),
        replay(position, moves, played).position,
        played,
        byDistance,
      ),
    );
  });
  return route ?? firstRoute(position, line, rules);
}

/** The solver's advice, for a position with no unseen card. With `all`, it says how the game stands after every legal move. */
export function adviseExactly(position: Position, rules: Rules, solver: Solver, all?: boolean): Advice {
  const best = withinBudget(() => solver.settle(position, rules));
  if (!best) return { verdict: 'unknown' };
  const { verdict, score, moves } = best;

  function findWay(line: Move[]): Route | undefined {
    const goal = goalAtStake(solver.goal, position, line, rules);
    if (isReached(goal, position)) return undefined;
    return routeToGoal(solver.aimingAt(goal), position, rules, line, isNamed(solver.goal));
  }
  function choiceOf(move: Move): Choice {
    const outlook = moves ? withinBudget(() => solver.settleAfter(position, [move], rules)) : best;
    return { move, verdict: outlook?.verdict ?? 'unknown', score: outlook?.score };
  }
  const way = moves && findWay(moves);
  return { verdict, score, way, choices: all ? legalMoves(position, rules).map(choiceOf) : undefined };
}

/** Advice that keeps the goal within `maxMoves` more moves. Its way is a line's first card move, with its draws. */
export function adviseWithin(
  position: Position,
  rules: Rules,
  solver: Solver,
  maxMoves: number,
  all?: boolean,
): Advice {
  const decideAfter = (played: Move[]) =>
    decideLength(replay(position, played, rules).position, rules, solver.after(position, played, rules), {
      maxMoves: maxMoves - lineLength(played),
    });
  const { verdict, moves = [] } = decideAfter([]);
  const choiceOf = (move: Move) => ({
    move,
    verdict: verdict === 'winnable' ? decideAfter([move]).verdict : verdict,
  });
  return {
    verdict,
    way: moves.length > 0 ? untilCardMove(moves) : undefined,
    movesLeft: Math.max(maxMoves, 0),
    choices: all ? legalMoves(position, rules).map(choiceOf) : undefined,
  };
}

/** To say what a hint is for must not cost much more than the hint. */
const HINTS_AHEAD = 4;
const NODES_FOR_EACH = 750;

/**
 * The solver's way ends at the first move that cannot be undone, which may be short of its aim. This adds the hints that
 * follow it, if they soon turn a card over and every move is needed for that.
 */
export function withSequel(start: Position, way: Move[], rules: Rules, solver: Solver): Move[] {
  let plan = way;
  for (let left = HINTS_AHEAD; countCovered(start) > 0; left--) {
    const { aim, aside } = reasonAbout(start, plan, rules);
    if (aim.is === 'turn') return aside.length === 0 ? plan : way;
    const { position } = replay(start, plan, rules);
    const advise = () => adviseExactly(position, rules, solver.after(start, plan, rules)).way;
    const next = left > 0 && solver.budget.capped(NODES_FOR_EACH, advise);
    if (!next) break;
    plan = [...plan, ...next];
  }
  return way;
}
