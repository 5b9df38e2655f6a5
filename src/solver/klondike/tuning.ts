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
const ladderOf = (...counts: number[]): readonly LooserGame[] => [
  { ordered: 0, forgetful: true },
  ...counts.map((ordered) => ({ ordered, forgetful: false })),
];

/** A game that frees fewer stock cards than this is hardly quicker than the state's own. */
const FEWEST_FREED = 3;

export const isWorthTrying = (game: LooserGame, state: State): boolean =>
  !state.forgetful && (game.forgetful || countBits(state.ordered) - game.ordered >= FEWEST_FREED);

export function loosen(state: State, game: LooserGame): void {
  state.keepOrderOf(game.ordered);
  state.forgetful = game.forgetful;
}

export interface Schedule {
  /** Nodes before the first restart. */
  readonly firstRound: number;
  /** A subtree of this many nodes is worth an attempt to refute its root in a looser game. */
  readonly patience: number;
  /** What that attempt may spend, as a share of the subtree. */
  readonly share: number;
  readonly ladder: readonly LooserGame[];
}

/** A move's score is the sum of the weights that apply to it. */
const UNLIMITED_WEIGHTS = {
  uncoverDown: 115,
  uncoverUp: 125,
  perCardCovered: 14,
  emptyColumnDown: 30,
  emptyColumnUp: 120,
  kingWaits: 70,
  stockDown: -60,
  stockUp: 35,
  perStockPlace: 2,
  lastInStock: 60,
  perCardSkipped: 0,
  redeal: 0,
  carriesTop: 65,
  takesTwinsPlace: -55,
  childIsCovered: -30,
  letsTopUp: 50,
  leavesChildRooted: -35,
  perRankAhead: -8,
  perSupport: -10,
  inLooserWin: 45,
  perStepEarlier: 7,
};

export type Weights = Readonly<typeof UNLIMITED_WEIGHTS>;

const LIMITED_WEIGHTS: Weights = {
  uncoverDown: 95,
  uncoverUp: 145,
  perCardCovered: 7,
  emptyColumnDown: 65,
  emptyColumnUp: 70,
  kingWaits: 0,
  stockDown: 50,
  stockUp: 65,
  perStockPlace: -4,
  lastInStock: 10,
  perCardSkipped: -30,
  redeal: -220,
  carriesTop: 20,
  takesTwinsPlace: 0,
  childIsCovered: 0,
  letsTopUp: 15,
  leavesChildRooted: 0,
  perRankAhead: -9,
  perSupport: -20,
  inLooserWin: 40,
  perStepEarlier: 2,
};

const UNLIMITED = {
  weights: UNLIMITED_WEIGHTS,
  schedule: { firstRound: 2000, patience: 80, share: 1, ladder: ladderOf(3, 7, 12) },
};
/** A draw of five or more leaves so little in reach that most looser games are won, so fewer are tried. */
const WIDE_DRAW = {
  weights: UNLIMITED_WEIGHTS,
  schedule: { firstRound: 2000, patience: 200, share: 1, ladder: ladderOf(5, 10) },
};
/** With few passes the stock's order decides most deals, so games that loosen it are given less. */
const LIMITED = {
  weights: LIMITED_WEIGHTS,
  schedule: { firstRound: 2000, patience: 500, share: 0.4, ladder: ladderOf(0, 3) },
};

/** A sweep costs about half a node, and most are won. So a state plays its free sweep once its moves have cost this many. */
export const NODES_BEFORE_FREE_SWEEP = 3;

/** The index finds a dead end that cost fewer nodes than this sooner than the table could store it. */
export const FEWEST_NODES_TABLED = 16;

/** Of the memory allowed. The dead ends have the rest. */
export const TABLE_SHARE = 1 / 3;

/** In MB. Most dead ends are never met again, so more memory than this hardly shortens a round. */
export const memoryForRound = (nodes: number): number => Math.max(20, nodes / 2 ** 15);

export interface Tuning {
  readonly weights: Weights;
  readonly schedule: Schedule;
}

export function tuningFor({ draw, passes }: Rules): Tuning {
  if (passes !== null) return LIMITED;
  return draw < 5 ? UNLIMITED : WIDE_DRAW;
}
