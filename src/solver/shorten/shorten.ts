// Short lines: a good one in a few milliseconds, or the shortest with a proof. See docs/short-lines.md.
import { assertReaches, type Goal } from '../../game/goal.js';
import { lineLength, type Move } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { MAX_PASSES, type Rules } from '../../game/rules.js';
import { Budget, OutOfBudget } from '../budget.js';
import { type Decision, Solver } from '../solver.js';
import { type Beam, searchBeam } from './beam.js';
import { Layout } from './layout.js';
import { MAX_LENGTH, OutOfRoom } from './nodes.js';
import { NO_CARD } from './pile.js';
import { DEAL, type Plan, spellPlan } from './plan.js';
import { Tree } from './tree.js';

const QUICK = {
  widths: { first: 7, second: 4 },
  /** The first beam gives up at this many times the lower bound. */
  longest: 1.6,
  /** A line with more redeals than this probably wastes some. */
  usualRedeals: 4,
  memoryMb: 0.5,
};
const WIDE = { firstWidth: 100, growth: 2.5, polishShare: 1 / 8, leastPolishWidth: 30 };
/** The solver's nodes for a question about the start, and about any other layout. */
const SOLVER_NODES = { start: 1000, later: 200 };
/** The moves between two such questions. They grow for as long as all is well. */
const REST = { growth: 0.5, longest: 4 };
const PROOF = {
  /** The nodes of a try at it, as a share of those of the beams before. */
  trialShare: 1 / 8,
  /** About how many times more nodes it takes for each move that it adds to the bound. */
  growthPerMove: 1.3,
  /** Higher estimates mostly come from a line that is far too long. */
  highestEstimate: 15_000_000,
  /** The estimate can be this many times too low. */
  margin: 10,
  /** A shorter line saves it only memory, so beams go on only while they cost far less, or it would not end in time. */
  worthOfBeams: 30,
};

/** What is known of the shortest line to a goal. */
interface Bounds {
  /** The shortest found, replayed. */
  moves?: Move[];
  /** Proved: no line is shorter than this. */
  atLeast: number;
}

/** Holds both bounds, and runs the searches that bring them together. */
class Shortener {
  private readonly layout: Layout;
  private readonly tree: Tree;
  /** For advice alone. There is none for a score, whose search is too slow for that. */
  private readonly solver?: Solver;
  private best?: Plan;
  private atLeast: number;

  constructor(
    start: Position,
    line: readonly Move[] | undefined,
    rules: Rules,
    goal: Goal,
    budget: Budget,
    private readonly onBetter?: (bounds: Bounds) => void,
  ) {
    this.layout = new Layout(start, rules, goal, budget);
    this.tree = new Tree(this.layout, budget);
    this.solver = goal.kind === 'score' ? undefined : new Solver({}, budget, goal);
    this.tree.plant();
    this.atLeast = this.tree.nodes.boundOf(0);
    if (!line) return;
    this.best = this.planOf(line);
    this.tree.limit = Math.min(this.best.length, MAX_LENGTH);
  }

  get bounds(): Bounds {
    const { layout, best, atLeast } = this;
    const moves = best && spellPlan(layout.start, best, layout.rules);
    if (moves) assertReaches(layout.start, moves, layout.rules, layout.goal);
    return { moves, atLeast };
  }

  /** A narrow beam. It often runs into a lost position, and then tries again with the solver to warn it. */
  findQuickly(): void {
    const { tree, best } = this;
    const { limit } = tree;
    const { first, second } = QUICK.widths;
    this.run(() => {
      tree.limit = Math.min(limit, Math.ceil(QUICK.longest * this.atLeast));
      if (!this.beam({ width: first })) {
        tree.limit = limit;
        this.beam({ width: second, isLost: this.lookout() }, best);
      }
      if ((this.best as Plan).redeals > QUICK.usualRedeals) this.savePasses(second);
    });
  }

  /** Goes on until the bounds meet, a line has at most `enough` moves, or none can have at most `most`. */
  close(enough: number, most: number): void {
    const { tree } = this;
    const { budget } = tree;
    tree.limit = Math.min(tree.limit, most + 1);
    const isOpen = (): boolean => this.atLeast < tree.limit && !(this.best && this.best.length <= enough);
    const prove = (cap = Infinity) =>
      isOpen() && this.run(() => budget.capped(cap, () => this.prove(isOpen)));
    let width = WIDE.firstWidth;
    const widen = (): boolean => {
      const isDone = this.run(() => this.explore(width));
      width = Math.ceil(width * WIDE.growth);
      return isDone;
    };
    for (let before = budget.nodes; isOpen() && widen(); before = budget.nodes) {
      // A short try at the proof shows roughly what all of it would cost.
      const trial = Math.ceil((budget.nodes - before) * PROOF.trialShare);
      prove(trial);
      const cost = Math.min(
        trial * PROOF.growthPerMove ** (tree.limit - this.atLeast),
        PROOF.highestEstimate,
      );
      if (cost < Math.min(PROOF.worthOfBeams * budget.nodes, budget.nodesExpected / PROOF.margin)) break;
    }
    prove();
    // The proof has outgrown the memory, but a beam may still fit.
    while (isOpen() && width < tree.nodes.room && widen());
  }

  /** A wide beam finds the outline of a good line, though seldom its best form. Narrow beams then polish it. */
  private explore(width: number): void {
    const narrow = Math.ceil(width * WIDE.polishShare) + WIDE.leastPolishWidth;
    this.beam({ width, isLost: width === WIDE.firstWidth ? this.lookout() : undefined }, this.best);
    this.savePasses(narrow);
    while (this.best && this.beam({ width: narrow, nearGuide: true }, this.best));
  }

  /** A beam cannot see that a greedy opening costs whole passes later, but the solver can be told to do without them. */
  private savePasses(width: number): void {
    const { layout, solver } = this;
    const { start, rules, mostRedeals } = layout;
    let guide: Plan | undefined;
    for (let { redeals } = this.best ?? { redeals: 0 }; solver && redeals > 0; redeals = guide.redeals) {
      const passes = Math.min(start.pass + redeals - 1, MAX_PASSES);
      const { moves } =
        passes < start.pass ? {} : solver.settle(start, { ...rules, passes }, SOLVER_NODES.start);
      if (!moves) break;
      guide = this.planOf(moves);
    }
    if (!guide) return;
    try {
      layout.mostRedeals = guide.redeals;
      this.beam({ width, isLost: this.lookout() }, guide);
    } finally {
      layout.mostRedeals = mostRedeals;
    }
  }

  /** The same card moves, with only the draws that they need. */
  private planOf(line: readonly Move[]): Plan {
    const { layout } = this;
    layout.restart();
    replay(layout.start, line, layout.rules, ({ waste }, move) => {
      if (move.kind === 'card')
        layout.redo({ ...move, index: waste.length - 1, onto: layout.piles[move.to]?.card ?? NO_CARD });
      else if (layout.dealsOntoColumns) layout.redo(DEAL);
    });
    return layout.toPlan();
  }

  /** True if it found a shorter line. */
  private beam(beam: Beam, guide?: Plan): boolean {
    this.tree.plant(guide?.plays);
    searchBeam(this.tree, beam);
    return this.update();
  }

  private prove(isOpen: () => boolean): void {
    for (const bound of this.tree.proveBounds()) {
      this.update(bound);
      if (!isOpen()) return;
    }
  }

  /** Asks the solver whether the layout is lost. Worrying back wastes moves, so it is left out if the start allows. */
  private lookout(): (() => boolean) | undefined {
    const { layout, solver } = this;
    const { start, rules } = layout;
    if (!solver) return undefined;
    const passes = start.pass + layout.mostRedeals;
    const loose = { ...rules, passes: passes > MAX_PASSES ? null : passes };
    const strict = { ...loose, worryBack: false };
    const asked =
      rules.worryBack && solver.assess(start, strict, SOLVER_NODES.start).verdict === 'winnable'
        ? strict
        : loose;
    let [rest, nextLook] = [0, 0];
    return () => {
      if (layout.length < nextLook) return false;
      const isLost = solver.assess(layout.toPosition(), asked, SOLVER_NODES.later).verdict === 'unwinnable';
      rest = isLost ? 0 : Math.min(rest + REST.growth, REST.longest);
      nextLook = layout.length + rest;
      return isLost;
    };
  }

  /** False if the search ran out of budget or memory. Any line that it found by then is kept. */
  private run(search: () => void): boolean {
    try {
      search();
      return true;
    } catch (error) {
      if (error instanceof OutOfBudget || error instanceof OutOfRoom) return false;
      throw error;
    } finally {
      this.update();
    }
  }

  /** Takes any line that the tree has found, and is true if there was one. */
  private update(atLeast = 0): boolean {
    const plan = this.tree.takePlan();
    if (!plan && atLeast <= this.atLeast) return false;
    this.best = plan ?? this.best;
    this.atLeast = Math.max(this.atLeast, atLeast);
    this.onBetter?.(this.bounds);
    return plan !== undefined;
  }
}

/** A line to the same goal that a person would follow. Its work is small and fixed, so it takes no budget. */
export function shortenLine(start: Position, line: readonly Move[], rules: Rules, goal: Goal): Move[] {
  const shortener = new Shortener(start, line, rules, goal, new Budget({ memoryMb: QUICK.memoryMb }));
  shortener.findQuickly();
  return shortener.bounds.moves as Move[];
}

export interface LengthParams {
  /** Go on until the line is proved shortest. */
  shortest?: boolean;
  /** Look only for lines of at most this many moves. */
  maxMoves?: number;
}

/** Under a limit on the moves, the verdict is about lines within it. */
export interface BoundedDecision extends Decision {
  /** No line to the goal is shorter than this. Left out where there is no line at all. */
  atLeast?: number;
}

/** The search for a score may never end, while a limit on the moves often settles the question. */
const NODES_FOR_ANY_SCORE = 1_000_000;

/**
 * Decides the position, and brings the bounds on its shortest line together, as far as the params ask and the
 * budget and its memory allow. `onBetter` hears each change in a bound.
 */
export function decideLength(
  start: Position,
  rules: Rules,
  solver: Solver,
  { shortest, maxMoves = Infinity }: LengthParams,
  onBetter?: (decision: BoundedDecision) => void,
): BoundedDecision {
  const { goal, budget } = solver;
  const cap = goal.kind === 'score' && maxMoves < Infinity ? NODES_FOR_ANY_SCORE : Infinity;
  const first = budget.capped(cap, () => solver.attempt(start, rules));
  if (first.verdict === 'unwinnable' || (!first.moves && maxMoves === Infinity)) return first;
  const decisionFrom = ({ moves, atLeast }: Bounds): BoundedDecision =>
    moves && lineLength(moves) <= maxMoves
      ? { verdict: 'winnable', moves, atLeast }
      : { verdict: atLeast > maxMoves ? 'unwinnable' : 'unknown', atLeast };
  const hear = onBetter && ((bounds: Bounds) => onBetter(decisionFrom(bounds)));
  const line = first.moves && shortenLine(start, first.moves, rules, goal);
  const shortener = new Shortener(start, line, rules, goal, budget, hear);
  hear?.(shortener.bounds);
  shortener.close(shortest ? 0 : maxMoves, maxMoves);
  return decisionFrom(shortener.bounds);
}
