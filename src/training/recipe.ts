import type { Rules, ScoringName } from '../game/rules.js';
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
}

type Stock = readonly [draw: number, passes: number | null];

const combine = (draws: number[], passes: (number | null)[]): Stock[] =>
  draws.flatMap((draw) => passes.map((limit): Stock => [draw, limit]));

const NEAR: Extent = { states: 100, afterstates: 100 };
const FAR: Extent = { states: 1000, afterstates: 24 };

/** The draws and passes that each network is tuned for, and those of one game in sixteen. */
const GAMES_OF: Record<NetworkName, { scoring: ScoringName; main: Stock; others: Stock[] }> = {
  'draw-1': { scoring: 'standard', main: [1, null], others: [] },
  'draw-3': { scoring: 'standard', main: [3, null], others: combine([2, 4, 5, 6, 7], [null]) },
  'one-pass': { scoring: 'vegas', main: [1, 1], others: combine([2, 3, 4, 5, 6, 7], [1]) },
  'few-passes': { scoring: 'vegas', main: [3, 3], others: combine([1, 2, 3, 4, 5, 6, 7], [2, 3, 4, 7]) },
};

// biome-ignore format: a row for each stage
export const RECIPE: readonly Stage[] = [
  { network: 'draw-3', name: 'draw-3', firstShuffle: 40e6, extent: NEAR, laps: 45, rate: 0.002 },
  { network: 'few-passes', name: 'few-passes', from: 'draw-3', firstShuffle: 50e6, extent: NEAR, laps: 45, rate: 0.002 },
  { network: 'one-pass', name: 'one-pass', from: 'few-passes', firstShuffle: 60e6, extent: NEAR, laps: 40, rate: 0.002 },
  { network: 'draw-1', name: 'draw-1', from: 'draw-3', firstShuffle: 70e6, extent: FAR, laps: 20, rate: 0.001 },
  { network: 'one-pass', name: 'one-pass-again', from: 'one-pass', firstShuffle: 80e6, extent: FAR, laps: 40, rate: 0.001 },
  { network: 'draw-3', name: 'draw-3-again', from: 'draw-3', firstShuffle: 90e6, extent: FAR, laps: 16, rate: 0.0006 },
];

export interface Practice {
  readonly rules: Rules;
  readonly scoring: ScoringName;
}

/** What a stage's game of this number is. Every other game allows worrying back. */
export function practiceOf({ network }: Stage, game: number): Practice {
  const { main, others, scoring } = GAMES_OF[network];
  const isOther = others.length > 0 && game % 32 < 2;
  const [draw, passes] = isOther ? others[(game >> 5) % others.length] : main;
  return { rules: { game: 'klondike', draw, passes, worryBack: game % 2 === 0 }, scoring };
}
