// What is tried, and when. It changes how soon a verdict comes, never which. docs/speed.md names the deals that
// the numbers were fitted to.

import type { Rules } from '../../game/rules.js';
import { countBits } from '../bits.js';
import { origin } from './origin.js';
import type { State } from './state.js';

/** A game that allows all that the real one does. It has fewer states, and its dead ends hold more widely. */
export interface LooserGame {
  /** How many stock cards keep their order. The others can be had at any time. */
  readonly ordered: number;
  /** Whether a loose card counts as up as soon as nothing blocks it. */
  readonly forgetful: boolean;
}

/** From the loosest, which is the quickest to search, to the closest to the real game. */
const ladderOf = (...counts: number[]): readonly LooserGame[] => [
  { ordered: 0, forgetful: true },
  ...counts.map((ordered) => ({ ordered, forgetful: false })),
];

/** A game that frees fewer stock cards than this is hardly quicker than the state's own. */
const FEWEST_FREED = 3;
/** Where a game that only frees the stock can be tried, forgetting too pays only in a subtree of this many nodes. */
const NODES_BEFORE_FORGETTING = 400;

export function isWorthTrying(game: LooserGame, state: State, spent: number): boolean {
  if (state.forgetful) return false;
  if (!game.forgetful) return countBits(state.ordered) - game.ordered >= FEWEST_FREED;
  return state.ordered === 0 || origin.worryBack || spent >= NODES_BEFORE_FORGETTING;
}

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
 * bench/fit-order.ts fits one column.
 */
const WEIGHTS = {
  rootUp: [43, 28, 31, 56, 52],
  perCardCovered: [18, 25, 26, 15, 13],
  coversNeeded: [94, 60, 59, 50, 50],
  showsPlayable: [73, 96, 79, 69, 72],
  showsParentOfTop: [62, 92, 77, 68, 98],
  showsParentOfStock: [50, 51, 38, 55, 61],
  emptiesColumn: [-22, -96, -75, -22, -27],
  kingIsTop: [106, 130, 97, 23, 14],
  kingInReach: [34, 59, 27, 23, 20],
  stockDown: [-100, -131, -116, -4, -15],
  stockUp: [38, -26, -23, 35, 31],
  perStockPlace: [1, 2, 4, 0, -1],
  perCardSkipped: [4, 7, 9, -23, -29],
  shiftsStock: [-26, -25, -67, 23, 19],
  losesPlayable: [-93, -79, -99, -106, -134],
  losesNeeded: [-89, -54, -47, -59, -104],
  reachesPlayable: [52, 14, 2, 24, 54],
  leavesPlayable: [94, 48, 53, 31, 22],
  redeal: [3, -3, -45, -211, -202],
  crowdsTwin: [20, -29, -47, -5, -2],
  twinIsTop: [-27, -29, -8, 1, 25],
  twinInReach: [-32, -91, -77, 12, -30],
  perCardUnderTwin: [-17, -36, -29, -20, -17],
  twinCoversParent: [-117, -143, -140, -71, -120],
  givesPlace: [-1, 27, 42, 31, 34],
  carriesTop: [55, 105, 103, 55, 38],
  carriesStock: [100, 53, 53, 19, 5],
  perRankAhead: [-7, -15, -14, -12, -9],
  leavesChildRooted: [-42, -48, -25, 10, 0],
  letsTopUp: [36, 84, 46, 5, 8],
  letsStockUp: [28, 31, 55, 45, 8],
  perSupport: [-42, -6, -9, -18, -15],
  inLooserWin: [43, 43, 50, 34, 41],
  perStepEarlier: [9, 10, 9, 4, 4],
};

export type Weights = Readonly<Record<keyof typeof WEIGHTS, number>>;

/** For the same five. Where the stock's order decides more of the deals, the games that loosen it are given less. */
const SCHEDULES: Schedule[] = [
  { firstRound: 500, beforeFreeSweep: 5, patience: 60, share: 2, ladder: ladderOf() },
  { firstRound: 500, beforeFreeSweep: 10, patience: 60, share: 2, ladder: ladderOf(3, 9) },
  { firstRound: 1000, beforeFreeSweep: 10, patience: 100, share: 2, ladder: ladderOf(5, 10) },
  { firstRound: 500, beforeFreeSweep: 10, patience: 200, share: 1, ladder: ladderOf(0) },
  { firstRound: 1000, beforeFreeSweep: 10, patience: 200, share: 1, ladder: ladderOf(3) },
];

/** How many times as long each round is as the last, and the most that chance adds to a score after the first. */
export const RESTARTS = { growth: 1.3, noise: 170 };

/** In MB. Most dead ends are never met again, so more memory than this hardly shortens a round. */
export const memoryForRound = (nodes: number): number => Math.max(14, nodes / 50_000);

/** The table takes only a state whose loss cost so many nodes, so an easy deal hashes nothing. `share` is of the memory. */
export const TABLE = { fewestNodes: 300, share: 1 / 16 };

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
