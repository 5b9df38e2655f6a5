import type { DealSource } from '../deals/deal-source.js';
import type { Rules } from '../game/rules.js';
import type { Verdict } from '../solver/outcome.js';

/** Deals to time under one rule set. */
export interface Case {
  /** The set's name, or the arguments that named the deals. */
  set: string;
  rules: Rules;
  deals: DealSource;
  /** The verdict that every one of the deals is known to have. */
  expected?: Verdict;
}

/** An outside solver need not count its nodes. */
export interface Timing {
  deal: string;
  verdict: Verdict;
  /** Of the shortest line, where that was timed. */
  length?: number;
  ms: number;
  nodes?: number;
  tableHits?: number;
}

/** One solver's way through a case. */
export interface Run {
  timings: Timing[];
  totalMs: number;
  peakMemoryMb?: number;
}

export type Summary = ReturnType<typeof summarize>;

export const isDecided = ({ verdict }: Timing): boolean => verdict !== 'unknown';

/** Null unless every timing has the figure. */
function sumOf(timings: readonly Timing[], figure: 'ms' | 'nodes' | 'tableHits'): number | null {
  const sum = timings.reduce((total, timing) => total + (timing[figure] ?? Number.NaN), 0);
  return Number.isNaN(sum) ? null : sum;
}

export function summarize({ timings, totalMs, peakMemoryMb }: Run) {
  const byTime = timings.toSorted((a, b) => a.ms - b.ms);
  const percentile = (share: number): Timing => byTime[Math.ceil(share * byTime.length) - 1];
  const count = (verdict: Verdict): number => timings.filter((timing) => timing.verdict === verdict).length;
  const nodes = sumOf(timings, 'nodes');
  return {
    deals: timings.length,
    decided: timings.length - count('unknown'),
    winnable: count('winnable'),
    unwinnable: count('unwinnable'),
    unknown: count('unknown'),
    nodes,
    nodesPerSecond: nodes === null ? null : Math.round((1000 * nodes) / totalMs),
    totalMs,
    medianMs: percentile(0.5).ms,
    p99Ms: percentile(0.99).ms,
    worstMs: percentile(1).ms,
    worstDeal: percentile(1).deal,
    tableHits: sumOf(timings, 'tableHits'),
    peakMemoryMb: peakMemoryMb ?? null,
  };
}

const DEALS_LISTED = 5;

export type Contrast = ReturnType<typeof contrast>;

const ratio = (other: number | null, ours: number | null): number | null =>
  other !== null && ours ? other / ours : null;

/** Lengths are compared only where both runs have one. */
const findingOf = ({ verdict, length }: Timing, other: Timing): string =>
  length === undefined || other.length === undefined ? verdict : `${verdict} in ${length} moves`;

/**
 * How another run differs from ours, on the deals that both have. A ratio above 1 means that it cost more. `time` says
 * whether to compare the runs' totals, or the sums of their times for the shared deals.
 */
export function contrast(ours: Run, other: Run, time: 'totals' | 'deals') {
  const otherByDeal = new Map(other.timings.map((timing) => [timing.deal, timing]));
  const pairs = ours.timings.flatMap((timing): [Timing, Timing][] => {
    const match = otherByDeal.get(timing.deal);
    return match ? [[timing, match]] : [];
  });
  const [oursShared, otherShared] = [pairs.map(([timing]) => timing), pairs.map(([, timing]) => timing)];
  const sharedRatio = (figure: 'ms' | 'nodes') =>
    ratio(sumOf(otherShared, figure), sumOf(oursShared, figure));
  const changed = pairs
    .map(([a, b]) => ({ deal: a.deal, ours: a.nodes ?? 0, other: b.nodes ?? a.nodes ?? 0 }))
    .filter((nodes) => nodes.ours !== nodes.other)
    .sort((a, b) => Math.abs(b.ours - b.other) - Math.abs(a.ours - a.other));
  return {
    sharedDeals: pairs.length,
    nodeRatio: sharedRatio('nodes'),
    timeRatio: time === 'totals' ? ratio(other.totalMs, ours.totalMs) : sharedRatio('ms'),
    /** Decided both ways, so one of the two is wrong. */
    contradictions: pairs
      .filter(([a, b]) => isDecided(a) && isDecided(b) && findingOf(a, b) !== findingOf(b, a))
      .map(([a, b]) => ({ deal: a.deal, ours: findingOf(a, b), other: findingOf(b, a) })),
    onlyOursDecided: pairs.filter(([a, b]) => isDecided(a) && !isDecided(b)).length,
    onlyOtherDecided: pairs.filter(([a, b]) => !isDecided(a) && isDecided(b)).length,
    /** The deals whose node counts differ, and those of them that differ most. */
    changedDeals: changed.length,
    mostChanged: changed.slice(0, DEALS_LISTED),
  };
}
