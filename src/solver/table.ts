import { xxh32 } from './xxhash.js';

const FIRST_SLOTS = 1 << 9;
/** How far a state may sit from its home slot. */
const PROBES = 8;
const ABSENT = 0;

/**
 * A transposition table from whole states to positive integers. A hash only picks the slot, so a collision
 * cannot confuse two states. When it may grow no more it forgets the lowest value nearby: callers give
 * higher values to what cost more to learn, and must stay correct if any entry vanishes.
 */
export class StateTable {
  /** The state that `get` and `set` act on. Callers write its words here, so that nothing is allocated. */
  readonly key: Int32Array;
  private readonly stride: number;
  private maxSlots = 0;
  /** Each slot is a value, then the state's words. */
  private slots: Int32Array;
  private readonly firstSlots: Int32Array;
  private mask = FIRST_SLOTS - 1;
  private size = 0;

  constructor(
    private readonly words: number,
    memoryMb: number,
  ) {
    this.key = new Int32Array(words);
    this.stride = words + 1;
    this.slots = this.firstSlots = this.allocate();
    this.allow(memoryMb);
  }

  /** Back to how it began, so that what it forgets does not depend on an earlier search. */
  clear(): void {
    if (this.isEmpty) return;
    this.mask = FIRST_SLOTS - 1;
    this.slots = this.firstSlots.fill(ABSENT);
    this.size = 0;
  }

  allow(memoryMb: number): void {
    // While it doubles, the old half is still held.
    this.maxSlots = Math.min((memoryMb * 2 ** 20) / (1.5 * 4 * this.stride), 2 ** 30 / this.stride);
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** The key's value, or 0. */
  get(): number {
    const at = this.find(this.key, 0);
    return at < 0 ? ABSENT : this.slots[at];
  }

  set(value: number): void {
    if (this.size * 2 > this.mask && (this.mask + 1) * 2 <= this.maxSlots) this.grow();
    this.store(this.key, 0, value);
  }

  private allocate(): Int32Array {
    return new Int32Array((this.mask + PROBES) * this.stride);
  }

  /** The slot that holds the state or is free for it; failing that, the complement of the one to give up. */
  private find(source: Int32Array, start: number): number {
    const { slots, words, stride } = this;
    let at = (xxh32(source, start, words) & this.mask) * stride;
    let cheapest = at;
    for (let probe = 0; probe < PROBES; probe++, at += stride) {
      if (slots[at] === ABSENT) return at;
      let word = 0;
      while (word < words && slots[at + 1 + word] === source[start + word]) word++;
      if (word === words) return at;
      if (slots[at] < slots[cheapest]) cheapest = at;
    }
    return ~cheapest;
  }

  private store(source: Int32Array, start: number, value: number): void {
    const { slots, words } = this;
    const found = this.find(source, start);
    const at = found < 0 ? ~found : found;
    if (slots[at] === ABSENT) this.size++;
    slots[at] = value;
    for (let word = 0; word < words; word++) slots[at + 1 + word] = source[start + word];
  }

  private grow(): void {
    const old = this.slots;
    this.mask = this.mask * 2 + 1;
    this.slots = this.allocate();
    this.size = 0;
    for (let at = 0; at < old.length; at += this.stride) {
      if (old[at] !== ABSENT) this.store(old, at + 1, old[at]);
    }
  }
}
