import type { Rules, ScoringName } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { parsePlayer } from '../../players/player.js';
import { type Interval, type Mean, Moments, pairedInterval, wilson } from '../../stats/interval.js';
import { type PublishedPlayer, publishedPlayer } from '../../stats/published.js';
import { type Estimate, Tally } from '../tally.js';
import { BASELINE, type Contest, lineupOf } from './contest.js';
import type { DealGames, Mistake } from './deal-games.js';
import { type CostKind, CostTally, type FairCosts, largestFirst } from './fair-costs.js';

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

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

const emptyPlayerTally = () => ({
  wins: 0,
  gained: 0,
  lost: 0,
  movesInWins: 0,
  coveredInLosses: 0,
  returns: new Moments(),
  returnsOverPlain: new Moments(),
  mistakes: new Map<Mistake | CostKind, number>(),
  costs: undefined as CostTally | undefined,
});

/** The totals of a contest so far, under one rule set. */
export class Standings {
  deals = 0;
  private readonly ceiling: Tally;
  /** In the order of `contest.players`. */
  private readonly players: ReturnType<typeof emptyPlayerTally>[];

  constructor(
    private readonly rules: Rules,
    private readonly contest: Contest,
  ) {
    this.ceiling = new Tally(rules);
    this.players = contest.players.map(emptyPlayerTally);
  }

  add(_deal: string, row: DealGames): void {
    const { verdict, moves, up, covered, lostBy, charges } = row;
    const plain = lineupOf(this.contest).indexOf(BASELINE);
    this.deals++;
    if (verdict) this.ceiling.add({ ...row, verdict });
    this.players.forEach((tally, index) => {
      const won = row.won[index];
      if (won) {
        tally.wins++;
        tally.movesInWins += moves[index];
      } else tally.coveredInLosses += covered[index];
      if (won !== row.won[plain]) tally[won ? 'gained' : 'lost']++;
      const paid = vegasReturn(up[index], this.rules);
      tally.returns.add(paid);
      tally.returnsOverPlain.add(paid - vegasReturn(up[plain], this.rules));
      const charged = charges?.[index];
      if (charged) {
        tally.costs ??= new CostTally();
        tally.costs.add(charged);
      }
      for (const kind of charged?.map(([kind]) => kind) ?? [lostBy?.[index]])
        if (kind) tally.mistakes.set(kind, (tally.mistakes.get(kind) ?? 0) + 1);
    });
  }

  summary(): Comparison {
    const { rules, contest, deals } = this;
    const ceiling = contest.ceiling ? this.ceiling.summary() : null;
    const players = contest.players.map((name, index): PlayerResult => {
      const { wins, gained, lost, ...tally } = this.players[index];
      return {
        name,
        seesAll: parsePlayer(name).seesAll,
        wins,
        rate: ratio(wins, deals) ?? 0,
        interval: wilson(wins, deals),
        shareOfCeiling: ratio(wins, ceiling?.winnable ?? 0),
        gained,
        lost,
        gain: ratio(gained - lost, deals) ?? 0,
        gainInterval: name === BASELINE ? [0, 0] : pairedInterval(gained, lost, deals),
        meanMovesInWin: ratio(tally.movesInWins, wins),
        meanCoveredInLoss: ratio(tally.coveredInLosses, deals - wins),
        published: publishedPlayer(name, rules),
        ...(contest.scoring === 'vegas' && {
          meanReturn: tally.returns.mean(),
          returnGain: tally.returnsOverPlain.mean(),
        }),
        ...(contest.mistakes && { mistakes: largestFirst(tally.mistakes) }),
        ...tally.costs?.summary(),
      };
    });
    return { rules, scoring: contest.scoring, deals, ceiling, players };
  }
}
