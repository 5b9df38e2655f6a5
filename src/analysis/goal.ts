import { FOUNDATION, type Move, makesProgress } from '../game/moves.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { withinBudget } from '../solver/budget.js';
import type { Outlook } from '../solver/outcome.js';
import type { Solver } from '../solver/solver.js';
import { findRoute, type Judgement, type Route } from './routes.js';

const FIRST_CAP = 1 << 11;
const CAP_GROWTH = 4;

const worriesBack = (move: Move): boolean => move.kind === 'card' && move.from === FOUNDATION;

function firstRoute(position: Position, line: Move[], rules: Rules): Route {
  let length = line.length;
  replay(position, line, rules, (before, move, index) => {
    if (index < length && makesProgress(before, move, rules)) length = index + 1;
  });
  return line.slice(0, length);
}

/** What a player can still lose: the win, or in a Vegas game that cannot be won, the best payout. */
export class Goal {
  private readonly solver: Solver;
  private readonly payout?: number;

  /** `best` is the outlook before any move was made. Left out, the goal is the win. */
  constructor(solver: Solver, best?: Outlook) {
    this.payout = best?.verdict === 'winnable' ? undefined : best?.score;
    this.solver = this.payout === undefined ? solver.forWins : solver;
  }

  /** A line that reaches the goal, if there is one. */
  lineFrom(position: Position, rules: Rules): Move[] | undefined {
    const decision = this.solver.settle(position, rules);
    return this.isMetBy(decision) ? decision.moves : undefined;
  }

  /** What to play in a position from which `line` reaches the goal. If the budget runs out, it is how `line` begins. */
  routeFrom(position: Position, rules: Rules, line: Move[]): Route {
    const route = withinBudget(() => {
      // Once the goal needs no worrying back, no later hint worries back, so going up counts as progress.
      const strict = { ...rules, worryBack: false };
      const played = line.some(worriesBack) && !this.lineFrom(position, strict) ? rules : strict;
      return findRoute(position, played, this.solver.budget, (moves) =>
        this.judge(replay(position, moves, played).position, played),
      );
    });
    return route ?? firstRoute(position, line, rules);
  }

  private isMetBy({ verdict, score = 0 }: Outlook): boolean {
    return verdict === 'winnable' || score >= (this.payout ?? Infinity);
  }

  /** Lets the easy routes be tried before a hard one is settled. Node caps give the same answer on every call. */
  private *judge(position: Position, rules: Rules): Judgement {
    for (let cap = FIRST_CAP; ; cap *= CAP_GROWTH) {
      const outlook = this.solver.assess(position, rules, cap);
      if (this.isMetBy(outlook)) return true;
      if (outlook.verdict === 'unwinnable' && outlook.optimal !== false) return false;
      yield;
    }
  }
}
