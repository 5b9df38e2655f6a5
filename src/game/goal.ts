// What play is for. Searches and advice take one `Goal`, and report/goal-words.ts words it.
import { countUp, isWon, type Position } from './position.js';
import type { Rules, ScoringName } from './rules.js';
import { vegasReturn } from './scoring.js';

/** Plain data. The best payout is sought whether or not the game can be won. */
export type Goal = { readonly kind: 'win' } | { readonly kind: 'payout' };

export const WIN: Goal = { kind: 'win' };

/** The goal as a user gives it, and as files store it. */
export interface GoalChoices {
  /** With `vegas`, the goal is the best payout. */
  readonly scoring?: ScoringName;
}

export const chooseGoal = ({ scoring }: GoalChoices): Goal =>
  scoring === 'vegas' ? { kind: 'payout' } : WIN;

/** What a game that stops here has earned: its payout in dollars, or else 1 for a win. */
export const worthAt = (goal: Goal, position: Position, rules: Rules): number =>
  goal.kind === 'payout' ? vegasReturn(countUp(position), rules) : Number(isWon(position));
