import type { Extent } from './listing.js';

export const MIDGAME_UNSEEN = 12;

/** Which afterstates get a closer look: the best few, if they are near the best. The figures are those for `MIDGAME_UNSEEN`. */
interface Round {
  readonly width: number;
  /** In standard deviations of a game's outcome. */
  readonly margin: number;
  /** With more cards unseen than this, the round would take too long for what it gains. */
  readonly mostUnseen?: number;
}

/** How hard the expert thinks. Every limit is a count, so no choice depends on the clock. */
export interface Level {
  readonly description: string;
  /** One for each unseen card that it looks ahead. The first gives the values, and the others only settle close choices. */
  readonly rounds: readonly Round[];
  /** For each choice inside a look-ahead. */
  readonly innerRound: Round;
  /** What is listed for a real choice. */
  readonly extent: Extent;
  /** With at most this many cards unseen it works out the best play, unless that takes more nodes than these. */
  readonly exactCards: number;
  readonly exactNodes: number;
}

/** What is listed for each choice inside a look-ahead, at any level. */
export const INNER_EXTENT: Extent = { states: 1000, afterstates: 12 };
/** For a sample of the stock's order. Listing four times as much moves the mean of many by under a point. */
export const SAMPLE_EXTENT: Extent = { states: 100, afterstates: 6 };

const FAR: Extent = { states: 1500, afterstates: 150 };
const BEST_ONLY: Round = { width: 1, margin: 0 };

export const LEVELS: readonly Level[] = [
  {
    description: 'does not look ahead',
    rounds: [],
    innerRound: BEST_ONLY,
    extent: { states: 1000, afterstates: 24 },
    exactCards: 1,
    exactNodes: 20_000,
  },
  {
    description: 'looks one card ahead',
    rounds: [
      { width: 12, margin: 0.32 },
      { width: 3, margin: 0.03, mostUnseen: 14 },
    ],
    innerRound: BEST_ONLY,
    extent: FAR,
    exactCards: 4,
    exactNodes: 100_000,
  },
  {
    description: 'looks two cards ahead',
    rounds: [
      { width: 24, margin: 0.5 },
      { width: 5, margin: 0.1 },
    ],
    innerRound: { width: 3, margin: 0.12 },
    extent: FAR,
    exactCards: 5,
    exactNodes: 500_000,
  },
];
export const DEFAULT_LEVEL = 1;
export const EXPERT = 'expert';

/** The level that a player's name asks for, if it is the expert's. */
export function expertLevelOf(name: string): number | undefined {
  const match = /^expert(?::(\d))?$/.exec(name.trim().toLowerCase());
  const level = Number(match?.[1] ?? DEFAULT_LEVEL);
  return match && level < LEVELS.length ? level : undefined;
}
