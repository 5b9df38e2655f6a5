// Advice with every card known rests on one question: is the goal still in reach after these moves?
import { type Goal, WIN } from '../game/goal.js';
import { FOUNDATION, lineLength, type Move, makesProgress } from '../game/moves.js';
import { countUp, type Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { withinBudget } from '../solver/budget.js';
import { shortenLine } from '../solver/shorten/shorten.js';
import type { Decision, Solver } from '../solver/solver.js';
import { findRoute, type Judgement, type Route } from './routes.js';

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

/** What a player can still lose. Once the best payout is known, that is a count of cards, or the win. */
export function goalAtStake(goal: Goal, position: Position, rules: Rules, best: Decision): Goal {
  if (goal.kind !== 'payout') return goal;
  const count = countUp(replay(position, best.moves ?? [], rules).position);
  return best.verdict === 'winnable' ? WIN : { kind: 'count', count };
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
