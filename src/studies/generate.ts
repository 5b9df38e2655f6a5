import type { Difficulty, RatedDeal } from '../analysis/difficulty.js';
import { type DealSource, dealRange, distinctDeals } from '../deals/deal-source.js';
import { badOption, conflict } from '../game/input-error.js';
import type { Rules } from '../game/rules.js';
import { DEFAULT_MAX_NODES, type Limits, limitsFrom } from '../solver/budget.js';
import { xxh32 } from '../solver/xxhash.js';

export const MAX_COUNT = 1_000_000;
/** There is always another deal, so one that is slow to decide is passed over. */
export const NODES_PER_CANDIDATE = 20_000;
/** Under some rules a difficulty hardly ever occurs, and the search for it must still end. */
const CANDIDATES_PER_DEAL = 1000;
const FEWEST_CANDIDATES = 100_000;

export interface Wanted extends Limits {
  rules: Rules;
  count: number;
  /** In place of the win. */
  goal?: string;
  /** Left out, any winnable deal will do. */
  difficulty?: Difficulty;
  /** The deals to choose from, in order. The default is our numbers, from 1. */
  deals?: DealSource;
  /** In place of `deals`: any text, which picks where among our numbers to begin. */
  seed?: string;
}

export interface GeneratedDeal extends RatedDeal {
  deal: string;
  rules: Rules;
  goal?: string;
}

/** Apps show every user the same deal for a seed, so this must never change. It leaves room for the longest search. */
function firstNumberFor(seed: string): number {
  const codes = Int32Array.from([...seed], (letter) => letter.codePointAt(0) as number);
  return xxh32(codes, 0, codes.length) >>> 2;
}

/** The deals to try, and what each may cost. */
export function candidatesFor(wanted: Wanted): { deals: DealSource; limits: Limits } {
  const { rules, count, deals, seed } = wanted;
  if (seed?.trim() === '') throw badOption('the seed is empty');
  if (seed && deals) throw conflict('deals are named, so a seed has none to pick', 'seed');
  const first = seed ? firstNumberFor(seed) : 1;
  const last = first - 1 + Math.max(count * CANDIDATES_PER_DEAL, FEWEST_CANDIDATES);
  return {
    deals: deals ? distinctDeals(deals) : dealRange(first, last, rules.game),
    // Which deals are slow changes with the solver, and a seed's deals must not.
    limits: limitsFrom(wanted, seed ? DEFAULT_MAX_NODES : NODES_PER_CANDIDATE),
  };
}
