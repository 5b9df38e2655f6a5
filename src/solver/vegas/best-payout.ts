import { DECK_SIZE } from '../../game/cards.js';
import type { Move } from '../../game/moves.js';
import { countUp, type Position } from '../../game/position.js';
import { assertPutsUp } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { countBits } from '../bits.js';
import { type Budget, withinBudget } from '../budget.js';
import { WON } from '../klondike/depth-first.js';
import { prepareSearch, searchKlondike, withWorkspace } from '../klondike/search.js';
import { State } from '../klondike/state.js';
import { writeLine } from '../klondike/write-line.js';
import type { Payout, Verdict } from '../outcome.js';

/**
 * Nearly every payout is proved within these nodes, and the verdict with it. They are only a share of a small budget,
 * which must still reach the verdict, but always enough for a line that pays.
 */
const HEAD_START = { most: 200_000, share: 1 / 16, fewest: 50 };

const headStartIn = ({ nodesLeft }: Budget): number =>
  Math.min(Math.max(Math.floor(nodesLeft * HEAD_START.share), HEAD_START.fewest), HEAD_START.most);

interface Best {
  moves: Move[];
  cardsUp: number;
}

/** Aims for one card more than the best line, again and again, until that is proved out of reach. */
function improve(best: Best, position: Position, rules: Rules, budget: Budget): true {
  return withWorkspace((workspace) => {
    const { origin, frames, moves } = workspace;
    const search = prepareSearch(workspace, position, rules, budget);
    // Writing a line plays in the states of its path.
    const start = new State(origin);
    start.copy(frames[0].state);
    for (origin.aim = best.cardsUp + 1; best.cardsUp < DECK_SIZE && search.decide() === WON; ) {
      const { state, openings } = frames[search.wonAt];
      const [up0, up1] = state.isWon ? [-1, -1] : [openings.raised0, openings.raised1];
      best.moves = writeLine(position, rules, frames.slice(0, search.wonAt), moves, up0, up1);
      best.cardsUp = state.isWon ? DECK_SIZE : countBits(up0) + countBits(up1);
      origin.aim = best.cardsUp + 1;
      frames[0].state.copy(start);
    }
    return true;
  });
}

/** The most money that a Klondike position can pay under Vegas scoring. */
export function bestPayout(position: Position, rules: Rules, budget: Budget): Payout {
  const best: Best = { moves: [], cardsUp: countUp(position) };
  const improvesToTheEnd = (cap: number): boolean =>
    withinBudget(() => budget.capped(cap, () => improve(best, position, rules, budget))) ?? false;
  let optimal = improvesToTheEnd(headStartIn(budget));
  // The verdict is the easier question, and a win answers the other too.
  const outcome = optimal ? undefined : withinBudget(() => searchKlondike(position, rules, budget));
  if (outcome?.verdict === 'winnable') Object.assign(best, { moves: outcome.line(), cardsUp: DECK_SIZE });
  else if (outcome) optimal = improvesToTheEnd(Infinity);
  const won = assertPutsUp(position, best.moves, rules, best.cardsUp);
  const verdict: Verdict = won ? 'winnable' : optimal || outcome ? 'unwinnable' : 'unknown';
  return { verdict, moves: best.moves, score: vegasReturn(best.cardsUp, rules), optimal: won || optimal };
}
