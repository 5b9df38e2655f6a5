import { PLAYOUTS } from './priorities.js';

/** A number for a choice that means the same in every line: which very card goes where, or is drawn. */
export type Habit = number;

// A root or a stock card has a habit for each way to go.
export const LANDS = 0;
export const LANDS_WITH_ROOM_LEFT = 1;
export const GOES_UP = 2;
export const GOES_UP_THOUGH_IT_COULD_LAND = 3;
export const GOES_UP_AFTER_LIFTS = 4;
/** A loose card of its rank goes up to make room. That card's suit is added to the way. */
export const LANDS_AFTER_LIFTS = 5;
const WAYS = 9;

const LONGEST_COLUMN = 9;
const LONGEST_ROW = 64;
const STOCK_HABITS = WAYS * LONGEST_COLUMN * LONGEST_COLUMN;
const TURN_HABITS = STOCK_HABITS + WAYS * LONGEST_ROW;

/** A card's first habit, to which a way is added. */
export const rootHabits = (column: number, beneath: number): Habit =>
  WAYS * (column * LONGEST_COLUMN + beneath);
export const stockHabits = (firstIndex: number): Habit => STOCK_HABITS + WAYS * firstIndex;
export const turnHabit = (firstIndex: number): Habit => TURN_HABITS + firstIndex;
export const wayOf = (habit: Habit): number => habit % WAYS;

/** How likely each habit is at first, beside a draw. */
export function firstWeights(): Float64Array {
  return Float64Array.from({ length: TURN_HABITS + LONGEST_ROW }, (_, habit) => {
    if (habit >= TURN_HABITS) return 1;
    const way = Math.min(wayOf(habit), LANDS_AFTER_LIFTS);
    if (habit >= STOCK_HABITS) return PLAYOUTS.stockWays[way];
    const beneath = Math.floor(habit / WAYS) % LONGEST_COLUMN;
    return PLAYOUTS.rootWays[way] * PLAYOUTS.perCardBeneath ** beneath;
  });
}
