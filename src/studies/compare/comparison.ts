import type { Rules, ScoringName } from '../../game/rules.js';
import type { Interval, Mean } from '../../stats/interval.js';
import type { PublishedPlayer } from '../../stats/published.js';
import type { Estimate } from '../tally.js';
import type { Mistake } from './deal-games.js';
import type { CostKind, FairCosts } from './fair-costs.js';

export interface PlayerResult extends Partial<FairCosts> {
  name: string;
  /** Whether it knows the covered cards and the stock. */
  seesAll: boolean;
  wins: number;
  rate: number;
  interval: Interval;
  /** Its wins as a share of the deals proved winnable. Null without a ceiling, or with no such deal. */
  shareOfCeiling: number | null;
  /** Deals that it won and plain lost. */
  gained: number;
  /** Deals that plain won and it lost. */
  lost: number;
  /** Its rate less plain's. */
  gain: number;
  gainInterval: Interval;
  meanMovesInWin: number | null;
  meanCoveredInLoss: number | null;
  published: PublishedPlayer | null;
  /** Under Vegas scoring: its net return a deal. */
  meanReturn?: Mean;
  /** Under Vegas scoring: its return less plain's on the same deal. */
  returnGain?: Mean;
  /**
   * Where asked for: how many of the winnable deals that it lost went to each kind of move, the commonest first.
   * Judged fairly, it counts every mistake in every game.
   */
  mistakes?: Partial<Record<Mistake | CostKind, number>>;
}

export interface Comparison {
  rules: Rules;
  scoring: ScoringName;
  deals: number;
  ceiling: Estimate | null;
  players: PlayerResult[];
}
