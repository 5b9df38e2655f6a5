// The things that a person can change about their play, and what each has cost over many games.

import { SHREWD_RULES } from '../../players/shrewd/rule-cards.js';

/** Each with the rule that it breaks: one of `shrewd`'s, where that player has one for it. */
export const HABIT_RULES = {
  'not looking through the stock': 'first go through the stock without playing',
  'taking a stock card that no plan needs': SHREWD_RULES.wait,
  'sending a card up too soon': SHREWD_RULES.force,
  'digging in a shallower column': SHREWD_RULES.deepest,
  'leaving no room for a covered twin': SHREWD_RULES.twin,
  'emptying a column with no king': SHREWD_RULES.plan,
  'taking the place that another card needs': 'compare the plans before you start on one',
  'putting a needed card out of reach': 'see what a draw or a stock play puts out of reach',
  'giving up': `${SHREWD_RULES.plan}, and ${SHREWD_RULES.split}`,
};
export type Habit = keyof typeof HABIT_RULES;
export const HABITS = Object.keys(HABIT_RULES) as Habit[];

export const describeBreach = (habit: Habit): string => `The rule: ${HABIT_RULES[habit]}.`;

/** A mistake, or the stopping of a game, at the move of this number. */
export interface Lapse {
  number: number;
  cost: number;
  habit?: Habit;
  why: string;
}

/** As much of a fair review as habits are read from. */
export interface ReviewedGame {
  deal: string;
  mistakes: readonly Lapse[];
  /** Leave it out for a game that is still being played. */
  givingUp?: Lapse;
}

export interface HabitCost {
  kind: Habit;
  times: number;
  /** In all: games that would have been won, or under Vegas scoring dollars. */
  cost: number;
  rule: string;
  /** The costliest time, with the number of its move. */
  example: { deal: string; number: number; cost: number; why: string };
}

export interface Habits {
  games: number;
  /** The costliest first. */
  habits: HabitCost[];
  /** What the mistakes cost that no habit accounts for. */
  otherCost: number;
}

const total = (lapses: Lapse[]): number =>
  Math.round(lapses.reduce((sum, { cost }) => sum + cost, 0) * 10_000) / 10_000;

export function findHabits(games: readonly ReviewedGame[]): Habits {
  const lapses = games
    .flatMap(({ deal, mistakes, givingUp }) =>
      [...mistakes, ...(givingUp ? [givingUp] : [])].map((lapse) => ({ ...lapse, deal })),
    )
    .sort((a, b) => b.cost - a.cost);
  const habits = HABITS.flatMap((kind) => {
    const own = lapses.filter(({ habit }) => habit === kind);
    if (own.length === 0) return [];
    const [{ deal, number, cost, why }] = own;
    return {
      kind,
      times: own.length,
      cost: total(own),
      rule: HABIT_RULES[kind],
      example: { deal, number, cost, why },
    };
  });
  return {
    games: games.length,
    habits: habits.sort((a, b) => b.cost - a.cost),
    otherCost: total(lapses.filter(({ habit }) => !habit)),
  };
}
