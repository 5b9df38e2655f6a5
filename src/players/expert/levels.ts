import type { Extent } from './listing.js';

/** Which afterstates get a closer look: the best few, if they are near the best. */
interface Round {
  readonly width: number;
  /** In standard deviations of a game's outcome. */
  readonly margin: number;
}

/** How hard the expert thinks. Every limit is a count, so no choice depends on the clock. */
export interface Level {
  readonly description: string;
  /** One for each unseen card that it looks ahead. */
  readonly rounds: readonly Round[];
  /** What is listed for a real choice. */
  readonly extent: Extent;
  /** With at most this many cards unseen it works out the best play, unless that takes more nodes than these. */
  readonly exactCards: number;
  readonly exactNodes: number;
}

/** For each choice inside a look-ahead, at any level. */
export const INNER_ROUND: Round = { width: 2, margin: 0.05 };
export const INNER_EXTENT: Extent = { states: 1000, afterstates: 12 };

const FAR: Extent = { states: 1500, afterstates: 150 };

export const LEVELS: readonly Level[] = [
  {
    description: 'does not look ahead',
    rounds: [],
    extent: { states: 1000, afterstates: 24 },
    exactCards: 1,
    exactNodes: 20_000,
  },
  {
    description: 'looks one card ahead',
    rounds: [{ width: 5, margin: 0.15 }],
    extent: FAR,
    exactCards: 4,
    exactNodes: 100_000,
  },
  {
    description: 'looks two cards ahead',
    rounds: [{ width: 8, margin: 0.25 }, INNER_ROUND],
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
