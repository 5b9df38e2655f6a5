import type { Goal } from '../../game/goal.js';
import { countCovered, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { type NetworkName, networkFor } from './networks.js';

/** Of the logarithm of the odds: it is multiplied by `slope`, then gains `offset`, and `gain` for each covered card. */
type Correction = readonly [slope: number, offset: number, gain: number];

/** Each is a logistic fit to games from deal 7,700,001 on, as bench/calibration.ts plays them. */
const BY_NETWORK: Readonly<Record<NetworkName, Correction>> = {
  'draw-1': [1.06, 0, 0.003],
  'draw-1-few': [1.085, 0.265, 0],
  'draw-1-many': [1.07, 0, 0.003],
  'draw-3': [1.13, 0, 0.0145],
  'draw-3-few': [0.96, 0.235, 0],
  'draw-3-many': [1.07, 0, 0.023],
  'one-pass': [1, 0, 0.005],
};

function correctionFor(rules: Rules, goal: Goal): Correction {
  const { draw, passes } = rules;
  if (goal.kind === 'payout') return [1, 0, passes === 1 ? 0.0026 : 0.0065];
  // These differ from the game that their network practised most.
  if (draw === 2 && passes === null) return [1.03, 0, 0.005];
  if (draw === 2 && (passes === 2 || passes === 3)) return [1.02, 0.45, 0];
  if (draw === 3 && passes === 2) return [1.12, 0.55, 0];
  return BY_NETWORK[networkFor(rules)];
}

/** The networks learn from games without look-ahead, so they underrate the default level, whose estimates users see. */
export function calibrate(value: number, seen: Position, rules: Rules, goal: Goal): number {
  const [slope, offset, gain] = correctionFor(rules, goal);
  const forIt = value ** slope * Math.exp(offset + gain * countCovered(seen));
  return forIt / (forIt + (1 - value) ** slope);
}

/** Whether estimates have been checked against games under these rules, and passed. Elsewhere they can be 15 points out. */
export function isCalibrated({ draw, passes }: Rules, goal: Goal): boolean {
  if (goal.kind === 'payout') return draw === passes && (draw === 1 || draw === 3);
  return draw <= 3 && [1, 2, 3, 10, null].includes(passes);
}
