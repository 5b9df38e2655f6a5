import { type Card, DECK_SIZE } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { MAX_PASSES, type Rules } from '../../game/rules.js';

/** More than the cards in any stock. */
const PASS_LENGTH = 64;

/** The waste, bottom card first, and then the stock, as one row with a pointer between them. */
export class Stock {
  size: number;
  /** How many cards are in the waste. */
  pointer: number;
  /** Without a limit this stays at 1. */
  redealsLeft: number;
  /** A bit for each card that is left, by its place in the row as it was given. */
  readonly left: Int32Array;
  /** How many copies of each card are left. */
  readonly holds = new Int8Array(DECK_SIZE + 4);
  readonly draw: number;
  /** At draw 1 with unlimited passes, every card is always at hand and the order is of no account. */
  readonly atHand: boolean;
  private readonly limited: boolean;
  /** Each entry packs a card with its place in the row as it was given. */
  private readonly row: Int32Array;
  /** For undoing: the redeals and the pointer before each `take`, packed with the entry that it took. */
  private readonly history: number[] = [];

  constructor({ waste, stock, pass }: Position, { draw, passes }: Rules) {
    this.row = Int32Array.from([...waste, ...stock], (card, place) => (place << 6) | card);
    this.size = this.row.length;
    this.left = new Int32Array(Math.ceil(this.size / 32));
    this.pointer = waste.length;
    this.draw = draw;
    this.limited = passes !== null;
    this.atHand = draw === 1 && passes === null;
    this.redealsLeft = passes === null ? 1 : passes - pass;
    for (const entry of this.row) this.count(entry, 1);
  }

  cardAt(index: number): Card {
    return this.row[index] & 63;
  }

  /** Draws until the card is on top of the waste, after a redeal if so told, and takes it. */
  take(index: number, redeal: boolean): void {
    const { row } = this;
    this.count(row[index], -1);
    this.history.push((this.redealsLeft << 20) | (this.pointer << 13) | row[index]);
    this.size--;
    for (let at = index; at < this.size; at++) row[at] = row[at + 1];
    this.pointer = index;
    if (redeal && this.limited) this.redealsLeft--;
  }

  /** Undoes the last `take`. */
  putBack(): void {
    const { row, pointer: index } = this;
    for (let at = this.size++; at > index; at--) row[at] = row[at - 1];
    const record = this.history.pop() as number;
    this.pointer = (record >> 13) & 127;
    this.redealsLeft = record >> 20;
    row[index] = record & 0x1fff;
    this.count(row[index], 1);
  }

  /** How far the pointer is out of step with the draws that follow a redeal. */
  private get offset(): number {
    return this.pointer === this.size ? 0 : this.pointer % this.draw;
  }

  /** Eight bits that are the same for two pointers only if draws alone lead from one to the other. */
  get track(): number {
    const { offset } = this;
    return offset === 0 ? 0 : this.redealsLeft * 8 + offset;
  }

  get slack(): number {
    if (!this.limited && this.offset === 0) return MAX_PASSES * PASS_LENGTH;
    return (this.redealsLeft + 1) * PASS_LENGTH - this.pointer;
  }

  private count(entry: number, change: number): void {
    this.left[entry >> 11] ^= 1 << ((entry >> 6) & 31);
    this.holds[entry & 63] += change;
  }
}
