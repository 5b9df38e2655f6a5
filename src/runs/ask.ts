import { checkGoal } from '../game/goal.js';
import { candidatesFor, type GeneratedDeal, type Wanted } from '../studies/generate.js';
import { poolWorkers } from './pool/pool-workers.js';
import { type Delivery, runWork } from './schedule.js';
import type { ResultOf, TaskName } from './tasks.js';
import type { Work, Workers } from './work.js';

/** The result of a work of one question, by default from another thread. Aborting rejects with the signal's reason. */
export async function askPool<Name extends TaskName>(
  work: Work<Name>,
  delivery: Pick<Delivery<ResultOf<Name>>, 'signal' | 'onSearching'>,
  workers = poolWorkers<Name>(1),
): Promise<ResultOf<Name>> {
  const results: ResultOf<Name>[] = [];
  await runWork(work, workers, { ...delivery, onAnswer: ({ result }) => results.push(result) });
  delivery.signal?.throwIfAborted();
  return results[0];
}

/**
 * Tries deals in order until enough will do, so the same ones are found on any number of threads. `onTried` hears of
 * each, and is given those that will do.
 */
export async function generateDeals(
  wanted: Wanted,
  workers: Workers<'generate'>,
  signal: AbortSignal | undefined,
  onTried: (found?: GeneratedDeal) => void,
): Promise<void> {
  const { rules, count, difficulty } = wanted;
  const goal = checkGoal({ goal: wanted.goal }, rules);
  const questions = { ...candidatesFor(wanted), ruleSets: [rules] };
  let found = 0;
  await runWork({ ...questions, task: 'generate', params: { difficulty, goal } }, workers, {
    signal,
    ordered: true,
    isComplete: () => found === count,
    onAnswer({ deal, result }) {
      if (result) found++;
      onTried(result && { deal, rules, ...(goal && { goal }), ...result });
    },
  });
}
