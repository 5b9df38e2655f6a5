import type { Rules } from '../game/rules.js';
import type { Outlook } from '../solver/outcome.js';
import { type Interval, type Mean, Moments, winnableInterval } from '../stats/interval.js';
import { type Published, publishedCeilings } from '../stats/published.js';

export interface Estimate {
  rules: Rules;
  /** Where that is not the win. */
  goal?: string;
  deals: number;
  winnable: number;
  unwinnable: number;
  unknown: number;
  /** The share of the deals that is proved winnable. */
  rate: number;
  interval: Interval;
  published: Published | null;
  /** Under Vegas scoring: the best play's net return a deal. A lower bound if some deals are `unproved`. */
  meanReturn?: Mean & { unproved: number };
}

/** The verdicts so far under one rule set. */
export class Tally {
  winnable = 0;
  unwinnable = 0;
  unknown = 0;
  /** Under Vegas scoring: the best net return found for each deal, and how many of those are not proved best. */
  private readonly returns = new Moments();
  private unproved = 0;

  constructor(
    private readonly rules: Rules,
    private readonly goal?: string,
  ) {}

  add({ verdict, score, optimal }: Outlook): void {
    this[verdict]++;
    if (optimal === undefined || score === undefined) return;
    this.returns.add(score);
    if (!optimal) this.unproved++;
  }

  summary(): Estimate {
    const { rules, goal, winnable, unwinnable, unknown, returns, unproved } = this;
    const deals = winnable + unwinnable + unknown;
    return {
      rules,
      ...(goal && { goal }),
      deals,
      ...{ winnable, unwinnable, unknown },
      rate: deals === 0 ? 0 : winnable / deals,
      interval: winnableInterval(winnable, unknown, deals),
      published: (!goal && publishedCeilings(rules)[0]) || null,
      ...(returns.count > 0 && { meanReturn: { ...returns.mean(), unproved } }),
    };
  }
}
