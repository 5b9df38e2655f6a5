import type { Budget } from '../budget.js';
import { Distance } from './distance.js';
import type { Layout } from './layout.js';
import { MAX_LENGTH, Nodes } from './nodes.js';
import type { Plan, Play } from './plan.js';
import { Steps } from './steps.js';

/** Grows the lines from the start, a step at a time, and keeps the shortest found to each layout. */
export class Tree {
  /** Only shorter lines are looked for. */
  limit = MAX_LENGTH;
  readonly nodes: Nodes;
  readonly distance: Distance;
  private readonly steps: Steps;
  private lastBeforeGoal = -1;
  private visit = (_least: number): void => {};
  /** Of the nodes being added. Below 0 it is the complement of how many of the guide's plays lead to them. */
  private parent = -1;
  private guide: readonly Play[] = [];

  constructor(
    readonly layout: Layout,
    readonly budget: Budget,
  ) {
    this.nodes = new Nodes(layout, budget);
    this.distance = new Distance(layout, budget);
    this.steps = new Steps(layout, budget);
  }

  /** Forgets every node, and begins again from the start and from each layout that the guide passes through. */
  plant(guide: readonly Play[] = []): void {
    const { layout } = this;
    this.guide = guide;
    this.nodes.clear();
    layout.restart();
    do {
      this.parent = ~layout.depth;
      this.readRow();
      this.add(this.distance.least());
      if (layout.depth < guide.length) layout.redo(guide[layout.depth]);
    } while (layout.depth < guide.length && layout.length < MAX_LENGTH);
  }

  /** Puts the layout at the node. */
  goTo(node: number): void {
    this.nodes.load(node);
    this.parent = node;
    this.readRow();
  }

  /**
   * Closes the node that the layout is at, and visits the layout after each step that could be part of a line
   * shorter than `limit`. A step that reaches the goal is not visited, but lowers the limit.
   */
  expand(visit: (least: number) => void): void {
    this.nodes.close(this.parent);
    this.visit = visit;
    this.steps.forEach(this.offer, this.limit - 1 - this.layout.length - this.layout.shortfall);
  }

  private readonly offer = (): void => {
    const least = this.distance.least();
    const { length } = this.layout;
    this.budget.countNode();
    if (length + least >= this.limit) return;
    if (least > 0) this.visit(least);
    else {
      this.limit = length;
      this.lastBeforeGoal = this.parent;
    }
  };

  /** Keeps the layout as a child of the node being expanded. It gives the new node, or -1 if another is as good. */
  readonly add = (least: number): number => this.nodes.add(least, this.parent);

  /**
   * A*: every node that could be on a line of one length is expanded before any that needs a longer one. It gives
   * ever higher lengths that no line is shorter than, up to the limit, which a line that it finds lowers.
   */
  *proveBounds(): Generator<number> {
    this.plant();
    for (let bound = this.nodes.boundOf(0); bound < this.limit; yield bound) bound = this.expandWithin(bound);
  }

  /** Gives the next bound. New nodes join the end, so one pass over them all takes the place of a queue. */
  private expandWithin(bound: number): number {
    const { nodes } = this;
    let next = this.limit;
    for (let node = 0; node < nodes.size && bound < this.limit; node++) {
      if (nodes.boundOf(node) > bound) next = Math.min(next, nodes.boundOf(node));
      else {
        this.goTo(node);
        this.expand(this.add);
      }
    }
    return Math.min(next, this.limit);
  }

  /** The line that last lowered the limit, if it has not been taken yet. */
  takePlan(): Plan | undefined {
    if (this.lastBeforeGoal < 0) return undefined;
    const { layout, nodes } = this;
    const trail: number[] = [];
    let node = this.lastBeforeGoal;
    this.lastBeforeGoal = -1;
    for (; node >= 0; node = nodes.parentOf(node)) trail.unshift(node);
    layout.restart();
    for (const play of this.guide.slice(0, ~node)) layout.redo(play);
    for (const next of trail.slice(1)) this.stepTo(() => nodes.matches(next));
    this.stepTo(() => layout.shortfall === 0);
    return layout.toPlan();
  }

  /** Keeps the shortest of the steps that pass the test. */
  private stepTo(test: () => boolean): void {
    const { layout } = this;
    const { depth } = layout;
    let best = { plays: [] as Play[], length: Infinity, undecided: 0 };
    this.readRow();
    this.steps.forEach(() => {
      const { length, undecided } = layout;
      if (length < best.length && test()) best = { plays: layout.playsSince(depth), length, undecided };
    }, MAX_LENGTH);
    for (const play of best.plays) layout.redo(play);
    layout.undecided = best.undecided;
  }

  private readRow(): void {
    this.layout.readRow();
    this.distance.readRow();
  }
}
