import { assertSupports, type Rules, type Support } from '../../game/rules.js';

export const EXPERT_SUPPORT: Support = {
  game: ['klondike'],
  draw: 'all',
  passes: 'all',
  worryBack: 'all',
  emptyColumn: 'usual',
  redealPoints: 'all',
};

/** With this many passes, one is well spent on only looking through the stock. */
const MANY_PASSES = 6;

export const looksFirst = ({ passes }: Rules): boolean => passes === null || passes >= MANY_PASSES;

export type NetworkName = 'one-pass' | `draw-${1 | 3}${'' | '-few' | '-many'}`;

/** Draw 1 has networks of its own. Those of draw 3 have had some practice at the other draws, which they serve too. */
export function networkFor(rules: Rules): NetworkName {
  assertSupports(EXPERT_SUPPORT, rules, "the expert knows only Klondike's usual rules, so it cannot play");
  const { draw, passes } = rules;
  if (passes === 1) return 'one-pass';
  return `draw-${draw === 1 ? 1 : 3}${passes === null ? '' : looksFirst(rules) ? '-many' : '-few'}`;
}

/** Weights are large, so whoever is about to ask the expert supplies those that it will need: see runs/weights. */
export const suppliedWeights = new Map<NetworkName, string>();
