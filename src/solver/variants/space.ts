import type { Card } from '../../game/cards.js';

/**
 * A move of the search, packed. It leaves out the hops and draws that lead up to it.
 *
 *   bits 0-5 the card | 6-7 its source | 8 it goes up | 9 after a redeal | 10-16 index | 17-20 column
 *
 * The index is a root's height in its column, or a stock card's place in the row.
 */
export type SearchStep = number;

export const FROM_ROOT = 0 << 6;
export const FROM_LOOSE = 1 << 6;
/** From the waste or the stock. */
export const FROM_ROW = 2 << 6;
export const FROM_FOUNDATION = 3 << 6;
export const UP = 1 << 8;
export const AFTER_REDEAL = 1 << 9;

export const rootStep = (card: Card, column: number, beneath: number): SearchStep =>
  FROM_ROOT | card | (beneath << 10) | (column << 17);
export const stockStep = (card: Card, index: number): SearchStep => FROM_ROW | card | (index << 10);

export const stepCard = (step: SearchStep): Card => step & 63;
export const stepSource = (step: SearchStep): number => step & (3 << 6);
export const stepIndex = (step: SearchStep): number => (step >> 10) & 127;
export const stepColumn = (step: SearchStep): number => (step >> 17) & 15;

export const NO_STEP: SearchStep = -1;

/** Where a space lists the steps of a position. Higher priorities are tried first. */
export interface StepList {
  offer(step: SearchStep, priority: number): void;
}

/** A game as the search sees it: one position, changed in place. */
export interface Space {
  readonly keyWords: number;
  /** Whether play can come back to a position. */
  readonly cyclic: boolean;
  /** The most that chance adds to a priority after a restart. */
  readonly noise: number;
  readonly won: boolean;
  /**
   * How much turning of the stock is left, from 1 to 2047. The key leaves it out: of two positions with one key,
   * the one with more slack allows all that the other does.
   */
  readonly slack: number;
  writeKey(key: Int32Array): void;
  /** A step that is at least as good as every other, or `NO_STEP`. */
  safeStep(): SearchStep;
  listSteps(list: StepList): void;
  /** True only if no play after the step can lead to a position from before it. */
  isIrreversible(step: SearchStep): boolean;
  play(step: SearchStep): void;
  undo(step: SearchStep): void;
}
