import type { Card } from '../game/cards.js';
import type { Move } from '../game/moves.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** In every game, all the cards of one list in `locked` never move. It is empty where the search cannot name any. */
export type Loss = { verdict: 'unwinnable'; locked: Card[][] };

/** How a search ends. Its memory serves the next search, so `line` must be called before that, or never. */
export type Outcome = { verdict: 'winnable'; line: () => Move[] } | Loss;

/** How a position stands. */
export interface Outlook {
  verdict: Verdict;
  /** Under Vegas scoring: the best payout found, net of the stake. */
  score?: number;
  /** Under Vegas scoring: no line pays more. False only if the budget ran out. */
  optimal?: boolean;
}

/** With the line that pays most. It is empty where no card can go up. */
export type Payout = Required<Outlook> & { moves: Move[] };

/** The line that puts most cards up, of those found so far. */
export interface BestLine {
  moves: Move[];
  cardsUp: number;
}
