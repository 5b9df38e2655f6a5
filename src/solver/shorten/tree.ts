import { stockReach } from '../../game/stock-reach.js';
import type { Budget } from '../budget.js';
import { Distance } from './distance.js';
import type { Layout, Plan, Play } from './layout.js';
import { Steps } from './steps.js';

// After its key, a node has its parent's number and a word of:
//   waste size: bits 0-5 | redeals: 6-10 | length: 11-22 | least moves left: 23-31
const wasteSizeIn = (word: number): number => word & 63;
const redealsIn = (word: number): number => (word >> 6) & 31;
const lengthIn = (word: number): number => (word >> 11) & MAX_LENGTH;
const leastIn = (word: number): number => word >>> 23;
export const MAX_LENGTH = 4095;
/** In place of the moves left: the node has been expanded, or another has replaced it. */
const CLOSED = 511;

/** A slot holds a node's number plus one, under some bits of its hash. */
export const NODE_BITS = 26;
const NODE_MASK = (1 << NODE_BITS) - 1;
const FIRST_SLOTS = 1 << 12;
const SLOTS_PER_NODE = 1.4;
const MAX_PILES = 1 << 16;

/** Unwinds a search that has filled the memory allowed. */
export class OutOfRoom extends Error {}

/** The layouts that a search has reached, each with the shortest line found to it. */
export class Tree {
  size = 0;
  /** Only shorter lines are looked for. */
  limit = MAX_LENGTH;
  private lastBeforeGoal = -1;
  private visit = (_least: number): void => {};
  private readonly steps: Steps;
  readonly distance: Distance;
  /** How many nodes fit in the memory allowed. */
  readonly room: number;
  private readonly words: number;
  private readonly stride: number;
  private readonly nodes: Int32Array;
  private readonly slots: Int32Array;
  private slotCount = 0;
  private readonly comparesDraws: boolean;
  /** Of the nodes being added. Below 0 it is the complement of how many of the guide's plays lead to them. */
  private parent = -1;
  private guide: readonly Play[] = [];

  constructor(
    readonly layout: Layout,
    readonly budget: Budget,
  ) {
    this.steps = new Steps(layout, budget);
    this.distance = new Distance(layout, budget);
    this.words = layout.key.length;
    this.stride = this.words + 2;
    const fitting = Math.ceil((budget.memoryMb * 2 ** 20) / (4 * (this.stride + SLOTS_PER_NODE)));
    // A guide's nodes cost the budget nothing.
    this.room = Math.min(fitting, budget.nodesLeft + MAX_LENGTH, NODE_MASK);
    // The system gives the memory only as it is written to.
    this.nodes = new Int32Array(this.room * this.stride);
    this.slots = new Int32Array(Math.ceil(this.room * SLOTS_PER_NODE));
    this.comparesDraws = budget.uses('stock-order') && !layout.keepsScore;
  }

  /** Forgets every node, and begins again from the start and from each layout that the guide passes through. */
  plant(guide: readonly Play[] = []): void {
    const { layout } = this;
    this.guide = guide;
    this.size = 0;
    this.resize(FIRST_SLOTS);
    layout.restart();
    do {
      this.parent = ~layout.depth;
      this.readRow();
      this.add(this.distance.least());
      if (layout.depth < guide.length) layout.redo(guide[layout.depth]);
    } while (layout.depth < guide.length && layout.length < MAX_LENGTH);
  }

  lengthOf(node: number): number {
    return lengthIn(this.nodes[node * this.stride + this.words]);
  }

  /** No line through the node is shorter. It is above any length once the node is closed. */
  boundOf(node: number): number {
    const word = this.nodes[node * this.stride + this.words];
    return leastIn(word) === CLOSED ? 2 * MAX_LENGTH : lengthIn(word) + leastIn(word);
  }

  /**
   * Closes the node that the layout is at, and visits the layout after each step that could be part of a line
   * shorter than `limit`. A step that reaches the goal is not visited, but lowers the limit.
   */
  expand(visit: (least: number) => void): void {
    this.nodes[this.parent * this.stride + this.words] |= CLOSED << 23;
    this.visit = visit;
    this.steps.forEach(this.offer, this.limit - 1 - this.layout.length - this.layout.shortfall);
  }

  private readonly offer = (): void => {
    const least = this.distance.least();
    const { length } = this.layout;
    this.budget.countNode();
    if (length + least >= this.limit) return;
    if (least > 0) this.visit(least);
    else [this.limit, this.lastBeforeGoal] = [length, this.parent];
  };

  /** Keeps the layout as a child of the node being expanded. It gives the new node, or -1 if another is as good. */
  add(least: number): number {
    const { layout, nodes, slots, words, stride } = this;
    if (this.size === this.room || layout.allPiles.length > MAX_PILES) throw new OutOfRoom();
    if (2 * this.size > this.slotCount && this.slotCount < slots.length) this.resize(4 * this.slotCount);
    const { key, wasteSize, length } = layout;
    layout.writeKey();
    const word =
      wasteSize | (Math.min(layout.redeals, 31) << 6) | (length << 11) | (Math.min(least, CLOSED - 1) << 23);
    const hash = this.hash(key, 0);
    let slot = this.homeOf(hash);
    for (; slots[slot] !== 0; slot = slot + 1 === this.slotCount ? 0 : slot + 1) {
      if ((slots[slot] ^ (hash << NODE_BITS)) >> NODE_BITS !== 0) continue;
      const at = ((slots[slot] & NODE_MASK) - 1) * stride;
      let same = 0;
      while (same < words && nodes[at + same] === key[same]) same++;
      if (same < words) continue;
      if (this.isAsGood(nodes[at + words], word)) return -1;
      if (this.isAsGood(word, nodes[at + words])) nodes[at + words] |= CLOSED << 23;
    }
    const at = this.size * stride;
    for (let i = 0; i < words; i++) nodes[at + i] = key[i];
    nodes[at + words] = word;
    nodes[at + words + 1] = this.parent;
    slots[slot] = (hash << NODE_BITS) | ++this.size;
    return this.size - 1;
  }

  /** The line that last lowered the limit, if it has not been taken yet. */
  takePlan(): Plan | undefined {
    if (this.lastBeforeGoal < 0) return undefined;
    const { layout, nodes, words, stride } = this;
    const trail: number[] = [];
    let node = this.lastBeforeGoal;
    this.lastBeforeGoal = -1;
    for (; node >= 0; node = nodes[node * stride + words + 1]) trail.unshift(node * stride);
    layout.restart();
    for (const play of this.guide.slice(0, ~node)) layout.redo(play);
    for (const at of trail.slice(1)) {
      this.stepTo(() => {
        layout.writeKey();
        const word = nodes[at + words];
        return (
          layout.length === lengthIn(word) &&
          layout.wasteSize === wasteSizeIn(word) &&
          Math.min(layout.redeals, 31) === redealsIn(word) &&
          layout.key.every((part, i) => part === nodes[at + i])
        );
      });
    }
    this.stepTo(() => layout.shortfall === 0);
    return layout.planSince();
  }

  /** Keeps the shortest of the steps that pass the test. */
  private stepTo(test: () => boolean): void {
    const { layout } = this;
    const { depth } = layout;
    let best: Plan = { plays: [], length: Infinity, redeals: 0 };
    this.readRow();
    this.steps.forEach(() => {
      if (layout.length < best.length && test()) best = layout.planSince(depth);
    }, MAX_LENGTH);
    for (const play of best.plays) layout.redo(play);
  }

  /** Of two nodes that differ only in the turning of the stock: whether draws make the other of the one in time. */
  private isAsGood(one: number, other: number): boolean {
    const spare = lengthIn(other) - lengthIn(one);
    const spareRedeals = this.layout.mostRedeals < Infinity ? redealsIn(other) - redealsIn(one) : 1;
    if (spare < 0 || spareRedeals < 0) return false;
    if (wasteSizeIn(one) === wasteSizeIn(other)) return true;
    if (!this.comparesDraws || wasteSizeIn(other) === 0) return false;
    const { rowSize, rules } = this.layout;
    const reach = stockReach(rowSize, wasteSizeIn(one), rules.draw, spareRedeals > 0).byIndex[
      wasteSizeIn(other) - 1
    ];
    return reach !== undefined && reach.draws <= spare;
  }

  /** Puts the layout at the node. */
  goTo(node: number): void {
    const { layout, nodes, words } = this;
    const at = node * this.stride;
    layout.depth = 0;
    for (let i = 0; i < words; i++) layout.key[i] = nodes[at + i];
    const word = nodes[at + words];
    layout.readKey(wasteSizeIn(word), redealsIn(word), lengthIn(word));
    this.parent = node;
    this.readRow();
  }

  private readRow(): void {
    this.layout.readRow();
    this.distance.readRow();
  }

  /** It only picks a slot: whole keys are compared. */
  private hash(source: Int32Array, at: number): number {
    let hash = 0;
    for (let i = 0; i < this.words; i++) {
      hash = Math.imul(hash ^ source[at + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private homeOf(hash: number): number {
    return ((hash >>> 1) * this.slotCount * 2 ** -31) | 0;
  }

  private resize(wanted: number): void {
    const { slots, nodes, stride } = this;
    this.slotCount = Math.min(wanted, slots.length);
    slots.fill(0, 0, this.slotCount);
    for (let node = 0; node < this.size; node++) {
      const hash = this.hash(nodes, node * stride);
      let slot = this.homeOf(hash);
      while (slots[slot] !== 0) slot = slot + 1 === this.slotCount ? 0 : slot + 1;
      slots[slot] = (hash << NODE_BITS) | (node + 1);
    }
  }
}
