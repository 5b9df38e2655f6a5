import { chooseGoal, type Goal, WIN } from '../game/goal.js';
import type { Rules } from '../game/rules.js';
import type { Extent } from '../players/expert/listing.js';
import type { NetworkName } from '../players/expert/networks.js';

export const LAP_GAMES = 16_000;

/** One stretch of training. A network's last stage gives its weights. */
export interface Stage {
  readonly name: string;
  readonly network: NetworkName;
  /** The earlier stage that it goes on from. */
  readonly from?: string;
  /** The seed of its first shuffle. No two stages share a shuffle. */
  readonly firstShuffle: number;
  /** What is listed for each choice. */
  readonly extent: Extent;
  readonly laps: number;
  /** The learning rate at the start. It falls in a straight line to nothing. */
  readonly rate: number;
  /** The draws and passes of its games, and their goals, each taken in turn. */
  readonly stocks: readonly Stock[];
  readonly goals: readonly Goal[];
}

type Stock = readonly [draw: number, passes: number | null];

/** The main game fifteen times for each of the others. */
const mostly = (main: Stock, draws: number[], passes: (number | null)[]): Stock[] =>
  draws.flatMap((draw) => passes.flatMap((limit): Stock[] => [[draw, limit], ...Array(15).fill(main)]));

const NEAR: Extent = { states: 100, afterstates: 100 };
const MID: Extent = { states: 300, afterstates: 24 };
const FAR: Extent = { states: 1000, afterstates: 24 };
const PAYOUT = chooseGoal({ scoring: 'vegas' });
const DRAW_3 = { stocks: mostly([3, null], [2, 4, 5, 6, 7], [null]), goals: [WIN] };
const ONE_PASS = { stocks: mostly([1, 1], [2, 3, 4, 5, 6, 7], [1]), goals: [PAYOUT] };
const MOSTLY_VEGAS = { stocks: [...Array(14).fill([1, 1]), [2, 1], [3, 1]], goals: [PAYOUT] };

// biome-ignore format: a row for each stage
const EARLIER_STAGES: readonly Stage[] = [
  { network: 'draw-3', name: 'draw-3', firstShuffle: 40e6, extent: NEAR, laps: 45, rate: 0.002, ...DRAW_3 },
  { network: 'draw-3-few', name: 'few-passes', from: 'draw-3', firstShuffle: 50e6, extent: NEAR, laps: 45, rate: 0.002,
    stocks: mostly([3, 3], [1, 2, 3, 4, 5, 6, 7], [2, 3, 4, 7]), goals: [PAYOUT] },
  { network: 'one-pass', name: 'one-pass', from: 'few-passes', firstShuffle: 60e6, extent: NEAR, laps: 40, rate: 0.002, ...ONE_PASS },
  { network: 'draw-1', name: 'draw-1', from: 'draw-3', firstShuffle: 70e6, extent: FAR, laps: 20, rate: 0.001, stocks: [[1, null]], goals: [WIN] },
  { network: 'one-pass', name: 'one-pass-again', from: 'one-pass', firstShuffle: 80e6, extent: FAR, laps: 40, rate: 0.001, ...ONE_PASS },
  { network: 'draw-3', name: 'draw-3-again', from: 'draw-3', firstShuffle: 90e6, extent: FAR, laps: 16, rate: 0.0006, ...DRAW_3 },
  { network: 'draw-1-few', name: 'draw-1-few', from: 'few-passes', firstShuffle: 91e6, extent: MID, laps: 20, rate: 0.002,
    stocks: [[1, 2], [1, 3], [1, 2], [1, 3], [1, 2], [1, 3], [1, 4], [1, 2], [1, 3], [1, 5]], goals: [WIN, WIN, PAYOUT] },
  { network: 'draw-3-few', name: 'draw-3-few', from: 'few-passes', firstShuffle: 93e6, extent: MID, laps: 6, rate: 0.001,
    stocks: [[3, 3], [3, 2], [3, 3], [2, 3], [3, 3], [2, 2], [3, 3], [3, 5], [3, 3], [4, 4]], goals: [WIN, PAYOUT] },
  { network: 'draw-3-many', name: 'draw-3-many', from: 'draw-3-again', firstShuffle: 94e6, extent: MID, laps: 3, rate: 0.0008,
    stocks: [[3, 10], [2, 10], [3, 6], [3, 10], [2, 7], [3, 20], [4, 8]], goals: [WIN] },
  { network: 'one-pass', name: 'one-pass-order', from: 'one-pass-again', firstShuffle: 95e6, extent: MID, laps: 8, rate: 0.0007, ...MOSTLY_VEGAS },
];

/** The committed weights went on to these from those of release 0.3.0. */
// biome-ignore format: a row for each stage
export const LAST_STAGES: readonly Stage[] = [
  { network: 'one-pass', name: 'one-pass-last', from: 'one-pass-order', firstShuffle: 96e6, extent: MID, laps: 30, rate: 0.0006, ...MOSTLY_VEGAS },
  { network: 'draw-1', name: 'draw-1-again', from: 'draw-1', firstShuffle: 97e6, extent: FAR, laps: 28, rate: 0.0009, stocks: [[1, null]], goals: [WIN] },
  { network: 'draw-1-many', name: 'draw-1-many', from: 'draw-1-again', firstShuffle: 98e6, extent: MID, laps: 12, rate: 0.0005,
    stocks: [[1, 10], [1, 6], [1, 10], [1, 8], [1, 10], [1, 12]], goals: [WIN] },
];

export const RECIPE = [...EARLIER_STAGES, ...LAST_STAGES];

export interface Practice {
  readonly rules: Rules;
  readonly goal: Goal;
}

/** What a stage's game of this number is. Every other game allows worrying back. */
export function practiceOf({ stocks, goals }: Stage, game: number): Practice {
  const [draw, passes] = stocks[(game >> 1) % stocks.length];
  const goal = goals[Math.floor((game >> 1) / stocks.length) % goals.length];
  return { rules: { game: 'klondike', draw, passes, worryBack: game % 2 === 0 }, goal };
}
