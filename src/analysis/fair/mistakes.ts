import type { Move } from '../../game/moves.js';
import { kindOfMove, type MoveKind } from '../../game/moves.js';
import { formatMove } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import type { Route } from '../routes.js';
import type { Judge, Track } from './chances.js';
import { type Course, hasFreeLook } from './course.js';
import { errorOf, roundEstimate } from './estimates.js';

/** Playing cards while a free look through the stock is still to be had. */
export const NOT_LOOKING = 'not looking through the stock';

export interface FairMistake {
  /** Counted from 1. */
  number: number;
  move: Move;
  /** The expert's move, and the way that it begins. */
  better: Move;
  way: Route;
  /** The chance given away, or under Vegas scoring the dollars. */
  cost: number;
  kind: MoveKind | typeof NOT_LOOKING;
  /** For not looking: how many cards were moved meanwhile. `cost` is for them all, and `move` cost the most. */
  times?: number;
  /** As seen before the move. */
  position: Position;
}

/**
 * What each move gave away. Moves that show no card cannot raise the true chance, so where the estimate recovers
 * before the next card, its fall was the expert's oversight and not the player's.
 */
function costsOf({ shown }: Course, { chances, blind }: Track): number[] {
  const costs: number[] = [];
  let kept = -Infinity;
  for (let index = blind.length - 1; index >= 0; index--) {
    kept = shown[index].length > 0 ? blind[index] : Math.max(kept, blind[index]);
    costs[index] = chances[index] - kept;
  }
  return costs;
}

/** The costliest first. */
export function findMistakes(course: Course, track: Track, { expert, rules, scoring }: Judge): FairMistake[] {
  const { moves, seen } = course;
  const { chances, blind } = track;
  const costs = costsOf(course, track);

  function mistakeAt(index: number, cost: number): FairMistake[] {
    const [move, position] = [moves[index], seen[index]];
    const way = expert.plan(position);
    if (way.length === 0 || formatMove(way[0]) === formatMove(move)) return [];
    const kind = kindOfMove(position, move);
    return [{ number: index + 1, move, better: way[0], way, cost: roundEstimate(cost), kind, position }];
  }

  /** Each early move costs little, so they are judged together. Their errors add as a random walk does. */
  function notLooking(early: number[]): FairMistake[] {
    const fall = (index: number): number => chances[index] - blind[index];
    const cost = early.reduce((sum, index) => sum + fall(index), 0);
    if (cost <= errorOf(chances[0], scoring) * Math.max(Math.sqrt(early.length) / 2, 1)) return [];
    const worst = early.reduce((a, b) => (fall(b) > fall(a) ? b : a));
    return mistakeAt(worst, cost).map((mistake) => ({ ...mistake, kind: NOT_LOOKING, times: early.length }));
  }

  const indexes = [...costs.keys()];
  const isEarly = (index: number): boolean => hasFreeLook(seen[index], rules);
  return [
    ...notLooking(indexes.filter((index) => isEarly(index) && moves[index].kind === 'card')),
    ...indexes
      .filter((index) => !isEarly(index) && costs[index] > errorOf(chances[index], scoring))
      .flatMap((index) => mistakeAt(index, costs[index])),
  ].sort((a, b) => b.cost - a.cost);
}
