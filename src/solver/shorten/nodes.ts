import type { PairSet } from '../../game/cards.js';
import { stockReach } from '../../game/stock-reach.js';
import { countBits, lowestBit } from '../bits.js';
import type { Budget } from '../budget.js';
import type { Layout } from './layout.js';
import { scramble } from './pile.js';

// A node is three words, and then the layout's key. The first word holds:
//   waste size: bits 0-5 | redeals: 6-10 | length: 11-22 | least moves left: 23-31
const PARENT = 1;
const UNDECIDED = 2;
const KEY = 3;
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
const UNLIKE: PairSet = -1;

/** Unwinds a search that has filled the memory allowed. */
export class OutOfRoom extends Error {}

/** The layouts that a search has reached, packed and numbered, but for those that another is as good as. */
export class Nodes {
  size = 0;
  /** How many fit in the memory allowed. */
  readonly room: number;
  private readonly stride: number;
  private readonly words: Int32Array;
  /** The same memory, in the halves that keys are made of. */
  private readonly parts: Uint16Array;
  private readonly slots: Int32Array;
  private slotCount = 0;
  private readonly comparesDraws: boolean;

  constructor(
    private readonly layout: Layout,
    budget: Budget,
  ) {
    this.stride = KEY + Math.ceil(layout.keySize / 2);
    const fitting = Math.ceil((budget.memoryMb * 2 ** 20) / (4 * (this.stride + SLOTS_PER_NODE)));
    // A guide's nodes cost the budget nothing.
    this.room = Math.min(fitting, budget.nodesLeft + MAX_LENGTH, NODE_MASK);
    // The system gives the memory only as it is written to. The node past the last is for comparing.
    this.words = new Int32Array((this.room + 1) * this.stride);
    this.parts = new Uint16Array(this.words.buffer);
    this.slots = new Int32Array(Math.ceil(this.room * SLOTS_PER_NODE));
    this.comparesDraws = budget.uses('stock-order') && !layout.keepsScore;
  }

  clear(): void {
    this.size = 0;
    this.resize(FIRST_SLOTS);
  }

  lengthOf(node: number): number {
    return lengthIn(this.words[node * this.stride]);
  }

  /** No line through the node is shorter. It is above any length once the node is closed. */
  boundOf(node: number): number {
    const word = this.words[node * this.stride];
    return leastIn(word) === CLOSED ? 2 * MAX_LENGTH : lengthIn(word) + leastIn(word);
  }

  parentOf(node: number): number {
    return this.words[node * this.stride + PARENT];
  }

  close(node: number): void {
    this.words[node * this.stride] |= CLOSED << 23;
  }

  /** Puts the layout at the node. */
  load(node: number): void {
    const { layout, words, stride } = this;
    const word = words[node * stride];
    layout.readKey(this.parts, this.keyOf(node));
    layout.wasteSize = wasteSizeIn(word);
    layout.redeals = redealsIn(word);
    layout.length = lengthIn(word);
    layout.undecided = words[node * stride + UNDECIDED];
  }

  /** Keeps the layout. It gives the new node, or -1 if another is as good. */
  add(least: number, parent: number): number {
    const { slots, size: added } = this;
    if (added === this.room || this.layout.allPiles.length > MAX_PILES) throw new OutOfRoom();
    if (2 * added > this.slotCount && this.slotCount < slots.length) this.resize(4 * this.slotCount);
    this.store(least);
    const hash = this.hashOf(added);
    let slot = this.homeOf(hash);
    for (; slots[slot] !== 0; slot = this.slotAfter(slot)) {
      if ((slots[slot] ^ (hash << NODE_BITS)) >> NODE_BITS !== 0) continue;
      const node = (slots[slot] & NODE_MASK) - 1;
      const crossed = this.pairsCrossed(node, added);
      if (crossed === UNLIKE) continue;
      if (this.isAsGood(node, added, crossed)) return -1;
      if (this.isAsGood(added, node, crossed)) this.close(node);
    }
    this.words[added * this.stride + PARENT] = parent;
    slots[slot] = (hash << NODE_BITS) | ++this.size;
    return added;
  }

  /** Whether the layout is the one that the node was made of. */
  matches(node: number): boolean {
    const { size: spare } = this;
    this.store(0);
    return (
      this.pairsCrossed(node, spare) === 0 && this.isAsGood(node, spare, 0) && this.isAsGood(spare, node, 0)
    );
  }

  /** Writes the layout after the last node. */
  private store(least: number): void {
    const { layout, words, size, stride } = this;
    const { wasteSize, redeals, length } = layout;
    words[size * stride] =
      wasteSize | (Math.min(redeals, 31) << 6) | (length << 11) | (Math.min(least, CLOSED - 1) << 23);
    words[size * stride + UNDECIDED] = layout.undecided;
    layout.writeKey(this.parts, this.keyOf(size));
  }

  private keyOf(node: number): number {
    return 2 * (node * this.stride + KEY);
  }

  /** The pairs that lie on other parents in one node than in the other, or `UNLIKE` if their keys differ in more. */
  private pairsCrossed(one: number, other: number): PairSet {
    const { parts, layout } = this;
    const { allPiles, keySize } = layout;
    const columns = layout.piles.length;
    const ours = this.keyOf(one);
    const theirs = this.keyOf(other);
    for (let at = columns; at < keySize; at++) if (parts[ours + at] !== parts[theirs + at]) return UNLIKE;
    let unmatched = 0;
    for (let column = 0; column < columns; column++)
      if (parts[ours + column] !== parts[theirs + column]) unmatched |= 1 << column;
    if (unmatched !== 0 && layout.orderMatters) return UNLIKE;
    let ourCrossed = 0;
    let theirCrossed = 0;
    for (let left = unmatched; left; left &= left - 1) {
      const pile = allPiles[parts[ours + lowestBit(left)]];
      let places = unmatched;
      while (places && allPiles[parts[theirs + lowestBit(places)]].shape !== pile.shape) places &= places - 1;
      if (places === 0) return UNLIKE;
      ourCrossed |= pile.crossed;
      theirCrossed |= allPiles[parts[theirs + lowestBit(places)]].crossed;
      unmatched ^= places & -places;
    }
    return ourCrossed ^ theirCrossed;
  }

  /** Of two nodes with like keys: whether draws and hops make the other of the one, in no more moves and passes. */
  private isAsGood(one: number, other: number, crossed: PairSet): boolean {
    const { words, stride } = this;
    const ours = words[one * stride];
    const theirs = words[other * stride];
    const hops = (crossed | words[other * stride + UNDECIDED]) & ~words[one * stride + UNDECIDED];
    const spare = lengthIn(theirs) - lengthIn(ours) - countBits(hops);
    const spareRedeals = this.layout.mostRedeals < Infinity ? redealsIn(theirs) - redealsIn(ours) : 1;
    if (spare < 0 || spareRedeals < 0) return false;
    if (wasteSizeIn(ours) === wasteSizeIn(theirs)) return true;
    if (!this.comparesDraws || wasteSizeIn(theirs) === 0) return false;
    const { rowSize, rules } = this.layout;
    const { byIndex } = stockReach(rowSize, wasteSizeIn(ours), rules.draw, spareRedeals > 0);
    return (byIndex[wasteSizeIn(theirs) - 1]?.draws ?? Infinity) <= spare;
  }

  /** The same for like keys, whatever the order of their columns. It only picks a slot: whole keys are compared. */
  private hashOf(node: number): number {
    const { parts } = this;
    const { allPiles, piles, keySize } = this.layout;
    const key = this.keyOf(node);
    let hash = 0;
    for (let at = 0; at < piles.length; at++) hash = (hash + allPiles[parts[key + at]].hash) | 0;
    for (let at = piles.length; at < keySize; at++)
      hash = (Math.imul(hash, 0x9e3779b1) + parts[key + at]) | 0;
    return scramble(hash);
  }

  private homeOf(hash: number): number {
    return ((hash + 2 ** 29) * this.slotCount * 2 ** -30) | 0;
  }

  private slotAfter(slot: number): number {
    return slot + 1 === this.slotCount ? 0 : slot + 1;
  }

  private resize(wanted: number): void {
    const { slots } = this;
    this.slotCount = Math.min(wanted, slots.length);
    slots.fill(0, 0, this.slotCount);
    for (let node = 0; node < this.size; node++) {
      const hash = this.hashOf(node);
      let slot = this.homeOf(hash);
      while (slots[slot] !== 0) slot = this.slotAfter(slot);
      slots[slot] = (hash << NODE_BITS) | (node + 1);
    }
  }
}
