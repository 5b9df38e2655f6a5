import { nextSeed } from '../bits.js';
import type { Budget } from '../budget.js';
import type { Verdict } from '../outcome.js';
import { StateTable } from '../table.js';
import { RESTARTS } from './priorities.js';
import { NO_STEP, type SearchStep, type Space, type StepList } from './space.js';

/** The untried steps of every position on the path, each position's best on top. */
class StepStack implements StepList {
  size = 0;
  /** The most that chance adds to a priority. */
  noise = 0;
  private readonly steps: SearchStep[] = [];
  private readonly priorities: number[] = [];
  private first = 0;
  private seed = 1;

  /** Starts the list of another position. */
  begin(): void {
    this.first = this.size;
  }

  offer(step: SearchStep, priority: number): void {
    const { steps, priorities } = this;
    this.seed = nextSeed(this.seed);
    const noisy = priority + (((this.seed >> 20) * this.noise) >> 10);
    let at = this.size++;
    for (; at > this.first && priorities[at - 1] >= noisy; at--) {
      steps[at] = steps[at - 1];
      priorities[at] = priorities[at - 1];
    }
    steps[at] = step;
    priorities[at] = noisy;
  }

  pop(): SearchStep {
    return this.steps[--this.size];
  }
}

// A table value:  bits 0-10 slack | 11-25 the round that visited it, or 0 once it is proved lost | 26-30 work.
// The work is the logarithm of the nodes spent, so a full table forgets what was cheapest.
const SLACK_MASK = (1 << 11) - 1;
const ONE_ROUND = 1 << 11;
const WORK_SHIFT = 26;
const ROUND_MASK = (1 << WORK_SHIFT) - ONE_ROUND;
const ON_PATH = 31 << WORK_SHIFT;
const UNSTORED = -1;

/**
 * Depth-first search with restarts, for a space that may have cycles. It keeps its own stack, because a path
 * that wanders among reversible steps can be deeper than the call stack.
 */
export class SpaceSearch {
  /** The steps to the current position, which is the win once there is one. */
  readonly line: SearchStep[] = [];
  /** The most that the next round may take. */
  roundNodes = RESTARTS.firstRound;
  private table: StateTable;
  private readonly untried = new StepStack();
  /** For each depth, where its steps begin in `untried`, and the node count when they were listed. */
  private readonly firstStep: number[] = [];
  private readonly openedAt: number[] = [];
  private round = 0;

  constructor(
    private readonly space: Space,
    private readonly budget: Budget,
    private readonly memoryMb: number,
  ) {
    this.table = new StateTable(space.keyWords, memoryMb);
  }

  /** Searches from the start, for longer than last time and in another order. What was proved stays proved. */
  nextRound(): Verdict {
    const { space, budget, line, untried, firstStep } = this;
    const limit = budget.nodes + this.roundNodes;
    this.restart();
    while (!space.won) {
      if (budget.nodes >= limit) return 'unknown';
      budget.countNode();
      this.open(line.length);
      while (untried.size === firstStep[line.length]) {
        if (line.length === 0) return 'unwinnable';
        this.close(line.length);
      }
      const step = untried.pop();
      line.push(step);
      space.play(step);
    }
    return 'winnable';
  }

  /** Plays rounds until there is a verdict, or the budget's count of nodes has passed `limit`. */
  finish(limit = Infinity): Verdict {
    let verdict: Verdict = 'unknown';
    while (verdict === 'unknown' && this.budget.nodes < limit) verdict = this.nextRound();
    return verdict;
  }

  private restart(): void {
    while (this.line.length > 0) this.space.undo(this.line.pop() as SearchStep);
    if (this.round === ROUND_MASK) {
      this.table = new StateTable(this.space.keyWords, this.memoryMb);
      this.round = 0;
    }
    this.untried.size = 0;
    this.untried.noise = this.round === 0 ? 0 : this.space.noise;
    this.round += ONE_ROUND;
    this.roundNodes *= RESTARTS.growth;
  }

  private open(depth: number): void {
    const { space, untried } = this;
    this.firstStep[depth] = untried.size;
    this.openedAt[depth] = UNSTORED;
    untried.begin();
    const safe = space.safeStep();
    if (safe !== NO_STEP) untried.offer(safe, 0);
    else if (this.isCovered()) this.budget.tableHits++;
    else {
      space.listSteps(untried);
      if (untried.size === this.firstStep[depth]) return;
      this.openedAt[depth] = this.budget.nodes;
      if (space.cyclic) this.table.set(ON_PATH | this.round | space.slack);
    }
  }

  /** Whether this position, or a better one, is lost or is being dealt with by this round. */
  private isCovered(): boolean {
    this.space.writeKey(this.table.key);
    const value = this.table.get();
    const round = value & ROUND_MASK;
    return (round === 0 || round === this.round) && (value & SLACK_MASK) >= this.space.slack;
  }

  /** After a reversible step the search may have skipped a way back to the path, so that proves nothing yet. */
  private close(depth: number): void {
    const { space, table } = this;
    const step = this.line.pop() as SearchStep;
    if (this.openedAt[depth] !== UNSTORED) {
      const work = 32 - Math.clz32(Math.min(this.budget.nodes - this.openedAt[depth], 2 ** 29));
      space.writeKey(table.key);
      table.set((work << WORK_SHIFT) | (space.isIrreversible(step) ? 0 : this.round) | space.slack);
    }
    space.undo(step);
  }
}
