import { chooseRules } from '../../../src/game/rules.js';
import { Budget, OutOfBudget } from '../../../src/solver/budget.js';
import { searchKlondike } from '../../../src/solver/klondike/search.js';
import { tuningFor } from '../../../src/solver/klondike/tuning.js';
import { KLONDIKE_TECHNIQUES } from '../../../src/solver/techniques.js';

export { THOROUGHNESS } from '../../support/thoroughness.js';

export const randomRules = (random) =>
  chooseRules({
    draw: [1, 1, 2, 3, 3, 4, 7][random(7)],
    passes: [undefined, undefined, 1, 2, 3][random(5)],
    worryBack: random(2) === 0,
  });

export const randomSwitches = (random) =>
  KLONDIKE_TECHNIQUES.map(({ name }) => name).filter(() => random(6) === 0);

/** Little patience, so that even a small position meets restarts and looser games. */
export const hastyTuning = (rules, random) => ({
  ...tuningFor(rules),
  schedule: { ...tuningFor(rules).schedule, firstRound: 2 + random(100), patience: 1 + random(20), share: 1 },
});

export function searchHastily(position, rules, random, options, recorder) {
  try {
    return searchKlondike(position, rules, new Budget(options), {
      tuning: hastyTuning(rules, random),
      recorder,
    });
  } catch (error) {
    if (error instanceof OutOfBudget) return { verdict: 'unknown' };
    throw error;
  }
}

/** Does the work with little patience, so that even a small position meets restarts and looser games. */
export function hastily(rules, random, work) {
  const { schedule } = tuningFor(rules);
  const usual = { ...schedule };
  Object.assign(schedule, { firstRound: 2 + random(100), patience: 1 + random(20), share: 1 });
  try {
    return work();
  } finally {
    Object.assign(schedule, usual);
  }
}
