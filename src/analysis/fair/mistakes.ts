import { worthAt } from '../../game/goal.js';
import { kindOfMove, type Move, type MoveKind, startsWith } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { hasFreeLook } from '../../players/expert/expert.js';
import type { Route } from '../routes.js';
import type { Habit, Lapse } from '../why/habits.js';
import { explainGivingUp, explainSlip, NOT_LOOKING_WHY } from '../why/words.js';
import { roundEstimate } from './advice.js';
import { type Course, errorOf } from './course.js';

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
  /** What a person could change so as not to make it, if any rule of thumb would do. */
  habit?: Habit;
  /** What the move gave up, the rule that it broke, and what the better way is for. */
  why: string;
  /** For not looking: how many cards were moved meanwhile. `cost` is for them all, and `move` cost the most. */
  times?: number;
  /** As seen before the move. */
  position: Position;
}

/**
 * Whether a move gave away more than the error of the estimate, and if so how much. Moves that show no card cannot raise
 * the true chance, so where the estimate recovers before the next card, its fall was the expert's oversight.
 */
function costOf(course: Course, index: number, count: number): number | undefined {
  const chance = course.chanceAt(index);
  let cost = Infinity;
  for (let later = index; later < count; later++) {
    cost = Math.min(cost, chance - course.blindChanceAfter(later));
    if (cost <= errorOf(chance, course.solver.goal)) return undefined;
    if (course.shown[later].length > 0) break;
  }
  return cost;
}

/** Whether a hint advised the move: just before it, or earlier, as part of a way that has been followed since. */
function wasAdvised(course: Course, index: number): boolean {
  const { moves, shown } = course;
  for (let asked = index; asked === index || shown[asked]?.length === 0; asked--) {
    // A move that costs nothing leaves the expert's plan as it was.
    if (course.isFree(asked)) continue;
    if (startsWith(course.wayAt(asked), moves.slice(asked, index + 1))) return true;
  }
  return false;
}

function mistakeAt(course: Course, index: number, cost: number | undefined): FairMistake[] {
  if (cost === undefined) return [];
  const [move, position, way] = [course.moves[index], course.seen[index], course.wayAt(index)];
  if (way.length === 0 || wasAdvised(course, index)) return [];
  const kind = kindOfMove(position, move);
  const told = explainSlip(
    { position, played: course.moves.slice(index), way, rules: course.rules },
    'estimate',
  );
  return [
    { number: index + 1, move, better: way[0], way, cost: roundEstimate(cost), kind, ...told, position },
  ];
}

/** Each early move costs little, so they are judged together. Their errors add as a random walk does. */
function notLooking(course: Course, early: number[]): FairMistake[] {
  if (early.length === 0) return [];
  const fall = (index: number): number => course.chanceAt(index) - course.blindChanceAfter(index);
  const cost = early.reduce((sum, index) => sum + fall(index), 0);
  const error = errorOf(course.chanceAt(early[0]), course.solver.goal);
  if (cost <= error * Math.max(Math.sqrt(early.length) / 2, 1)) return [];
  const worst = early.reduce((a, b) => (fall(b) > fall(a) ? b : a));
  return mistakeAt(course, worst, cost).map((mistake) => ({
    ...mistake,
    kind: NOT_LOOKING,
    habit: NOT_LOOKING,
    why: NOT_LOOKING_WHY,
    times: early.length,
  }));
}

/** Among the first `count` moves, the costliest first. */
export function findMistakes(course: Course, count = course.moves.length): FairMistake[] {
  const indexes = [...Array(count).keys()].filter((index) => !course.isFree(index) && !course.isOver(index));
  const isEarly = (index: number): boolean => hasFreeLook(course.seen[index], course.rules);
  return [
    ...notLooking(
      course,
      indexes.filter((index) => isEarly(index) && course.moves[index].kind === 'card'),
    ),
    ...indexes
      .filter((index) => !isEarly(index))
      .flatMap((index) => mistakeAt(course, index, costOf(course, index, count))),
  ].sort((a, b) => b.cost - a.cost);
}

/** What stopping after the last move gives away, if that is past the error of the estimate. */
export function findGivingUp(course: Course): Lapse | undefined {
  const { moves, rules, solver } = course;
  const [position, chance] = [course.seen[moves.length], course.chanceAt(moves.length)];
  const cost = roundEstimate(chance - worthAt(solver.goal, position, rules));
  const way = cost > errorOf(chance, solver.goal) ? course.wayAt(moves.length) : [];
  if (way.length === 0) return undefined;
  return { number: moves.length + 1, cost, habit: 'giving up', why: explainGivingUp(position, way, rules) };
}
