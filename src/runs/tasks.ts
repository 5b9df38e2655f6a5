import { fetchWeights, readWeights } from '#read-weights';
import type { DealSource } from '../deals/deal-source.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { networkFor, suppliedWeights } from '../players/expert/networks.js';
import { needsWeights, type Task, type TaskContext } from './tasks/task.js';

/** Where a worker finds each task by its name. It loads only those that it is asked for, which keeps a cold start short. */
const TASKS = {
  solve: async () => (await import('./tasks/solve.js')).SOLVE,
  hint: async () => (await import('./tasks/hint.js')).HINT,
  play: async () => (await import('./tasks/games.js')).PLAY,
  review: async () => (await import('./tasks/games.js')).REVIEW,
  estimate: async () => (await import('./tasks/estimate.js')).ESTIMATE,
  compare: async () => (await import('./tasks/compare.js')).COMPARE,
  generate: async () => (await import('./tasks/generate.js')).GENERATE,
};

export type TaskName = keyof typeof TASKS;
type AnswerOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>['answer'];
export type ResultOf<Name extends TaskName> = ReturnType<AnswerOf<Name>>;
export type ParamsOf<Name extends TaskName> = Omit<
  NonNullable<Parameters<AnswerOf<Name>>[2]>,
  keyof TaskContext
>;

export type Answering<Name extends TaskName = TaskName> = (
  position: Position,
  rules: Rules,
  options: ParamsOf<Name> & TaskContext<ResultOf<Name>>,
) => ResultOf<Name>;

/** The address of each user's player, by its name. */
export type PlayerModules = Readonly<Record<string, string>>;

/** The task's function, with the expert's weights loaded if the work needs them. */
export async function loadTask<Name extends TaskName>(work: {
  task: Name;
  params: object;
  deals: DealSource;
  ruleSets: readonly Rules[];
}): Promise<Answering<Name>> {
  const task: Task = await TASKS[work.task]();
  if (needsWeights(task, work)) await loadWeights(work.ruleSets);
  return task.answer as Answering<Name>;
}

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
