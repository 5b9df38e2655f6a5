import type { SearchStep } from './steps.js';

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
