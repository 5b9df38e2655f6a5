import type { Goal } from '../../game/goal.js';
import { countCovered, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { type NetworkName, networkFor } from './networks.js';

/** What looking ahead adds to the logarithm of the odds, for each card still covered. See bench/calibration.ts. */
const GAINS: Readonly<Record<NetworkName, Partial<Record<Goal['kind'], number>>>> = {
  'draw-1': { win: 0.005, payout: 0.005 },
  'draw-1-few': { win: 0.0075, payout: 0.0075 },
  'draw-1-many': { win: 0.005, payout: 0.005 },
  'draw-3': { win: 0.0075, payout: 0.0075 },
  'draw-3-few': { win: 0.02, payout: 0.0055 },
  'draw-3-many': { win: 0.021, payout: 0.012 },
  'one-pass': { win: 0.006, payout: 0.002 },
};

/** The networks learn from games without look-ahead, so they underrate the default level, whose estimates users see. */
export function calibrate(value: number, seen: Position, rules: Rules, goal: Goal): number {
  const factor = Math.exp((GAINS[networkFor(rules)][goal.kind] ?? 0) * countCovered(seen));
  return (value * factor) / (1 - value + value * factor);
}

/** Whether estimates have been checked against games under these rules, and passed. Elsewhere they can be 15 points out. */
export function isCalibrated({ draw, passes }: Rules, goal: Goal): boolean {
  if (goal.kind === 'payout') return draw === passes && (draw === 1 || draw === 3);
  return draw <= 3 && [1, 2, 3, 10, null].includes(passes) && !(draw === 3 && passes === 2);
}
