import { assertSupports, type Rules, type Support } from '../../game/rules.js';

export const EXPERT_SUPPORT: Support = { game: ['klondike'], draw: 'all', passes: 'all', worryBack: 'all' };

export type NetworkName = 'draw-1' | 'draw-3' | 'one-pass' | 'few-passes';

/** Each network is tuned for one game, and has had some practice at the others that it serves. */
export function networkFor(rules: Rules): NetworkName {
  assertSupports(EXPERT_SUPPORT, rules, "the expert knows only Klondike's usual rules, so it cannot play");
  const { draw, passes } = rules;
  if (passes === null) return draw === 1 ? 'draw-1' : 'draw-3';
  return passes === 1 ? 'one-pass' : 'few-passes';
}

/** Weights are large, so whoever is about to ask the expert supplies those that it will need: see runs/weights. */
export const suppliedWeights = new Map<NetworkName, string>();
