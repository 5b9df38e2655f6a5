/** Low and high end, at 95% confidence. */
export type Interval = [low: number, high: number];

/** The normal quantile that leaves 2.5% in each tail. */
const Z_95 = 1.959963984540054;

/** Wilson's score interval for a share. With no trials, it could be anything. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}

/** The low end counts the unknown deals as lost, and the high end as won. */
export const winnableInterval = (winnable: number, unknown: number, deals: number): Interval => [
  wilson(winnable, deals)[0],
  wilson(winnable + unknown, deals)[1],
];

export interface Mean {
  mean: number;
  /** By the normal approximation. Null for fewer than two values, which show no spread. */
  interval: Interval | null;
}

/** All that a mean and its interval need. Whole values sum exactly, so the order of adding never shows. */
export class Moments {
  count = 0;
  private sum = 0;
  private sumOfSquares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value * value;
  }

  /** `parts` of the values that were added make one of the mean's units. */
  mean(parts = 1): Mean {
    const [count, sum, sumOfSquares] = [this.count, this.sum / parts, this.sumOfSquares / parts ** 2];
    const mean = count === 0 ? 0 : sum / count;
    if (count < 2) return { mean, interval: null };
    const variance = Math.max(sumOfSquares - sum * mean, 0) / (count - 1);
    const reach = Z_95 * Math.sqrt(variance / count);
    return { mean, interval: [mean - reach, mean + reach] };
  }
}

/**
 * The interval for the difference between two players' rates on the same deals, of which one alone won
 * `gained` and the other alone `lost`. Agresti and Min's: Wald's, after half a deal is added to each outcome.
 */
export function pairedInterval(gained: number, lost: number, deals: number): Interval {
  const padded = deals + 2;
  const centre = (gained - lost) / padded;
  const reach = Z_95 * Math.sqrt(((gained + lost + 1) / padded - centre ** 2) / padded);
  return [Math.max(centre - reach, -1), Math.min(centre + reach, 1)];
}
