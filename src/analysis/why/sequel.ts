import type { Move } from '../../game/moves.js';
import { countCovered, type Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import type { Solver } from '../../solver/solver.js';
import { adviseExactly } from '../advice.js';
import { reasonAbout } from './purposes.js';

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
    const next =
      left > 0 && solver.budget.capped(NODES_FOR_EACH, () => adviseExactly(position, rules, solver, {}).way);
    if (!next) break;
    plan = [...plan, ...next];
  }
  return way;
}
