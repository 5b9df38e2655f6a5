import { isWon } from '../../game/position.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import type { Expert } from '../../players/expert/expert.js';
import { type Budget, withinBudget } from '../../solver/budget.js';
import { isReversible } from '../routes.js';
import { type Course, hasFreeLook } from './course.js';
import { roundEstimate } from './estimates.js';

/** An estimate takes about as long as this many nodes of a search. Counting them lets a budget end a review. */
const NODES_PER_ESTIMATE = 2_000;

/** The expert's estimates through a game. Both lists stop short if the budget ran out. */
export interface Track {
  /** At the start, and after each move. */
  chances: number[];
  /** For each move: once it is made, and before any card that it shows is known. */
  blind: number[];
}

export interface Judge {
  expert: Expert;
  rules: Rules;
  scoring: ScoringName;
  budget: Budget;
}

export function trackChances({ moves, seen, shown }: Course, judge: Judge, lostAfter = Infinity): Track {
  const { expert, rules, scoring, budget } = judge;
  const track: Track = { chances: [], blind: [] };

  /** `isBlind` is for after the next move. */
  function estimate(played: number, isBlind = false): number {
    const position = seen[played];
    if (scoring === 'standard' && (played >= lostAfter || isWon(position))) return Number(isWon(position));
    for (let node = 0; node < NODES_PER_ESTIMATE; node++) budget.countNode();
    return roundEstimate(isBlind ? expert.estimateAfter(position, moves[played]) : expert.estimate(position));
  }

  withinBudget(() => {
    track.chances.push(estimate(0));
    for (const [played, move] of moves.entries()) {
      const before = track.chances[played];
      const isFree =
        isReversible(seen[played], move, rules) || (move.kind === 'draw' && hasFreeLook(seen[played], rules));
      const showsCard = shown[played].length > 0;
      const after = isFree && !showsCard && played + 1 !== lostAfter ? before : estimate(played + 1);
      const blind = showsCard ? (isFree ? before : estimate(played, true)) : after;
      track.chances.push(after);
      track.blind.push(blind);
    }
  });
  return track;
}
