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
  /** How much better it plays than the network alone, as a multiple of what one card's look-ahead gains. */
  readonly gain: number;
  /** One for each unseen card that it looks ahead. */
  readonly rounds: readonly Round[];
  /** What is listed for a real choice. */
  readonly extent: Extent;
  /** A limit on the search for the end of the game. */
  readonly endingStates: number;
}

/** For each choice inside a look-ahead, at any level. */
export const INNER_ROUND: Round = { width: 2, margin: 0.05 };
export const INNER_EXTENT: Extent = { states: 1000, afterstates: 12 };

const QUICK = { extent: { states: 1000, afterstates: 24 }, endingStates: 2000 };
const THOROUGH = { extent: { states: 1500, afterstates: 150 }, endingStates: 50_000 };

export const LEVELS: readonly Level[] = [
  { ...QUICK, description: 'does not look ahead', gain: 0, rounds: [] },
  { ...THOROUGH, description: 'looks one card ahead', gain: 1, rounds: [{ width: 5, margin: 0.15 }] },
  {
    ...THOROUGH,
    description: 'looks two cards ahead',
    gain: 1.3,
    rounds: [{ width: 8, margin: 0.25 }, INNER_ROUND],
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
