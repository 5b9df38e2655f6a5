// What is tried, and when. It changes how soon a verdict comes, never which. docs/speed.md names the deals that
// the numbers were fitted to.

import type { Rules } from '../../game/rules.js';
import { countBits } from '../bits.js';
import type { State } from './state.js';

/** A game that allows all that the real one does. It has fewer states, and its dead ends hold more widely. */
export interface LooserGame {
  /** How many stock cards keep their order. The others can be had at any time. */
  readonly ordered: number;
  /** Whether a loose card counts as up as soon as nothing blocks it. */
  readonly forgetful: boolean;
}

/** From the loosest, which is the quickest to search, to the closest to the real game. */
const ladderOf = (...counts: number[]): LooserGame[] =>
  counts.map((ordered) => ({ ordered, forgetful: false }));
const FORGETFUL: LooserGame = { ordered: 0, forgetful: true };

/** A game that frees fewer stock cards than this is hardly quicker than the state's own. */
const FEWEST_FREED = 3;

export const isWorthTrying = (game: LooserGame, state: State): boolean =>
  !state.forgetful && (game.forgetful || countBits(state.ordered) - game.ordered >= FEWEST_FREED);

export interface Schedule {
  /** Nodes before the first restart. */
  readonly firstRound: number;
  /** Most free sweeps are won, so a state plays its own only once its moves have cost this many nodes. */
  readonly beforeFreeSweep: number;
  /** A subtree of this many nodes is worth an attempt to refute its root in a looser game. */
  readonly patience: number;
  /** What that attempt may spend, as a share of the subtree. */
  readonly share: number;
  readonly ladder: readonly LooserGame[];
}

/**
 * A move's score is the sum of the weights that apply to it, as order.ts says. The columns are for unlimited passes
 * at draw 1, at draws 2 to 4 and from draw 5, and then for a pass limit at draw 1 and at any other.
 */
const WEIGHTS = {
  rootUp: [20, 18, 18, 56, 47],
  perCardCovered: [16, 25, 25, 15, 14],
  coversNeeded: [15, 42, 42, 50, 53],
  showsPlayable: [70, 99, 99, 69, 73],
  showsParentOfTop: [90, 97, 97, 68, 80],
  showsParentOfStock: [45, 48, 48, 55, 55],
  emptiesColumn: [-40, -78, -78, -22, -31],
  kingIsTop: [90, 107, 107, 23, 10],
  kingInReach: [50, 36, 36, 23, 30],
  stockDown: [-90, -121, -121, -4, -5],
  stockUp: [-30, -35, -35, 35, 42],
  perStockPlace: [2, 3, 3, 0, -1],
  perCardSkipped: [0, 6, 6, -23, -25],
  shiftsStock: [-30, -52, -52, 23, 27],
  losesPlayable: [-70, -78, -78, -106, -121],
  losesNeeded: [-45, -45, -45, -59, -75],
  reachesPlayable: [55, 11, 11, 24, 35],
  leavesPlayable: [50, 57, 57, 31, 25],
  redeal: [0, -13, -13, -211, -221],
  crowdsTwin: [-20, -38, -38, -5, 1],
  twinIsTop: [-30, -25, -25, 1, -2],
  twinInReach: [-70, -82, -82, 12, -12],
  perCardUnderTwin: [-22, -33, -33, -20, -22],
  twinCoversParent: [-100, -138, -138, -71, -98],
  givesPlace: [20, 4, 4, 31, 35],
  carriesTop: [80, 88, 88, 55, 44],
  carriesStock: [40, 50, 50, 19, 26],
  perRankAhead: [-8, -13, -13, -12, -9],
  leavesChildRooted: [-30, -36, -36, 10, -9],
  letsTopUp: [45, 63, 63, 5, 19],
  letsStockUp: [20, 54, 54, 45, 40],
  perSupport: [-10, -11, -11, -18, -18],
  inLooserWin: [55, 29, 29, 34, 42],
  perStepEarlier: [8, 8, 8, 4, 4],
};

export type Weights = Readonly<Record<keyof typeof WEIGHTS, number>>;

/** For the same five. Where the stock's order decides more of the deals, the games that loosen it are given less. */
const SCHEDULES: Schedule[] = [
  { firstRound: 1000, beforeFreeSweep: 3, patience: 80, share: 1, ladder: [FORGETFUL] },
  { firstRound: 500, beforeFreeSweep: 10, patience: 60, share: 2, ladder: ladderOf(3, 9) },
  { firstRound: 500, beforeFreeSweep: 10, patience: 200, share: 2, ladder: ladderOf(5, 10) },
  { firstRound: 1000, beforeFreeSweep: 3, patience: 200, share: 1, ladder: ladderOf(3) },
  { firstRound: 1000, beforeFreeSweep: 3, patience: 200, share: 1, ladder: ladderOf(3) },
];

/** How many times as long each round is as the last, and the most that chance adds to a score after the first. */
export const RESTARTS = { growth: 1.3, noise: 170 };

/** In MB. Most dead ends are never met again, so more memory than this hardly shortens a round. */
export const memoryForRound = (nodes: number): number => Math.max(14, nodes / 50_000);

export interface Tuning {
  readonly weights: Weights;
  readonly schedule: Schedule;
}

const TUNINGS = SCHEDULES.map((schedule, column): Tuning => {
  const weights = Object.entries(WEIGHTS).map(([name, row]) => [name, row[column]]);
  return { schedule, weights: Object.fromEntries(weights) };
});

export function tuningFor({ draw, passes }: Rules): Tuning {
  if (passes !== null) return TUNINGS[draw === 1 ? 3 : 4];
  return TUNINGS[draw === 1 ? 0 : draw < 5 ? 1 : 2];
}
