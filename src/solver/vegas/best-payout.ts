import { DECK_SIZE } from '../../game/cards.js';
import type { Move } from '../../game/moves.js';
import { countUp, type Position } from '../../game/position.js';
import { assertPutsUp } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { countBits } from '../bits.js';
import { type Budget, withinBudget } from '../budget.js';
import { type DepthFirstSearch, WON } from '../klondike/depth-first.js';
import { prepareSearch, searchKlondike, withWorkspace } from '../klondike/search.js';
import { State } from '../klondike/state.js';
import type { Workspace } from '../klondike/workspace.js';
import { writeLine } from '../klondike/write-line.js';
import type { Payout, Verdict } from '../outcome.js';

/**
 * Most payouts are proved within this many nodes, and the verdict with them. Any other waits for the verdict, which
 * is the easier question. So that a small budget still reaches that, the head start takes only a share of it.
 */
const HEAD_START = { nodes: 100_000, share: 1 / 16, fewestNodes: 50 };

/** Aims for one card more than the best line, again and again, until that is proved out of reach. */
class PayoutSearch {
  moves: Move[] = [];
  cardsUp: number;
  private readonly search: DepthFirstSearch;
  private readonly start: State;

  constructor(
    private readonly workspace: Workspace,
    private readonly position: Position,
    private readonly rules: Rules,
    private readonly budget: Budget,
  ) {
    this.cardsUp = countUp(position);
    this.search = prepareSearch(workspace, position, rules, budget);
    this.start = new State(workspace.origin);
    this.start.copy(workspace.frames[0].state);
  }

  /** Whether no line pays more. After false it can go on, with all that it has proved. */
  finishWithin(nodes: number): boolean {
    return withinBudget(() => this.budget.capped(nodes, () => this.finish())) ?? false;
  }

  private finish(): true {
    const { search, position, rules } = this;
    const { origin, frames, moves } = this.workspace;
    for (origin.aim = this.cardsUp + 1; this.cardsUp < DECK_SIZE && search.decide() === WON; ) {
      const { state, openings } = frames[search.wonAt];
      const [up0, up1] = state.isWon ? [-1, -1] : [openings.raised0, openings.raised1];
      this.moves = writeLine(position, rules, frames.slice(0, search.wonAt), moves, up0, up1);
      this.cardsUp = state.isWon ? DECK_SIZE : countBits(up0) + countBits(up1);
      origin.aim = this.cardsUp + 1;
      // Writing a line plays in the states of its path.
      frames[0].state.copy(this.start);
    }
    return true;
  }
}

/** The most money that a Klondike position can pay under Vegas scoring. */
export const bestPayout = (position: Position, rules: Rules, budget: Budget): Payout =>
  withWorkspace((workspace) => {
    const best = new PayoutSearch(workspace, position, rules, budget);
    const headStart = Math.min(
      HEAD_START.nodes,
      Math.max(budget.nodesLeft * HEAD_START.share, HEAD_START.fewestNodes),
    );
    let optimal = best.finishWithin(headStart);
    const outcome = optimal ? undefined : withinBudget(() => searchKlondike(position, rules, budget));
    if (outcome?.verdict === 'unwinnable') optimal = best.finishWithin(Infinity);
    const { moves, cardsUp } =
      outcome?.verdict === 'winnable' ? { moves: outcome.line(), cardsUp: DECK_SIZE } : best;
    const won = assertPutsUp(position, moves, rules, cardsUp);
    const verdict: Verdict = won ? 'winnable' : optimal || outcome ? 'unwinnable' : 'unknown';
    return { verdict, moves, score: vegasReturn(cardsUp, rules), optimal: won || optimal };
  });
