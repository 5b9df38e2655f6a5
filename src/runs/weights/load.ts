import { fetchWeights, readWeights } from '#read-weights';
import type { Rules } from '../../game/rules.js';
import { networkFor, suppliedWeights } from '../../players/expert/networks.js';

/** Readies the expert for these rules. Throws an `InputError` for a game that it does not play. */
export async function loadWeights(ruleSets: readonly Rules[]): Promise<void> {
  for (const name of new Set(ruleSets.map(networkFor)))
    if (!suppliedWeights.has(name)) suppliedWeights.set(name, await fetchWeights(name));
}

/** For a call that cannot wait. Using it puts all the weights in an app's bundle. */
export function loadWeightsNow(rules: Rules): void {
  const name = networkFor(rules);
  suppliedWeights.set(name, readWeights(name));
}
